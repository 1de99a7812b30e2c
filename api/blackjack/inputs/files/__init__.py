"""The one reader of users' files. Each function takes text, and raises a `ValueError` that names the line."""

from blackjack.inputs.files.charts import read_chart, read_json_chart
from blackjack.inputs.files.games import MAX_GAMES, read_games
from blackjack.inputs.files.index import MAX_INDEX
from blackjack.inputs.files.plays import MAX_PLAYS, read_plays
from blackjack.inputs.files.request import FileRequest
from blackjack.inputs.files.text import MAX_FILE_BYTES, decode

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_GAMES",
    "MAX_INDEX",
    "MAX_PLAYS",
    "FileRequest",
    "decode",
    "read_chart",
    "read_games",
    "read_json_chart",
    "read_plays",
]
