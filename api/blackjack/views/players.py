"""Records as JSON."""

from blackjack.contract import players as view
from blackjack.players.player import Record


def record(kept: Record) -> view.Record:
    return view.Record(kept.name, kept.wins, kept.losses, kept.pushes, kept.balance.chips, kept.protected)
