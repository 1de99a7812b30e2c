"""What there is to see at one moment, and the moments of a deal."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from blackjack.cli.terminal.stakes import Spot
from blackjack.contract.games import Card, Dealer, Hand, State
from blackjack.contract.odds import Odds
from blackjack.contract.players import Record

_FACE_DOWN = Card(None, None, None, "")


class Layout(NamedTuple):
    chips: dict[Spot, int]
    spot: Spot | None
    """Where keys go, if the spots are to be shown."""
    edges: dict[str, float]
    """Each side bet's value for the cards left, if odds are wanted."""


class Scene(NamedTuple):
    title: str
    state: State
    record: Record | None = None
    odds: Odds | None = None
    stakes: Layout | None = None
    """While bets are taken."""
    message: str = ""
    commands: tuple[str, ...] = ()
    seconds_left: int | None = None
    """On a room's clock."""
    warning: str = ""
    count_line: str = ""


def dealing(before: State, after: State) -> Iterator[State]:
    """The table card by card, up to the last but one. Totals, scores and chips never run ahead of the cards."""
    steps = [event for event in after.events if event["type"] in ("card", "reveal")]
    for done in range(1, len(steps)):
        state = deepcopy(replace(after, scores=before.scores, balance=before.balance, active_hand=None, net=None))
        if state.bankroll is not None and after.net is not None:
            state.bankroll -= after.net + _staked(after)
        decided = {(event["box"], event["name"]) for event in after.events if event["type"] == "side_bet"}
        for number, box in enumerate(state.boxes):
            for bet in box.side_bets:
                bet.result, bet.net = None if (number, bet.name) in decided else bet.result, None
        state.hands = [replace(hand, outcome=None, status="waiting") for hand in state.hands]
        state.deck.remaining += sum(event["type"] == "card" for event in steps[done:])
        for event in reversed(steps[done:]):
            held = _holder(state, event.get("hand"))
            held.cards[-1:] = [_FACE_DOWN] if event["type"] == "reveal" else []
            held.total, held.soft = 0, False
        if after.round == before.round and len(state.dealer.cards) == len(before.dealer.cards):
            state.dealer.total = before.dealer.total
        for event in steps[:done]:
            _holder(state, event.get("hand")).total = event["total"]
        yield state


def _staked(state: State) -> float:
    side_bets = sum(bet.bet for box in state.boxes for bet in box.side_bets)
    return sum(hand.bet for hand in state.hands) + side_bets + (state.insurance.bet if state.insurance else 0)


def _holder(state: State, hand: int | None) -> Hand | Dealer:
    return state.dealer if hand is None else state.hands[hand]
