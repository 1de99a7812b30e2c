from collections import Counter
from itertools import permutations

import pytest

from blackjack.game.cards import DECK, CardError, count_copies
from blackjack.game.pack import pack_of
from blackjack.game.seat import SOLO
from blackjack.game.shoe import Shoe
from blackjack.game.shuffle import secret_from_seed, shuffled
from tests.notation import after, balance, codes, event_names, hands, played


def top(shoe, cards=8):
    return " ".join(DECK[number].code for number in shoe.cards[:cards])


def with_cards_left(game, cards):
    return game._replace(shoe=game.shoe._replace(cards=game.shoe.cards[:cards]))


def test_a_seed_gives_these_cards_in_every_release():
    game = played("classic", seed="7")
    assert top(game.shoe, 52) == (
        "3S JS 10D 5S 2D 9H QS 9D 5H 8D 5D QC KD 7H 6S 6D 9C 10S JH 2C 3C 4C AS JD 8S JC "
        "7S 10H 8H 6H AC 3H 2S 7C KH AH AD 4S 10C 8C KS 4D 3D 5C 6C QD QH KC 2H 4H 9S 7D"
    )
    assert top(after(game, "shuffle").shoe) == "JD 9C 10C 3S AH 2S QC AS"
    assert top(after(game, "new").shoe) == "JS 3H 10D KC 8D 6D 9H QH"
    assert top(game.shoe.refilled(DECK[:2])) == "10C 3H 8D JH 3S 3C 5D AD"
    assert top(played("vegas-strip", seed="7").shoe) == "JH QC 3C AC 6S JH QC 6C"
    assert top(played("classic", "AS", seed="7").shoe) == "AS AD QD 4C 6S 9S 8H 2D"
    assert top(played("classic", seed="Zoë").shoe) == "2D 4H 6S 9C 3C AH 5D 9S"


def test_every_order_is_about_equally_likely():
    orders = Counter(tuple(shuffled(b"\0\1\2\3", secret_from_seed("fair"), shuffle, 0)) for shuffle in range(24_000))
    chi_square = sum((orders[order] - 1000) ** 2 / 1000 for order in permutations(range(4)))
    assert chi_square < 50  # a fair shuffle passes 999 times in 1,000


def test_a_card_cannot_be_stacked_more_often_than_the_shoe_holds_it():
    assert top(played("vegas-downtown", "AS AS").shoe, 2) == "AS AS"
    with pytest.raises(CardError, match="AS appears 3 times"):
        played("vegas-downtown", "AS AS AS")


def test_a_deck_that_runs_out_is_refilled_with_what_is_not_on_the_table():
    game = after(with_cards_left(played("classic", "2S KH 3D 9C"), 4), "deal hit")
    assert event_names(game) == "Shuffled PlayerCard"
    assert sorted([*game.shoe.cards, *(card.number for card in game.round.drawn)]) == list(range(52))


def test_a_deck_may_run_out_in_the_deal():
    game = after(with_cards_left(played("classic", "2S KH"), 2), "deal")
    assert event_names(game) == "PlayerCard DealerCard Shuffled PlayerCard DealerCard"
    assert len(game.shoe.cards) == 48


@pytest.mark.parametrize(
    ("decks", "penetration", "dealt"), [(1, 0, 1), (1, 0.5, 26), (1, 1, 52), (2, 0.65, 68), (5, 0.55, 143)]
)
def test_a_shuffle_is_due_from_exactly_this_card(decks, penetration, dealt):
    due = [Shoe(pack_of(decks), b"", bytes(52 * decks - gone)).shuffle_due(penetration) for gone in (dealt - 1, dealt)]
    assert due == [False, True]


def test_shuffling_keeps_the_score_and_a_new_game_does_not():
    game = played("reno", "10S 10H KS 9S", "deal stay", bet=5)
    games = [after(game, action) for action in ("shuffle", "new")]
    assert [(one.seats[SOLO].scores.player, balance(one), one.round, len(one.shoe.cards)) for one in games] == [
        (1, 5, None, 52),
        (0, 0, None, 52),
    ]


def test_a_restart_brings_back_stacked_cards_until_a_new_game():
    assert codes(hands(played("classic", "2S KH 3D", "deal restart deal"))[0]) == "2S 3D"
    assert played("classic", "2S KH 3D", "new deal restart").shoe == played("classic", "", "new").shoe


def test_a_restart_brings_back_later_shuffles_whatever_was_played():
    through_refills = "deal stay " * 30
    assert played("classic", "", f"{through_refills} restart shuffle").shoe == played("classic", "", "shuffle").shoe
    assert played("classic", "", f"{through_refills} shuffle").shoe == played("classic", "", "shuffle").shoe


def test_a_new_game_never_repeats_a_shoe_even_after_a_restart():
    histories = ["", "shuffle", "new", "new shuffle", "new restart new", "new restart new restart new"]
    assert len({played("classic", "", moves).shoe.cards for moves in histories}) == len(histories)


def test_a_game_does_not_print_its_secret():
    game = played("classic")
    assert repr(game.shoe.secret) not in repr(game)


def test_the_shoe_for_a_deal_is_the_open_rounds_without_any_refill_or_else_the_next_rounds():
    short = with_cards_left(played("classic", "2S KH 3D 9C"), 4)
    assert after(short, "deal hit").shoe_for_deal() == short.shoe_for_deal() == count_copies(short.shoe.cards)
    over = played("reno", "10S 10H KS 9S", "deal stay")
    assert sum(over.shoe_for_deal()) == 48
    assert sum(played("reno", "10S 10H KS 9S", "deal stay", penetration=0).shoe_for_deal()) == 52
