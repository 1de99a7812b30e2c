"""After a lost reply, tells from a game's state whether the request was carried out."""

import re
from collections.abc import Mapping
from typing import Any

from blackjack.contract.games import Acted, State
from blackjack.contract.seats import undealt_bet

Body = Mapping[str, Any]


def made_move(action: str, body: Body, before: State, after: State) -> bool:
    """Whether the game's current state resulted from our action rather than someone else's."""
    if acted(after) != Acted(acted(before).times + 1, action):
        return False
    # In a room the cards may not be dealt yet, so the state may still show an earlier round's boxes.
    if action != "deal" or (after.room and after.round == before.round):
        return True
    return _sent(body, before) == _dealt(after)


def changed_bet(body: Body, before: State, after: State) -> bool:
    """Whether the new bet is the one that waits for the deal, or the one that the cards were dealt to."""
    if not undealt_bet(before):
        return False
    if after.round != before.round:
        return after.round == before.round + 1 and _sent(body, before) == _dealt(after)
    seat = undealt_bet(after)
    return seat is not None and _sent(body, before) == [_stakes(seat.bet, seat.side_bets)]


def took_back_bet(before: State, after: State) -> bool:
    """Whether the bet is gone, and no cards were dealt to it."""
    was_dealt = after.round != before.round and (after.hands or after.scores != before.scores)
    return bool(undealt_bet(before)) and not (undealt_bet(after) or was_dealt)


def acted(state: State) -> Acted:
    """In a solo game, every version comes from the player's own action."""
    return state.acted or Acted(state.version, state.last_action)


def _sent(body: Body, before: State) -> list[dict[str, str]]:
    return [
        _stakes(before.next_bet if box.get("bet") is None else box["bet"], box.get("side_bets") or {})
        for box in body.get("boxes") or [body]
    ]


def _dealt(state: State) -> list[dict[str, str]]:
    return [_stakes(box.bet, {bet.name: bet.bet for bet in box.side_bets}) for box in state.boxes]


def _stakes(bet: object, side_bets: Mapping[str, object]) -> dict[str, str]:
    """A box's stakes by name, normalised, because the server accepts several spellings of names and numbers."""
    return {
        re.sub(r"[\s_-]", "", name).lower(): re.sub(r"\.0*$", "", str(chips).strip())
        for name, chips in {"": bet, **side_bets}.items()
        if chips is not None
    }
