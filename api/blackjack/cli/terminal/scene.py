"""Everything that the screen shows at one moment, and the frames that animate a deal."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from blackjack.cli.terminal.commands import Commands
from blackjack.cli.terminal.felt import Felt
from blackjack.cli.terminal.stakes import Spot
from blackjack.contract.games import Card, Dealer, Hand, Room, State
from blackjack.contract.odds import Odds
from blackjack.contract.players import Record
from blackjack.contract.rooms import Invitation, Notice

_FACE_DOWN = Card(None, None, None, "")


class StakesView(NamedTuple):
    chips: dict[Spot, int]
    selected: Spot | None
    """None hides the spots."""
    side_bet_evs: dict[str, float]
    """Each side bet's expected value for the cards left. Empty unless the odds are shown."""


class Prompt(NamedTuple):
    """A question that takes the place of the message and the keys."""

    question: str
    choices: tuple[tuple[str, str], ...] = ()
    """Each key, and what it does."""
    invitation: Invitation | None = None
    """It is shown in place of the table."""


class News(NamedTuple):
    """What the line under a room's seats tells."""

    notices: tuple[Notice, ...] = ()
    offline: bool = False


class Scene(NamedTuple):
    title: str
    state: State
    record: Record | None = None
    odds: Odds | None = None
    stakes: StakesView | None = None
    """None unless the player can bet now."""
    message: str = ""
    commands: Commands = MappingProxyType({})
    seconds_left: int | None = None
    """The time left on a room's turn clock."""
    warning: str = ""
    count_line: str = ""
    felt: Felt = ()
    """The rules and the pay table, to show where there is room."""
    prompt: Prompt | None = None
    news: News = News()
    note: str = ""
    """The advice that is slow to come, or has failed."""


class SpectatorScene(NamedTuple):
    """A room as someone without a seat sees it. The fields are as in `Scene`."""

    title: str
    room: Room
    message: str
    commands: Commands
    seconds_left: int | None
    prompt: Prompt | None
    news: News


def animation_frames(before: State, after: State) -> Iterator[State]:
    """Yields the state after each new card but the last. Totals, scores and chips give away no card not yet shown."""
    steps = [event for event in after.events if event["type"] in ("card", "reveal")]
    for shown in range(1, len(steps)):
        state = deepcopy(replace(after, scores=before.scores, balance=before.balance, active_hand=None, net=None))
        state.room = before.room  # the seats and the standings would give away the result
        if state.bankroll is not None and after.net is not None:
            state.bankroll -= after.net + _total_stake(after)
        decided = {(event["box"], event["name"]) for event in after.events if event["type"] == "side_bet"}
        for number, box in enumerate(state.boxes):
            for bet in box.side_bets:
                bet.result, bet.net = None if (number, bet.name) in decided else bet.result, None
        state.hands = [replace(hand, outcome=None, status="waiting") for hand in state.hands]
        state.deck.remaining += sum(event["type"] == "card" for event in steps[shown:])
        for event in reversed(steps[shown:]):
            holder = _hand_or_dealer(state, event.get("hand"))
            holder.cards[-1:] = [_FACE_DOWN] if event["type"] == "reveal" else []
            holder.total, holder.soft = 0, False
        if after.round == before.round and len(state.dealer.cards) == len(before.dealer.cards):
            state.dealer.total = before.dealer.total
        for event in steps[:shown]:
            _hand_or_dealer(state, event.get("hand")).total = event["total"]
        yield state


def _total_stake(state: State) -> float:
    side_bets = sum(bet.bet for box in state.boxes for bet in box.side_bets)
    return sum(hand.bet for hand in state.hands) + side_bets + (state.insurance.bet if state.insurance else 0)


def _hand_or_dealer(state: State, hand: int | None) -> Hand | Dealer:
    return state.dealer if hand is None else state.hands[hand]
