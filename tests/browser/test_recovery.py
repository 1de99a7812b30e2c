import re

from playwright.sync_api import expect

from tests.browser.test_scores import add_player
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, bearer, new_name
from tests.servers import Server

LOW_CARDS = "2S KH 3D 9C 4H 5S"
BACK = "The server is back. Here is how the game stands."


def test_a_move_on_a_stale_game_is_refused_and_the_table_catches_up(visit):
    you = visit("simple", f"{LOW_CARDS} 2C").press("Enter")
    you.request("POST", "/hit").raise_for_status()
    you.press("h")
    expect(you.notice).to_contain_text("on another device. Your last move (hit) was not made.")
    expect(you.status).to_contain_text("You have 9")
    you.press("h")
    expect(you.notice).to_be_empty()

    you.request("POST", "/hit").raise_for_status()
    you.refocus()
    expect(you.status).to_contain_text("You have 16")


def test_an_expired_game_is_replaced_by_a_new_one_at_the_same_table(visit):
    you = visit("reno")
    for find_out in (lambda: you.press("Enter"), you.reload, lambda: you.choose("Learn", "History")):
        you.request("DELETE").raise_for_status()
        find_out()
        expect(you.notice).to_contain_text("ended or expired")
        assert (you.game["table"], you.game["phase"]) == ("reno", "ready")
        you.reload()


def test_an_expired_token_is_explained_without_the_servers_error_text(visit, server):
    you = visit(name=new_name())
    you.choose("Game", "Player…").get_by_text("Set a password").click()
    server.http.delete("/me/token", headers=bearer(you.identity["token"])).raise_for_status()
    you.dialog.get_by_label("New password").fill("too late")
    you.page.keyboard.press("Enter")
    expect(you.notice).to_have_text("Your sign-in has ended. Enter your name to go back to your game.")
    expect(you.dialog.get_by_label("Name", exact=True)).to_be_visible()
    expect(you.page.locator("body")).not_to_contain_text("POST")


def test_a_slow_move_shows_waiting_and_then_whether_it_was_made(visit):
    you = visit("classic", LOW_CARDS).press("Enter")
    you.page.clock.install(time=0)
    you.page.clock.pause_at(3600)
    held = you.hold("**/hit")
    you.page.keyboard.press("h")
    you.until(lambda: held)
    expect(you.status).to_contain_text("You have 5")
    you.page.clock.run_for(2900)
    expect(you.status).to_have_text("Waiting for the server…")
    held[0].continue_()
    expect(you.notice).to_have_text("Your last move (hit) was made.")
    expect(you.status).to_contain_text("You have 9")

    # The connection breaks, and the server processes the move only after it has reported the game's state.
    you.settle().page.keyboard.press("h")
    you.until(lambda: held[1:])
    held[1].abort()
    expect(you.notice).to_contain_text("Your last move (hit) was not made.")
    you.request("POST", "/hit").raise_for_status()
    you.page.clock.run_for(2000)
    expect(you.notice).to_have_text("Your last move (hit) was made.")
    expect(you.status).to_contain_text("You have 14")


def test_a_move_whose_reply_is_lost_is_not_made_again(visit):
    you = visit("classic", LOW_CARDS).press("Enter")
    you.intercept("**/hit", lambda route: (route.fetch(), route.abort()))
    you.press("h")
    expect(you.status).to_contain_text("You have 9")
    expect(you.notice).to_have_text("The server is back. Your last move (hit) was made.")
    assert (you.moves_sent, you.game["version"]) == (["deal", "hit"], 2)


def test_the_hand_goes_on_when_the_server_comes_back(visit, tmp_path):
    with Server(database=tmp_path / "blackjack.db") as server:
        you = visit("classic", LOW_CARDS, name="Player One", at=server).press("Enter")
        add_player(server, "Player Two", rounds=1)
        expect(you.choose("Game", "High Scores").locator("tbody tr")).to_have_count(1)
        you.press("Escape")
        server.stop()
        you.page.keyboard.press("h")
        expect(you.notice).to_have_text("The server cannot be reached. Trying again…")
        expect(you.button("Hit Me")).to_be_disabled()
        scores = you.choose("Game", "High Scores")
        expect(scores.get_by_role("alert")).to_have_text("The server cannot be reached.")
        expect(scores.locator("tbody tr")).to_have_count(0)
        server.start()
        expect(scores.locator("tbody tr")).to_have_count(1)
        expect(scores.locator(".error")).to_be_empty()
        you.page.keyboard.press("Escape")
        expect(you.notice).to_have_text(f"{BACK} Your last move (hit) was not made.")
        expect(you.status).to_contain_text("You have 5")
        you.settle().press("h")
        expect(you.status).to_contain_text("You have 9")


def test_failed_odds_and_counts_are_cleared_and_retried(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} 2S", odds=True, count=True)
    best, count = you.page.locator("#move-values .top"), you.page.locator("#running-count")
    full = {"status": 503, "json": {"code": "unavailable"}, "headers": {"Retry-After": "1"}}
    you.intercept("**/odds", lambda route: route.fulfill(**full), times=1)
    you.press("Enter")
    expect(best).to_contain_text("Surrender")
    expect(count).to_have_text("−1")

    you.drop(re.compile(r"/(odds$|count\?)"))
    you.press("h")
    expect(count).to_have_text("…")
    expect(best).to_have_count(0)
    you.page.unroute_all()
    expect(best).to_contain_text("Stay")
    expect(count).to_have_text("0")
