"""The Gymnasium environment."""

from statistics import fmean, stdev

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import blackjack
from blackjack.env import ACTIONS, BlackjackEnv
from blackjack.game.cards import value_name
from blackjack.game.game import Game
from blackjack.game.tables import TABLES
from blackjack.inputs.base import InvalidInput
from tests.notation import played


def make(**options):
    return gymnasium.make("blackjack.env:Blackjack-v0", **options)


@pytest.mark.parametrize(
    "options", [{}, {"table": "macau", "count": "ko", "exact_values": True}, {"table": "double-exposure"}]
)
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


def test_an_observation_has_further_parts_only_under_rules_that_need_them():
    sizes = {name: [part.n for part in BlackjackEnv(name).observation_space] for name in TABLES}
    assert {name: size[4:] for name, size in sizes.items() if size != [23, 2, 11, 8, 11, 3]} == {
        "spanish-21": [11, 3, 4],
        "free-bet": [11, 3, 2],
        "double-exposure": [22, 3, 2],
    }


def by_the_sheets(sheets, rules):
    """Basic strategy as a policy, which sees nothing but its observation and mask."""

    def policy(observation, mask):
        total, soft, pair, cards, dealer, offer, *more = observation
        column = f"{'soft' if more.pop(0) else 'hard'} {dealer}" if rules.dealer_cards_exposed else value_name(dealer)
        hand = {"cards": cards, "doubles": more.pop(0) if rules.double_rescue else 0, "free": more.pop() if more else 0}
        chart = next(sheet.chart for sheet in sheets if all(hand[name] >= n for name, n in sheet.when.items()))
        row = chart.pairs[value_name(pair)] if pair else (chart.soft if soft else chart.hard).get(str(total), {})
        moves = map(ACTIONS.index, row.get(column, []))
        return next((move for move in moves if mask[move]), ACTIONS.index("decline" if offer else "stay"))

    return policy


@pytest.mark.parametrize("table", ["classic", "macau", "spanish-21", "free-bet", "double-exposure"])
def test_a_policy_sees_enough_to_play_basic_strategy_and_gets_its_exact_value(table):
    env, shoe = BlackjackEnv(table), blackjack.analyse_shoe(table)
    assert env.value_of(by_the_sheets(shoe.sheets, env.rules)) == pytest.approx(shoe.basic_ev, abs=1e-12)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "observations", "reward"),
    [
        ("spanish-21", "2S 9H 3S 9C 4S 5S", "double double surrender", [(9, 0, 0), (9, 0, 1), (9, 0, 2)], -2),
        ("spanish-21", "6S 9H 7S 9C 8S", "hit", [(9, 0, 0)], 3),
        ("free-bet", "8S 9H 8D 9C KS 2S 5S", "split stay double", [(9, 0, 0), (9, 0, 0), (9, 0, 1)], 0),
        ("double-exposure", "KS 6H 9S AC", "stay", [(17, 0, 1)], 1),
    ],
)
def test_a_round_of_each_variant(table, cards, moves, observations, reward, monkeypatch):
    stacked = played(table, cards)
    monkeypatch.setattr(Game, "start", lambda *_: stacked)
    env, seen = BlackjackEnv(table, exact_values=True), []
    observation, info = env.reset()
    for action in map(ACTIONS.index, moves.split()):
        seen.append(observation[4:])
        assert np.isfinite(info["values"][action])
        observation, paid, over, _, info = env.step(action)
    assert (seen, paid, over) == (observations, reward, True)
    assert observation in env.observation_space


def test_bad_options_and_actions_are_refused_by_name():
    with pytest.raises(InvalidInput, match="Did you mean 'reno'"):
        make(table="renno")
    with pytest.raises(ValueError, match="does not render"):
        BlackjackEnv(render_mode="human")
    env = make(render_mode=None)
    env.reset()
    with pytest.raises(ValueError, match="0 to 6"):
        env.step(7)


def test_rules_may_be_a_rule_string():
    rules = BlackjackEnv(rules="2D H17 LS").rules
    assert (rules.decks, rules.dealer_hits_soft_17, rules.surrender) == (2, True, True)
