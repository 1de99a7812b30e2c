"""The chances that explain a practice question's answer, for its own cards and for a typical shoe at a count."""

from blackjack.game.box import insurance_on
from blackjack.game.cards import ACE, DECK, TEN, Counts
from blackjack.game.counting import System
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP
from blackjack.game.settle import insurance_net
from blackjack.game.situation import Situation
from blackjack.odds import Chances, hand_chances

_INSURANCE_WIN, _INSURANCE_LOSS = (
    insurance_net(insurance_on(ONE_CHIP), Hand.of([DECK[ACE - 1], DECK[second - 1]])).chips for second in (TEN, ACE)
)
INSURANCE_BREAK_EVEN = _INSURANCE_LOSS / (_INSURANCE_LOSS - _INSURANCE_WIN)
"""The chance of a dealer's blackjack at which insurance neither wins nor loses."""
_SCALE = 100
"""The odds need whole cards. In a shoe this many times larger, rounding to them changes nothing that is shown."""


def chances_at_count(situation: Situation, system: System, count: int) -> Chances:
    """Estimates the chances in the mean shoe with this count. `situation` must be dealt from a full shoe."""
    large = tuple(copies * _SCALE for copies in situation.unseen)
    shifted = _shifted(large, system, _mean_unseen_tag(situation, system, count))
    # Applying the large shoe's change to the exact chances keeps the effect of a small shoe.
    exact, before, after = (
        hand_chances(situation._replace(unseen=shoe)) for shoe in (situation.unseen, large, shifted)
    )
    return Chances._make(
        None if chance is None else min(max(chance + (new or 0) - (old or 0), 0.0), 1.0)
        for chance, old, new in zip(exact, before, after, strict=True)
    )


def _mean_unseen_tag(situation: Situation, system: System, count: int) -> float:
    """In half points. An unbalanced count also depends on the depth, which is taken as halfway to the shuffle."""
    rules, pack = situation.rules, situation.rules.pack
    if system.is_balanced(pack):
        return -(2 * count + 1) / len(pack.deck)  # true counts are rounded down, so this is the middle of their range
    return (system.tag_sum(pack.one_deck.counts) - 2 * count) / (pack.size * (1 - rules.penetration / 2))


def _shifted(shoe: Counts, system: System, mean_tag: float) -> Counts:
    """Changes each value's share in proportion to its tag, until the cards have this mean tag."""
    cards = sum(shoe)
    mean = system.tag_sum(shoe) / cards
    centred = [(copies, tag - mean) for copies, tag in zip(shoe, system.halves, strict=True)]
    tilt = (mean_tag - mean) * cards / sum(copies * tag**2 for copies, tag in centred)
    return tuple(max(round(copies * (1 + tilt * tag)), min(copies, 1)) for copies, tag in centred)
