"""Records as JSON."""

from blackjack.contract import players as view
from blackjack.storage.saved import Record
from blackjack.web.views.games import chips


def record(kept: Record) -> view.Record:
    return view.Record(kept.name, kept.wins, kept.losses, kept.pushes, chips(kept.balance), kept.protected)
