"""Requests to analyse a hand, a shoe or the side bets."""

from pydantic import Field

from blackjack.game.cards import Copies, Counts, check_copies, count_copies, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, check_value_counts, situation_of
from blackjack.inputs.base import InvalidInput, field_errors
from blackjack.inputs.cards import CardOrRank, HandOfCards, Seen, SeenWithSuits
from blackjack.inputs.tables import TableRequest
from blackjack.odds import MIN_UNSEEN


def _check_enough_unseen(unseen: int) -> None:
    if unseen < MIN_UNSEEN:
        message = f"a shoe needs {MIN_UNSEEN} unseen cards to be analysed, but this one has {unseen}"
        raise InvalidInput.field("seen", message)


class _SeenCardsRequest(TableRequest):
    seen: Seen = Field(default_factory=tuple)
    """The cards already dealt from the shoe in earlier rounds, as cards, ranks or `{rank: count}`."""

    def _seen_values(self, rules: Rules) -> Counts:
        seen = count_values(card.value for card in self.seen)
        with field_errors("seen"):
            check_copies(self.seen, rules.decks)
            check_value_counts(rules, seen)
        return seen


class ShoeRequest(_SeenCardsRequest):
    """The shoe to analyse, as it is before the next deal."""

    def shoe(self) -> tuple[Rules, Counts]:
        rules = self.chosen_rules()
        unseen = without(full_shoe(rules.decks), self._seen_values(rules))
        _check_enough_unseen(sum(unseen))
        return rules, unseen


class SideBetRequest(TableRequest):
    """The shoe to analyse, as it is before the next deal. Side bets depend on suits, so `seen` must include them."""

    seen: SeenWithSuits = Field(default_factory=tuple)
    """The cards already dealt from the shoe in earlier rounds, with their suits, as cards or `{card: count}`."""

    def shoe(self) -> tuple[Rules, Copies]:
        rules = self.chosen_rules()
        with field_errors("seen"):
            check_copies(self.seen, rules.decks)
        _check_enough_unseen(rules.shoe_size - len(self.seen))
        return rules, tuple(rules.decks - seen for seen in count_copies(bytes(card.number for card in self.seen)))


class HandRequest(_SeenCardsRequest):
    """The hand to analyse. It is assumed that it has not been split, and that the dealer has already peeked."""

    hand: HandOfCards
    """The player's cards or ranks: `"10 6"`, `"A7"`, `["10S", "6D"]`."""
    upcard: CardOrRank
    """The dealer's upcard, as a card or a rank."""

    def situation(self) -> Situation:
        rules = self.chosen_rules()
        seen = self._seen_values(rules)
        with field_errors("hand"):
            check_copies([*self.seen, *self.hand, self.upcard], rules.decks)
            return situation_of(rules, [card.value for card in self.hand], self.upcard.value, seen)
