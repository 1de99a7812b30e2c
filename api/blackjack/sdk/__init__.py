"""A typed client for the whole API. Its replies are the dataclasses of `blackjack.contract`."""

from blackjack.contract.games import State
from blackjack.sdk.client import Client
from blackjack.sdk.errors import ApiError, BadReply, BlackjackError, GameChanged, NoReply, SeatLost
from blackjack.sdk.game import Game
from blackjack.sdk.room import Room

__all__ = [
    "ApiError",
    "BadReply",
    "BlackjackError",
    "Client",
    "Game",
    "GameChanged",
    "NoReply",
    "Room",
    "SeatLost",
    "State",
]
