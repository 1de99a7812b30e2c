"""What a player can do, and when."""

from typing import Literal, get_args

from blackjack.game.box import Box, insurance_on
from blackjack.game.cards import ACE, TEN
from blackjack.game.hand import Hand
from blackjack.game.money import Money
from blackjack.game.rules import Rules
from blackjack.game.settle import wins_by_charlie

Move = Literal["hit", "stay", "double", "split", "surrender", "insure", "decline"]
"""A decision within a round."""
Action = Literal["deal", Move, "shuffle", "new", "restart"]

ACTIONS: tuple[Action, ...] = get_args(Action)
STAKING_MOVES: tuple[Move, ...] = ("double", "split", "insure")
SURRENDER_MOVES: tuple[Move, ...] = ("surrender", "decline")
INSURANCE_MOVES: tuple[Move, ...] = ("insure", "decline")


def passive_move(phase: str) -> Move:
    """The move that stakes and draws nothing more. Walking out of a round is making it until the round ends."""
    return "stay" if phase == "playing" else "decline"


def cost_of(move: Move, box: Box) -> Money | None:
    """What the move adds to the box's stake, if anything."""
    if move not in STAKING_MOVES:
        return None
    return insurance_on(box.bet).stake if move == "insure" else box.bet


def within_means(moves: tuple[Move, ...], box: Box, chips: Money | None) -> tuple[Move, ...]:
    """The moves that these chips can pay for. Where that leaves no choice, there are none."""
    if chips is None:
        return moves
    paid_for = tuple([move for move in moves if (cost := cost_of(move, box)) is None or cost <= chips])
    return paid_for if len(paid_for) > 1 else ()


def moves_for(rules: Rules, hand: Hand, hands: int, upcard: int) -> tuple[Move, ...]:
    """The moves open to a hand that is one of `hands` in its box, past the peek. There are none once it has ended."""
    moves = plays_for(rules, hand, hands)
    as_dealt = len(hand.cards) == 2 and not hand.split
    if moves and as_dealt and rules.may_surrender(upcard) and not rules.asks_surrender(upcard):
        return (*moves, "surrender")
    return moves


def plays_for(rules: Rules, hand: Hand, hands: int) -> tuple[Move, ...]:
    """The moves that play a hand on: all but surrender, which alone depends on the dealer's card."""
    if _has_ended(rules, hand):
        return ()
    if len(hand.cards) > 2:
        return ("hit", "stay")
    split_ace = hand.split and hand.cards[0].value == ACE
    may_split = hand.pair and hands < rules.max_hands and (rules.resplit_aces or not split_ace)
    if split_ace and not rules.hit_split_aces:
        return ("stay", "split") if may_split else ()
    moves: tuple[Move, ...] = ("hit", "stay")
    if rules.may_double(hand.total, hand.soft) and (rules.double_after_split or not hand.split):
        moves += ("double",)
    if may_split:
        moves += ("split",)
    return moves


def _has_ended(rules: Rules, hand: Hand) -> bool:
    if hand.total == 21 and (rules.stay_on_21 or (hand.natural and rules.blackjack_pays is not None)):
        return True
    return hand.bust or hand.doubled or hand.surrendered or wins_by_charlie(rules, hand)


def offered_actions(rules: Rules, *, shared: bool = False) -> tuple[Action, ...]:
    """Every action that these rules can ever allow."""
    optional = dict.fromkeys(("shuffle", "new", "restart"), not shared) | {
        "double": rules.double != "none",
        "split": rules.max_hands > 1,
        "surrender": rules.surrender,
        "insure": rules.insurance,
        "decline": rules.insurance or rules.asks_surrender(TEN),
    }
    return tuple(action for action in ACTIONS if optional.get(action, True))
