"""Reads a strategy chart and a card of index plays as a person would, from nothing but what they show."""

import re
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from blackjack.coach.grading import counted_at
from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, moves_for
from blackjack.game.cards import ACE, VALUES, full_shoe, value_name
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds import basic_strategy
from blackjack.odds.hands import hand_of

MOVES = {"h": "hit", "s": "stay", "d": "double", "p": "split", "r": "surrender"}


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


class Reader(NamedTuple):
    cells: dict[tuple[str, str], str]
    """Each cell's letters, by the names of its hand and upcard: `("hard 16", "10"): "Rh"`."""
    lines: list[Line]

    def move(self, situation, count):
        allowed, upcard, hand = situation.moves, value_name(situation.upcard), hand_of(*situation.hand)
        total = f"{'soft' if hand.soft else 'hard'} {hand.total}"
        name = "any" if "insure" in allowed else ",".join(map(value_name, situation.hand)) if hand.pair else total
        plays = [line.move for line in self.lines if line[:2] == (name, upcard) and line.fits(allowed, count)]
        letters = self.cells.get((name, upcard), "") + self.cells.get((total, upcard), "") * (name != "any")
        charted = [MOVES.get(letter) for letter in letters.lower()]
        obvious = ["decline", "hit" if hand.total <= 12 else "stay", "stay"]
        return next(move for move in (*plays, *charted, *obvious) if move in allowed)


def decisions(rules):
    """Each total and pair against each upcard, with each set of moves that a hit, a split or the chips can leave."""
    every = {hand: hand_of(*hand) for size in (2, 3) for hand in combinations_with_replacement(VALUES, size)}
    hands = {(len(hand), held.total, held.soft, held.pair): hand for hand, held in every.items()}
    for hand, upcard in product(hands.values(), VALUES):
        if not (moves := moves_for(rules, hand_of(*hand), 1, upcard)):
            continue
        optional = [move for move in moves if move not in ("hit", "stay")]
        choices = [("hit", "stay", *some) for size in range(4) for some in combinations(optional, size)]
        if hand == (ACE, ACE):  # aces lose the split only along with the double, for lack of chips
            choices = [choice for choice in choices if "split" in choice or "double" not in choice]
        if len(hand) == 2:
            choices += [SURRENDER_MOVES] * rules.asks_surrender(upcard)
            choices += [INSURANCE_MOVES] * (rules.insurance and upcard == ACE)
        yield from (Situation(rules, choice, hand, upcard, full_shoe(rules.decks), NO_CARDS) for choice in choices)


def misreadings(reader, rules, plays):
    """Every decision and count at which the reader does not make the move that the coach teaches."""
    strategy, wrong = basic_strategy(rules), []
    for situation in decisions(rules):
        basic, upcard = strategy.move(situation), value_name(situation.upcard)
        relevant = tuple(play for play in plays if play.applies_to(situation, basic))
        # A move can change only at an index, so both sides of each stand for every count.
        indices = {play.index for play in relevant} | {line.index for line in reader.lines if line.upcard == upcard}
        for count in {0, *indices, *(index - 1 for index in indices)}:
            move, taught = reader.move(situation, count), counted_at(relevant, situation, basic, count).move
            if move != taught:
                wrong.append(
                    f"{situation.hand} against {upcard} at {count}, of {situation.moves}: {move}, not {taught}"
                )
    return wrong
