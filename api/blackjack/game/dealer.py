"""The procedure of a round, for any number of boxes: who gets a card, and when."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack.game import events
from blackjack.game.actions import Move
from blackjack.game.box import Box, insurance_on
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP, Money
from blackjack.game.round import Round, RoundPhase, Turn
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack, settle_box, side_bet_result, waits_for_dealer
from blackjack.game.shoe import Shoe


class Step(NamedTuple):
    """Where one action leaves the round and the shoe, and what was seen to happen."""

    round: Round
    shoe: Shoe
    events: tuple[events.Event, ...]


def deal(rules: Rules, shoe: Shoe, boxes: Iterable[Box], chips: tuple[Money | None, ...] = (None,)) -> Step:
    """`chips` are each seat's, before it bet."""
    empty = Round("surrender", Hand(), None, tuple(boxes), Turn(0), shoe_at_deal=shoe.counts(), chips=chips)
    return _Dealer(rules, shoe, empty).open()


def play(rules: Rules, shoe: Shoe, round_: Round, move: Move) -> Step:
    """Carry out a move that is one of the round's `allowed_moves`."""
    return _Dealer(rules, shoe, round_).obey(move)


def replay(rules: Rules, played: Round) -> Iterator[Round]:
    """The round before each of its moves, and then as it is. At a table without bets, each box stakes one chip."""
    stacked = Shoe(rules.decks, b"", bytes(card.number for card in played.drawn))
    boxes = [
        Box.opened(box.seat, box.bet or ONE_CHIP, [(side_bet.name, side_bet.stake) for side_bet in box.side_bets])
        for box in played.boxes
    ]
    step = deal(rules, stacked, boxes, played.chips)
    for _, move in played.moves:
        refill = played.seen_at_refill if len(step.round.drawn) > sum(played.shoe_at_deal) else None
        yield step.round._replace(shoe_at_deal=played.shoe_at_deal, seen_at_refill=refill)
        step = play(rules, step.shoe, step.round, move)
    yield step.round._replace(shoe_at_deal=played.shoe_at_deal, seen_at_refill=played.seen_at_refill)


class _Dealer:
    """Works through one action on a scratch copy of the round, up to the next decision."""

    def __init__(self, rules: Rules, shoe: Shoe, round_: Round) -> None:
        self.rules, self.shoe, self.before = rules, shoe, round_
        self.own, self.hole, self.boxes, self.turn = round_.dealer, round_.hole, list(round_.boxes), round_.turn
        self.seen, self.seen_at_refill = round_.seen, round_.seen_at_refill
        self.drawn, self.moves = round_.drawn, round_.moves
        self.events: list[events.Event] = []

    def open(self) -> Step:
        self._give_each_box_a_card()
        self._take_card()
        self._give_each_box_a_card()
        if self.rules.hole_card:
            self.hole = self._draw()
            self.events.append(events.DealerCard(None, self.own.total))
        self._decide_side_bets()
        return self._go_on("surrender" if self.rules.may_have_blackjack(self.own.cards[0].value) else "playing")

    def obey(self, move: Move) -> Step:
        turn, box, hand = self.turn, self.before.active_box, self.before.active_hand
        self.moves += ((turn.box, move),)
        match move:
            case "hit":
                self._give_card(turn)
            case "double":
                self._put(turn, hand.doubled_down())
                self.events.append(events.Doubled(*turn))
                self._give_card(turn)
            case "split":
                self._put(turn, *hand.split_in_two())
                self.events.append(events.Split(*turn))
            case "surrender":
                self._put(turn, hand._replace(surrendered=True))
                self.events.append(events.Surrendered(*turn))
                self._pass_turn()
            case "insure":
                self.boxes[turn.box] = box._replace(insurance=insurance_on(box.bet))
                self.events.append(events.Insured(turn.box))
                self._pass_turn()
            case "stay" | "decline":
                self._pass_turn()
        return self._go_on(self.before.phase)

    def _go_on(self, phase: RoundPhase) -> Step:
        """Move right to the first hand that has a decision to make, in this phase or a later one."""
        while self.turn.box < len(self.boxes):
            if len(self._hand(self.turn).cards) == 1:
                self._give_card(self.turn)
            if (step := self._step(phase)).round.allowed_moves(self.rules):
                return step
            self._pass_turn()
        self.turn = Turn(0)
        if phase == "surrender":
            return self._go_on("insurance")
        if phase == "insurance" and not self._peek():
            return self._go_on("playing")
        return self._finish()

    def _pass_turn(self) -> None:
        box, hand = self.turn
        self.turn = Turn(box, hand + 1) if hand + 1 < len(self.boxes[box].hands) else Turn(box + 1)

    def _peek(self) -> bool:
        """Whether a hole card makes a blackjack."""
        if not self.hole:
            return False
        found = is_blackjack(self.rules, self.own.taking(self.hole))
        self._decide_insurance(won=found)
        return found

    def _finish(self) -> Step:
        rules = self.rules
        self._show_second_card()
        self._decide_side_bets()
        if any(waits_for_dealer(rules, hand) for box in self.boxes for hand in box.hands):
            while rules.dealer_draws(self.own.total, self.own.soft, len(self.own.cards)):
                self._take_card()
        self.boxes = [settle_box(rules, box, self.own) for box in self.boxes]
        self.events += [
            events.Settled(number, hand) for number, box in enumerate(self.boxes) for hand in range(len(box.hands))
        ]
        self.turn = Turn(len(self.boxes))
        return self._step("finished")

    def _show_second_card(self) -> None:
        if self.hole:
            self.own, self.seen = self.own.taking(self.hole), (*self.seen, self.hole)
            self.events.append(events.Revealed(self.hole, self.own.total))
            self.hole = None
        else:
            self._take_card()
            self._decide_insurance(won=self.own.natural)

    def _decide_insurance(self, *, won: bool) -> None:
        self.events += [events.InsuranceDecided(number, won) for number, box in enumerate(self.boxes) if box.insurance]

    def _decide_side_bets(self) -> None:
        for number, box in enumerate(self.boxes):
            if not box.side_bets:
                continue
            # The box's hands may have been split since, so its first two cards are found by their places in the deal.
            pair = self.drawn[number], self.drawn[len(self.boxes) + 1 + number]
            side_bets = list(box.side_bets)
            for place, bet in enumerate(side_bets):
                if not bet.result and (result := side_bet_result(self.rules, bet.name, pair, self.own)):
                    side_bets[place] = bet._replace(result=result)
                    self.boxes[number] = box._replace(side_bets=tuple(side_bets))
                    self.events.append(events.SideBetDecided(number, bet.name, result))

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
        self.events.append(events.PlayerCard(*to, card, hand.total))

    def _take_card(self) -> None:
        card = self._draw_face_up()
        self.own = self.own.taking(card)
        self.events.append(events.DealerCard(card, self.own.total))

    def _draw_face_up(self) -> Card:
        card = self._draw()
        self.seen += (card,)
        return card

    def _draw(self) -> Card:
        if not self.shoe.cards:
            self.shoe, self.seen_at_refill = self.shoe.refilled(self.drawn), len(self.seen)
            self.events.append(events.Shuffled())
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
            chips=self.before.chips,
            automatic=self.before.automatic,
        )
        return Step(round_, self.shoe, tuple(self.events))
