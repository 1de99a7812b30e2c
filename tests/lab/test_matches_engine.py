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
from blackjack.lab.blocks import seating_for
from blackjack.lab.experiment import Experiment, at_count
from blackjack.lab.lookup_arrays import lookup_arrays_for
from blackjack.lab.plays import IndexPlay, counted_move
from blackjack.lab.rounds import play_rounds
from blackjack.odds import basic_strategy
from blackjack.odds.chart import INSURANCE, ROWS, UPCARDS, Sheet, When, columns_for
from blackjack.odds.own_chart import with_own_chart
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


def random_chart(rules, random):
    """A third of the cells, on the main sheet and on one for longer hands."""
    moves = [["hit"], ["stay"], ["double"], ["double", "stay"], ["surrender"], ["split"], []]
    return [
        Sheet(
            when,
            {
                group: {
                    row: {
                        column: random.choice(moves if group == "pairs" else moves[:5])
                        for column in columns_for(rules)
                        if random.random() < 1 / 3
                    }
                    for row in rows
                }
                for group, rows in ROWS.items()
            },
        )
        for when in (When(), When(cards=4))
    ]


def replayed(rules, system, estimate, plays, others, chart=(), boxes=None, leave_below=None):
    """Yield each of the simulator's rounds as the engine plays it. Drawing a card that is not in the shoe fails."""
    basic, boxes = basic_strategy(rules), boxes or {0: 1}
    own = with_own_chart(basic, chart)
    arrays, log = lookup_arrays_for(rules, system, estimate, plays, own), np.zeros((ROUNDS, 200), np.int64)
    seating = seating_for(Experiment("", rules, 1, "", boxes=boxes, leave_below=leave_below, others=others), arrays)
    tallies = np.zeros((len(arrays.levels), 3), np.int64)
    table_changes = play_rounds(arrays, seating, ROUNDS, np.uint64(21), tallies, log)
    assert rules.bonus_21 or tallies.sum(axis=0).tolist() == [ROUNDS, log[:, 1].sum(), (log[:, 1] ** 2).sum()]

    def count(round_):
        return count_of(Game(rules, shoe, (), round=round_), system, estimate).count

    shoe = full = ScriptedShoe(rules.pack, tuple(card.value for card in rules.pack.deck * rules.decks))
    by_cell = defaultdict(list)
    for play in plays:
        by_cell[play.cell].append(play)
    for expected_count, net, *cards in log.tolist():
        shoe = full if shuffle_due(rules.pack.size - len(shoe.cards), rules.pack.size, rules.penetration) else shoe
        if leave_below is not None and shoe is not full and count(None) < leave_below:
            shoe, table_changes = full, table_changes - 1
        shoe = shoe._replace(script=tuple(filter(None, cards)), was_refilled=False)
        assert count(None) == expected_count
        round_, shoe, _ = dealer.deal(
            rules, shoe, [Box.opened(0, ONE_CHIP)] * (others + at_count(boxes, expected_count))
        )
        while not round_.finished:
            situation = situation_in(rules, round_)
            usual = own.look_up(situation)
            counted = counted_move(by_cell[usual.cell], situation.moves, usual, count(round_))
            move = counted if round_.turn.box >= others else basic.move(situation)
            round_, shoe, _ = dealer.play(rules, shoe, round_, move)
        assert (shoe.script, sum(box.net.tenths for box in round_.boxes[others:])) == ((), net)
        yield round_, shoe
    assert table_changes == 0


@pytest.mark.parametrize("seed", range(16))
def test_with_random_rules_counts_plays_charts_boxes_leaving_and_other_players(seed):
    random = Random(seed)
    rules = random_rules(
        random, **random.choice([{}, {"decks": 1, "penetration": 1}, {"betting": True, "max_hands": 4}])
    )
    system = random.choice([*SYSTEMS.values(), System(tuple(random.randint(-20, 20) for _ in range(10)))])
    boxes = {count: random.randint(1, 3) for count in ((0,), (-2, 0, 1))[seed // 2 % 2]} if seed % 2 else {0: 1}
    others = random.choice([0, random.randint(0, rules.max_table_boxes - max(boxes.values()))])
    chart, leave_below = random_chart(rules, random) if seed % 3 else (), random.choice([None, -2, 1])
    estimate, plays = random.choice(get_args(DeckEstimate)), random_plays(rules, random)
    played = replayed(rules, system, estimate, plays, others, chart, boxes, leave_below)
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
        rules, SYSTEMS["halves"], "exact", (*splits, *random_plays(rules, Random(1))), others=1, boxes={0: 1, 1: 2}
    ):
        seen.update([move for box, move in round_.moves if box] + ["refill"] * shoe.was_refilled)
        seen["insure twice"] += sum(bool(box.insurance) for box in round_.boxes) == 2
        seen["resplit"] += len(round_.boxes[1].hands) > 2
    assert all(
        seen[thing] for thing in ("hit", "double", "resplit", "surrender", "insure twice", "decline", "refill")
    ), seen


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
    seating = seating_for(Experiment("", None, 1, ""), arrays)
    play_rounds(arrays, seating, len(log), np.uint64(1), np.zeros((len(arrays.levels), 3), np.int64), log)
    expected = np.array([10_000] * 9 + [40_000])
    for column in range(2, 6):
        assert ((np.bincount(log[:, column])[1:] - expected) ** 2 / expected).sum() < 28  # chi-squared, p = 0.001
