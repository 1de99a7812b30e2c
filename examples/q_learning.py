"""Trains a small Q-learner, and prints its exact distance from perfect play: python examples/q_learning.py

It needs the `gym` extra.
"""

from collections import defaultdict

import gymnasium
import numpy as np
import typer
from numpy.typing import NDArray

import blackjack
from blackjack.env import ACTIONS, BlackjackEnv, Mask, Observation

EXPLORATION_RATE = 0.25


class Learner:
    def __init__(self) -> None:
        self._values: defaultdict[Observation, NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(ACTIONS)))
        self._tries: defaultdict[tuple[Observation, int], int] = defaultdict(int)

    def best(self, observation: Observation, mask: Mask) -> int:
        return int(np.argmax(np.where(mask, self._values[observation], -np.inf)))

    def best_value(self, observation: Observation, mask: Mask) -> float:
        return float(self._values[observation][self.best(observation, mask)])

    def learn(self, observation: Observation, action: int, target: float) -> None:
        self._tries[observation, action] += 1
        values = self._values[observation]
        values[action] += (target - values[action]) / self._tries[observation, action] ** 0.85


def main(table: str = "vegas-strip", rounds: int = 200_000, seed: int = 1) -> None:
    """Train for the given number of rounds, at a table without splits or insurance."""
    # The rewards of those moves depend on earlier steps, which a small Q-table cannot learn.
    rules = {"max_hands": 1, "insurance": False}
    env, learner = gymnasium.make("blackjack.env:Blackjack-v0", table=table, rules=rules), Learner()
    assert isinstance(env.unwrapped, BlackjackEnv)
    perfect, random = blackjack.analyse_shoe(table, rules=rules).ev, np.random.default_rng(seed)
    for played in range(1, rounds + 1):
        (observation, info), over = env.reset(seed=seed if played == 1 else None), False
        while not over:
            mask = info["action_mask"]
            explores = random.random() < EXPLORATION_RATE
            action = int(random.choice(np.flatnonzero(mask))) if explores else learner.best(observation, mask)
            after, reward, over, _, info = env.step(action)
            if mask.sum() > 1:
                learner.learn(
                    observation, action, float(reward) if over else learner.best_value(after, info["action_mask"])
                )
            observation = after
        if played * 5 % rounds < 5:
            value = env.unwrapped.value_of(learner.best)
            print(f"{played:>9,} rounds: {value:+.3%} a round, which is {perfect - value:.3%} from perfect play")


if __name__ == "__main__":
    typer.run(main)
