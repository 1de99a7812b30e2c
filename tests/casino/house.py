"""A casino with a clock that the test moves."""

import asyncio
from contextlib import contextmanager

from blackjack.casino import Casino
from blackjack.casino.caller import CALLER
from blackjack.casino.clock import DAY
from blackjack.coach.grading import Grading
from blackjack.game.bets import Bet
from blackjack.ids import new_id
from blackjack.sessions.set_up import SetUp
from blackjack.sessions.solo import Solo
from blackjack.settings import Policy
from blackjack.storage import uptime
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from tests.notation import played, rules_of

WIN, LOSS, PUSH = "10S 10H KS 9S", "10S KH 6D 9C", "10S 10H KS KH"
"""The result of staying on these cards, at any table."""


class House(Casino):
    def __init__(self, database, **policy):
        self.database, self.now = database, 1_800_000_000.0
        super().__init__(database, Policy(**{"open_names": True} | policy), lambda: self.now)

    def wait(self, seconds=0, days=0):
        self.now += seconds + days * DAY

    async def serve_for(self, seconds):
        """Let time pass with no outage, handling rooms' timeouts as they fall due."""
        end = self.now + seconds
        await self.room_timer.heartbeat()
        since = (await self.database.read(lambda tx: uptime.read(tx, self.now))).since
        while True:
            self.now = min(max(self.now, await self.database.read(Rooms().next_due)), end)
            await self.database.write(lambda tx: uptime.write_heartbeat(tx, since, self.now))
            if await self.room_timer.handle_due() and self.now == end:
                return

    async def token(self, name, password=None):
        return (await self.accounts.sign_in(name, password))[1]

    async def player(self, name, password=None):
        return await self.accounts.identify(await self.token(name, password))

    async def start(self, player=None, table="classic"):
        return (await self.play.start(player, SetUp(table, rules_of(table)))).id

    async def ranked(self, player, cards, moves="", table="classic", bet=None):
        """A ranked game whose shuffle happened to put these cards on top."""
        solo = Solo(new_id(), table, "standard", player and player.id, played(table, cards))
        await self.database.write(lambda tx: Games().add(tx, solo, self.now))
        await self.moves(player, solo.id, moves, bet)
        return solo.id

    async def moves(self, player, game_id, moves, bet=None):
        for move in moves.split():
            self.wait(1)
            await self.play.act(player, game_id, move, [Bet(bet)])
        return await self.play.get(player, game_id)

    async def score(self, player):
        record = await self.accounts.record_of(player.name)
        return record.wins, record.losses, record.pushes

    async def game_ids(self, player):
        return [saved.id for _, saved in await self.play.games_of(player, None, 200)]

    async def graded(self, player, standard="perfect"):
        return await self.coaching.grade(await self.history.of_player(player, None, 200), Grading(standard))

    async def ranked_rounds(self, player):
        return [row.load() for row in await self.history.of_player(player, None, 200)]


class Someone:
    is_direct = False

    def __init__(self, address, left=False):
        self.address, self.left = address, left

    async def is_disconnected(self):
        return self.left


@contextmanager
def calling_from(address):
    token = CALLER.set(Someone(address))
    yield
    CALLER.reset(token)


async def at_once(calls):
    """What each call returned or raised."""
    return await asyncio.gather(*calls, return_exceptions=True)


def count_of(kind, results):
    return sum(isinstance(result, kind) for result in results)
