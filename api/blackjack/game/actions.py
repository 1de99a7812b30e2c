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
    """The move that adds no stake and draws no card. It is made for a player who leaves in the middle of a round."""
    return "stay" if phase == "playing" else "decline"


def cost_of(move: Move, box: Box) -> Money | None:
    """What the move adds to the box's stake, if anything."""
    if move not in STAKING_MOVES:
        return None
    return insurance_on(box.bet).stake if move == "insure" else box.bet


def affordable_moves(moves: tuple[Move, ...], box: Box, chips: Money | None) -> tuple[Move, ...]:
    """The moves that `chips` can pay for, or no moves if that leaves the player no choice. None means unlimited."""
    if chips is None:
        return moves
    affordable = tuple([move for move in moves if (cost := cost_of(move, box)) is None or cost <= chips])
    return affordable if len(affordable) > 1 else ()


def moves_for(rules: Rules, hand: Hand, hands: int, upcard: int) -> tuple[Move, ...]:
    """The moves allowed after the dealer's peek, where the box has `hands` hands. A hand that has ended has none."""
    moves = plays_for(rules, hand, hands)
    as_dealt = len(hand.cards) == 2 and not hand.split
    if moves and as_dealt and rules.may_surrender(upcard) and not rules.asks_surrender(upcard):
        return (*moves, "surrender")
    return moves


def plays_for(rules: Rules, hand: Hand, hands: int) -> tuple[Move, ...]:
    """The allowed moves except surrender, which is the only one that depends on the dealer's upcard."""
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
