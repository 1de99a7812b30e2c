"""Hands and shoes to be analysed."""

from pydantic import Field

from blackjack.game.cards import Counts, check_copies, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, check_held, situation_of
from blackjack.inputs.base import blaming
from blackjack.inputs.cards import CardOrRank, HandOfCards, Seen
from blackjack.inputs.tables import AtTable
from blackjack.odds import FEWEST_UNSEEN


class _FromShoe(AtTable):
    seen: Seen = Field(default_factory=tuple)
    """Cards from earlier rounds that are out of the shoe: cards, ranks, or `{rank: count}`."""

    def _seen_values(self, rules: Rules) -> Counts:
        seen = count_values(card.value for card in self.seen)
        with blaming("seen"):
            check_copies(self.seen, rules.decks)
            check_held(rules, seen)
        return seen


class ShoeQuestion(_FromShoe):
    """A shoe, before the next round is dealt."""

    def shoe(self) -> tuple[Rules, Counts]:
        rules = self.chosen_rules()
        unseen = without(full_shoe(rules.decks), self._seen_values(rules))
        with blaming("seen"):
            if sum(unseen) < FEWEST_UNSEEN:
                raise ValueError(
                    f"a shoe needs {FEWEST_UNSEEN} unseen cards to be analysed, and this has {sum(unseen)}"
                )
        return rules, unseen


class HandQuestion(_FromShoe):
    """A hand that has not been split, after the dealer has peeked."""

    hand: HandOfCards
    """Cards or ranks: `"10 6"`, `"A7"`, `["10S", "6D"]`."""
    upcard: CardOrRank
    """The dealer's card, or its rank."""

    def situation(self) -> Situation:
        rules = self.chosen_rules()
        seen = self._seen_values(rules)
        with blaming("hand"):
            check_copies([*self.seen, *self.hand, self.upcard], rules.decks)
            return situation_of(rules, [card.value for card in self.hand], self.upcard.value, seen)
