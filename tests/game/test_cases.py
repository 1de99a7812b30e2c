import pytest

from blackjack.game.seat import SOLO
from blackjack.game.tables import TABLES
from tests.notation import as_json, balance, cases, hands, played, table_rules


def test_the_tables_have_their_published_rules():
    assert {name: as_json(table.rules) for name, table in TABLES.items()} == table_rules()


@pytest.mark.parametrize("case", cases("rounds"), ids=lambda case: case["name"])
def test_stacked_round(case):
    moves = " ".join(["deal", *case["moves"]])
    game = played(case["table"], " ".join(case["cards"]), moves, bet=case["bet"], **case["rules"])
    got = {
        "phase": game.phase_of(SOLO),
        "allowed_actions": list(game.allowed_actions(SOLO)),
        "totals": [hand.total for hand in hands(game)],
        "dealer": game.round.dealer.total,
        "reasons": [hand.result.reason for hand in hands(game) if hand.result],
        "outcomes": [hand.result.outcome for hand in hands(game) if hand.result],
        "balance": balance(game),
    }
    assert {key: got[key] for key in case["expect"]} == case["expect"]
    assert len(game.shoe.cards) == game.rules.shoe_size - len(case["cards"])
