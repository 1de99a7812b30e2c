"""The SDK with the API inside the same process. So it takes what the API takes, and refuses in the same words."""

import math
import weakref
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import httpx

from blackjack.library.transport import InProcess
from blackjack.sdk import ApiError as ApiError
from blackjack.sdk import BlackjackError as BlackjackError
from blackjack.sdk import Client, Game

P = ParamSpec("P")

_transport = InProcess()
_client = Client("http://localhost", http=httpx.Client(transport=_transport, trust_env=False), patience=math.inf)

analyse_hand, analyse_shoe, analyse_side_bets = _client.analyse_hand, _client.analyse_shoe, _client.analyse_side_bets
analyse_indices, analyse_removal, simulate = _client.analyse_indices, _client.analyse_removal, _client.simulate
counts, rules, side_bets, tables = _client.counts, _client.rules, _client.side_bets, _client.tables
practice = _client.practice


def _forgotten_with_its_object(make: Callable[P, Game]) -> Callable[P, Game]:
    @wraps(make)
    def made(*args: P.args, **kwargs: P.kwargs) -> Game:
        game = make(*args, **kwargs)
        weakref.finalize(game, _transport.forget, game.id).atexit = False
        return game

    return made


new_game = _forgotten_with_its_object(_client.new_game)
