"""Players' records as replies."""

from blackjack.contract import players as reply
from blackjack.players.player import Record


def record(stored: Record) -> reply.Record:
    return reply.Record(stored.name, stored.wins, stored.losses, stored.pushes, stored.balance.chips, stored.protected)
