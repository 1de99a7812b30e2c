"""Spanish 21, Free Bet and Double Exposure over HTTP: what is refused, and rooms."""

import pytest

from blackjack.game.rules import RULES
from tests.web.calling import codes, path_of

SPANISH, EXPOSED = {"table": "spanish-21"}, {"table": "double-exposure"}
PLAY = {"kind": "hard", "row": "16", "upcard": "10", "move": "stay", "instead_of": "hit", "when": "from", "index": 0}


@pytest.mark.parametrize(
    ("path", "field", "body"),
    [
        ("/games", "cards", {"cards": "KS 10H"}),
        ("/rooms", "cards", {"cards": "KS 10H"}),
        ("/analysis/hand", "hand", {"hand": "10H 6", "upcard": "9"}),
        ("/analysis/hand", "upcard", {"hand": "10 6", "upcard": "10H"}),
        ("/analysis/hand", "seen", {"hand": "10 6", "upcard": "10", "seen": {"10H": 1}}),
        ("/analysis/shoe", "seen", {"seen": "10 10H"}),
        ("/analysis/side-bets", "seen", {"seen": "10H"}),
    ],
)
def test_a_suited_10_is_refused_with_spanish_decks(api, path, field, body):
    api.invalid(field, "10H is not in a Spanish deck", path, SPANISH | body)


@pytest.mark.parametrize(
    ("table", "changes", "other"),
    [
        ("spanish-21", {"player_21_wins": False}, "bonus_21"),
        ("double-exposure", {"hole_card": False}, "dealer_cards_exposed"),
        ("double-exposure", {"insurance": True}, "dealer_cards_exposed"),
        ("double-exposure", {"surrender": True, "surrender_timing": "early_ten"}, "dealer_cards_exposed"),
        ("free-bet", {"max_doubles": 2}, "free_doubles"),
        ("free-bet", {"double_rescue": True}, "free_doubles"),
        ("macau", {"free_splits": True}, "original_bets_only"),
    ],
)
def test_a_forbidden_mix_is_refused_with_the_names_and_labels_of_its_rules(api, table, changes, other):
    for path in ("/games", "/rooms", "/analysis/shoe", "/practice", "/simulations"):
        [error] = api.refused("invalid_request", "POST", path, {"table": table, "rules": changes})["errors"]
        assert all(rule in error["message"] and RULES[rule].label in error["advice"] for rule in (*changes, other))


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ({}, "upcard", "is required"),
        ({"dealer": "K"}, "dealer", "give it as 'upcard'"),
        ({"dealer": "K 6", "upcard": "K"}, "dealer", "is for tables with dealer_cards_exposed"),
        (EXPOSED, "dealer", "is required: both"),
        (EXPOSED | {"upcard": "K"}, "upcard", "give them as 'dealer'"),
        (EXPOSED | {"upcard": ["K", "6"]}, "upcard", "give them as 'dealer'"),
        (EXPOSED | {"dealer": 9}, "dealer", "must be two cards"),
        (EXPOSED | {"dealer": "hard 16"}, "dealer", "is a total"),
        (EXPOSED | {"dealer": "A K"}, "hand", "the dealer has a blackjack"),
    ],
)
def test_the_wrong_field_for_the_dealers_cards_is_explained(api, body, field, message):
    api.invalid(field, message, "/analysis/hand", {"hand": "10 6"} | body)


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        ("reno", {"upcard": "hard 12"}, "from 2 to A"),
        ("reno", {"row": "20"}, "18, 19"),
        ("double-exposure", {"upcard": "10"}, "from hard 4 to soft 20"),
    ],
)
def test_a_cell_that_the_chart_lacks_is_refused(api, table, change, message):
    [part], play = change, PLAY | change
    cell = {name: play[name] for name in ("kind", "row", "upcard")}
    api.invalid(f"indices.0.{part}", message, "/simulations", {"table": table, "rounds": 1, "indices": [play]})
    api.invalid(f"cells.0.{part}", message, "/practice", {"table": table, "cells": [cell]})


def test_practice_takes_the_cells_of_several_tables_and_says_which_it_did_not_use(api):
    here, elsewhere = ({"kind": "hard", "row": "16", "upcard": column} for column in ("10", "hard 12"))
    practice = api.ok("POST", "/practice", {"table": "reno", "cells": [elsewhere, here], "limit": 1})
    assert (practice["questions"][0]["cell"], practice["unused_cells"]) == (here, [elsewhere])


@pytest.mark.parametrize(
    ("table", "cards", "hands"),
    [
        ("spanish-21", "6S KS KH 5D QS 9H 2C", [("6S 5D 2C", 2, 0, "surrendered")]),
        ("free-bet", "8S KS 6H 8D QS KH 3S 9C KD", [("8S 3S 9C", 1, 1, "done"), ("8D KD", 0, 1, "done")]),
        ("double-exposure", "KD KS KH 9D QS QH 2C", [("KD 9D 2C", 1, 0, "done")]),
    ],
)
def test_a_bot_plays_by_the_tables_own_strategy(api, table, cards, hands):
    room = api.ok("POST", "/rooms", {"table": table, "bots": 1, "cards": cards})
    bot = api.play("deal", room=room["id"])["room"]["seats"][0]
    assert [(codes(hand["cards"]), hand["bet"], hand["free_bet"], hand["status"]) for hand in bot["hands"]] == hands


def test_one_deck_seats_five_and_offers_no_split_beyond_ten_hands(api):
    cards = "10S 10H 10D 10C JS 6H  JH JD JC QS QH 9H  2S 2H 2D 2C 3S 3H 3D 3C QD"
    room = api.ok("POST", "/rooms", {"table": "reno", "cards": cards, "turn_seconds": 600})
    *others, last = seats = [api.play(room=room["id"]) for _ in room["seats"]]
    for seat in seats:
        api.act(seat, "deal")
    for seat in others:
        for move in ("split", "stay", "stay"):
            api.act(seat, move)
    state = api.act(last, "split")
    assert (len(seats), codes(state["hands"][0]["cards"]), state["allowed_actions"]) == (5, "JS QD", ["hit", "stay"])
    assert list(api.get(path_of(last, "/odds"))["ev"]) == ["hit", "stay"]
