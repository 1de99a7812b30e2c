"""The page times out on a stalled response, but never on one that is only long."""

import socket

import pytest
from playwright.sync_api import expect

from tests.browser.test_history import play
from tests.browser.test_history_progress import progress_of
from tests.browser.visitor import new_name

NO_ANSWER = "No answer has come from the server."


@pytest.fixture
def downloading(visit):
    """A visitor who has started a download, and the socket on which the test sends the file."""
    you = play(visit("classic"), 1)
    history = you.choose("Learn", "History")
    expect(history.locator(".round")).to_have_count(1)
    you.page.clock.install()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        held = you.hold("**/rounds?*format=csv*")
        history.get_by_role("button", name="Download CSV").click()
        you.until(lambda: held)
        held[0].continue_(url=f"http://127.0.0.1:{listener.getsockname()[1]}/")
        listener.settimeout(30)
        with listener.accept()[0] as line:
            line.recv(65536)
            you.page.clock.run_for(120_000)  # the server builds the whole file first
            line.sendall(b"HTTP/1.0 200 OK\r\nContent-Type: text/csv\r\nX-Content-Type-Options: nosniff\r\n\r\n")
            yield you, line


def test_a_download_does_not_time_out_while_data_keeps_arriving(downloading):
    you, line = downloading
    rows = [f"{second}\n" for second in range(45)]
    for row in rows:
        line.sendall(row.encode())
        you.page.clock.run_for(1000)
    with you.page.expect_download() as file:
        line.close()
    assert file.value.path().read_text() == "".join(rows)


def test_a_stalled_download_times_out(downloading):
    you, line = downloading
    line.sendall(b"round\n")
    you.until(lambda: you.page.clock.run_for(10_000) or you.dialog.get_by_text(NO_ANSWER).is_visible())
    expect(you.dialog.get_by_role("button", name="Download CSV")).to_be_enabled()


def test_a_slow_server_is_not_reported_as_unreachable(visit):
    you = play(visit("classic", name=new_name()), 1)
    you.page.clock.install()
    held = you.hold("**/me/progress*")
    progress = progress_of(you)
    you.until(lambda: held)
    you.page.clock.run_for(31_000)
    expect(you.dialog.get_by_role("alert")).to_have_text(NO_ANSWER)
    you.until(lambda: held[1:])
    expect(progress).to_contain_text("the first time takes a while")
    held[1].continue_()
    expect(progress.locator("#progress-rounds")).to_have_text("1")
    expect(you.dialog.locator(".error")).to_be_empty()
