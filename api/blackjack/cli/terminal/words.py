"""What the table says to the player."""

from blackjack import plain_text as text
from blackjack.contract.games import State
from blackjack.contract.learning import MISTAKE
from blackjack.contract.odds import Odds
from blackjack.contract.players import Record


def situation(state: State) -> str:
    """What has happened, or what to do next."""
    return ("Shuffled. " if text.just_shuffled(state) else "") + _prompt(state)


def hint(odds: Odds) -> str:
    best, second = text.best_first(odds)[:2]
    lead = odds.ev[best] - odds.ev[second]
    if lead <= MISTAKE:
        return f"Hint: {best}. It is worth the same as {second}."
    return f"Hint: {best}. It beats {second} by {lead:.2%} of a bet."


def limits(state: State) -> str:
    return f"Bets are from {state.rules.min_bet} to {state.rules.max_bet}."


def before_leaving(command: str, state: State) -> str:
    deed = {"new": "Start a new game", "restart": "Restart with the same cards", "quit": "Quit"}[command]
    if not state.in_round:
        return f"{deed}? (y/n)"
    return f"{deed} in mid-round?{' The round will count, as if you stayed.' if state.ranked else ''} (y/n)"


def standing(record: Record) -> str:
    return f"Record of {record.name}: {record.wins} won, {record.losses} lost, {record.pushes} pushed."


def _prompt(state: State) -> str:
    if state.phase == "finished":
        return text.verdict(state)
    if state.phase == "insurance":
        return f"The dealer shows an ace. Insure for {text.amount_text(state.hands[0].bet / 2)}?"
    if state.active_hand is None:
        return f"{limits(state)} Type yours, and deal." if state.rules.betting else "Ready to deal."
    who = f"Hand {state.active_hand + 1} has" if len(state.hands) > 1 else "You have"
    upcard = "an ace" if state.dealer.cards[0].rank == "A" else state.dealer.total
    peeked = "The dealer has no blackjack. " if state.rules.hole_card and not state.events else ""
    return f"{peeked}{who} {text.total(state.hands[state.active_hand])} against {upcard}."
