"""What each key does at this moment. The list under the table and the handling of a key both come from here."""

from collections.abc import Mapping

from blackjack import plain_text as text
from blackjack.cli.terminal import messages
from blackjack.cli.terminal.keys import KEY_OF, ROOM_KEY_OF
from blackjack.cli.terminal.stakes import Stakes
from blackjack.contract.games import State
from blackjack.contract.seats import tournament_state, undealt_bet

Commands = Mapping[str, str]
"""The commands that work now, with their labels. One with no label is listed with another, as Backspace is with 0-9."""

_TYPING = ("bet", "raise", "lower", "erase")
_SPOTS = ("next", "previous")
_LAST = {"shuffle": "shuffle", "restart": "restart", "new": "new game"}
_ONLY_ALONE = {
    "new": "A room has no new game. To start afresh, quit and sit down again.",
    "restart": "A room's cards cannot be dealt again.",
    "shuffle": "In a room, only the dealer shuffles.",
}
_NOT_OFFERED = {"double": "doubling", "split": "splitting", "surrender": "surrender", "insure": "insurance"}


def commands_for(state: State, stakes: Stakes, in_room: Commands) -> Commands:
    commands = {}
    if is_betting(state):
        verb = "change bet to" if undealt_bet(state) else "deal for"
        commands = {"deal": f"{verb} {sum(stakes.chips.values())}", **dict.fromkeys(_TYPING, ""), "bet": "bet"}
        if len(stakes.chips) > 1:
            commands |= {"next": "next spot" if state.rules.side_bets else "next box", "previous": ""}
    for action in state.allowed_actions:
        if action in KEY_OF and action not in _LAST:
            commands.setdefault(action, text.action_name(state, action))
    if undealt_bet(state):
        commands["take-back"] = "take back"
    if is_deciding(state):
        commands["hint"] = "hint"
    commands |= {"odds": "odds", "count": "count"}
    commands |= {action: label for action, label in _LAST.items() if action in state.allowed_actions}
    return {**commands, **in_room, "quit": "quit"}


def refusal(command: str, state: State) -> str:
    """Why a command does not work now."""
    if command == "hint":
        return "Hint: wait for your turn." if state.in_round else "There is no hand to give a hint for."
    if command == "new" and tournament_state(state):
        return "A tournament has no new game. When it ends, the host can start a rematch."
    if state.room and command in _ONLY_ALONE:
        return _ONLY_ALONE[command]
    return f"{_reason(command, state)} {messages.status(state)}"


def _reason(command: str, state: State) -> str:
    if command in ROOM_KEY_OF and not state.room:
        return "That key works only in a room."
    if command in (*_TYPING, *_SPOTS):
        if is_betting(state):
            return "There is only one betting spot."
        return "You cannot bet now." if state.rules.betting else "This table has no bets."
    if command in _NOT_OFFERED and command not in state.offered_actions:
        return f"This table has no {_NOT_OFFERED[command]}."
    if command in state.unaffordable_moves:
        return f"You have too few chips to {text.action_name(state, command)}."
    return {
        "decline": "There is no offer to decline.",
        "new": "You cannot start a new game now.",
        "take-back": "You have no bet to take back.",
        "sit-down": "You have a seat already.",
    }.get(command, f"You cannot {text.action_name(state, command)} now.")


def is_deciding(state: State) -> bool:
    return state.in_round and state.phase != "waiting"


def is_betting(state: State) -> bool:
    return state.rules.betting and ("deal" in state.allowed_actions or bool(undealt_bet(state)))
