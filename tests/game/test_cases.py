"""The reference rounds in `tests/cases/`."""

import pytest

from blackjack.game.bets import Bet
from blackjack.game.seat import SOLO
from blackjack.game.tables import TABLES
from blackjack.game.view import view
from tests.notation import after, as_json, balance, cases, codes, hands, played, table_rules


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
    assert len(game.shoe.cards) == game.rules.pack.size - len(case["cards"])


def summary(game):
    """The game in the form of a step's `expect` in `boxes.json`."""
    seen, round_ = view(game, SOLO), game.round
    hands_before = sum(len(box.hands) for box in round_.boxes[: round_.turn.box])
    finished = round_.finished
    return {
        "phase": seen.phase,
        "active_box": None if finished else round_.turn.box,
        "active_hand": hands_before + round_.turn.hand if round_.phase == "playing" else None,
        "allowed_actions": sorted(seen.allowed_actions),
        "dealer": [card.code for card in round_.dealer.cards] + [None] * seen.round.face_down,
        "hands": [
            [number, codes(hand), hand.stake.chips, *result_of(hand)]
            for number, box in enumerate(round_.boxes)
            for hand in box.hands
        ],
        "boxes": [
            [box.bet.chips, box.insurance and box.insurance.stake.chips, box.net.chips if finished else None]
            for box in round_.boxes
        ],
        "costs": {move: cost.chips for move, cost in seen.costs.items()},
        "scores": game.seats[SOLO].scores._asdict(),
        "side_bets": [side_bets_of(box) for box in round_.boxes] if finished else None,
        "net": seen.round.net.chips if finished else None,
        "bankroll": None if seen.bankroll is None else seen.bankroll.chips,
    }


def result_of(hand):
    return [hand.result.outcome, hand.result.reason, hand.result.net.chips] if hand.result else [None] * 3


def side_bets_of(box):
    return {bet.name: [bet.result, bet.net.chips] for bet in box.side_bets}


@pytest.mark.parametrize("case", cases("boxes") + cases("variant_rounds"), ids=lambda case: case["game"]["cards"][:20])
def test_stacked_round_with_boxes_side_bets_and_a_bankroll(case):
    set_up, bets = case["game"], [Bet(box["bet"], box["side_bets"]) for box in case["deal"]["boxes"]]
    game = played(set_up["table"], set_up["cards"], bankroll=set_up.get("bankroll"), **set_up["rules"])
    for step in case["steps"]:
        game = after(game, step["action"], bets)
        assert summary(game) == step["expect"]
        variants = [[hand.free_stake.chips, hand.result and hand.result.bonus] for hand in hands(game)]
        assert variants == step.get("free_bets_and_bonuses", [[0, None]] * len(variants))
