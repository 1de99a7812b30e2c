"""What each decision of a round cost, for the cards that were left at that moment."""

from dataclasses import dataclass

from blackjack.game import dealer
from blackjack.game.actions import Move
from blackjack.game.box import Box
from blackjack.game.cards import BY_CODE, Counts
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation, situation_in
from blackjack.odds import hand_odds


@dataclass(frozen=True, slots=True)
class Decision:
    """All that any standard needs to judge a move."""

    hand: tuple[str, ...]
    """Card codes."""
    upcard: str
    unseen: Counts
    action: Move
    best: Move
    ev: dict[Move, float]
    basic: Move
    box: int
    """Counted among the seat's own."""
    automatic: bool
    """It was made for a player who had left, or whose time had run out."""

    @property
    def cost(self) -> float:
        return max(0.0, self.ev[self.best] - self.ev[self.action])

    def situation(self, rules: Rules) -> Situation:
        """As much of it as a chart and a count go by."""
        values = tuple(sorted(BY_CODE[code].value for code in self.hand))
        return Situation(rules, tuple(self.ev), values, BY_CODE[self.upcard].value, self.unseen, NO_CARDS)


@dataclass(frozen=True, slots=True)
class RoundReview:
    """`result` and `worth` are in units of each box's own bet, and leave side bets out."""

    decisions: tuple[Decision, ...]
    bet: int
    """The first box's."""
    result: float
    worth: float
    """What the cards dealt were worth with best play."""


def review_round(rules: Rules, finished: Round, seat: int) -> RoundReview:
    *tables, end = dealer.replay(rules, finished)
    boxes, decisions = end.boxes_of(seat), _decisions(rules, finished, tables, seat)
    return RoundReview(
        decisions=decisions,
        bet=int(finished.boxes_of(seat)[0].bet.chips),
        result=sum(box._replace(side_bets=()).net.tenths / box.bet.tenths for box in boxes),
        worth=sum(_worth(box, [one for one in decisions if one.box == place]) for place, box in enumerate(boxes)),
    )


def decisions_in(rules: Rules, round_: Round, seat: int) -> tuple[Decision, ...]:
    """Those made so far. Each goes by the cards seen at its time, so an open round gives nothing away."""
    *tables, _ = dealer.replay(rules, round_)
    return _decisions(rules, round_, tables, seat)


def _decisions(rules: Rules, round_: Round, tables: list[Round], seat: int) -> tuple[Decision, ...]:
    """`tables` are the round before each of its moves."""
    own = [place for place, box in enumerate(round_.boxes) if box.seat == seat]
    return tuple(
        _judge(rules, before, move, own.index(place), automatic=len(before.moves) in round_.automatic)
        for before, (place, move) in zip(tables, round_.moves, strict=True)
        if place in own
    )


def _worth(box: Box, decisions: list[Decision]) -> float:
    """The hand and the insurance are two bets. Each is worth its first decision's best move, or else what it paid.

    So the result differs from the worth, less what the moves cost, by luck alone.
    """
    paid = sum(hand.result.net.tenths for hand in box.hands if hand.result) / box.bet.tenths
    of_hand = (decision.ev[decision.best] for decision in decisions if "insure" not in decision.ev)
    of_insurance = (decision.ev[decision.best] for decision in decisions if "insure" in decision.ev)
    return next(of_hand, paid) + next(of_insurance, 0.0)


def _judge(rules: Rules, round_: Round, move: Move, box: int, *, automatic: bool) -> Decision:
    situation = situation_in(rules.of_play, round_)
    odds, hand = hand_odds(situation), tuple(card.code for card in round_.active_hand.cards)
    upcard = round_.dealer.cards[0].code
    return Decision(hand, upcard, situation.unseen, move, odds.best, odds.ev, odds.basic, box, automatic)
