"""Index plays for any rules and count, from the exact odds of a few shoes."""

from typing import NamedTuple

import numpy as np

from blackjack.game.cards import VALUES
from blackjack.game.counting import System
from blackjack.game.pack import Pack
from blackjack.game.rules import Rules
from blackjack.lab.deviations import Deviation, Deviations
from blackjack.lab.plays import IndexPlay
from blackjack.odds.hands import Floats

_TILTS = np.linspace(-0.24, 0.24, 9)
"""How far each sample shoe is skewed from a full one. For Hi-Lo, these give true counts from about -11 to 11."""
_MIN_COPIES = 3
"""The fewest cards of each value in a sample shoe, so that every pair can be dealt against every upcard."""
_DEPTHS, _Z_SCORES = 12, np.linspace(-4.5, 4.5, 181)
"""The grid of shoes: how many depths, and the counts at each, in standard deviations."""
_MIN_BET, _MAX_BET = 1, 8
"""The limits of the bet ramp, twice the true count, by which plays are ranked."""
_MIN_GAIN = 1e-9
_REACH = 1.5
"""A deviation must gain somewhere within this multiple of the sample shoes' counts. Beyond that, a line through the
samples would find gains that do not exist, such as staying on 7."""


class _Curves(NamedTuple):
    """One row for each sample shoe. The true count is normalised per deck, even for an unbalanced system."""

    true_count: Floats
    chances: Floats
    true_count_after: Floats
    """The true count once each deviation's cards have been dealt."""
    gains: Floats


def find_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    shoe, deck, tags = rules.pack.counts, len(rules.pack.deck), np.array(system.tags, float)
    mean = np.average(tags, weights=shoe)
    centred = tags - mean
    if not (tag_sd := float(np.sqrt(np.average(centred**2, weights=shoe)))):
        return ()
    deviations = Deviations(rules)
    shown = deviations.cards_shown(shoe)
    shown_cards, shown_tags = shown.sum(axis=1), shown @ centred
    curves = _curves(deviations, rules.pack, centred, tag_sd, shown_cards, shown_tags)

    unseen, true_count, weights = _shoe_distribution(rules, tag_sd)
    bets, per_deck = np.clip(2 * np.floor(true_count), _MIN_BET, _MAX_BET), deck * mean
    plays = []
    for number, deviation in enumerate(deviations.all):
        counts, gains = curves.true_count_after[:, number], curves.gains[:, number]
        if max(*gains, *_extrapolated(_REACH * counts[[0, -1]], counts, gains)) <= 0:
            continue
        decks = np.maximum(unseen - shown_cards[number], 1) / deck
        count_after = (true_count * unseen / deck + shown_tags[number]) / decks
        gain = _extrapolated(count_after, counts, gains)
        chance = weights * np.interp(true_count, curves.true_count, curves.chances[:, number])
        count = count_after if system.is_balanced(rules.pack) else per_deck + decks * (count_after - per_deck)
        plays.append(_play(deviation, count, chance * gain, bets))
    return tuple(sorted((play for play in plays if (play.gain or 0) > _MIN_GAIN), key=lambda play: -(play.gain or 0)))


def _curves(
    deviations: Deviations, pack: Pack, centred: Floats, tag_sd: float, shown_cards: Floats, shown_tags: Floats
) -> _Curves:
    """Evaluate the deviations on the mean shoe at each count: a full shoe with fewer of the cards that raise the count.

    The odds need whole cards, so each shoe is rounded, and the effects of single cards correct for the rounding.
    """
    shoe, cards, deck, baseline = pack.counts, pack.size, len(pack.deck), deviations.gains(pack.counts)
    effects = np.array(
        [
            deviations.gains(tuple(n + (v == value) for v, n in zip(VALUES, shoe, strict=True))) - baseline
            for value in VALUES
        ]
    )
    rows = []
    for tilt in _TILTS:
        tilted = shoe * np.exp(-tilt * centred / tag_sd)
        tilted *= cards / tilted.sum()
        whole = tuple(max(round(copies), _MIN_COPIES) for copies in tilted.tolist())
        gains = (baseline if whole == shoe else deviations.gains(whole)) + (tilted - whole) @ effects
        running = -tilted @ centred
        count_after = (running + shown_tags) * deck / (cards - shown_cards)
        rows.append((running * deck / cards, deviations.chances(whole), count_after, gains))
    return _Curves(*map(np.array, zip(*rows, strict=True)))


def _shoe_distribution(rules: Rules, tag_sd: float) -> tuple[Floats, Floats, Floats]:
    """A grid of unseen cards and true counts before a deal, with weights. At each depth the count is about normal."""
    size, deck = rules.pack.size, len(rules.pack.deck)
    unseen = size - rules.penetration * (size - 4) * (np.arange(_DEPTHS) + 0.5) / _DEPTHS
    sd = tag_sd * deck * np.sqrt((size - unseen) / (unseen * (size - 1)))
    weights = np.tile(np.exp(-(_Z_SCORES**2) / 2), _DEPTHS)
    return np.repeat(unseen, len(_Z_SCORES)), np.outer(sd, _Z_SCORES).ravel(), weights / weights.sum()


def _extrapolated(at: Floats, xs: Floats, ys: Floats) -> Floats:
    """Interpolate linearly between the points, and extrapolate linearly beyond them."""
    slope = (ys[-1] - ys[0]) / (xs[-1] - xs[0])
    values: Floats = np.interp(at, xs, ys) + slope * (at - np.clip(at, xs[0], xs[-1]))
    return values


def _play(deviation: Deviation, count: Floats, gain: Floats, bets: Floats) -> IndexPlay:
    """Find the index: the count from which, or below which, making the move gains the most."""
    order = np.argsort(count)
    below = np.concatenate([[0], np.cumsum(gain[order])])
    rises = below[-1] - below.min() > below.max()
    turning_point = int(below.argmin() if rises else below.argmax())
    edges = np.concatenate([[np.floor(count.min())], count[order], [np.floor(count.max()) + 1]])
    index = round(float(edges[turning_point] + edges[turning_point + 1]) / 2)
    made = (count >= index) == rises
    return IndexPlay(*deviation, "from" if rises else "below", index, float(gain[made] @ bets[made]))
