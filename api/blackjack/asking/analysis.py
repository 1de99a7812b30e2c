"""Hands and shoes to be analysed."""

from collections.abc import Iterable

from pydantic import Field

from blackjack.asking.base import blaming
from blackjack.asking.cards import CardOrRank, CardsOrRanks, Seen
from blackjack.asking.tables import AtTable
from blackjack.game.cards import Card, Counts, check_copies, count_values
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, shoe_without, situation_of
from blackjack.odds import FEWEST_UNSEEN


class _FromShoe(AtTable):
    seen: Seen = Field(default_factory=tuple)
    """Cards from earlier rounds that are out of the shoe: cards, ranks, or `{rank: count}`."""

    def _left(self, rules: Rules) -> Counts:
        with blaming("seen"):
            _check_suits(self.seen, rules)
            return shoe_without(rules, count_values(map(_value, self.seen)))


class ShoeQuestion(_FromShoe):
    """A shoe, before the next round is dealt."""

    def shoe(self) -> tuple[Rules, Counts]:
        rules = self.chosen_rules()
        unseen = self._left(rules)
        with blaming("seen"):
            if sum(unseen) < FEWEST_UNSEEN:
                raise ValueError(
                    f"a shoe needs {FEWEST_UNSEEN} unseen cards to be analysed, and this has {sum(unseen)}"
                )
        return rules, unseen


class HandQuestion(_FromShoe):
    """A hand that has not been split, after the dealer has peeked."""

    hand: CardsOrRanks
    """Cards or ranks: `"10 6"`, `["10S", "6D"]`."""
    upcard: CardOrRank
    """The dealer's card, or its rank."""

    def situation(self) -> Situation:
        rules = self.chosen_rules()
        self._left(rules)
        with blaming("hand"):
            _check_suits([*self.seen, *self.hand, self.upcard], rules)
            seen = count_values(map(_value, self.seen))
            return situation_of(rules, [*map(_value, self.hand)], _value(self.upcard), seen)


def _value(card: Card | int) -> int:
    return card if isinstance(card, int) else card.value


def _check_suits(cards: Iterable[Card | int], rules: Rules) -> None:
    check_copies([card for card in cards if isinstance(card, Card)], rules.decks)
