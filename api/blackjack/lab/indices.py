"""Index plays for any rules and count, from the exact odds of a few shoes."""

from typing import NamedTuple

import numpy as np

from blackjack.game.cards import DECK, VALUES, Counts, full_shoe
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.lab.deviations import Deviation, Deviations
from blackjack.lab.plays import IndexPlay
from blackjack.odds.hands import Floats

_TILTS = np.linspace(-0.24, 0.24, 9)
"""For Hi-Lo, these are true counts from about -11 to 11."""
_FEWEST_COPIES = 3
"""Of each value, so that every pair can meet every upcard."""
_DEPTHS, _SPREAD = 12, np.linspace(-4.5, 4.5, 181)
_LEAST_BET, _MOST_BET = 1, 8
_LEAST_GAIN = 1e-9


class _Curves(NamedTuple):
    """A row for each shoe. An excess is the true count, of an unbalanced system too."""

    excess: Floats
    chances: Floats
    excess_then: Floats
    """Once each deviation's cards are out."""
    gains: Floats


def find_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    shoe, tags = full_shoe(rules.decks), np.array(system.tags, float)
    mean = np.average(tags, weights=shoe)
    centred = tags - mean
    if not (tag_sd := float(np.sqrt(np.average(centred**2, weights=shoe)))):
        return ()
    deviations = Deviations(rules)
    shown = deviations.cards_shown(shoe)
    sizes, sums = shown.sum(axis=1), shown @ centred
    curves = _curves(deviations, shoe, centred, tag_sd, sizes, sums)

    unseen, excess, weights = _shoes_met(rules, tag_sd)
    bets, per_deck = np.clip(2 * np.floor(excess), _LEAST_BET, _MOST_BET), len(DECK) * mean
    plays = []
    for number, deviation in enumerate(deviations.all):
        decks = np.maximum(unseen - sizes[number], 1) / len(DECK)
        then = (excess * unseen / len(DECK) + sums[number]) / decks
        gain = _extended(then, curves.excess_then[:, number], curves.gains[:, number])
        chance = weights * np.interp(excess, curves.excess, curves.chances[:, number])
        count = then if system.balanced else per_deck + decks * (then - per_deck)
        plays.append(_play(deviation, count, chance * gain, bets))
    return tuple(sorted((play for play in plays if (play.gain or 0) > _LEAST_GAIN), key=lambda play: -(play.gain or 0)))


def _curves(
    deviations: Deviations, shoe: Counts, centred: Floats, tag_sd: float, sizes: Floats, sums: Floats
) -> _Curves:
    """The mean shoe at a count is the full one, tilted away from the cards that have raised the count.

    The odds need whole cards, so each shoe is rounded, and the effects of single cards make up the difference.
    """
    cards, level = sum(shoe), deviations.gains(shoe)
    effects = np.array(
        [
            deviations.gains(tuple(n + (v == value) for v, n in zip(VALUES, shoe, strict=True))) - level
            for value in VALUES
        ]
    )
    rows = []
    for tilt in _TILTS:
        tilted = shoe * np.exp(-tilt * centred / tag_sd)
        tilted *= cards / tilted.sum()
        whole = tuple(max(round(copies), _FEWEST_COPIES) for copies in tilted.tolist())
        gains = (level if whole == shoe else deviations.gains(whole)) + (tilted - whole) @ effects
        running = -tilted @ centred
        then = (running + sums) * len(DECK) / (cards - sizes)
        rows.append((running * len(DECK) / cards, deviations.chances(whole), then, gains))
    return _Curves(*map(np.array, zip(*rows, strict=True)))


def _shoes_met(rules: Rules, tag_sd: float) -> tuple[Floats, Floats, Floats]:
    """The unseen cards and the excess before a deal, with their share of rounds. At any depth it is about normal."""
    size = rules.shoe_size
    unseen = size - rules.penetration * (size - 4) * (np.arange(_DEPTHS) + 0.5) / _DEPTHS
    sd = tag_sd * len(DECK) * np.sqrt((size - unseen) / (unseen * (size - 1)))
    weights = np.tile(np.exp(-(_SPREAD**2) / 2), _DEPTHS)
    return np.repeat(unseen, len(_SPREAD)), np.outer(sd, _SPREAD).ravel(), weights / weights.sum()


def _extended(at: Floats, xs: Floats, ys: Floats) -> Floats:
    """Between the points, and straight on past them."""
    slope = (ys[-1] - ys[0]) / (xs[-1] - xs[0])
    values: Floats = np.interp(at, xs, ys) + slope * (at - np.clip(at, xs[0], xs[-1]))
    return values


def _play(deviation: Deviation, count: Floats, gain: Floats, bets: Floats) -> IndexPlay:
    """The break-even count is the one from which, or below which, making the move gains the most."""
    order = np.argsort(count)
    below = np.concatenate([[0], np.cumsum(gain[order])])
    rises = below[-1] - below.min() > below.max()
    turn = int(below.argmin() if rises else below.argmax())
    edges = np.concatenate([[np.floor(count.min())], count[order], [np.floor(count.max()) + 1]])
    index = round(float(edges[turn] + edges[turn + 1]) / 2)
    made = (count >= index) == rises
    return IndexPlay(*deviation, "from" if rises else "below", index, float(gain[made] @ bets[made]))
