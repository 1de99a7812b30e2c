import unicodedata

import pytest

from blackjack.game.cards import DECK, CardError
from blackjack.inputs.analysis import HandRequest
from blackjack.inputs.base import validated
from blackjack.inputs.card_text import parse_card
from tests.inputs.errors import rejected

TEN = [
    "10S",
    "TS",
    "0S",
    "ts",
    "10♠",
    " t♠\ufe0f ",
    "♠10",
    "S10",
    "st",
    "🂪",
    "Ten of Spades",
    "10_of_spades",
    "10 spades",
    "10 ♠",
    "ten\u00a0of\tspades",
]
SOFT_18 = [
    *[
        "A7",
        "a,7",
        "A-7",
        "A/7",
        "A + 7",
        "ACE seven",
        "1 7",
        "11 7",
        "As7h",
        "♠A♥7",
        "🂡🂷",
        "Ace of Spades 7 of hearts",
    ],
    *[[1, 7], [11.0, "7"], ["Ace of Spades", "SEVEN"], [{"value": "ACE", "suit": "SPADES"}, {"rank": 7, "suit": "h"}]],
]


@pytest.mark.parametrize("text", TEN)
def test_the_ten_of_spades_in_any_notation(text):
    assert parse_card(text).code == "10S"


def test_each_unicode_playing_card_matches_its_unicode_name():
    pictures = [chr(point) for point in range(0x1F0A1, 0x1F0DF)]
    named = {picture: unicodedata.name(picture, "").removeprefix("PLAYING CARD ") for picture in pictures}
    cards = {picture: parse_card(name) for picture, name in named.items() if " OF " in name and "KNIGHT" not in name}
    assert sorted(cards.values()) == sorted(DECK)
    assert {picture: parse_card(picture) for picture in cards} == cards


@pytest.mark.parametrize("text", ["", "11S", "K", "KX", "00S", "-5S", "AS KH", "🂬", "ace of", "10SS"])
def test_text_that_is_not_exactly_one_card_is_rejected(text):
    with pytest.raises(CardError):
        parse_card(text)


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        *((hand, "A 7") for hand in SOFT_18),
        ("10-6", "10 6"),
        ("106", "10 6"),
        ("T6", "10 6"),
        (88, "8 8"),
        ("KQ", "K Q"),
    ],
    ids=str,
)
def test_a_hand_in_any_notation(written, plain):
    first, second = (validated(HandRequest, {"hand": hand, "upcard": "ACE"}).situation() for hand in (written, plain))
    assert first == second


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("hand", "16", 'a total, but the odds depend on the individual cards: list them, as in "10 6"'),
        ("hand", 16, "a total"),
        ("hand", [20], "a total"),
        ("hand", "11", "not their total"),
        ("hand", "soft 17", "a total"),
        ("hand", "11 of diamonds, 5", "an ace or a jack"),
        ("upcard", {"rank": 11, "suit": "diamonds"}, "an ace or a jack"),
        ("upcard", {"rank": 0, "suit": "spades"}, "an ace or a two"),
        ("hand", "11d 5h", "an ace or a jack"),
        ("hand", [{"code": None}, 5], "face down"),
        ("upcard", "A7", "2 cards, not one"),
        ("upcard", 12, "a queen or a jack"),
        ("seen", "25", "'25' is not a card"),
        ("seen", 8, "not how many"),
    ],
)
def test_ambiguous_cards_are_rejected_with_advice(field, value, cause):
    with rejected(field, cause):
        validated(HandRequest, {"hand": "9 7", "upcard": 5, field: value})
