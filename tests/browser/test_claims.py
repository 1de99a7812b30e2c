"""A guest who enters a name keeps their games and seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import Room, wait_for_turn
from tests.browser.tables import ahead_at_reno, go_to
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN, new_name
from tests.web.calling import Caller


def game_ids(player):
    return {game["id"] for game in player.get("/games")["games"]}


def behind_at_reno(server, name):
    """A returning player, and their game with 950 chips."""
    player = Caller(server).signed_in(name)
    game = player.play(table="reno", cards=SIXTEEN_AGAINST_TEN, bankroll=1000)
    return player, player.act(player.act(game, "deal", bet=50), "stay")


def test_every_game_comes_along_with_the_hand_in_play_which_does_not_count(visit, server):
    you = ahead_at_reno(visit)
    reno = you.game["id"]
    classic = go_to(you, "Classic").press("Enter").game
    you.sign_in(name := new_name())
    assert you.game == classic | {"player": name, "ranked": True}
    player = Caller(server).signed_in(name)
    assert game_ids(player) == {reno, classic["id"]}
    you.press("s").play_out()
    record = player.get("/me")
    assert record["wins"] + record["losses"] == 1


@pytest.mark.parametrize("arrives", [False, True])
def test_a_claim_that_is_cut_off_continues_after_a_reload(visit, arrives):
    you = ahead_at_reno(visit)
    game, held = you.game, you.hold("**/claim")
    you.enter_name(name := new_name())
    request = you.until(lambda: held)[0]
    if arrives:
        request.fetch()
    you.intercept("**/claim", lambda route: route.continue_())
    assert you.reload().game == game | {"player": name}
    assert you.identity["claims"] == {}


@pytest.mark.parametrize(("choice", "chips"), [("earlier game", "950"), ("as a guest", "1,100")])
def test_a_returning_player_chooses_which_game_to_keep(visit, server, choice, chips):
    player, _ = behind_at_reno(server, name := new_name())
    you = ahead_at_reno(visit)
    guests = you.requester()
    you.enter_name(name)
    question = you.page.get_by_role("alertdialog", name="Keep which game?")
    expect(question).to_contain_text("950 chips, score 0–1")
    you.page.reload()
    expect(question).to_contain_text("1,100 chips, score 1–0")
    expect(you.confirm(choice).settle().page.locator("#bankroll")).to_have_text(chips)
    assert game_ids(player) == {you.game["id"]}
    assert guests("GET").status_code in (401, 404)


@pytest.mark.parametrize(("choice", "chips"), [("earlier game", "950"), ("as a guest", "1,100")])
def test_the_choice_is_carried_out_after_a_lost_deletion_and_closes_the_question_in_other_tabs(
    visit, server, choice, chips
):
    player, _ = behind_at_reno(server, name := new_name())
    you = ahead_at_reno(visit)
    other, guests, lost = you.second_tab(), you.requester(), []
    you.enter_name(name)
    expect(other.page.get_by_role("alertdialog")).to_be_visible()

    def lose_deletions(route):
        if route.request.method == "DELETE" and len(lost) < 2:
            lost.append(route.abort())
        else:
            route.continue_()

    for tab in (you, other):
        tab.intercept("**/games/*", lose_deletions)
    you.confirm(choice)
    for tab in (you, other):
        expect(tab.page.locator("#bankroll")).to_have_text(chips)
        expect(tab.settle().dialog).to_have_count(0)
    assert lost and game_ids(player) == {you.game["id"]} and guests("GET").status_code in (401, 404)


@pytest.mark.parametrize(("choice", "chips"), [("earlier game", "1,100"), ("as a guest", "950")])
def test_if_the_chosen_game_has_gone_meanwhile_the_other_is_kept(visit, server, choice, chips):
    player, own = behind_at_reno(server, name := new_name())
    you = ahead_at_reno(visit)
    guests = you.game
    you.enter_name(name)
    expect(you.page.get_by_role("alertdialog")).to_be_visible()
    player.ok("DELETE", f"/games/{(own if choice == 'earlier game' else guests)['id']}")
    expect(you.confirm(choice).settle().page.locator("#bankroll")).to_have_text(chips)


def test_closing_the_question_loses_neither_game(visit, server):
    _, own = behind_at_reno(server, name := new_name())
    you = ahead_at_reno(visit)
    guests = you.game
    # As an earlier release stored it, and as it stays in a tab that opens in a room.
    you.page.evaluate(
        "key => localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), guestGames: undefined })",
        f"blackjack {server.url}/",
    )
    you.enter_name(name)
    you.confirm("Close")
    expect(you.notice).to_contain_text("The guest’s game waits until you sign out.")
    assert you.settle().game["id"] == own["id"]
    expect(you.sign_out().status).to_contain_text("Signed out.")
    assert you.settle().game == guests


def test_a_seat_comes_along_with_its_chips_and_its_turn(visit, server):
    room = Room(server, "vegas-strip", f"{TWENTY_AGAINST_NINETEEN} {SIXTEEN_AGAINST_TEN}")
    you = wait_for_turn(room.join(visit).stake("100").press("Enter s Enter"))
    seat = you.game["id"]
    wait_for_turn(you.sign_in(name := new_name())).press("s")
    assert (you.game["id"], you.game["scores"]["player"], room.state["seats"][0]["player"]) == (seat, 1, name)


def test_a_player_with_a_seat_on_another_device_chooses_which_seat_to_keep(visit, server):
    room = Room(server, "vegas-strip", "10S 9S KH 6D 9D 9C")
    elsewhere = room.seat(name := new_name())
    you = room.join(visit)
    elsewhere.play("deal")
    you.press("Enter")
    you.enter_name(name)
    you.drop(f"**{elsewhere.path}", times=1)
    you.confirm("as a guest")
    expect(you.status).to_contain_text("Your turn.")
    assert (you.game["seat"], you.game["player"]) == (1, name)
