"""The procedure of a round, for any number of boxes: who gets a card, and when."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack.game.actions import Move, moves_for
from blackjack.game.box import Box, insurance_on
from blackjack.game.cards import ACE, Card
from blackjack.game.events import DealerCard, Event, PlayerCard, Revealed, Settled, Shuffled, Split
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP
from blackjack.game.round import Round, RoundPhase, Turn
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack, settle_box, waits_for_dealer
from blackjack.game.shoe import Shoe


class Step(NamedTuple):
    """Where one action leaves the round and the shoe, and what was seen to happen."""

    round: Round
    shoe: Shoe
    events: tuple[Event, ...]


def deal(rules: Rules, shoe: Shoe, boxes: Iterable[Box]) -> Step:
    empty = Round("playing", dealer=Hand(), hole=None, boxes=tuple(boxes), turn=Turn(0), shoe_at_deal=shoe.counts())
    return _Dealer(rules, shoe, empty).open()


def play(rules: Rules, shoe: Shoe, round_: Round, move: Move) -> Step:
    """Carry out a move that is one of the round's `allowed_moves`."""
    return _Dealer(rules, shoe, round_).obey(move)


def replay(rules: Rules, finished: Round) -> Iterator[Round]:
    """The round before each of its moves, and then at its end, with one chip on each box."""
    stacked = Shoe(rules.decks, b"", bytes(card.number for card in finished.drawn))
    step = deal(rules, stacked, [Box.opened(box.seat, ONE_CHIP) for box in finished.boxes])
    for _, move in finished.moves:
        refill = finished.seen_at_refill if len(step.round.drawn) > sum(finished.shoe_at_deal) else None
        yield step.round._replace(shoe_at_deal=finished.shoe_at_deal, seen_at_refill=refill)
        step = play(rules, step.shoe, step.round, move)
    yield step.round._replace(shoe_at_deal=finished.shoe_at_deal, seen_at_refill=finished.seen_at_refill)


class _Dealer:
    """Works through one action on a scratch copy of the round, up to the next decision."""

    def __init__(self, rules: Rules, shoe: Shoe, round_: Round) -> None:
        self.rules, self.shoe, self.before = rules, shoe, round_
        self.own, self.hole, self.boxes, self.turn = round_.dealer, round_.hole, list(round_.boxes), round_.turn
        self.seen, self.seen_at_refill = round_.seen, round_.seen_at_refill
        self.drawn, self.moves = round_.drawn, round_.moves
        self.events: list[Event] = []

    def open(self) -> Step:
        self._give_each_box_a_card()
        self._take_card()
        self._give_each_box_a_card()
        if self.rules.hole_card:
            self.hole = self._draw()
            self.events.append(DealerCard(None, self.own.total))
        if self.rules.insurance and self.own.cards[0].value == ACE:
            return self._step("insurance")
        return self._peek()

    def obey(self, move: Move) -> Step:
        turn, box, hand = self.turn, self.before.active_box, self.before.active_hand
        self.moves += ((turn.box, move),)
        match move:
            case "insure":
                self.boxes[turn.box] = box._replace(insurance=insurance_on(box.bet))
                return self._ask_next_box()
            case "decline":
                return self._ask_next_box()
            case "hit":
                self._give_card(turn)
            case "stay":
                self._pass_turn()
            case "double":
                self._put(turn, hand.doubled_down())
                self._give_card(turn)
            case "split":
                self._put(turn, *hand.split_in_two())
                self.events.append(Split(*turn))
            case "surrender":
                self._put(turn, hand._replace(surrendered=True))
        return self._play_on()

    def _ask_next_box(self) -> Step:
        self.turn = Turn(self.turn.box + 1)
        return self._step("insurance") if self.turn.box < len(self.boxes) else self._peek()

    def _peek(self) -> Step:
        if self.hole and is_blackjack(self.rules, self.own.taking(self.hole)):
            return self._finish()
        self.turn = Turn(0)
        return self._play_on()

    def _play_on(self) -> Step:
        """Move right to the first hand that has a decision to make."""
        while self.turn.box < len(self.boxes):
            if len(self._hand(self.turn).cards) == 1:
                self._give_card(self.turn)
            if moves_for(self.rules, self._hand(self.turn), len(self.boxes[self.turn.box].hands)):
                return self._step("playing")
            self._pass_turn()
        return self._finish()

    def _pass_turn(self) -> None:
        box, hand = self.turn
        self.turn = Turn(box, hand + 1) if hand + 1 < len(self.boxes[box].hands) else Turn(box + 1)

    def _finish(self) -> Step:
        rules = self.rules
        if self.hole:
            self.own, self.seen = self.own.taking(self.hole), (*self.seen, self.hole)
            self.events.append(Revealed(self.hole, self.own.total))
            self.hole = None
        else:
            self._take_card()
        if any(waits_for_dealer(rules, hand) for box in self.boxes for hand in box.hands):
            while rules.dealer_draws(self.own.total, self.own.soft, len(self.own.cards)):
                self._take_card()
        self.boxes = [settle_box(rules, box, self.own) for box in self.boxes]
        self.events += [
            Settled(number, hand) for number, box in enumerate(self.boxes) for hand in range(len(box.hands))
        ]
        self.turn = Turn(len(self.boxes))
        return self._step("finished")

    def _hand(self, at: Turn) -> Hand:
        return self.boxes[at.box].hands[at.hand]

    def _put(self, at: Turn, *hands: Hand) -> None:
        self.boxes[at.box] = self.boxes[at.box].with_hands(at.hand, *hands)

    def _give_each_box_a_card(self) -> None:
        for box in range(len(self.boxes)):
            self._give_card(Turn(box))

    def _give_card(self, to: Turn) -> None:
        card = self._draw_face_up()
        self._put(to, hand := self._hand(to).taking(card))
        self.events.append(PlayerCard(*to, card, hand.total))

    def _take_card(self) -> None:
        card = self._draw_face_up()
        self.own = self.own.taking(card)
        self.events.append(DealerCard(card, self.own.total))

    def _draw_face_up(self) -> Card:
        card = self._draw()
        self.seen += (card,)
        return card

    def _draw(self) -> Card:
        if not self.shoe.cards:
            self.shoe, self.seen_at_refill = self.shoe.refilled(self.drawn), len(self.seen)
            self.events.append(Shuffled())
        card, self.shoe = self.shoe.draw()
        self.drawn += (card,)
        return card

    def _step(self, phase: RoundPhase) -> Step:
        round_ = Round(
            phase=phase,
            dealer=self.own,
            hole=self.hole,
            boxes=tuple(self.boxes),
            turn=self.turn,
            shoe_at_deal=self.before.shoe_at_deal,
            seen=self.seen,
            seen_at_refill=self.seen_at_refill,
            drawn=self.drawn,
            moves=self.moves,
        )
        return Step(round_, self.shoe, tuple(self.events))
