"""Reads a strategy chart and a card of index plays as a person would, from nothing but what they show."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from blackjack.coach.grading import counted_at
from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, free_moves, moves_for
from blackjack.game.cards import ACE, DECK, VALUES, value_name
from blackjack.game.hand import Hand
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.game.stakes import splits_free
from blackjack.odds import basic_strategy
from blackjack.odds.chart import column_of, dealer_hands
from tests.notation import rules_of
from tests.strategies import random_rules

LETTERS = {"hit": "h", "stay": "s", "double": "d", "split": "p", "surrender": "r"}
TITLES = ["Main chart", "After a double", "After two doubles", "After three doubles"]
LONGEST = 8
"""No rule tells a longer hand from one of so many cards."""
MIXES = {
    "a Charlie with redoubling": rules_of("spanish-21", five_card_win="player", charlie_cards=6),
    "exposed cards with bonuses": rules_of("spanish-21", dealer_cards_exposed=True, insurance=False, decks=1),
    "a Charlie on a free bet": rules_of("free-bet", five_card_win="both", hit_split_aces=True, max_hands=2),
    "split aces that double but do not resplit": rules_of("american", hit_split_aces=True, resplit_aces=False),
} | {f"random {seed}": random_rules(Random(seed), betting=True) for seed in range(3)}


class Line(NamedTuple):
    """A line of the card. Nobody has to read its "instead of"."""

    hand: str
    upcard: str
    move: str
    when: str
    index: int
    condition: str

    def fits(self, allowed, count):
        can, _, cannot = self.condition.partition("cannot")
        needed, barred = (set(re.findall("double|split|surrender", words)) for words in (can, cannot))
        in_range = (count >= self.index) == (self.when == "from")
        return in_range and {self.move, *needed} <= set(allowed) and not barred & set(allowed)


class Part(NamedTuple):
    """The grids under one title, and their legend."""

    cells: dict[tuple[str, str], str]
    """Each cell's mark, by the names of its hand and column: `("hard 16", "10"): "Rh"`."""
    legend: dict[str, list[tuple[int, list[str]]]]
    """What the words beside each mark say: from how many cards, which moves."""
    title: str

    @classmethod
    def read(cls, title, grids, legend):
        """`grids` has the marks by caption, row label and column, and `legend` the words for each."""
        cells = {}
        for (group, label, column), mark in grids.items():
            first, *last = re.split("[-–]", label)
            totals = [] if group == "Pairs" else range(int(first), int(last[0] if last else first) + 1)
            for hand in [f"{group.lower()} {total}" for total in totals] or [label]:
                cells |= {} if mark in ".·" else {(hand, column): mark}
        assert set(legend) == set(cells.values())
        steps = {mark: list(map(read_step, words.lower().split(";"))) for mark, words in legend.items()}
        assert list(map(spelled, steps.values())) == list(legend)
        return cls(cells, steps, title)


def read_step(words):
    cards = re.search(r"with (\d)", words)
    words = words.replace("redouble", "double").replace("rescue", "surrender")
    return int(cards[1]) if cards else 0, re.findall("hit|stay|double|split|surrender|total", words)


def spelled(steps):
    """The mark that the manual gives for these steps."""
    mark = "".join(
        f"{cards or ''}{''.join(LETTERS.get(move, '') for move in moves).capitalize()}" for cards, moves in steps
    )
    return re.sub(r"Dh(\d)", r"D\1", re.sub(r"(\d)H$", r"\1", mark)) or "-"


class Reader(NamedTuple):
    parts: list[Part]
    lines: Sequence[Line] = ()
    notes: str = ""
    """What is written with the index plays."""

    def move(self, situation, count):
        allowed, (name, total), column = situation.moves, names_of(situation.hand), column_name(situation.dealer)
        plays = [line.move for line in self.lines_for(situation) if line.fits(allowed, count)]
        charted = self.charted(situation, name, column)
        if "total" in charted:
            charted = charted + self.charted(situation, total, column)
        return next(move for move in (*plays, *charted, "decline", "stay") if move in allowed)

    def lines_for(self, situation):
        cell = ("any" if "insure" in situation.moves else names_of(situation.hand)[0], column_name(situation.dealer))
        return [line for line in self.lines if line[:2] == cell and self.takes_index_plays(situation)]

    def charted(self, situation, name, column):
        doubled = TITLES[situation.doubles : 0 : -1]
        for title in doubled or ["On a free bet"] * situation.free + TITLES[:1]:
            for part in self.parts:
                if part.title == title and (mark := part.cells.get((name, column))):
                    return [moves for cards, moves in part.legend[mark] if cards <= len(situation.hand)][-1]
        return []

    def takes_index_plays(self, situation):
        barred = "".join(re.findall(r"Make no index play ([^.]*)", self.notes))
        too_long = any(len(situation.hand) >= int(cards) for cards in re.findall(r"\d", barred))
        return not (too_long or (situation.doubles and "double" in barred) or (situation.free and "free" in barred))


