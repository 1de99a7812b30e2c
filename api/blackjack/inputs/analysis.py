"""Requests to analyse a hand, a shoe or the side bets."""

from collections.abc import Sequence

from pydantic import Field

from blackjack.game.cards import Card, Copies, Counts, Rank, copies_of, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_of, with_suits
from blackjack.inputs.base import InvalidInput, field_errors
from blackjack.inputs.cards import DealerCards, HandOfCards, Seen, SeenWithSuits, Upcard
from blackjack.inputs.charts import OwnChart, own_sheets
from blackjack.inputs.tables import TableRequest
from blackjack.odds import MIN_UNSEEN
from blackjack.odds.chart import Sheet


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
            rules.pack.check_cards(self.seen)
            rules.pack.check_counts(seen)
        return seen


class ShoeRequest(_SeenCardsRequest):
    """The shoe to analyse, as it is before the next deal."""

    chart: OwnChart | None = None
    """A player's own strategy to evaluate: a chart or a list of sheets as the reply has them, or the text of a CSV
    file. A cell is a list of moves, or a mark such as `Dh`. Cells that it leaves out are basic strategy's."""

    def own_chart(self) -> tuple[Sheet, ...]:
        return own_sheets(self.chart, self.chosen_rules())

    def shoe(self) -> tuple[Rules, Counts]:
        rules = self.chosen_rules()
        unseen = without(rules.pack.counts, self._seen_values(rules))
        _check_enough_unseen(sum(unseen))
        return rules, unseen


class SideBetRequest(TableRequest):
    """The shoe to analyse, as it is before the next deal. Side bets depend on suits, so `seen` must include them."""

    seen: SeenWithSuits = Field(default_factory=tuple)
    """The cards already dealt from the shoe in earlier rounds, with their suits, as cards or `{card: count}`."""

    def shoe(self) -> tuple[Rules, Copies]:
        rules = self.chosen_rules()
        with field_errors("seen"):
            rules.pack.check_cards(self.seen)
        _check_enough_unseen(rules.pack.size - len(self.seen))
        return rules, without(rules.pack.copies, copies_of(self.seen))


class HandRequest(_SeenCardsRequest):
    """The hand to analyse. It is assumed that it has not been split, and that the dealer has already peeked."""

    hand: HandOfCards
    """The player's cards or ranks: `"10 6"`, `"A7"`, `["10S", "6D"]`."""
    upcard: Upcard | None = None
    """The dealer's upcard, as a card or a rank. It is required unless the dealer's cards are exposed."""
    dealer: DealerCards | None = None
    """In place of `upcard` where the dealer's cards are exposed: both of them."""

    def situation(self) -> Situation:
        rules = self.chosen_rules()
        seen, dealer = self._seen_values(rules), self._dealer_cards(rules)
        with field_errors("hand"):
            rules.pack.check_cards([*self.seen, *self.hand, *dealer])
            situation = situation_of(rules, [card.value for card in self.hand], [card.value for card in dealer], seen)
        hand, shown = _with_known_suits(self.hand), _with_known_suits([*self.seen, *dealer])
        return with_suits(situation, hand, shown) if len(hand) == len(self.hand) else situation

    def _dealer_cards(self, rules: Rules) -> tuple[Card | Rank, ...]:
        exposed = rules.dealer_cards_exposed
        cards = self._exposed_cards() if exposed else (self._upcard(),)
        with field_errors("dealer" if exposed else "upcard"):
            rules.pack.check_cards(cards)
        return cards

    def _upcard(self) -> Card | Rank:
        if self.dealer is not None:
            message = "is for tables with dealer_cards_exposed. Here the dealer shows one card: give it as 'upcard'"
            raise InvalidInput.field("dealer", message)
        if self.upcard is None:
            raise InvalidInput.field("upcard", "is required")
        return self.upcard

    def _exposed_cards(self) -> tuple[Card | Rank, ...]:
        if self.upcard is not None:
            message = "is not used where both of the dealer's cards are face up: give them as 'dealer', as in \"10 6\""
            raise InvalidInput.field("upcard", message)
        if self.dealer is None:
            raise InvalidInput.field("dealer", 'is required: both of the dealer\'s cards, as in "10 6"')
        if len(self.dealer) != 2:
            raise InvalidInput.field("dealer", 'must be two cards. List the cards, not their total: "6 5" for 11')
        return self.dealer


def _with_known_suits(cards: Sequence[Card | Rank]) -> list[Card]:
    return [card for card in cards if isinstance(card, Card)]
