"""The request that the routes and the library share."""

from blackjack.contract.files import ChartFile, GameList, PlayFile
from blackjack.inputs.base import RequestModel, field_errors
from blackjack.inputs.files.charts import read_chart
from blackjack.inputs.files.games import read_games
from blackjack.inputs.files.plays import read_plays


class FileRequest(RequestModel):
    """A file to read."""

    text: str
    """The file's text, or rows copied from a spreadsheet with their header."""

    def games(self) -> GameList:
        with field_errors("text"):
            return read_games(self.text)

    def indices(self) -> PlayFile:
        with field_errors("text"):
            return PlayFile(read_plays(self.text))

    def chart(self) -> ChartFile:
        with field_errors("text"):
            return ChartFile(read_chart(self.text))
