"""The procedure of a round: who gets a card, and when."""

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import ACE, Card
from blackjack.game.events import SHUFFLE, Event
from blackjack.game.hand import Hand
from blackjack.game.round import Round, RoundPhase
from blackjack.game.rules import Rules
from blackjack.game.settle import Result, is_blackjack, settle, waits_for_dealer
from blackjack.game.shoe import Shoe

Step = tuple[Round, Shoe, tuple[Event, ...]]
"""Where one action leaves the round and the shoe, and what was seen to happen."""


def deal(rules: Rules, shoe: Shoe, bet: int) -> Step:
    empty = Round(bet, shoe.counts(), (), (), "playing", Hand(), None, (Hand(),), 0, ())
    return _Dealer(rules, shoe, empty).open()


def play(rules: Rules, shoe: Shoe, round_: Round, move: Move) -> Step:
    """Carry out a move that is one of the round's `allowed_moves`."""
    return _Dealer(rules, shoe, round_).obey(move)


class _Dealer:
    """Works through one action on a scratch copy of the round, up to the player's next decision."""

    def __init__(self, rules: Rules, shoe: Shoe, round_: Round) -> None:
        self.rules, self.shoe, self.before = rules, shoe, round_
        self.drawn, self.moves, self.active = round_.drawn, round_.moves, round_.active
        self.own, self.hole, self.hands = round_.dealer, round_.hole, list(round_.hands)
        self.events: list[Event] = []

    def open(self) -> Step:
        self._give_card()
        self._take_card()
        self._give_card()
        if self.rules.hole_card:
            self.hole = self._draw()
            self.events.append(Event("card", None, None, self.own.total))
        if self.rules.insurance and self.own.cards[0].value == ACE:
            return self._step("insurance")
        return self._peek()

    def obey(self, move: Move) -> Step:
        self.moves += (move,)
        hand = self.hands[self.active]
        match move:
            case "insure" | "decline":
                return self._peek()
            case "hit":
                self._give_card()
            case "stay":
                self.active += 1
            case "double":
                self.hands[self.active] = hand._replace(doubled=True)
                self._give_card()
            case "split":
                self.hands[self.active : self.active + 1] = [Hand.of([card], split=True) for card in hand.cards]
                self.events.append(Event("split", self.active))
            case "surrender":
                self.hands[self.active] = hand._replace(surrendered=True)
        return self._go_on()

    def _peek(self) -> Step:
        if self.hole and is_blackjack(self.rules, self.own.taking(self.hole)):
            return self._finish()
        return self._go_on()

    def _go_on(self) -> Step:
        """Move right to the first hand that has a decision to make."""
        while self.active < len(self.hands):
            if len(self.hands[self.active].cards) == 1:
                self._give_card()
            if moves_for(self.rules, self.hands[self.active], len(self.hands)):
                return self._step("playing")
            self.active += 1
        return self._finish()

    def _finish(self) -> Step:
        rules = self.rules
        if self.hole:
            self.own = self.own.taking(self.hole)
            self.events.append(Event("reveal", None, self.hole, self.own.total))
            self.hole = None
        else:
            self._take_card()
        if any(waits_for_dealer(rules, hand) for hand in self.hands):
            while rules.dealer_draws(self.own.total, self.own.soft, len(self.own.cards)):
                self._take_card()
        self.active = len(self.hands)
        self.events += [Event("result", index) for index in range(len(self.hands))]
        return self._step("finished", tuple([settle(rules, hand, self.own) for hand in self.hands]))

    def _give_card(self) -> None:
        card = self._draw()
        hand = self.hands[self.active] = self.hands[self.active].taking(card)
        self.events.append(Event("card", self.active, card, hand.total))

    def _take_card(self) -> None:
        card = self._draw()
        self.own = self.own.taking(card)
        self.events.append(Event("card", None, card, self.own.total))

    def _draw(self) -> Card:
        if not self.shoe.cards:
            self.shoe = self.shoe.refilled(self.drawn)
            self.events.append(SHUFFLE)
        card, self.shoe = self.shoe.draw()
        self.drawn += (card,)
        return card

    def _step(self, phase: RoundPhase, results: tuple[Result, ...] = ()) -> Step:
        round_ = Round(
            self.before.bet,
            self.before.shoe_at_deal,
            self.drawn,
            self.moves,
            phase,
            self.own,
            self.hole,
            tuple(self.hands),
            self.active,
            results,
        )
        return round_, self.shoe, tuple(self.events)