def hand_of(values):
    return Hand.of(DECK[value - 1] for value in values)


@cache
def names_of(values):
    """The name of the hand's own row, and of its total's."""
    hand = hand_of(values)
    total = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    return ",".join(map(value_name, values)) if hand.pair else total, total


def column_name(dealer):
    return names_of(dealer)[1] if dealer[1:] else value_name(dealer[0])


@cache
def hands_by_row():
    """Every hand of 21 or less, by the name of its row and its length."""
    hands, found = [(value,) for value in VALUES], defaultdict(list)
    for hand in hands:
        hands += [(*hand, value) for value in VALUES if hand[-1] <= value <= 21 - sum(hand)]
        found[names_of(hand)[0], min(len(hand), LONGEST)].append(hand)
    return found


def hands_in_play(rules):
    """A hand of each row and length that hits, doubles and splits lead to, with whether it is free and its moves."""
    hands = [(hand_of(values), False) for values in product(VALUES, repeat=2)]
    for hand, _ in hands[:] * (rules.max_hands > 1):
        hands += [(hand._replace(split=True), free) for free in {False, splits_free(rules, hand)}]
    found = {}
    for hand, free in hands:
        moves = moves_for(rules, hand, 2, may_split=not hand.split or rules.max_hands > 2)
        key = (names_of(hand.values)[0], min(len(hand.cards), LONGEST), hand.doubles, hand.split, free, moves)
        if moves and key not in found:
            found[key] = hand
            for move, card in product({"hit", "double"} & set(moves), DECK[:10]):
                hands.append((hand.with_card(card)._replace(doubles=hand.doubles + (move == "double")), free))
    return found


def choices(rules, hand, upcard, may_split):
    """Each set of moves that the chips, or a full table, can leave the hand."""
    moves = moves_for(rules, hand, upcard, may_split=may_split)
    optional = {"double", "split"} & set(moves) - ({"double"} & set(free_moves(rules, hand, moves)))
    barred = [some for size in range(3) for some in combinations(optional, size)]
    sets = [tuple(move for move in moves if move not in some) for some in barred]
    if len(hand.cards) == 2 and not hand.split:
        sets += [SURRENDER_MOVES] * rules.asks_surrender(upcard)
        sets += [INSURANCE_MOVES] * (rules.insurance and upcard == ACE)
    return sets


def decisions(rules):
    """Every sort of hand that can be dealt against every column, with each set of moves that it can have."""
    columns, counts, found = defaultdict(list), rules.pack.counts, {}
    for dealer in dealer_hands(rules):
        if not (rules.blackjack_pays and dealer == (ACE, 10)):
            columns[column_of(dealer)].append(dealer)

    @cache
    def dealt(row, length, column):
        deals = product(hands_by_row()[row, length], columns[column])
        fitting = (deal for deal in deals if all(n <= counts[v - 1] for v, n in Counter(sum(deal, ())).items()))
        return next(fitting, None)

    for ((row, length, doubles, _, free, moves), hand), column in product(hands_in_play(rules).items(), columns):
        if deal := dealt(row, length, column):
            for allowed in choices(rules, hand, deal[1][0], "split" in moves):
                found[allowed, *deal, doubles, free] = None
    return [Situation(rules, *start, counts, NO_CARDS, doubles=doubles, free=free) for *start, doubles, free in found]


def misreadings(reader, rules, plays):
    """Every decision and count at which the reader does not make the move that the coach teaches."""
    strategy, wrong = basic_strategy(rules.without_stakes), []
    for situation in decisions(rules):
        basic, allowed = strategy.look_up(situation), situation.moves
        # A move can change only at an index, so both sides of each stand for every count.
        relevant = tuple(play for play in plays if play.cell == basic.cell)
        indices = {play.index for play in (*relevant, *reader.lines_for(situation))}
        for count in {0, *indices, *(index - 1 for index in indices)}:
            move, taught = reader.move(situation, count), counted_at(relevant, allowed, basic, count).move
            if move != taught:
                hand = f"{situation.hand}, {situation.doubles} doubles, free {situation.free}"
                wrong.append(f"{hand}, against {situation.dealer} at {count}, of {allowed}: {move}, not {taught}")
    return wrong
