"""What the table says to the player."""

from blackjack import plain_text as text
from blackjack.cli.terminal.stakes import limits
from blackjack.contract.games import State
from blackjack.contract.players import Record


def situation(state: State) -> str:
    """What has happened, or what to do next."""
    timed_out = state.acted and state.acted.times and not state.acted.action
    late = "Your time ran out, so you stayed. " if timed_out and state.hands else ""
    return ("Shuffled. " if text.just_shuffled(state) else "") + late + _prompt(state)


def no_hint(state: State) -> str:
    return "Hint: wait for your turn." if state.in_round else "Hint: deal a hand."


def before_leaving(command: str, state: State) -> str:
    deed = {"new": "Start a new game", "restart": "Restart with the same cards", "quit": "Quit"}[command]
    if not state.in_round:
        return f"{deed}? (y/n)"
    return (
        f"{deed} in mid-round?{' The round will count, as if you stayed.' if state.ranked or state.room else ''} (y/n)"
    )


def standing(record: Record) -> str:
    return f"Record of {record.name}: {record.wins} won, {record.losses} lost, {record.pushes} pushed."


def _prompt(state: State) -> str:
    if state.room and state.phase == "waiting":
        turn = state.room.turn
        return "Waiting for the cards." if turn is None else f"Waiting for {text.seat_name(state.room.seats[turn])}."
    if state.phase == "finished":
        return text.verdict(state) + (f" {_broke(state)}" if text.is_broke(state) else "")
    if text.is_broke(state):
        return _broke(state)
    box = f" box {state.active_box + 1}" if state.active_box is not None and len(state.boxes) > 1 else ""
    if state.phase == "surrender":
        return f"The dealer shows {_upcard(state)}, and has not peeked. Surrender{box} for half the bet?"
    if state.phase == "insurance":
        return f"The dealer shows an ace. Insure{box} for {text.amount_text(state.costs['insure'])}?"
    if state.active_hand is None:
        return f"{limits(state)} Type yours, and deal." if state.rules.betting else "Ready to deal."
    who = f"{text.hand_name(state, state.active_hand)} has" if len(state.hands) > 1 else "You have"
    answered = state.last_action in ("insure", "decline")
    peeked = "The dealer has no blackjack. " if state.rules.hole_card and answered else ""
    return f"{peeked}{who} {text.total(state.hands[state.active_hand])} against {_upcard(state)}."


def _upcard(state: State) -> str:
    return "an ace" if state.dealer.cards[0].rank == "A" else str(state.dealer.total)


def _broke(state: State) -> str:
    again = "Quit, and sit down again." if state.room else f"A new game starts with {state.buy_in}."
    return f"You are out of chips, after {text.number_of(state.round, 'round')} at this table. {again}"
