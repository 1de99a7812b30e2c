"""Plays by the hints, and compares its result with the exact value: python examples/bot.py --table reno"""

from math import sqrt
from statistics import fmean, stdev
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from blackjack.sdk import BlackjackError, Client, Game

# The exact value is that of a round from a full shoe, so the bot has the cards shuffled before each one.
FULL_SHOE = {"penetration": 0}


def play_round(game: Game) -> float:
    """The round's result, in bets."""
    game.deal()
    while game.in_round:
        game.act("decline" if game.can("decline") else game.hint())  # the exact value leaves insurance out
    state = game.state
    if state.rules.betting:
        return (state.net or 0) / state.next_bet
    return sum((hand.outcome == "win") - (hand.outcome == "loss") for hand in state.hands)


def main(
    url: str = "http://127.0.0.1:8000",
    table: str = "vegas-strip",
    rounds: Annotated[int, typer.Option(min=2)] = 5000,
    seed: str | None = None,
) -> None:
    """Play by the hints, and print the result beside the exact value of a round."""
    try:
        with Client(url) as client:
            exact = client.analyse_shoe(table).ev
            game = client.new_game(table, rules=FULL_SHOE, seed=seed)
            results = [play_round(game) for _ in track(range(rounds), "Playing", console=Console(stderr=True))]
            game.quit()
    except (BlackjackError, ValueError) as error:
        raise SystemExit(str(error)) from error
    print(f"{rounds} rounds at {game.state.table}, in percent of the bet:")
    print(f"Result {fmean(results):+8.3%}, with a standard error of {stdev(results) / sqrt(rounds):.3%}")
    print(f"Exact  {exact:+8.3%}, so the house edge is {-exact:.3%}")


if __name__ == "__main__":
    typer.run(main)
