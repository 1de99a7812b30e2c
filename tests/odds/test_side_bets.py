"""The side bets' odds: against the reference figures, and against what the engine pays on every deal."""

from collections import Counter
from itertools import permutations

import pytest

from blackjack.game import dealer
from blackjack.game.actions import passive_move
from blackjack.game.box import Box
from blackjack.game.cards import count_copies
from blackjack.game.money import ONE_CHIP
from blackjack.game.shoe import Shoe
from blackjack.game.side_bets import SIDE_BETS
from blackjack.inputs.analysis import SideBetRequest
from blackjack.inputs.card_text import parse_cards
from blackjack.odds import side_bet_odds
from tests.notation import cases, rules_of


@pytest.mark.parametrize("case", cases("side_bets"), ids=lambda case: case["ask"]["table"])
def test_reference_edges(case):
    odds = side_bet_odds(*SideBetRequest.model_validate(case["ask"]).shoe())
    assert {name: odds[name].ev for name in case["expect"]} == pytest.approx(case["expect"], abs=1e-9)


def side_bets_paid(rules, cards):
    box = Box.opened(0, ONE_CHIP, [(name, ONE_CHIP) for name in SIDE_BETS])
    step = dealer.deal(rules, Shoe(rules.pack, b"secret", bytes(cards)), [box])
    while not step.round.finished:
        step = dealer.play(rules, step.shoe, step.round, passive_move(step.round.phase))
    return step.round.boxes[0].side_bets


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        ("QH QH QH AH KH QD", {}),
        ("QH QH AS 9S KS", {"hole_card": True}),
        ("QH QH AS 9S KS", {"blackjack_pays": None, "insurance": False}),
        ("7S 7S 7S 7C 6S 8S 8D", {}),
    ],
)
def test_the_odds_are_what_the_engine_pays_over_every_deal(cards, changes):
    rules, numbers = rules_of("macau", **changes), bytes(card.number for card in parse_cards(cards))
    deals = [side_bets_paid(rules, deal) for deal in permutations(numbers, 4)]
    for index, (name, odds) in enumerate(side_bet_odds(rules, count_copies(numbers)).items()):
        results = Counter(deal[index].result for deal in deals)
        assert odds.ev == pytest.approx(sum(deal[index].net.chips for deal in deals) / len(deals), abs=1e-12), name
        assert odds.chances == pytest.approx({line: results[line] / len(deals) for line in odds.chances}, abs=1e-12)
