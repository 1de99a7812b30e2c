"""The Gymnasium environment."""

from statistics import fmean, stdev

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from blackjack.env import ACTIONS, BlackjackEnv
from blackjack.inputs.base import InvalidInput


def make(**options):
    return gymnasium.make("blackjack.env:Blackjack-v0", **options)


@pytest.mark.parametrize("options", [{}, {"table": "macau", "count": "ko", "exact_values": True}])
def test_it_passes_gymnasiums_own_check(options):
    check_env(make(**options).unwrapped)


def episodes(env, policy, rounds):
    """Yield each round's steps, as the observation and info that the policy saw, and its reward."""
    observations = set()
    for number in range(rounds):
        (observation, info), steps, over = env.reset(seed=None if number else 1), [], False
        while not over:
            observations.add(observation)
            steps.append((observation, info))
            observation, reward, over, _, info = env.step(policy(observation, info["action_mask"]))
            assert over or not reward
        yield steps, reward
    assert all(observation in env.observation_space for observation in observations)


def test_the_shoe_carries_over_and_every_move_has_its_exact_value():
    env = make(table="vegas-strip", rules={"surrender_timing": "early"}, count="hi-lo", exact_values=True)
    random = np.random.default_rng(1)
    steps = [step for own, _ in episodes(env, lambda _, mask: random.choice(np.flatnonzero(mask)), 300) for step in own]
    assert all(np.array_equal(np.isfinite(info["values"]), info["action_mask"]) for _, info in steps)
    assert sum(info["action_mask"].astype(int) for _, info in steps).all()
    assert len({observation[-1] for observation, _ in steps}) > 4
    assert 1.5 in [info["values"][0] for observation, info in steps if observation[:4] == (21, 1, 0, 2)]


def reckless(observation, mask):
    """A poor policy, which also chooses moves that are not allowed."""
    total, _, pair, cards, _, offer = observation
    if offer == 2:
        return ACTIONS.index("insure")
    if pair:
        return ACTIONS.index("split")
    return ACTIONS.index("double" if total < 12 and cards == 2 else "hit" if total < 16 else "stay")


@pytest.mark.parametrize("table", ["classic", "reno"])
def test_a_policys_exact_value_is_its_mean_reward(table):
    env = BlackjackEnv(table, {"penetration": 0, "max_hands": 2})
    rewards = [reward for _, reward in episodes(env, reckless, 8000)]
    exact = env.value_of(reckless)
    assert abs(fmean(rewards) - exact) < 3.5 * stdev(rewards) / len(rewards) ** 0.5
    assert exact < -0.05


def test_bad_options_and_actions_are_refused_by_name():
    with pytest.raises(InvalidInput, match="Did you mean 'reno'"):
        make(table="renno")
    with pytest.raises(ValueError, match="does not render"):
        BlackjackEnv(render_mode="human")
    env = make(render_mode=None)
    env.reset()
    with pytest.raises(ValueError, match="0 to 6"):
        env.step(7)
