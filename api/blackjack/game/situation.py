"""What a player with a perfect memory knows at a decision. The odds are a function of this and nothing else."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from blackjack.game.actions import Move, moves_for, plays_for
from blackjack.game.cards import ACE, DECK, TEN, CardError, Counts, count_values, full_shoe, value_name, without
from blackjack.game.hand import Hand
from blackjack.game.round import Round
from blackjack.game.rules import Rules

NO_CARDS: Counts = (0,) * 10


class Situation(NamedTuple):
    rules: Rules
    moves: tuple[Move, ...]
    """The moves allowed now. At a table with a hole card, the dealer has peeked unless `decline` is among them."""
    hand: tuple[int, ...]
    """The values of the active hand's cards, lowest first."""
    upcard: int
    unseen: Counts
    """The shoe, and the hole card where there is one."""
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
    others: tuple[tuple[int, ...], ...] = ()
    """The hands of the other boxes that are still to draw."""

    @property
    def before_peek(self) -> bool:
        return "decline" in self.moves


def situation_in(rules: Rules, round_: Round) -> Situation:
    """The situation of the active hand in an unfinished round."""
    all_cards, shoe, hole = full_shoe(rules.decks), round_.shoe_at_deal, None
    if round_.seen_at_refill is not None:
        never_seen = without(shoe, count_values(card.value for card in round_.seen[: round_.seen_at_refill]))
        shoe, hole = all_cards, never_seen.index(1) + 1 if any(never_seen) else None
    hand, hands = round_.active_hand, len(round_.active_box.hands)
    played = round_.turn.box if round_.phase == "playing" else 0
    others = [box.hands[0] for number, box in enumerate(round_.boxes) if played <= number != round_.turn.box]
    return Situation(
        rules=rules,
        moves=round_.allowed_moves(rules),
        hand=_values(hand),
        upcard=round_.dealer.cards[0].value,
        unseen=without(shoe, count_values(card.value for card in round_.seen)),
        discards=without(all_cards, shoe),
        hole=hole,
        hands=hands,
        waiting=hands - round_.turn.hand - 1,
        pair=hand.cards[0].value if hand.split else None,
        others=tuple([_values(other) for other in others if plays_for(rules, other, hands=1)]),
    )


def situation_of(rules: Rules, values: Sequence[int], upcard: int, seen: Counts = NO_CARDS) -> Situation:
    """The situation of an unsplit hand after the peek. `seen` are the cards dealt in earlier rounds."""
    if len(values) < 2:
        raise CardError("a hand has at least two cards")
    dealt_cards = tuple(map(add, seen, count_values([*values, upcard])))
    check_value_counts(rules, dealt_cards)
    unseen = without(full_shoe(rules.decks), dealt_cards)
    hand = Hand.of(DECK[value - 1] for value in values)
    if not (moves := moves_for(rules, hand, 1, upcard)):
        named = " ".join(map(value_name, values))
        raise CardError(f"the hand {named} totals {hand.total} in {len(values)} cards, and has no decision left")
    if rules.hole_card:
        _check_hole_card(rules, upcard, unseen)
    return Situation(rules, moves, tuple(sorted(values)), upcard, unseen, seen)


def check_value_counts(rules: Rules, named: Counts) -> None:
    """Raise `CardError` if there are more cards of a value than the shoe contains."""
    for value, (held, copies) in enumerate(zip(full_shoe(rules.decks), named, strict=True), 1):
        if copies > held:
            name = "10 (with J, Q and K)" if value == TEN else value_name(value)
            raise CardError(f"{name} appears {copies} times, but the shoe holds {held} of that rank")


def _values(hand: Hand) -> tuple[int, ...]:
    return tuple(sorted(card.value for card in hand.cards))


def _check_hole_card(rules: Rules, upcard: int, unseen: Counts) -> None:
    if not any(unseen):
        raise CardError("no unseen card is left to be the dealer's hole card")
    blackjack_card = ACE + TEN - upcard
    if rules.may_have_blackjack(upcard) and unseen[blackjack_card - 1] == sum(unseen):
        raise CardError(
            f"every unseen card is {value_name(blackjack_card)}, so the dealer's {value_name(upcard)} is a blackjack "
            "and the hand has no decision left"
        )
