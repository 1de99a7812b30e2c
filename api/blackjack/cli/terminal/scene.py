"""What there is to see at one moment, and the moments of a deal."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from blackjack.contract.games import Card, Dealer, Hand, State
from blackjack.contract.odds import Odds
from blackjack.contract.players import Record

_FACE_DOWN = Card(None, None, None, "")


class Scene(NamedTuple):
    title: str
    state: State
    record: Record | None = None
    odds: Odds | None = None
    bet: str = ""
    message: str = ""
    commands: tuple[str, ...] = ()


def dealing(before: State, after: State) -> Iterator[State]:
    """The table card by card, up to the last but one. Totals and scores never run ahead of the cards."""
    steps = [event for event in after.events if event["type"] in ("card", "reveal")]
    for done in range(1, len(steps)):
        state = deepcopy(replace(after, scores=before.scores, balance=before.balance, active_hand=None, net=None))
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


def _holder(state: State, hand: int | None) -> Hand | Dealer:
    return state.dealer if hand is None else state.hands[hand]
