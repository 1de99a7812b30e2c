"""The simulator matches the engine: given the same cards, the engine counts, draws and pays the same in every round."""

from collections import Counter, defaultdict
from random import Random
from typing import get_args

import numpy as np
import pytest

from blackjack.coach.count import count_of
from blackjack.game import dealer
from blackjack.game.box import Box
from blackjack.game.counting import SYSTEMS, DeckEstimate, System
from blackjack.game.game import Game
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.shoe import shuffle_due
from blackjack.game.situation import situation_in
from blackjack.lab.lookup_arrays import lookup_arrays_for
from blackjack.lab.plays import IndexPlay, counted_move
from blackjack.lab.rounds import play_rounds
from blackjack.odds import basic_strategy
from blackjack.odds.chart import INSURANCE, ROWS, UPCARDS, columns_for
from tests.notation import rules_of
from tests.odds.dealing import ScriptedShoe
from tests.strategies import random_rules

ROUNDS = 500


def random_plays(rules, random):
    """Enough plays that most decisions match one, and many match several."""
    moves = ["hit", "stay", "double", "split", "surrender"]
    cells = [(kind, row, upcard) for kind, rows in ROWS.items() for row in rows for upcard in columns_for(rules)]
    changes = [(cell, *random.sample(moves, 2)) for cell in random.choices(cells, k=1500)]
    changes += [(cell, *random.sample(["surrender", "decline"], 2)) for cell in random.choices(cells, k=200)]
    changes.append((INSURANCE, "insure", "decline"))
    return tuple(IndexPlay(*change, random.choice(["from", "below"]), random.randint(-4, 4)) for change in changes)


def replayed(rules, system, estimate, plays, others):
    """Yield each of the simulator's rounds as the engine plays it. Drawing a card that is not in the shoe fails."""
    arrays, log = lookup_arrays_for(rules, system, estimate, plays), np.zeros((ROUNDS, 200), np.int64)
    tallies = np.zeros((len(arrays.levels), 3), np.int64)
    play_rounds(arrays, others, ROUNDS, np.uint64(21), tallies, log)
    assert rules.bonus_21 or tallies.sum(axis=0).tolist() == [ROUNDS, log[:, 1].sum(), (log[:, 1] ** 2).sum()]

    def count(round_):
        return count_of(Game(rules, shoe, (), round=round_), system, estimate).count

    shoe = full = ScriptedShoe(rules.pack, tuple(card.value for card in rules.pack.deck * rules.decks))
    strategy, by_cell = basic_strategy(rules), defaultdict(list)
    for play in plays:
        by_cell[play.cell].append(play)
    for expected_count, net, *cards in log.tolist():
        shoe = full if shuffle_due(rules.pack.size - len(shoe.cards), rules.pack.size, rules.penetration) else shoe
        shoe = shoe._replace(script=tuple(filter(None, cards)), was_refilled=False)
        assert count(None) == expected_count
        round_, shoe, _ = dealer.deal(rules, shoe, [Box.opened(0, ONE_CHIP)] * (others + 1))
        while not round_.finished:
            situation = situation_in(rules, round_)
            basic = strategy.look_up(situation)
            own_plays = by_cell[basic.cell] if round_.turn.box == others else ()
            move = counted_move(own_plays, situation.moves, basic, count(round_))
            round_, shoe, _ = dealer.play(rules, shoe, round_, move)
        assert (shoe.script, round_.boxes[others].net.tenths) == ((), net)
        yield round_, shoe


@pytest.mark.parametrize("seed", range(16))
def test_with_random_rules_counts_plays_and_other_players(seed):
    random = Random(seed)
    rules = random_rules(
        random, **random.choice([{}, {"decks": 1, "penetration": 1}, {"betting": True, "max_hands": 4}])
    )
    system = random.choice([*SYSTEMS.values(), System(tuple(random.randint(-20, 20) for _ in range(10)))])
    others = random.choice([0, random.randrange(rules.max_table_boxes)])
    played = replayed(rules, system, random.choice(get_args(DeckEstimate)), random_plays(rules, random), others)
    assert len(list(played)) == ROUNDS


@pytest.mark.parametrize(
    ("table", "changes"), [("macau", {"hit_split_aces": True}), ("vegas-strip", {"surrender_timing": "early"})]
)
def test_with_every_move_and_many_refills(table, changes):
    rules, seen = rules_of(table, decks=1, penetration=1, **changes), Counter()
    splits = [
        IndexPlay(("pairs", row, upcard), "split", move, "from", -9)
        for row in UPCARDS
        for upcard in UPCARDS
        for move in ("hit", "stay")
    ]
    for round_, shoe in replayed(
        rules, SYSTEMS["halves"], "exact", (*splits, *random_plays(rules, Random(1))), others=1
    ):
        seen.update([move for box, move in round_.moves if box] + ["refill"] * shoe.was_refilled)
        seen["resplit"] += len(round_.boxes[1].hands) > 2
    assert all(seen[thing] for thing in ("hit", "double", "resplit", "surrender", "insure", "decline", "refill")), seen


@pytest.mark.parametrize(
    ("table", "changes", "others", "wanted"),
    [
        ("spanish-21", {}, 0, {"redouble", "rescue", "bonus", "twenty_one"}),
        ("free-bet", {}, 0, {"free", "dealer_22"}),
        ("double-exposure", {}, 0, {"dealer_blackjack", "tie"}),
        ("free-bet", {"decks": 1, "spanish_decks": True}, 2, {"full table"}),
    ],
)
def test_with_the_variants(table, changes, others, wanted, monkeypatch):
    rules, seen = rules_of(table, **changes), set()
    monkeypatch.setattr(Rules, "max_table_hands", 4)  # a real table is seldom full
    for round_, _ in replayed(rules, SYSTEMS["hi-lo"], "half", random_plays(rules, Random(2)), others):
        for hand in round_.boxes[others].hands:
            facts = {"redouble": hand.doubles > 1, "rescue": hand.doubles and hand.surrendered, "free": hand.free}
            facts |= {"bonus": hand.result.bonus, hand.result.reason: True}
            facts["full table"] = sum(len(box.hands) for box in round_.boxes) == rules.max_table_hands
            seen |= {fact for fact, is_so in facts.items() if is_so}
    assert wanted <= seen


def test_the_shuffle_is_unbiased():
    arrays = lookup_arrays_for(rules_of("simple", penetration=0), SYSTEMS["hi-lo"], "exact", ())
    log = np.zeros((130_000, 24), np.int64)
    play_rounds(arrays, 0, len(log), np.uint64(1), np.zeros((len(arrays.levels), 3), np.int64), log)
    expected = np.array([10_000] * 9 + [40_000])
    for column in range(2, 6):
        assert ((np.bincount(log[:, column])[1:] - expected) ** 2 / expected).sum() < 28  # chi-squared, p = 0.001
