"""The value of each move on a hand, past the peek."""

from collections.abc import Sequence

from blackjack.game.actions import Move
from blackjack.game.situation import Situation
from blackjack.odds.book import PLAYS, book_for
from blackjack.odds.player import play_out
from blackjack.odds.position import position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.split import split_value

_SURRENDER = -0.5


def values_now(situation: Situation) -> dict[Move, float]:
    rules, position = situation.rules, position_in(situation)
    book = book_for(rules, "deal" if situation.hands == 1 else "split")
    values = values_past_refill(position, book)
    play_out(position, book, values)
    split = split_value(rules, position, situation.hand[0], situation.hands) if "split" in situation.moves else 0.0
    return by_move(situation.moves, values[position.hand].tolist(), split, position.chance_past_peek())


def by_move(moves: Sequence[Move], plays: Sequence[float], split: float, past_peek: float) -> dict[Move, float]:
    """Name the kernels' values, and scale them to the deals that get past the peek."""
    values: dict[Move, float] = dict(zip(PLAYS, plays, strict=False), split=split)  # type: ignore[assignment]
    # Adding zero turns -0.0 into 0.0.
    return {move: _SURRENDER if move == "surrender" else values[move] / past_peek + 0.0 for move in moves}
