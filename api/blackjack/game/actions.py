"""What a player can do, and when."""

from typing import Literal, get_args

from blackjack.game.cards import ACE
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules

Move = Literal["hit", "stay", "double", "split", "surrender", "insure", "decline"]
"""A decision within a round."""
Action = Literal["deal", Move, "shuffle", "new", "restart"]

ACTIONS: tuple[Action, ...] = get_args(Action)
INSURANCE_MOVES: tuple[Move, ...] = ("insure", "decline")


def passive_move(phase: str) -> Move:
    """The move that stakes and draws nothing more. Walking out of a round is making it until the round ends."""
    return "stay" if phase == "playing" else "decline"


def moves_for(rules: Rules, hand: Hand, hands: int) -> tuple[Move, ...]:
    """The moves open to a hand that is one of `hands` in its box. There are none once it has ended."""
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
    if rules.surrender and not hand.split:
        moves += ("surrender",)
    return moves


def _has_ended(rules: Rules, hand: Hand) -> bool:
    if hand.total == 21 and (rules.stay_on_21 or (hand.natural and rules.blackjack_pays is not None)):
        return True
    return hand.bust or hand.doubled or hand.surrendered or (rules.five_card_win != "none" and hand.five_cards)


def offered_actions(rules: Rules) -> tuple[Action, ...]:
    """Every action that these rules can ever allow."""
    optional = {
        "double": rules.double != "none",
        "split": rules.max_hands > 1,
        "surrender": rules.surrender,
        "insure": rules.insurance,
        "decline": rules.insurance,
    }
    return tuple(action for action in ACTIONS if optional.get(action, True))
