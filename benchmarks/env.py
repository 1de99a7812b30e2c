"""The Gymnasium environment's steps a second, as a ratio to those of Gymnasium's own Blackjack-v1."""

import statistics
import time
from typing import Any

import gymnasium

Env = gymnasium.Env[Any, int]

STEPS, RUNS = 2_000, 51
CASES: dict[str, dict[str, Any]] = {
    "classic": {},
    "vegas-strip": {"table": "vegas-strip"},
    "vegas-strip with Hi-Lo": {"table": "vegas-strip", "count": "hi-lo"},
    "spanish-21": {"table": "spanish-21"},
}


def steps_a_second(env: Env, seed: int) -> float:
    """The policy hits below 17. In both environments the total comes first, 0 stays and 1 hits. Resets count too."""
    observation, _ = env.reset(seed=seed)
    started = time.process_time()
    for _ in range(STEPS):
        observation, _, over, _, _ = env.step(int(observation[0] < 17))
        if over:
            observation, _ = env.reset()
    return STEPS / (time.process_time() - started)


def compare(name: str, ours: Env, theirs: Env) -> None:
    runs = [(steps_a_second(ours, seed), steps_a_second(theirs, seed)) for seed in range(RUNS)]
    our_rate, their_rate = map(statistics.median, zip(*runs, strict=True))
    ratio = statistics.median(our_run / their_run for our_run, their_run in runs)
    print(f"{name}: {our_rate:,.0f} steps a second, Blackjack-v1 {their_rate:,.0f}, {ratio:.2f} times (target 1)")


def main() -> None:
    theirs = gymnasium.make("Blackjack-v1")
    for name, options in CASES.items():
        ours = gymnasium.make("blackjack.env:Blackjack-v0", disable_env_checker=False, **options)  # the same wrappers
        compare(name, ours, theirs)
        compare(f"{name}, unwrapped", ours.unwrapped, theirs.unwrapped)


if __name__ == "__main__":
    main()
