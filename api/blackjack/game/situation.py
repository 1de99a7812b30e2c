"""What a player with a perfect memory knows at a decision. The odds are a function of this and nothing else."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from blackjack.game.actions import Move, moves_for, plays_for
from blackjack.game.bonuses import suited_draw
from blackjack.game.cards import (
    ACE,
    DECK,
    TEN,
    Card,
    CardError,
    Copies,
    Counts,
    copies_of,
    count_values,
    value_name,
    values_of,
    without,
)
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack
from blackjack.game.stakes import splits_free

NO_CARDS: Counts = (0,) * 10
Values = tuple[int, ...]
"""The values of a hand's cards, lowest first."""


class SuitedDraw(NamedTuple):
    """Two cards that one more would make into a suited bonus."""

    cards: tuple[Card, ...]
    """The two cards, then the one that completes them."""
    share: float
    """The probability that the next card is that one, if it has the right value."""


class Situation(NamedTuple):
    rules: Rules
    moves: tuple[Move, ...]
    """The moves allowed now. At a table with a hole card, the dealer has peeked unless `decline` is among them."""
    hand: Values
    dealer: Values
    """The dealer's face-up cards: the upcard, or two cards where they are exposed."""
    unseen: Counts
    """The shoe, and the hole card where it is face down."""
    discards: Counts
    """The cards of earlier rounds, which become the shoe if it runs out."""
    hole: int | None = None
    """The hole card's value after a refill: it was the old shoe's last unseen card, so it is known by elimination."""
    hands: int = 1
    """How many hands the box has. With more than one, each is a split hand."""
    waiting: int = 0
    """How many of them are still to be played after the active one."""
    pair: int | None = None
    """The value of the pair that they were split from."""
    others: tuple[Values, ...] = ()
    """The hands of the other boxes that are still to draw."""
    doubles: int = 0
    free: bool = False
    """Whether the hand has only a free bet."""
    splits_denied: int = 0
    """How many of the splits that the box could still make the table has no room for."""
    suited: SuitedDraw | None = None

    @property
    def before_peek(self) -> bool:
        return "decline" in self.moves

    @property
    def splits_left(self) -> int:
        return self.rules.max_hands - self.hands - self.splits_denied


def situation_in(rules: Rules, round_: Round) -> Situation:
    """The situation of the active hand in an unfinished round."""
    all_cards, shoe, hole = rules.pack.counts, round_.shoe_at_deal, None
    if round_.seen_at_refill is not None:
        never_seen = without(shoe, count_values(card.value for card in round_.seen[: round_.seen_at_refill]))
        shoe, hole = all_cards, never_seen.index(1) + 1 if any(never_seen) else None
    hand, hands = round_.active_hand, len(round_.active_box.hands)
    played = round_.turn.box if round_.phase == "playing" else 0
    others = [box.hands[0] for number, box in enumerate(round_.boxes) if played <= number != round_.turn.box]
    return Situation(
        rules=rules,
        moves=round_.allowed_moves(rules),
        hand=hand.values,
        dealer=round_.dealer.values,
        unseen=without(shoe, count_values(card.value for card in round_.seen)),
        discards=without(all_cards, shoe),
        hole=hole,
        hands=hands,
        waiting=hands - round_.turn.hand - 1,
        pair=hand.cards[0].value if hand.split else None,
        others=tuple([other.values for other in others if plays_for(rules, other)]),
        doubles=hand.doubles,
        free=round_.turn.hand > 0 and splits_free(rules, hand),  # not `hand.free`, as every stake may be 0
        splits_denied=rules.max_hands - hands - round_.splits_left(rules),
        suited=_suited(hand.cards, _next_cards(rules, round_, copies)) if (copies := round_.copies_at_deal) else None,
    )


def situation_of(rules: Rules, values: Sequence[int], dealer: Sequence[int], seen: Counts = NO_CARDS) -> Situation:
    """The situation of an unsplit hand of mixed suits after the peek. `seen` are the cards of earlier rounds."""
    if len(values) < 2:
        raise CardError("a hand has at least two cards")
    dealt_cards = tuple(map(add, seen, count_values([*values, *dealer])))
    rules.pack.check_counts(dealt_cards)
    unseen = without(rules.pack.counts, dealt_cards)
    hand = Hand.of(DECK[value - 1] for value in values)
    if not (moves := moves_for(rules, hand, dealer[0])):
        named = " ".join(map(value_name, values))
        raise CardError(f"the hand {named} totals {hand.total} in {len(values)} cards, and has no decision left")
    if is_blackjack(rules, Hand.of(DECK[value - 1] for value in dealer)):
        raise CardError("the dealer has a blackjack, so the hand has no decision left")
    if rules.hides_hole_card:
        _check_hole_card(rules, dealer[0], unseen)
    return Situation(rules, moves, hand.values, tuple(sorted(dealer)), unseen, seen)


def with_suits(situation: Situation, hand: Sequence[Card], shown: Sequence[Card]) -> Situation:
    """Add the suits of the hand. `shown` are the other cards out of the shoe whose suits are known."""
    if not situation.rules.bonus_21:
        return situation
    return situation._replace(suited=_suited(hand, without(situation.rules.pack.copies, copies_of([*hand, *shown]))))


def _suited(hand: Sequence[Card], next_cards: Copies) -> SuitedDraw | None:
    if (card := suited_draw(hand)) and (copies := next_cards[card.number]):
        return SuitedDraw((*sorted(hand), card), copies / values_of(next_cards)[card.value - 1])
    return None


def _next_cards(rules: Rules, round_: Round, at_deal: Copies) -> Copies:
    """The cards that the next one may be, as far as the player knows."""
    if round_.seen_at_refill is not None:
        never_seen = without(at_deal, copies_of(round_.seen[: round_.seen_at_refill]))
        return without(without(rules.pack.copies, copies_of(round_.seen)), never_seen)
    unseen = without(at_deal, copies_of(round_.seen))
    return unseen if sum(unseen) > rules.hides_hole_card else without(rules.pack.copies, at_deal)


def _check_hole_card(rules: Rules, upcard: int, unseen: Counts) -> None:
    if not any(unseen):
        raise CardError("no unseen card is left to be the dealer's hole card")
    blackjack_card = ACE + TEN - upcard
    if rules.may_have_blackjack(upcard) and unseen[blackjack_card - 1] == sum(unseen):
        raise CardError(
            f"every unseen card is {value_name(blackjack_card)}, so the dealer's {value_name(upcard)} is a blackjack "
            "and the hand has no decision left"
        )
