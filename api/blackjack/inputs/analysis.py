"""Hands and shoes to be analysed."""

from pydantic import Field

from blackjack.game.cards import Copies, Counts, check_copies, count_copies, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, check_held, situation_of
from blackjack.inputs.base import Invalid, field_errors
from blackjack.inputs.cards import CardOrRank, HandOfCards, Seen, SeenWithSuits
from blackjack.inputs.tables import AtTable
from blackjack.odds import FEWEST_UNSEEN


def _check_size(unseen: int) -> None:
    if unseen < FEWEST_UNSEEN:
        raise Invalid.field("seen", f"a shoe needs {FEWEST_UNSEEN} unseen cards to be analysed, and this has {unseen}")


class _FromShoe(AtTable):
    seen: Seen = Field(default_factory=tuple)
    """Cards from earlier rounds that are out of the shoe: cards, ranks, or `{rank: count}`."""

    def _seen_values(self, rules: Rules) -> Counts:
        seen = count_values(card.value for card in self.seen)
        with field_errors("seen"):
            check_copies(self.seen, rules.decks)
            check_held(rules, seen)
        return seen


class ShoeRequest(_FromShoe):
    """A shoe, before the next round is dealt."""

    def shoe(self) -> tuple[Rules, Counts]:
        rules = self.chosen_rules()
        unseen = without(full_shoe(rules.decks), self._seen_values(rules))
        _check_size(sum(unseen))
        return rules, unseen


class SideBetRequest(AtTable):
    """A shoe, before the next round is dealt. Suits matter to side bets."""

    seen: SeenWithSuits = Field(default_factory=tuple)
    """Cards from earlier rounds that are out of the shoe, each with its suit: cards, or `{card: count}`."""

    def shoe(self) -> tuple[Rules, Copies]:
        rules = self.chosen_rules()
        with field_errors("seen"):
            check_copies(self.seen, rules.decks)
        _check_size(rules.shoe_size - len(self.seen))
        return rules, tuple(rules.decks - seen for seen in count_copies(bytes(card.number for card in self.seen)))


class HandRequest(_FromShoe):
    """A hand that has not been split, after the dealer has peeked."""

    hand: HandOfCards
    """Cards or ranks: `"10 6"`, `"A7"`, `["10S", "6D"]`."""
    upcard: CardOrRank
    """The dealer's card, or its rank."""

    def situation(self) -> Situation:
        rules = self.chosen_rules()
        seen = self._seen_values(rules)
        with field_errors("hand"):
            check_copies([*self.seen, *self.hand, self.upcard], rules.decks)
            return situation_of(rules, [card.value for card in self.hand], self.upcard.value, seen)
