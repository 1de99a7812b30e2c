"""The procedure of a round, for any number of boxes: who gets a card, and when."""

from collections.abc import Iterable, Iterator
from functools import cache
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
from blackjack.game.stakes import doubled, split_in_two
from blackjack.game.tuples import make

# Every round makes several of these. They are immutable and few, and a lookup is cheaper than making one.
_turn, _player_card = cache(Turn), cache(events.PlayerCard)
_dealer_card, _revealed, _settled = cache(events.DealerCard), cache(events.Revealed), cache(events.Settled)


class Step(NamedTuple):
    """The round and the shoe after one action, and the events that the action caused."""

    round: Round
    shoe: Shoe
    events: tuple[events.Event, ...]


def deal(rules: Rules, shoe: Shoe, boxes: Iterable[Box], chips: tuple[Money | None, ...] = (None,)) -> Step:
    """Deal a round to these boxes. `chips` has each seat's chips before it bet."""
    dealer = Dealer(rules, shoe, before_deal(rules, shoe, boxes, chips))
    dealer.deal()
    return Step(dealer.round, dealer.shoe, tuple(dealer.events))


def play(rules: Rules, shoe: Shoe, round_: Round, move: Move) -> Step:
    """Carry out a move that is one of the round's `allowed_moves`."""
    dealer = Dealer(rules, shoe, round_)
    dealer.play(move)
    return Step(dealer.round, dealer.shoe, tuple(dealer.events))


def before_deal(rules: Rules, shoe: Shoe, boxes: Iterable[Box], chips: tuple[Money | None, ...] = (None,)) -> Round:
    """A round with bets and no cards yet."""
    counts, copies = shoe.counts(), shoe.copies() if rules.bonus_21 else None
    return Round("surrender", Hand(), None, tuple(boxes), _turn(0), counts, chips=chips, copies_at_deal=copies)


def replay(rules: Rules, finished_round: Round) -> Iterator[Round]:
    """Yield the round as it was before each move, then its final state. Without betting, each box stakes one chip."""
    shoe = Shoe(rules.pack, b"", bytes(card.number for card in finished_round.drawn))
    boxes = [
        Box.opened(box.seat, box.bet or ONE_CHIP, [(side_bet.name, side_bet.stake) for side_bet in box.side_bets])
        for box in finished_round.boxes
    ]
    step = deal(rules, shoe, boxes, finished_round.chips)
    counts, copies = finished_round.shoe_at_deal, finished_round.copies_at_deal
    for _, move in finished_round.moves:
        refill = finished_round.seen_at_refill if len(step.round.drawn) > sum(counts) else None
        yield step.round._replace(shoe_at_deal=counts, copies_at_deal=copies, seen_at_refill=refill)
        step = play(rules, step.shoe, step.round, move)
    yield step.round._replace(shoe_at_deal=counts, copies_at_deal=copies, seen_at_refill=finished_round.seen_at_refill)


