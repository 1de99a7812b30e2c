"""The messages and questions under the table."""

from dataclasses import astuple

from blackjack import plain_text as text
from blackjack.cli.terminal.names import short_name
from blackjack.cli.terminal.stakes import bet_limits
from blackjack.cli.waiting import FOR_SERVER
from blackjack.contract.games import Room, State
from blackjack.contract.seats import tournament_state, undealt_bet
from blackjack.sdk import ApiError, BlackjackError

CONFIRMED = {"quit": "Quit", "new": "Start a new game", "restart": "Restart with the same cards"}
"""The commands that may ask first, as their questions name them."""


def status(state: State) -> str:
    """What has just happened, and what to do next."""
    return ("Shuffled. " if text.just_shuffled(state) else "") + _timeout_note(state) + _prompt(state)


def room_status(room: Room, you: int | None) -> str:
    """What the room is waiting for."""
    if (tournament := room.tournament) and tournament.state == "finished":
        winners = [one for one in tournament.standings if one.place == 1]
        if len(winners) > 1:
            return f"{len(winners)} players share first place."
        is_you = winners[0].seat == you and not winners[0].left
        return f"{'You win' if is_you else f'{short_name(winners[0].name)} wins'} the tournament!"
    if tournament and tournament.state == "gathering":
        return "The tournament begins when the host starts it."
    if room.turn is not None:
        return f"Waiting for {short_name(room.seats[room.turn].name)}."
    return "Waiting for bets." if you is None else "Waiting for the deal."


def confirmation(command: str, state: State, *, piped: bool) -> str | None:
    """The question to ask before a command that would lose something. It says what will happen."""
    if command == "quit":
        return quit_question(state)
    if not (action := CONFIRMED.get(command)):
        return None
    has_score = bool(state.balance or any(astuple(state.scores)))
    reset = f" Your score{' and chips' * state.rules.betting} will be reset." * has_score
    if state.in_round:
        return f"{action} in mid-round?{_fate_of_round(state)}{reset} (y/n)"
    # A script's `new` is no slip of the finger, and its next word is not an answer.
    return f"{action}?{reset} (y/n)" if command == "restart" or (has_score and not piped) else None


def quit_question(state: State, *, dealing: bool = False) -> str | None:
    """`dealing` means that a deal has been sent, and not yet answered."""
    if stage := tournament_state(state):
        at_stake = stage == "playing" and not text.is_broke(state)
        return "Quit? You will be out of the tournament. (y/n)" if at_stake else None
    if undealt_bet(state):
        return f"Quit? {'Your bet will be returned' if state.rules.betting else 'You will not be dealt in'}. (y/n)"
    if state.in_round and state.hands:
        return f"Quit in mid-round?{_fate_of_round(state)} (y/n)"
    if dealing and (state.ranked or state.room):
        return "Quit? If your cards have been dealt, the round will count. (y/n)"
    return None


def waiting_for(command: str, state: State) -> str:
    tasks = {"bet": "change your bet", "new": "start a new game", "restart": "restart", "shuffle": "shuffle"}
    tasks["deal"] = "take your bet" if state.room else "deal"
    return f"{FOR_SERVER} to {tasks.get(command) or f'answer your move ({text.action_name(state, command)})'}"


def error_text(error: BlackjackError) -> str:
    return text.printable(error.detail if isinstance(error, ApiError) else str(error))


def _fate_of_round(state: State) -> str:
    if not (state.ranked or state.room):
        return ""
    if all(hand.status not in ("playing", "waiting") for hand in state.hands):
        return " The round will count, as you have played it."
    declined = "declined and " * (state.phase in ("surrender", "insurance"))
    return f" The round will count, as if you had {declined}stayed."


def _timeout_note(state: State) -> str:
    if not (state.room and state.seat is not None and state.acted and state.acted.times) or state.acted.action:
        return ""
    away = state.room.seats[state.seat].away
    if tournament_state(state) is None:
        return "The table stopped waiting, so you stayed. " if state.hands else ""
    if tournament_state(state) != "playing" or not state.hands:
        return ""
    return "You are away: the table plays for you until you bet. " if away else "Too slow: you bet the minimum. "


def _prompt(state: State) -> str:
    if (room := state.room) and state.seat is not None:
        if tournament_state(state) == "finished" and state.phase == "finished":
            return f"{text.round_summary(state)} {room_status(room, state.seat)}"
        if state.phase == "waiting" and room.phase == "playing" and room.seats[state.seat].bot_hands:
            return f"You are in from the next round. {room_status(room, state.seat)}"
        if state.phase == "waiting":
            return room_status(room, state.seat)
    if state.phase == "finished":
        return text.round_summary(state) + (f" {_out_of_chips(state)}" if text.is_broke(state) else "")
    if text.is_broke(state):
        return _out_of_chips(state)
    box = f" box {state.active_box + 1}" if state.active_box is not None and len(state.boxes) > 1 else ""
    if state.phase == "surrender":
        return f"The dealer shows {_dealer_shows(state)}, and has not peeked. Surrender{box} for half the bet?"
    if state.phase == "insurance":
        return f"The dealer shows an ace. Insure{box} for {text.amount_text(state.costs['insure'])}?"
    if state.active_hand is None:
        return f"{bet_limits(state)} Type your bet, then deal." if state.rules.betting else "Ready to deal."
    who = f"{text.hand_name(state, state.active_hand)} has" if len(state.hands) > 1 else "You have"
    answered_offer = state.last_action in ("insure", "decline")
    peek_note = "The dealer has no blackjack. " if state.rules.hole_card and answered_offer else ""
    return f"{peek_note}{who} {text.total(state.hands[state.active_hand])} against {_dealer_shows(state)}."


def _dealer_shows(state: State) -> str:
    return "an ace" if [card.rank for card in state.dealer.cards if card.rank] == ["A"] else text.total(state.dealer)


def _out_of_chips(state: State) -> str:
    if tournament_state(state):
        return "You are out of chips. Stay to watch, and for a rematch."
    advice = "Quit, and sit down again." if state.room else f"A new game starts with {state.buy_in}."
    return f"You are out of chips, after {text.number_of(state.round, 'round')} at this table. {advice}"
