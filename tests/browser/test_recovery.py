from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name
from tests.servers import Server

LOW_CARDS = "2S KH 3D 9C 4H 5S"


def test_a_move_in_a_stale_tab_is_not_made_and_the_tab_catches_up(visit):
    first = visit("classic", LOW_CARDS).press("Enter")
    second = first.second_tab().press("h")
    first.press("h")
    expect(first.notice).to_contain_text("moved on in another tab")
    expect(first.status).to_contain_text("You have 9")
    first.press("h")
    expect(first.notice).to_be_empty()

    second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(second.status).to_contain_text("You have 14")


def test_a_tab_follows_a_sign_in_in_another(visit):
    first, name = visit(), new_name()
    first.second_tab().sign_in(name)
    first.press("Enter")
    expect(first.page.locator("#player-name")).to_contain_text(name)
    expect(first.notice).to_contain_text("another tab")


def test_an_expired_game_gives_way_to_a_new_one_at_the_same_table(visit):
    you = visit("reno")
    for find_out in (lambda: you.press("Enter"), you.reload, lambda: you.choose("Learn", "History")):
        you.ask("DELETE").raise_for_status()
        find_out()
        expect(you.notice).to_contain_text("ended or expired")
        assert (you.game["table"], you.game["phase"]) == ("reno", "ready")
        you.reload()


def test_an_expired_token_leaves_a_guest_whose_name_is_ready_to_send(visit, server):
    name = new_name()
    you = visit().sign_in(name)
    server.http.delete("/me/token", headers={"Authorization": f"Bearer {you.seat['token']}"}).raise_for_status()
    you.press("Enter")
    expect(you.notice).to_contain_text("Your sign-in has ended")
    assert you.game["player"] is None
    you.page.get_by_role("button", name="Enter your name").click()
    you.press("Enter")
    expect(you.status).to_contain_text(f"Welcome, {name}.")


def test_a_move_whose_reply_is_lost_is_not_made_again(visit):
    you = visit("classic", LOW_CARDS).press("Enter")
    you.page.route("**/hit", lambda route: (route.fetch(), route.abort()))
    you.press("h")
    expect(you.status).to_contain_text("You have 9")
    assert (you.moves_sent, you.game["version"]) == (["deal", "hit"], 2)


def test_the_hand_goes_on_when_the_server_comes_back(visit, tmp_path):
    with Server(database=tmp_path / "blackjack.db") as server:
        you = visit("classic", LOW_CARDS, at=server).press("Enter")
        server.stop()
        you.page.keyboard.press("h")
        expect(you.notice).to_have_text("The server cannot be reached. Trying again…")
        expect(you.button("Hit Me")).to_be_disabled()
        expect(you.choose("Game", "High Scores").get_by_role("alert")).to_have_text("The server cannot be reached.")
        you.page.keyboard.press("Escape")
        server.start()
        expect(you.notice).to_contain_text("The server is back")
        expect(you.status).to_contain_text("You have 5")
        you.settle().press("h")
        expect(you.status).to_contain_text("You have 9")


def test_odds_are_asked_for_again_while_the_queue_is_full(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN, odds=True)
    full = {"status": 503, "json": {"detail": "Busy."}, "headers": {"Retry-After": "1"}}
    you.page.route("**/odds", lambda route: route.fulfill(**full), times=1)
    you.press("Enter")
    expect(you.page.locator("#move-values .top")).to_contain_text("Surrender")
