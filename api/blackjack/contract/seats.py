"""Helpers for reading the state of a game that is a seat in a room."""

from blackjack.contract.games import Seat, State


def undealt_bet(state: State) -> Seat | None:
    """The player's own seat, if its bet is waiting for the deal, and so can be changed or taken back."""
    if not state.room or state.seat is None or state.phase != "waiting":
        return None
    seat = state.room.seats[state.seat]
    is_in_play = state.room.phase == "playing" and bool(seat.hands)
    return seat if seat.has_bet and not is_in_play else None


def tournament_state(state: State) -> str | None:
    """None outside a tournament."""
    return state.room.tournament.state if state.room and state.room.tournament else None
