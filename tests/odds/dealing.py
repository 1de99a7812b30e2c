"""Rounds of the real engine in which the cards come in every order."""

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


class _Undecided(Exception):
    """The engine wants a card, and any of these may come."""


class OpenShoe(NamedTuple):
    """Stands in for a shoe. It holds values in no order, and deals them as it is told to."""

    decks: int
    cards: tuple[int, ...]
    told: tuple[int, ...] = ()
    was_refilled: bool = False

    def counts(self):
        return count_values(self.cards)

    def draw(self):
        if not self.told:
            raise _Undecided(self.cards)
        value, place = self.told[0], self.cards.index(self.told[0])
        return DECK[value - 1], self._replace(cards=self.cards[:place] + self.cards[place + 1 :], told=self.told[1:])

    def refilled(self, on_table):
        discards = Counter(card.value for card in DECK * self.decks) - Counter(card.value for card in on_table)
        return self._replace(cards=tuple(discards.elements()), was_refilled=True)


def every_way(action, shoe, chance=1.0):
    """The chance, round and shoe for each way that the cards can fall in one action."""
    try:
        round_, after, _ = action(shoe)
    except _Undecided as wanted:
        [cards] = wanted.args
        for value, copies in Counter(cards).items():
            yield from every_way(action, shoe._replace(told=(*shoe.told, value)), chance * copies / len(cards))
    else:
        yield chance, round_, after


def deals(rules, first, rest, boxes=1):
    """Every deal from a shoe that starts with the cards `first`: each box's, the dealer's, each box's."""
    return list(
        every_way(
            lambda shoe: dealer.deal(rules, shoe, [Box.opened(SOLO, ONE_CHIP)] * boxes),
            OpenShoe(rules.decks, first + rest, first),
        )
    )


def after_move(rules, round_, shoe, move):
    return every_way(lambda shoe: dealer.play(rules, shoe, round_, move), shoe)


def decision(rules, ways):
    """The ways in which the round goes on, which must all look the same to the player, and what the player knows."""
    open_ways = [way for way in ways if way[1].phase != "finished"]
    [situation] = {situation_in(rules, round_) for _, round_, _ in open_ways}
    whole = sum(chance for chance, _, _ in open_ways)
    return [(chance / whole, round_, shoe) for chance, round_, shoe in open_ways], situation


def making(rules, ways, move):
    return [
        (chance * share, *after)
        for chance, round_, shoe in ways
        for share, *after in after_move(rules, round_, shoe, move)
    ]


def mean(rules, ways, choose, worth):
    """The mean `worth` of the finished round, where `choose` makes every move that is left."""
    return sum(
        chance
        * (
            worth(round_)
            if round_.phase == "finished"
            else mean(rules, after_move(rules, round_, shoe, choose(round_)), choose, worth)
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


def odds_alone(situation):
    """As `hand_odds`, without basic strategy's move. For each new set of rules, that costs a whole shoe."""
    warm_up()
    from blackjack.odds.decision import analyse_decision

    return analyse_decision(situation, basic=None)
