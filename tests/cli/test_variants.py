"""Spanish 21, Free Bet and Double Exposure in `blackjack play`."""

from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run


def test_spanish_21_shows_its_pay_table_a_bonus_and_the_moves_after_a_double(play):
    with Terminal(*play, "--table", "spanish-21", "--cards", "6S 6H 7S KD 8S  2S KH 3D 9C 4H 4D") as terminal:
        terminal.wait_for_text("Your 21 always wins.", "3 to 2: Five-card 21, 6-7-8, 7-7-7", "Enter deal")
        terminal.press("10\t5\rch")
        screen = terminal.wait_for_text("6-7-8 of spades +30", "One plain match +20", "Running count -19", "Shift-Q")
        assert "true count" not in screen
        terminal.press("\rd")
        terminal.wait_for_text("S stay   D redouble   R rescue")
        terminal.press("d?")
        terminal.wait_for_text("bet 40", "Hint: rescue. It beats stay")
        terminal.press("r")
        terminal.wait_for_text("rescue -20", "You lose 20: rescued.")


def test_free_bet_names_the_free_moves_and_the_push_on_22(play):
    with Terminal(*play, "--table", "free-bet", "--cards", "8S 6H 8D 6C 3S KD 2H KH") as terminal:
        terminal.wait_for_text("Dealer's 22 pushes.", "Enter deal")
        terminal.press("10\r")
        terminal.wait_for_text("D double   P free split")
        terminal.press("pdo")
        terminal.wait_for_text("bet 10 + 10 free", "free bet 10", "Value    free double +", "22 (push): 9%")
        terminal.press("s")
        terminal.wait_for_text("The dealer has 22: 2 pushed.", "stay on a free 8,2 against 6", "says free double.")


def test_double_exposure_goes_by_both_of_the_dealers_cards(play):
    printed = run(*play, "--table", "double-exposure", "--cards", "KS AH QD 6C 3S", typed="10 hit").stdout
    assert "Blackjack pays 1 to 1. Dealer stands on 17. Dealer wins ties.\n" in printed
    assert "You have 20 against soft 17." in printed and "Mistake: hit on K,Q against A,6," in printed


def test_piped_input_may_name_a_redouble_and_a_rescue(play):
    printed = run(*play, "--table", "spanish-21", "--cards", "2S KH 3D 9C 4H 4D", typed="10 d redouble rescue").stdout
    assert "You lose 20: rescued." in printed


def test_another_seats_free_bet_is_shown_in_a_room(server):
    room = Client(server.url).new_room("free-bet", bots=1, cards="6S KS 6H 5D QS KH 9C 9D")
    assert "6♠ 5♦ 9♣ 20 (1 free)  +2" in run("play", "--room", room.link, typed="10 stay").stdout