class Dealer:
    """Carries out actions on a mutable copy of the round. Each stops at the next decision, and updates `round`."""

    def __init__(self, rules: Rules, shoe: Shoe, round_: Round) -> None:
        self.rules, self.shoe, self.round = rules, shoe, round_
        self.dealer_hand, self.hole = round_.dealer, round_.hole
        self.boxes, self.turn = list(round_.boxes), round_.turn
        self.seen, self.seen_at_refill = round_.seen, round_.seen_at_refill
        self.drawn, self.moves = round_.drawn, round_.moves
        self.events: list[events.Event] = []
        self.allowed: tuple[Move, ...] = ()
        """The round's `allowed_moves` after the latest action."""

    def deal(self) -> None:
        self._give_each_box_a_card()
        self._give_dealer_a_card()
        self._give_each_box_a_card()
        if self.rules.dealer_cards_exposed:
            self._give_dealer_a_card()
        elif self.rules.hole_card:
            self.hole = self._draw(face_up=False)
            self.events.append(_dealer_card(None, self.dealer_hand.total))
        self._decide_side_bets()
        upcard = self.dealer_hand.cards[0].value
        if self.rules.may_have_blackjack(upcard):
            self._advance("surrender" if self.rules.asks_surrender(upcard) else "insurance")
        else:
            self._advance("playing")

    def play(self, move: Move) -> None:
        turn = self.turn
        box = self.boxes[turn.box]
        hand = box.hands[turn.hand]
        self.moves += ((turn.box, move),)
        match move:
            case "hit":
                self._give_card(turn)
            case "double":
                self._replace_hand(turn, doubled(self.rules, hand))
                self.events.append(events.Doubled(*turn))
                self._give_card(turn)
            case "split":
                self._replace_hand(turn, *split_in_two(self.rules, hand))
                self.events.append(events.Split(*turn))
            case "surrender":
                self._replace_hand(turn, hand._replace(surrendered=True))
                self.events.append(events.Surrendered(*turn))
                self._pass_turn()
            case "insure":
                self.boxes[turn.box] = box._replace(insurance=insurance_on(box.bet))
                self.events.append(events.Insured(turn.box))
                self._pass_turn()
            case "stay" | "decline":
                self._pass_turn()
        self._advance(self.round.phase)

    def _advance(self, phase: RoundPhase) -> None:
        """Advance to the next hand that has a decision, in this phase or a later one, or else finish the round."""
        while self.turn.box < len(self.boxes):
            if len(self.boxes[self.turn.box].hands[self.turn.hand].cards) == 1:
                self._give_card(self.turn)
            self._update_round(phase)
            self.allowed = self.round.allowed_moves(self.rules)
            if self.allowed:
                return
            self._pass_turn()
        self.turn = _turn(0)
        if phase == "surrender":
            self._advance("insurance")
        elif phase == "insurance" and not self._peek():
            self._advance("playing")
        else:
            self._finish()

    def _pass_turn(self) -> None:
        box, hand = self.turn
        self.turn = _turn(box, hand + 1) if hand + 1 < len(self.boxes[box].hands) else _turn(box + 1)

    def _peek(self) -> bool:
        """Check the hole card, if there is one, and decide insurance. Return whether the dealer has a blackjack."""
        if not self.hole:
            return is_blackjack(self.rules, self.dealer_hand)
        found = is_blackjack(self.rules, self.dealer_hand.with_card(self.hole))
        self._decide_insurance(won=found)
        return found

    def _finish(self) -> None:
        rules = self.rules
        self._show_second_card()
        self._decide_side_bets()
        if any(waits_for_dealer(rules, hand) for box in self.boxes for hand in box.hands):
            while rules.dealer_draws(self.dealer_hand.total, self.dealer_hand.soft, len(self.dealer_hand.cards)):
                self._give_dealer_a_card()
        for number, box in enumerate(self.boxes):
            self.boxes[number] = settle_box(rules, box, self.dealer_hand)
            for hand in range(len(box.hands)):
                self.events.append(_settled(number, hand))
        self.turn, self.allowed = _turn(len(self.boxes)), ()
        self._update_round("finished")

    def _show_second_card(self) -> None:
        if self.hole:
            self.dealer_hand, self.seen = self.dealer_hand.with_card(self.hole), (*self.seen, self.hole)
            self.events.append(_revealed(self.hole, self.dealer_hand.total))
            self.hole = None
        elif not self.rules.hole_card:
            self._give_dealer_a_card()
            self._decide_insurance(won=self.dealer_hand.natural)

    def _decide_insurance(self, *, won: bool) -> None:
        self.events += [events.InsuranceDecided(number, won) for number, box in enumerate(self.boxes) if box.insurance]

    def _decide_side_bets(self) -> None:
        for number, box in enumerate(self.boxes):
            if not box.side_bets:
                continue
            # The hand may have been split by now, so find the box's first two cards by their positions in the deal.
            pair = self.drawn[number], self.drawn[len(self.boxes) + 1 + number]
            side_bets = list(box.side_bets)
            for index, bet in enumerate(side_bets):
                if not bet.result and (result := side_bet_result(self.rules, bet.name, pair, self.dealer_hand)):
                    side_bets[index] = bet._replace(result=result)
                    self.boxes[number] = box._replace(side_bets=tuple(side_bets))
                    self.events.append(events.SideBetDecided(number, bet.name, result))

    def _replace_hand(self, at: Turn, *hands: Hand) -> None:
        self.boxes[at.box] = self.boxes[at.box].with_hands(at.hand, *hands)

    def _give_each_box_a_card(self) -> None:
        for box in range(len(self.boxes)):
            self._give_card(_turn(box))

    def _give_card(self, to: Turn) -> None:
        card, box = self._draw(), self.boxes[to.box]
        hand = box.hands[to.hand].with_card(card)
        self.boxes[to.box] = box.with_hands(to.hand, hand)
        self.events.append(_player_card(to.box, to.hand, card, hand.total))

    def _give_dealer_a_card(self) -> None:
        card = self._draw()
        self.dealer_hand = self.dealer_hand.with_card(card)
        self.events.append(_dealer_card(card, self.dealer_hand.total))

    def _draw(self, *, face_up: bool = True) -> Card:
        if not self.shoe.cards:
            self.shoe, self.seen_at_refill = self.shoe.refilled(self.drawn), len(self.seen)
            self.events.append(events.Shuffled())
        card, self.shoe = self.shoe.draw()
        self.drawn += (card,)
        if face_up:
            self.seen += (card,)
        return card

    def _update_round(self, phase: RoundPhase) -> None:
        before = self.round
        fields = (
            phase,
            self.dealer_hand,
            self.hole,
            tuple(self.boxes),
            self.turn,
            before.shoe_at_deal,
            self.seen,
            self.seen_at_refill,
            self.drawn,
            self.moves,
            before.chips,
            before.automatic,
            before.copies_at_deal,
        )
        self.round = make(Round, fields)
