"""`blackjack.plain_text`, on states and odds fetched with the SDK."""

import pytest

from blackjack.plain_text import name_text, odds_text, signed, state_text


@pytest.mark.parametrize(
    ("table", "cards", "moves", "line"),
    [
        ("classic", "AS KH 6D 9C", "", "You     AS 6D  (soft 17)"),
        ("classic", "AS KH 6D 9C", "", "Dealer  KH ??  (10)"),
        ("classic", "10S KH 9D 9C", "stay", "Result  You lose: ties go to the dealer."),
        ("reno", "10S KH 9D 9C", "stay", "Result  Push."),
        ("reno", "AS 9H KD 9C", "", "Result  You win 37.5: blackjack."),
        ("reno", "AS 9H KD 9C", "", "Bet     25, or choose from 1 to 1000"),
        ("reno", "9S AH 9D KC", "", "Offer   insurance for 12.5, which pays 2 to 1"),
        ("reno", "9S AH 9D KC", "insure", "Result  You lose 25: the dealer has blackjack. Insurance wins 25. Net: 0."),
        ("reno", "10S AH 9D 8C", "insure stay", "Result  Push. Insurance loses 12.5. Net: -12.5."),
        ("reno", "6S 9H 5D 9C KS", "double", "You     6S 5D KS  (21)  bet 50, doubled"),
        ("reno", "8S 9H 8D 9C KS QS", "split stay", "Hand 2  8D QS  (18)  bet 25  <- to play"),
        ("reno", "8S 9H 8D 9C 9S QS", "split stay stay", "Result  The dealer has 18: 1 lost, 1 pushed. Net: -25."),
        ("spanish-21", "6S 9H 7S 9C 8S", "hit", "Result  You win 75: 6-7-8 of spades pays 3 to 1."),
        ("spanish-21", "KS 9H 5S 9C 6S", "hit", "Result  You win 25: 21 always wins."),
        ("spanish-21", "2S 9H 3S 9C 4S", "double", "Moves   stay double (redouble) surrender (rescue) new restart"),
        ("spanish-21", "2S 9H 3S 9C 4S 5S", "double double", "You     2S 3S 4S 5S  (14)  bet 100, redoubled"),
        ("spanish-21", "2S 9H 3S 9C 4S", "double surrender", "Result  You lose 25: rescued."),
        ("spanish-21", "KS 9H 6S 9C", "surrender", "Result  You lose 12.5: surrendered."),
        ("free-bet", "8S 6H 8D 6C", "", "Moves   hit stay double split (free) new restart"),
        ("free-bet", "8S 6H 8D 6C KS 9S", "split stay", "Hand 2  8D 9S  (17)  free bet 25  <- to play"),
        ("free-bet", "8S 6H 8D 6C KS 9S KH", "split stay stay", "Result  The dealer has 22: 2 pushed. Net: 0."),
        ("free-bet", "6S 6H 5D 6C 9S KH", "double", "You     6S 5D 9S  (20)  bet 25 + 25 free, doubled"),
        ("free-bet", "6S 6H 5D 6C 9S KH", "double", "Result  Push: the dealer has 22."),
        ("double-exposure", "KS AH 9D 6C", "", "Dealer  AH 6C  (soft 17)"),
    ],
)
def test_a_states_text_has_the_expected_line(direct, table, cards, moves, line):
    game = direct.new_game(table, cards=cards)
    game.deal(25 if game.state.rules.betting else None)
    for move in moves.split():
        game.act(move)
    assert line in state_text(game.state).splitlines()


def test_odds_list_the_best_move_first_and_omit_impossible_dealer_results(direct):
    lines = odds_text(direct.analyse_hand("10 6", "K", table="vegas-strip"), 5).splitlines()
    assert lines[1].split() == ["surrender", "-50.000%", "best"]
    assert [line.split()[0] for line in lines[7:]] == ["17", "18", "19", "20", "21", "bust"]


def test_a_player_without_the_minimum_bet_is_shown_as_out_of_chips(direct):
    game = direct.new_game("reno", cards="10S KH 8D 9C", bankroll=25)
    assert "not enough chips" not in state_text(game.deal(25))
    assert "Bet     none: not enough chips for the minimum bet of 1\n" in state_text(game.stay())


def test_money_is_written_out_in_full():
    assert [*map(signed, [12_000_000, -7.5, 0, 3.6])] == ["+12000000", "-7.5", "0", "+3.6"]


def test_a_tournament_shows_names_chips_and_standings_but_no_secret_bet(direct):
    room = direct.new_room("reno", cards="10S 10H 6H 10D 7D KH 2C", turn_seconds=600, tournament={"rounds": 1})
    lucky, you = room.sit(nickname="Lucky"), room.sit()

    def lines():
        return set(state_text(you.refresh()).splitlines())

    assert lines() >= {"Stage   Tournament of 1 round, from 1000 chips each", "Moves   none: waiting for the host"}
    assert "Latest  Lucky (guest) sat down." in lines() and "Bet " not in state_text(you.state)
    room.start()
    lucky.deal(77)
    assert lines() >= {"Seat 0  Lucky (guest)  has bet  chips 1000", "Stage   Round 1 of 1. Lucky (guest) plays first"}
    you.deal(10)
    lucky.stay()
    you.stay()
    assert lines() >= {"1st     Lucky (guest)  chips 1077", "2nd     Guest 2  chips 990"}
    assert "not enough chips" not in state_text(you.state)


def test_a_name_cannot_control_the_terminal_or_reorder_its_line():
    assert name_text("a\x1b[2J\u202eb") == "a [2J b"
    assert name_text("\u05d0\u05d1 (guest)") == "\u200e\u05d0\u05d1 (guest)\u200e"


def test_someone_who_takes_a_bots_seat_sees_the_hand_that_it_plays_out(direct):
    room = direct.new_room("reno", seats=2, bots=1, turn_seconds=600, cards="10S 10H 6H 10D 9D KH 9C")
    room.sit().deal()
    assert "Seat 0  Guest 1  a bot's hand: 10S 10D  (20)" in state_text(room.sit().state)
