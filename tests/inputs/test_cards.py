import unicodedata

import pytest

from blackjack.game.cards import DECK, CardError
from blackjack.inputs.card_text import parse_card
from blackjack.sdk import Client
from tests.web.calling import Caller, codes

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


@pytest.fixture
def api(server):
    return Caller(server)


@pytest.mark.parametrize("text", TEN)
def test_the_ten_of_spades_however_written(text):
    assert parse_card(text).code == "10S"


def test_each_of_unicodes_playing_cards_is_the_card_of_its_name():
    pictures = [chr(point) for point in range(0x1F0A1, 0x1F0DF)]
    named = {picture: unicodedata.name(picture, "").removeprefix("PLAYING CARD ") for picture in pictures}
    cards = {picture: parse_card(name) for picture, name in named.items() if " OF " in name and "KNIGHT" not in name}
    assert sorted(cards.values()) == sorted(DECK)
    assert {picture: parse_card(picture) for picture in cards} == cards


@pytest.mark.parametrize("text", ["", "11S", "K", "KX", "00S", "-5S", "AS KH", "🂬", "ace of", "10SS"])
def test_what_is_not_one_card_is_refused(text):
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
def test_a_hand_however_written(api, written, plain):
    one, other = (api.ok("POST", "/analysis/hand", {"hand": hand, "upcard": "ACE"}) for hand in (written, plain))
    assert one == other


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("hand", "16", 'a total, and the odds depend on the cards that make it: name them, as in "10 6"'),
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
        ("seen", 8, "not their number"),
    ],
)
def test_what_could_mean_two_things_is_refused_with_what_to_write(api, field, value, cause):
    (error,) = api.refused("invalid_request", "POST", "/analysis/hand", {"hand": "9 7", "upcard": 5, field: value})[
        "errors"
    ]
    assert error["field"] == field and cause in error["message"]


def test_the_products_own_cards_are_taken_back_everywhere(api, server):
    state = api.play("deal", cards="Ace of Spades, 🂾, ♦7")
    hand, upcard = state["hands"][0]["cards"], state["dealer"]["cards"][0]
    assert codes(api.play("deal", cards=[hand[0], upcard, hand[1]])["hands"][0]["cards"]) == "AS 7D"
    assert api.send("GET", "/cards/🂡.svg").content == api.send("GET", hand[0]["image"]).content
    game = Client(server.url).game(state["id"])
    assert Client(server.url).analyse_hand(game.state.hands[0].cards, game.state.dealer.cards[0]).ev == game.odds().ev
