"""`blackjack play --room`."""

import pytest

from blackjack.cli.terminal.messages import quit_question
from blackjack.plain_text import state_text
from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run


def test_a_round_beside_a_bot_and_a_friend(server):
    room = Client(server.url).new_room("vegas-strip", bots=1, turn_seconds=600, cards="10H 10S 9S 6H 8H 10D 9D KH 9C")
    friend = room.sit()
    with Terminal("play", "--room", room.link, "--bankroll", "100") as terminal:
        terminal.wait_for_text("Bot 1", "Guest 2", "Enter deal for 1 ")
        terminal.press("2")
        terminal.wait_for_text("Enter deal for 2 ")
        friend.deal(10)
        terminal.wait_for_text("bet 10", " s)")
        terminal.press("5\r")
        screen = terminal.wait_for_text("Waiting for Guest 2.", "10♠ 10♦ 20", "You  18", "Chips 75")
        assert "H hit" not in screen
        terminal.press("h")
        terminal.wait_for_text("You cannot hit now.")
        friend.wait_for_turn()
        friend.stay()
        terminal.wait_for_text("You have 18 against 6.", "H hit")
        terminal.press("s")
        assert "new game" not in terminal.wait_for_text("You win 25: the dealer busts.", "+10")
        terminal.press("q")
        assert terminal.wait_for_exit() == 0
    assert [seat.taken for seat in room.refresh().seats[:3]] == [True, True, False]


def test_a_round_that_the_player_quits_is_played_out_and_is_in_the_final_score(server):
    room = Client(server.url).new_room("reno", cards="10S 6H 10D KH 9C")
    printed = run("play", "--room", room.link, typed="10 q y").stdout
    assert "The round will count" in printed and "Final score: you 1, dealer 0, pushes 0, balance +10." in printed


@pytest.mark.parametrize("others_are_playing", [False, True])
def test_quitting_before_the_deal_says_that_the_bet_is_returned(server, others_are_playing):
    room = Client(server.url).new_room("reno", turn_seconds=600, cards="10S 6H 10D KH")
    friend = room.sit()
    if others_are_playing:
        friend.deal(10)
    with Terminal("play", "--room", room.link) as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("5\rq")
        terminal.wait_for_text("Quit? Your bet will be returned. (y/n)")
        terminal.press("y")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("Your bet was returned.")
    assert not room.refresh().seats[1].taken


def test_everyone_sees_how_each_hand_has_ended_before_the_round_does(server):
    cards = "10S 10H 5S AS 9S 9H 6D 6H 6S KS 9D 9C KH 2C"
    room = Client(server.url).new_room("vegas-strip", seats=5, turn_seconds=600, cards=cards)
    seats = [room.sit() for _ in range(5)]
    for seat in seats:
        seat.deal(10)
    seats[0].surrender(), seats[1].hit(), seats[2].double()
    texts = [state_text(seat.refresh()) for seat in seats]
    assert "You     10S 6D  (16)  bet 10  surrendered" in texts[0] and "(26)  bet 10  bust" in texts[1]
    assert "count, as you have played it." in quit_question(seats[0].state)
    assert "count, as if you had stayed." in quit_question(seats[4].state)
    with Terminal("play", "--room", room.link) as spectator:
        for total, ending in {16: "surrendered", 26: "bust", 13: "doubled", 21: "blackjack"}.items():
            spectator.wait_for_text(f"{total} {ending}")
            assert f"({total}) {ending}" in texts[4]
        spectator.press("h")
        spectator.wait_for_text("You are only watching.")


@pytest.mark.parametrize(
    "link", ["({url}/?room={id}).", "{url}/rooms/{id}", "https://page.example/?api={url}&room={id}"]
)
def test_every_form_of_link_seats_a_player_with_piped_input(server, link):
    room = Client(server.url).new_room("reno", bots=1, cards="10H 10S 6H 8H 10D KH 9C")
    printed = run("play", "--room", link.format(url=server.url, id=room.id), typed="10 stay").stdout
    assert "You win 10: the dealer busts." in printed


@pytest.mark.parametrize(
    ("options", "message"), [(["--room", "lobby"], "a room's link"), (["--room", "x" * 22, "--seed", "1"], "own table")]
)
def test_a_bad_link_or_a_conflicting_option_is_refused(options, message):
    result = run("play", *options)
    assert result.returncode
    assert message in result.stderr
