"""Replays a round to find what each decision cost, given the cards that were unseen at that moment."""

from dataclasses import dataclass

from blackjack.game import dealer
from blackjack.game.actions import Move
from blackjack.game.box import Box
from blackjack.game.cards import Counts
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_in
from blackjack.odds import basic_strategy, hand_odds
from blackjack.odds.chart import Cell, Lookup


@dataclass(frozen=True, slots=True)
class Decision:
    """Everything needed to grade a move under any standard. Reviews are stored, so field names must not change."""

    hand: tuple[str, ...]
    """Card codes."""
    dealer: tuple[str, ...]
    """The face-up cards."""
    unseen: Counts
    action: Move
    best: Move
    ev: dict[Move, float]
    basic: Move
    box: int
    """The index among this seat's boxes."""
    automatic: bool
    """Whether the move was made for a player who had left or run out of time."""
    cell: Cell | None
    sheet: int
    main_sheet: bool
    doubles: int
    free: bool

    @property
    def cost(self) -> float:
        return max(0.0, self.ev[self.best] - self.ev[self.action])

    @property
    def lookup(self) -> Lookup:
        return Lookup(self.basic, self.cell, self.sheet, self.main_sheet)


@dataclass(frozen=True, slots=True)
class RoundReview:
    """`result` and `worth` are in units of each box's own bet, and exclude side bets."""

    decisions: tuple[Decision, ...]
    bet: int
    """The bet on the first box, in chips."""
    result: float
    worth: float
    """The expected result of the cards dealt, with best play."""


def review_round(rules: Rules, finished: Round, seat: int) -> RoundReview:
    *states, end = dealer.replay(rules, finished)
    boxes, decisions = end.boxes_of(seat), _decisions(rules, finished, states, seat)
    return RoundReview(
        decisions=decisions,
        bet=int(finished.boxes_of(seat)[0].bet.chips),
        result=sum(box._replace(side_bets=()).net.tenths / box.bet.tenths for box in boxes),
        worth=sum(
            _expected_result(box, [decision for decision in decisions if decision.box == index])
            for index, box in enumerate(boxes)
        ),
    )


def decisions_in(rules: Rules, round_: Round, seat: int) -> tuple[Decision, ...]:
    """The seat's decisions so far. Each uses only the cards seen at the time, so none reveals a hidden card."""
    *states, _ = dealer.replay(rules, round_)
    return _decisions(rules, round_, states, seat)


def situations_in(rules: Rules, round_: Round, seat: int) -> list[Situation]:
    """What the seat knew at each of its decisions. A `Decision` keeps only part of that."""
    *states, _ = dealer.replay(rules, round_)
    return [
        situation_in(rules.without_stakes, before)
        for before, (box, _) in zip(states, round_.moves, strict=True)
        if round_.boxes[box].seat == seat
    ]


def _decisions(rules: Rules, round_: Round, states: list[Round], seat: int) -> tuple[Decision, ...]:
    """`states` holds the state of the round before each of its moves."""
    own_boxes = [index for index, box in enumerate(round_.boxes) if box.seat == seat]
    return tuple(
        _decision(rules, before, move, own_boxes.index(index), automatic=len(before.moves) in round_.automatic)
        for before, (index, move) in zip(states, round_.moves, strict=True)
        if index in own_boxes
    )


def _expected_result(box: Box, decisions: list[Decision]) -> float:
    """The expected result of a box with best play. The hand and the insurance are separate bets.

    Each is valued at the best move of its first decision, and a hand with no decision at what it paid.
    The actual result then differs from this, minus the cost of the moves, only by luck.
    """
    paid = sum(hand.result.net.tenths for hand in box.hands if hand.result) / box.bet.tenths
    hand_values = (decision.ev[decision.best] for decision in decisions if "insure" not in decision.ev)
    insurance_values = (decision.ev[decision.best] for decision in decisions if "insure" in decision.ev)
    return next(hand_values, paid) + next(insurance_values, 0.0)


def _decision(rules: Rules, round_: Round, move: Move, box: int, *, automatic: bool) -> Decision:
    situation = situation_in(rules.without_stakes, round_)
    odds, basic = hand_odds(situation), basic_strategy(situation.rules).look_up(situation)
    return Decision(
        hand=tuple(card.code for card in round_.active_hand.cards),
        dealer=tuple(card.code for card in round_.dealer.cards),
        unseen=situation.unseen,
        action=move,
        best=odds.best,
        ev=odds.ev,
        basic=basic.move,
        box=box,
        automatic=automatic,
        cell=basic.cell,
        sheet=basic.sheet,
        main_sheet=basic.main,
        doubles=situation.doubles,
        free=situation.free,
    )
