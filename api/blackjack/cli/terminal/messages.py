"""The messages and questions under the table."""

from blackjack import plain_text as text
from blackjack.cli.terminal.stakes import bet_limits
from blackjack.contract.games import State


def status(state: State) -> str:
    """What has just happened, and what to do next."""
    timed_out = state.acted and state.acted.times and not state.acted.action
    timeout_note = "Your time ran out, so you stayed. " if timed_out and state.hands else ""
    return ("Shuffled. " if text.just_shuffled(state) else "") + timeout_note + _prompt(state)


def confirmation(command: str, state: State) -> str:
    action = {"new": "Start a new game", "restart": "Restart with the same cards", "quit": "Quit"}[command]
    if not state.in_round:
        return f"{action}? (y/n)"
    # In a room, a bet waits for the next deal: between rounds, or while others play a round without this seat.
    if state.room and (state.room.phase == "betting" or not state.hands):
        return f"{action}? Your bet will be returned. (y/n)"
    consequence = " The round will count, as if you had stayed." if state.ranked or state.room else ""
    return f"{action} in mid-round?{consequence} (y/n)"


def _prompt(state: State) -> str:
    if state.room and state.phase == "waiting":
        turn = state.room.turn
        return "Waiting for the deal." if turn is None else f"Waiting for {text.seat_name(state.room.seats[turn])}."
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
    advice = "Quit, and sit down again." if state.room else f"A new game starts with {state.buy_in}."
    return f"You are out of chips, after {text.number_of(state.round, 'round')} at this table. {advice}"
