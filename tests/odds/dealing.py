"""Plays rounds of the real engine with the cards in every possible order. A "way" is a (chance, round, shoe)."""

from collections import Counter
from typing import NamedTuple

from blackjack.game import dealer
from blackjack.game.box import Box
from blackjack.game.cards import DECK, RANKS, count_copies, count_values
from blackjack.game.money import ONE_CHIP
from blackjack.game.pack import Pack
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.inputs.card_text import parse_cards


def values_of(ranks):
    return tuple(card.value for card in parse_cards(ranks))


class _NeedsCard(Exception):
    """The engine needs a card beyond the script. The argument is the cards that could come."""


class ScriptedShoe(NamedTuple):
    """A stand-in for `Shoe`. It holds card values in no order, and deals those in `script`, in mixed suits."""

    pack: Pack
    cards: tuple[int, ...]
    script: tuple[int, ...] = ()
    was_refilled: bool = False

    def counts(self):
        return count_values(self.cards)

    def copies(self):
        return None

    def draw(self):
        if not self.script:
            raise _NeedsCard(self.cards)
        item, index = self.script[0], self.cards.index(self.script[0])
        cards = self.cards[:index] + self.cards[index + 1 :]
        return self.card_for(item), self._replace(cards=cards, script=self.script[1:])

    def card_for(self, value):
        """Sixes and eights are of different suits, and sevens take each suit in turn."""
        suit = self.cards.count(7) % 4 if value == 7 else value // 8
        return DECK[suit * len(RANKS) + value - 1]

    def refilled(self, on_table):
        discards = Counter(map(self.item_for, self.pack.deck * self.pack.decks)) - Counter(map(self.item_for, on_table))
        return self._replace(cards=tuple(discards.elements()), was_refilled=True)

    def item_for(self, card):
        return card.value


class SuitedShoe(ScriptedShoe):
    """It holds real cards."""

    def counts(self):
        return count_values(card.value for card in self.cards)

    def copies(self):
        return count_copies(bytes(card.number for card in self.cards))

    def card_for(self, card):
        return card

    def item_for(self, card):
        return card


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


def deals(rules, first, rest, boxes=1, shoe=ScriptedShoe):
    """Every deal from a shoe that starts with `first`: each box's, the dealer's, each box's, and so on."""
    return list(
        every_way(
            lambda shoe: dealer.deal(rules, shoe, [Box.opened(SOLO, ONE_CHIP)] * boxes),
            shoe(rules.pack, first + rest, first),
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
