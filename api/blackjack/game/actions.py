"""What a player can do, and when."""

from collections.abc import Iterable
from typing import Literal, get_args

from blackjack.game.box import Box, insurance_on
from blackjack.game.cards import ACE, TEN
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.rules import Rules
from blackjack.game.settle import waits_for_dealer
from blackjack.game.stakes import doubles_free, splits_free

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


def cost_of(rules: Rules, move: Move, box: Box, hand: Hand) -> Money | None:
    """How many of the player's chips the move adds to the box. None if it is not one of the `STAKING_MOVES`."""
    match move:
        case "insure":
            return insurance_on(box.bet).stake
        case "double":
            return NOTHING if doubles_free(rules, hand) else hand.whole_stake
        case "split":
            return NOTHING if splits_free(rules, hand) else hand.whole_stake
    return None


def free_moves(rules: Rules, hand: Hand, moves: Iterable[Move]) -> list[Move]:
    """Those of the hand's `moves` that the house pays for."""
    free = {"double": doubles_free(rules, hand), "split": splits_free(rules, hand)}
    return [move for move in moves if free.get(move)]


def moves_for(rules: Rules, hand: Hand, upcard: int, *, may_split: bool = True) -> tuple[Move, ...]:
    """The moves allowed after the dealer's peek. A hand that has ended has none."""
    moves = plays_for(rules, hand, may_split=may_split)
    as_dealt = len(hand.cards) == 2 and not hand.split
    if moves and as_dealt and rules.may_surrender(upcard) and not rules.asks_surrender(upcard):
        return (*moves, "surrender")
    return moves


def plays_for(rules: Rules, hand: Hand, *, may_split: bool = True) -> tuple[Move, ...]:
    """The allowed moves except the surrender of two cards, which is the only one that depends on the dealer's upcard.

    `may_split` is False if the box or the table has no room for another hand.
    """
    if _has_ended(rules, hand):
        return ()
    double: tuple[Move, ...] = ("double",) if _may_double(rules, hand) else ()
    if hand.doubles:
        rescue: tuple[Move, ...] = ("surrender",) if rules.double_rescue else ()
        return ("stay", *double, *rescue) if double or rescue else ()
    split_ace = hand.split and len(hand.cards) == 2 and hand.cards[0].value == ACE
    splits = may_split and hand.pair and rules.max_hands > 1 and (rules.resplit_aces or not split_ace)
    if split_ace and not rules.hit_split_aces:
        return ("stay", "split") if splits else ()
    return ("hit", "stay", *double, "split") if splits else ("hit", "stay", *double)


def _may_double(rules: Rules, hand: Hand) -> bool:
    in_time = hand.doubles < rules.max_doubles if hand.doubles else len(hand.cards) == 2 or rules.double_any_cards
    return in_time and rules.may_double(hand.total, hand.soft) and (rules.double_after_split or not hand.split)


def _has_ended(rules: Rules, hand: Hand) -> bool:
    if hand.total == 21 and (rules.stay_on_21 or hand.doubles):
        return True
    return not waits_for_dealer(rules, hand)


def offered_actions(rules: Rules, *, shared: bool = False) -> tuple[Action, ...]:
    """Every action that these rules can ever allow."""
    optional = dict.fromkeys(("shuffle", "new", "restart"), not shared) | {
        "double": rules.double != "none",
        "split": rules.max_hands > 1,
        "surrender": rules.surrender or (rules.double_rescue and rules.double != "none"),
        "insure": rules.insurance,
        "decline": rules.insurance or rules.asks_surrender(TEN),
    }
    return tuple(action for action in ACTIONS if optional.get(action, True))
