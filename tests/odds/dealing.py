"""Plays rounds of the real engine with the cards in every possible order. A "way" is a (chance, round, shoe)."""

from collections import Counter
from typing import NamedTuple

from blackjack.game import dealer
from blackjack.game.box import Box
from blackjack.game.cards import DECK, count_values
from blackjack.game.money import ONE_CHIP
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.inputs.card_text import parse_cards
from blackjack.odds import warm_up


def values_of(ranks):
    return tuple(card.value for card in parse_cards(ranks))


class _NeedsCard(Exception):
    """The engine needs a card beyond the script. The argument is the cards that could come."""


class ScriptedShoe(NamedTuple):
    """A stand-in for `Shoe`. It holds card values in no order, and deals those in `script`."""

    decks: int
    cards: tuple[int, ...]
    script: tuple[int, ...] = ()
    was_refilled: bool = False

    def counts(self):
        return count_values(self.cards)

    def draw(self):
        if not self.script:
            raise _NeedsCard(self.cards)
        value, index = self.script[0], self.cards.index(self.script[0])
        cards = self.cards[:index] + self.cards[index + 1 :]
        return DECK[value - 1], ScriptedShoe(self.decks, cards, self.script[1:], self.was_refilled)

    def refilled(self, on_table):
        discards = Counter(card.value for card in DECK * self.decks) - Counter(card.value for card in on_table)
        return self._replace(cards=tuple(discards.elements()), was_refilled=True)


def every_way(action, shoe, chance=1.0):
    """Yield the chance, round and shoe for each way that the cards can fall in one action."""
    try:
        round_, after, _ = action(shoe)
    except _NeedsCard as needed:
        [cards] = needed.args
        for value, copies in Counter(cards).items():
            yield from every_way(action, shoe._replace(script=(*shoe.script, value)), chance * copies / len(cards))
    else:
        yield chance, round_, after


def deals(rules, first, rest, boxes=1):
    """Every deal from a shoe that starts with the cards `first`: each box's, the dealer's, each box's."""
    return list(
        every_way(
            lambda shoe: dealer.deal(rules, shoe, [Box.opened(SOLO, ONE_CHIP)] * boxes),
            ScriptedShoe(rules.decks, first + rest, first),
        )
    )


def after_move(rules, round_, shoe, move):
    return every_way(lambda shoe: dealer.play(rules, shoe, round_, move), shoe)


def decision(rules, ways):
    """The ways in which the round continues, rescaled, and the player's situation, which must be the same in all."""
    open_ways = [way for way in ways if way[1].phase != "finished"]
    [situation] = {situation_in(rules, round_) for _, round_, _ in open_ways}
    total = sum(chance for chance, _, _ in open_ways)
    return [(chance / total, round_, shoe) for chance, round_, shoe in open_ways], situation


def ways_after(rules, ways, move):
    return [
        (chance * share, *after)
        for chance, round_, shoe in ways
        for share, *after in after_move(rules, round_, shoe, move)
    ]


def mean(rules, ways, choose, score):
    """The mean `score` of the finished round, where `choose` makes every remaining move."""
    return sum(
        chance
        * (
            score(round_)
            if round_.phase == "finished"
            else mean(rules, after_move(rules, round_, shoe, choose(round_)), choose, score)
        )
        for chance, round_, shoe in ways
    )


def can_run_out(rules, ways):
    """Whether any moves and any order of the cards lead to a refill."""
    return any(
        shoe.was_refilled
        or any(can_run_out(rules, after_move(rules, round_, shoe, move)) for move in round_.allowed_moves(rules))
        for _, round_, shoe in ways
    )


def odds_without_basic(situation):
    """Like `hand_odds`, but without basic strategy's move, which costs a whole-shoe analysis for each set of rules."""
    warm_up()
    from blackjack.odds.decision import analyse_decision

    return analyse_decision(situation, basic=None)
