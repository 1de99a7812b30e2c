"""The odds by plain enumeration, card by card and as the rules tell it: slow, and sharing nothing with the kernels.

The hole card is dealt first, as at the table. `beliefs` is then the weight of each value that it may have.
"""

from collections import Counter
from functools import cache

from blackjack.game.actions import moves_for
from blackjack.game.cards import DECK, VALUES
from blackjack.game.hand import Hand
from blackjack.game.rules import CHIP
from blackjack.game.settle import is_blackjack, settle

NOTHING = (0,) * 10


def hand_of(values, *, split=False):
    return Hand.of((DECK[value - 1] for value in values), split=split)


def taking(hand, value):
    """The hand with one more card, in an order that lets equal hands meet in a cache."""
    longer = hand.taking(DECK[value - 1])
    return longer._replace(cards=(longer.cards[0], *sorted(longer.cards[1:])))


def less(counts, value):
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])


def draws(shoe, discards):
    """Each next card, with its chance, and the shoe and discards that it leaves."""
    if not any(shoe):
        shoe, discards = discards, NOTHING
    return [(value, shoe[value - 1] / sum(shoe), less(shoe, value), discards) for value in VALUES if shoe[value - 1]]


class Enumeration:
    def __init__(self, situation):
        self.situation, self.rules = situation, situation.rules
        self.hand = hand_of(situation.hand[::-1], split=situation.hands > 1)
        self.endings, self.value = cache(self.endings), cache(self.value)
        upcard, unseen, discards = hand_of([situation.upcard]), situation.unseen, situation.discards
        if situation.hole:
            worlds = [(taking(upcard, situation.hole), less(unseen, situation.hole), discards, 1)]
        elif self.rules.hole_card:
            worlds = [(taking(upcard, hole), *rest, chance) for hole, chance, *rest in draws(unseen, discards)]
        else:
            worlds = [(upcard, unseen, discards, 1)]
        if "insure" not in situation.moves:
            worlds = [world for world in worlds if not is_blackjack(self.rules, world[0])]
        self.worlds = normalised(worlds)

    def ev(self):
        return {move: self.value(move, self.hand, self.worlds) for move in self.situation.moves if move != "split"}

    def dealer_probabilities(self):
        chances = Counter()
        for *world, chance in self.worlds:
            for dealer, share in self.endings(*world).items():
                chances[self.name_of(dealer)] += chance * share
        return chances

    def name_of(self, dealer):
        if dealer.bust:
            return "bust"
        if self.rules.five_card_win == "both" and dealer.five_cards:
            return "five_cards"
        return "blackjack" if is_blackjack(self.rules, dealer) else str(dealer.total)

    def endings(self, dealer, shoe, discards):
        """The chance of each way to end, told by a hand with the same total and size."""
        if not self.rules.dealer_draws(dealer.total, dealer.soft, len(dealer.cards)):
            return {Hand(DECK[: len(dealer.cards)], min(dealer.total, 22)): 1}
        chances = Counter()
        for value, chance, *rest in draws(shoe, discards):
            for ending, share in self.endings(taking(dealer, value), *rest).items():
                chances[ending] += chance * share
        return chances

    def value(self, move, hand, worlds):
        if move == "surrender":
            return -0.5
        if hand.bust:
            return -2 if hand.doubled else -1
        if move == "stay":
            return sum(
                chance * share * settle(self.rules, hand, dealer).pays / CHIP
                for *world, chance in worlds
                for dealer, share in self.endings(*world).items()
            )
        total = 0
        for value, seen in by_next_card(worlds).items():
            longer = taking(hand, value)._replace(doubled=move == "double")
            moves = moves_for(self.rules, longer, self.rules.max_hands) or ["stay"]
            total += sum(world[-1] for world in seen) * max(
                self.value(then, longer, normalised(seen)) for then in moves
            )
        return total


def by_next_card(worlds):
    """For each card that the player may see next, the worlds in which that happens."""
    seen = {}
    for dealer, shoe, discards, chance in worlds:
        for value, share, *rest in draws(shoe, discards):
            seen.setdefault(value, []).append((dealer, *rest, chance * share))
    return seen


def normalised(worlds):
    whole = sum(world[-1] for world in worlds)
    return tuple((*world, chance / whole) for *world, chance in worlds)
