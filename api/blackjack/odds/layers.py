"""A set of rules, compiled: what the engine allows each class of hand, and what it pays.

The odds and the simulator both start from this.
"""

from functools import lru_cache, partial
from typing import Literal, NamedTuple

from blackjack.game.actions import Move, plays_for
from blackjack.game.cards import ACE
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.settle import settle, waits_for_dealer
from blackjack.game.situation import Situation
from blackjack.game.stakes import doubled, split_in_two
from blackjack.odds.classes import BUST_CLASSES, LIVE_CLASSES, MixedClass, Pick, agreed, first_and_last
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import hand_of

BUST_ROW, SURRENDERED_ROW = len(LIVE_CLASSES), len(LIVE_CLASSES) + 1
"""A layer has a row for each class that is not bust, and then these two."""
_ROWS = (
    *LIVE_CLASSES,
    [hands[0] for hands in BUST_CLASSES],
    [
        hands[0]._replace(surrendered=True)
        for hands in LIVE_CLASSES
        if len(hands[0].cards) in (2, 3) and hands[0].total < 21
    ],
)

Pays = tuple[int, ...]
"""A hand's result against each of the dealer's endings, in tenths of a bet."""


class Origin(NamedTuple):
    """How a hand came about."""

    kind: Literal["deal", "split", "split aces"] = "deal"
    first: bool = True
    """Whether it is its box's first hand."""
    free: bool = False
    """Whether it started with only a free bet."""

    def staked(self) -> Hand:
        """A hand with this origin, and no cards yet."""
        own, free = (NOTHING, ONE_CHIP) if self.free else (ONE_CHIP, NOTHING)
        return Hand(stake=own, free_stake=free, split=self.kind != "deal")


DEAL = Origin()


class Layer(NamedTuple):
    """The hands of one origin that have the same stake. A double takes a hand to a later layer. Lists are by row."""

    staked: Hand
    """The layer's hand, without cards."""
    moves: list[tuple[Move, ...]]
    """As `plays_for` gives them."""
    doubles_to: list[int]
    pays: list[Pays]
    waits: list[bool]
    """Whether the dealer must draw to settle the hand."""


@lru_cache(maxsize=128)
def layers_for(rules: Rules, origin: Origin, pick: Pick = first_and_last) -> list[Layer]:
    stakes = [origin.staked()]

    def plays(hand: Hand) -> tuple[tuple[Move, ...], int]:
        # The engine recognises split aces by their first card, so an ace must come first for those and last otherwise.
        hand = hand if origin.kind == "split aces" else hand._replace(cards=hand.cards[::-1])
        moves = plays_for(rules, hand) if len(hand.cards) > 1 else ()
        if "double" not in moves:
            return moves, 0
        if (staked := with_cards(doubled(rules, hand), Hand())) not in stakes:
            stakes.append(staked)
        return moves, stakes.index(staked)

    layers = []
    for staked in stakes:
        rows = [agreed([with_cards(staked, hand) for hand in pick(hands)], plays) for hands in _ROWS]
        moves, doubles_to = map(list, zip(*rows, strict=True))
        layers.append(Layer(staked, moves, doubles_to, *_results(rules, staked, origin.first, pick)))
    return layers


def with_cards(staked: Hand, hand: Hand) -> Hand:
    """A hand with the stake and the history of `staked`, and the cards of `hand`."""
    history = staked.stake, staked.free_stake, staked.split, staked.doubles
    return Hand(hand.cards, hand.total, hand.soft, *history, hand.surrendered)


def pays_of(rules: Rules, hand: Hand, *, first: bool) -> Pays:
    return tuple([settle(rules, hand, dealers[0], first=first).net.tenths for dealers in endings_for(rules).members])


def origin_of(situation: Situation) -> Origin:
    if situation.hands == 1:
        return DEAL
    return _split_from(situation.pair, situation.hands == situation.waiting + 1, situation.free)


def _split_from(pair: int | None, first: bool, free: bool) -> Origin:
    return Origin("split aces" if pair == ACE else "split", first, free)


def layer_of(situation: Situation) -> int:
    """A doubled hand that still has a decision has no free bet, so its doubles determine its layer."""
    if not situation.doubles:
        return 0
    return [layer.staked.doubles for layer in layers_for(situation.rules, origin_of(situation))].index(
        situation.doubles
    )


def hand_in(situation: Situation) -> Hand:
    """The active hand, in mixed suits, with an opening bet of one chip."""
    staked = layers_for(situation.rules, origin_of(situation))[layer_of(situation)].staked
    return with_cards(staked, hand_of(*sorted(situation.hand, key=lambda value: value != situation.pair)))


@lru_cache(maxsize=1024)
def origins_after_split(rules: Rules, origin: Origin, pair: int) -> tuple[Origin, Origin]:
    """The origins of the left hand and of those to its right. They are equal if the engine treats them alike."""
    hands = split_in_two(rules, with_cards(origin.staked(), hand_of(pair, pair)))
    left, right = _split_from(pair, origin.first, hands[0].free), _split_from(pair, False, hands[1].free)
    return (right, right) if layers_for(rules, left) == layers_for(rules, right) else (left, right)


@lru_cache(maxsize=64)
def _results(rules: Rules, staked: Hand, first: bool, pick: Pick) -> tuple[list[Pays], list[bool]]:
    endings = endings_for(rules, pick)

    def result(members: list[Hand], hand: Hand) -> tuple[Pays, bool]:
        def against(dealer: Hand) -> int:
            return settle(rules, hand, dealer, first=first).net.tenths

        # A class's second member meets each ending's second member, which checks both at no further cost.
        member = members.index(hand)
        pays = tuple([against(dealers[member % len(dealers)]) for dealers in endings.members])
        waits = waits_for_dealer(rules, hand)
        if not waits and len({pay for ending, pay in enumerate(pays) if ending != endings.blackjack}) > 1:
            raise MixedClass("the dealer's ending changes the result of a hand for which the dealer does not draw")
        return pays, waits

    rows = []
    for hands in _ROWS:
        members = [with_cards(staked, hand) for hand in pick(hands)]
        rows.append(agreed(members, partial(result, members)))
    return [pays for pays, _ in rows], [waits for _, waits in rows]
