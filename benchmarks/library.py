"""A move through `import blackjack`, as a ratio to the same move on the bare engine, and the memory of its history."""

import pickle
import statistics
import time
from collections.abc import Callable

import blackjack
from blackjack.game.actions import Action
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.tables import TABLES

TABLE, SEED, MOVES, RUNS = "vegas-strip", "library", 10_000, 9


def script() -> list[Action]:
    """A bot's moves: it hits below 17, and never takes insurance."""
    game = blackjack.new_game(TABLE, seed=SEED)
    actions: list[Action] = []
    for _ in range(MOVES):
        state = game.state
        if state.active_hand is None:
            actions.append("decline" if game.in_round else "deal")
        else:
            actions.append("hit" if state.hands[state.active_hand].total < 17 else "stay")
        game.act(actions[-1])
    return actions


def on_engine(actions: list[Action]) -> object:
    game = Game.start(TABLES[TABLE].rules, secret_from_seed(SEED))
    for action in actions:
        game = game.act(SOLO, action, [Bet(10)]) if action == "deal" else game.act(SOLO, action)
    return game


def on_library(actions: list[Action]) -> object:
    game = blackjack.new_game(TABLE, seed=SEED)
    for action in actions:
        game.deal(10) if action == "deal" else game.act(action)
    return game


def microseconds_a_move(play: Callable[[list[Action]], object], actions: list[Action]) -> float:
    started = time.process_time()
    play(actions)
    return (time.process_time() - started) / len(actions) * 1e6


def main() -> None:
    actions = script()
    runs = [(microseconds_a_move(on_engine, actions), microseconds_a_move(on_library, actions)) for _ in range(RUNS)]
    engine, library = map(statistics.median, zip(*runs, strict=True))
    ratio = statistics.median(through_library / bare for bare, through_library in runs)
    print(f"A move: {engine:.0f} µs on the engine, {library:.0f} µs through the library, {ratio:.1f} times (target 6)")
    print(f"History: {len(pickle.dumps(on_library(actions))) / actions.count('deal'):.0f} bytes a round")


if __name__ == "__main__":
    main()
