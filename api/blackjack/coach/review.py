"""What each decision of a round cost, for the cards that were left at that moment."""

from dataclasses import dataclass

from blackjack.game import dealer
from blackjack.game.actions import Move
from blackjack.game.box import Box
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.situation import situation_in
from blackjack.odds import hand_odds


@dataclass(frozen=True, slots=True)
class Decision:
    hand: tuple[str, ...]
    """Card codes."""
    upcard: str
    action: Move
    best: Move
    ev: dict[Move, float]
    basic: Move
    box: int = 0
    """Counted among the seat's own."""
    by_clock: bool = False
    """It was made for a player whose time had run out, and so is no mistake of theirs."""

    @property
    def cost(self) -> float:
        return 0.0 if self.by_clock else max(0.0, self.ev[self.best] - self.ev[self.action])


@dataclass(frozen=True, slots=True)
class RoundReview:
    """Values are in units of each box's own bet, and leave side bets out."""

    game: str
    round: int
    table: str
    bet: int
    """The first box's."""
    decisions: tuple[Decision, ...]
    result: float
    worth: float
    """What the cards dealt were worth with best play."""

    @property
    def cost(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)


def review_round(game: str, number: int, table: str, rules: Rules, finished: Round, seat: int) -> RoundReview:
    *tables, end = dealer.replay(rules, finished)
    boxes, own = end.boxes_of(seat), [place for place, box in enumerate(end.boxes) if box.seat == seat]
    decisions = [
        _judge(rules, before, move, own.index(place), by_clock=len(before.moves) in finished.by_clock)
        for before, (place, move) in zip(tables, finished.moves, strict=True)
        if place in own
    ]
    return RoundReview(
        game=game,
        round=number,
        table=table,
        bet=int(finished.boxes_of(seat)[0].bet.chips),
        decisions=tuple(decisions),
        result=sum(box._replace(side_bets=()).net.tenths / box.bet.tenths for box in boxes),
        worth=sum(_worth(box, [one for one in decisions if one.box == place]) for place, box in enumerate(boxes)),
    )


def _worth(box: Box, decisions: list[Decision]) -> float:
    """The hand and the insurance are two bets. Each is worth its first decision's best move, or else what it paid.

    So the result differs from the worth, less the mistakes, by luck alone.
    """
    paid = sum(hand.result.net.tenths for hand in box.hands if hand.result) / box.bet.tenths
    of_hand = (decision.ev[decision.best] for decision in decisions if "insure" not in decision.ev)
    of_insurance = (decision.ev[decision.best] for decision in decisions if "insure" in decision.ev)
    return next(of_hand, paid) + next(of_insurance, 0.0)


def _judge(rules: Rules, round_: Round, move: Move, box: int, *, by_clock: bool) -> Decision:
    odds = hand_odds(situation_in(rules, round_))
    hand = tuple(card.code for card in round_.active_hand.cards)
    return Decision(hand, round_.dealer.cards[0].code, move, odds.best, odds.ev, odds.basic, box, by_clock)
