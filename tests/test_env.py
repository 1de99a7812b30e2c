"""The Gymnasium environment."""

import copy
import pickle
from random import Random
from statistics import fmean, stdev

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

import blackjack
from blackjack.coach.count import count_of
from blackjack.env import ACTIONS, BlackjackEnv
from blackjack.game import dealer
from blackjack.game.cards import value_name
from blackjack.game.counting import SYSTEMS
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import SECRET_BYTES
from blackjack.game.tables import TABLES
from blackjack.inputs.base import InvalidInput
from tests.notation import as_json
from tests.strategies import pick, random_rules

STAY, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(7)


def make(**options):
    return gymnasium.make("blackjack.env:Blackjack-v0", **options)


@pytest.mark.parametrize(
    "options", [{}, {"table": "macau", "count": "ko", "exact_values": True}, {"table": "double-exposure"}]
)
def test_it_passes_gymnasiums_own_check(options):
    check_env(make(**options, render_mode="ansi").unwrapped)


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
        total, soft, pair, cards, up, offer, *more = observation
        column = f"{'soft' if more.pop(0) else 'hard'} {up}" if rules.dealer_cards_exposed else value_name(up)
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
def test_a_round_of_each_variant(table, cards, moves, observations, reward):
    env, seen = BlackjackEnv(table, exact_values=True), []
    observation, info = env.reset(options={"cards": cards})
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
    for action in (7, -1, 1.0, "hit", None, [1]):
        with pytest.raises(ValueError, match="0 to 6"):
            env.step(action)


def test_stable_baselines_can_ask_for_pictures_and_go_on_without():
    with pytest.warns(UserWarning, match="rgb_array"), pytest.raises(TypeError):
        make(render_mode="rgb_array")


def test_rules_may_be_a_rule_string():
    rules = BlackjackEnv(rules="2D H17 LS").rules
    assert (rules.decks, rules.dealer_hits_soft_17, rules.surrender) == (2, True, True)


@pytest.mark.parametrize("rules", [*TABLES, *range(12)])
def test_it_deals_allows_counts_and_pays_as_a_game_does(rules):
    """At each table and under random rules, with some rounds left unfinished."""
    random = Random(rules)
    rules = TABLES[rules].rules if rules in TABLES else random_rules(random)
    system = random.choice(list(SYSTEMS.values()))
    env = BlackjackEnv(rules=as_json(rules), count=system.name, render_mode="ansi")
    game = Game.start(rules, np.random.default_rng(1).bytes(SECRET_BYTES))
    for number in range(150):
        observation, info = env.reset(seed=None if number else 1)
        game, over = game.walk_away().act(SOLO, "deal"), False
        while not over and random.random() < 0.95:
            moves = game.round.allowed_moves(rules) or ("stay",)
            assert {ACTIONS[action] for action in np.flatnonzero(info["action_mask"])} == set(moves)
            assert not game.open_round or observation[0] == game.round.active_hand.total
            assert f"{game.round.dealer.cards[0].code} " in env.render().splitlines()[0]
            move = pick(random, moves)
            observation, reward, over, _, info = env.step(ACTIONS.index(move))
            game = game.act(SOLO, move) if game.open_round else game
            assert (over, observation[-1]) == (game.round.finished, np.clip(count_of(game, system).count, -30, 30))
        if over:
            *_, end = dealer.replay(rules, game.round)  # with a stake, even at a table without betting
            assert reward == end.boxes[0].net.tenths / end.boxes[0].bet.tenths


def test_a_seed_deals_what_it_dealt_in_the_last_release():
    played = list(episodes(make(table="reno"), lambda observation, _: int(observation[0] < 17), 200))
    assert (played[-1][0][0][0], sum(reward for _, reward in played)) == ((10, 0, 0, 2, 4, 0), -35.0)


@pytest.mark.parametrize(("cards", "reward"), [("10S 10H KS 9S", 1), ("AS 10H KS 9S", 1.5), ("9S KH 9D AS", -1)])
def test_a_round_pays_once_even_if_it_has_no_decision(cards, reward):
    env = make(table="reno")
    env.reset(options={"cards": cards})
    observation, *result, _ = env.step(STAY)
    assert result == [reward, True, False]
    with pytest.warns(UserWarning, match="Call reset"):
        assert env.step(HIT)[:4] == (observation, 0, True, False)
    env.reset(options={"cards": cards})
    assert env.step(STAY)[1] == reward


def test_it_needs_a_reset_that_succeeds_and_then_works():
    env = make(render_mode="ansi")
    with pytest.raises(ValueError, match="option"):
        env.reset(options={"bet": 5})
    for call in (lambda: env.step(STAY), env.render, env.get_wrapper_attr("action_masks")):
        with pytest.raises(gymnasium.error.ResetNeeded):
            call()
    env.reset(options={"cards": "10S 10H KS 9S"})
    assert env.step(STAY)[1:3] == (1, True)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_vector_pays_each_round_once_and_gives_its_masks(mode):
    envs = gymnasium.vector.SyncVectorEnv([lambda: make(table="reno")] * 2, autoreset_mode=mode)
    _, info = envs.reset(seed=1, options={"cards": "AS 10H KS 9S  10S 10D KD 9D  10C 7D KC QD"})
    total = 0
    for _ in range(3 if mode == AutoresetMode.NEXT_STEP else 2):
        assert np.array_equal(np.stack(envs.call("action_masks")), info["action_mask"])
        _, rewards, over, _, info = envs.step([STAY, STAY])
        total += rewards
        if mode == AutoresetMode.DISABLED:
            _, info = envs.reset(options={"reset_mask": over})
    assert total.tolist() == [2.5, 2.5]


def test_masks_are_booleans_that_the_caller_may_change():
    env = gymnasium.wrappers.FlattenObservation(make(table="vegas-strip"))
    for _ in range(2):
        _, info = env.reset(options={"cards": "8S 6H 8D 9C"})
        mask = env.get_wrapper_attr("action_masks")()
        assert (mask.dtype, mask.tolist()) == (bool, [True] * 5 + [False] * 2)
        mask[:] = info["action_mask"][:] = 0


def test_cards_take_the_forms_that_a_game_takes():
    shown = blackjack.new_game(cards="10S 5H 6D").deal()
    codes = ["10S", "5H", "6D"]
    from_state = [shown.hands[0].cards[0], shown.dealer.cards[0], {"rank": 6, "suit": "diamonds"}]
    for cards in ("10s, 5h, 6d", codes, tuple(codes), np.array(codes), from_state):
        assert BlackjackEnv().reset(options={"cards": cards})[0] == (16, 0, 0, 2, 5, 0)


def test_stacked_cards_start_a_shoe_and_its_count_and_later_rounds_go_on_from_it():
    env = BlackjackEnv("reno", count="ko")
    env.reset(seed=1)
    assert env.reset(options={"cards": "2S 3S 4S KS 10S  5S 6S 5H AS"})[0] == (6, 0, 0, 2, 3, 0, 3)
    assert env.reset(options={"cards": None})[0] == (10, 0, 5, 2, 6, 0, 4)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"card": "AS"}, "no option 'card'. Did you mean 'cards'"),
        ({"cards": "AS", 1: None}, "no option '1'"),
        ("AS KS", "must be a dict"),
        ({"cards": "AS AS"}, "cards: AS appears 2 times"),
        ({"cards": "A K"}, "cards: .*suit"),
        ({"cards": {"AS"}}, "cards: must be text"),
    ],
)
def test_a_bad_reset_changes_nothing(options, message):
    env = BlackjackEnv("reno", count="hi-lo")
    env.reset(seed=1)
    untouched = copy.deepcopy(env)
    with pytest.raises(ValueError, match=message) as refusal:
        env.reset(seed=2, options=options)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    ours, theirs = ([one.step(HIT)[:3], one.reset(options={"cards": "AS"})[0]] for one in (env, untouched))
    assert ours == theirs


def test_it_renders_the_round_and_shows_the_hole_card_only_at_the_end():
    env = make(table="vegas-strip", count="ko", render_mode="ansi")
    env.reset(options={"cards": "8S AH 8D 7C 3S KS QS"})
    env.step(INSURE), env.step(SPLIT), env.step(DOUBLE)
    assert env.render().splitlines() == [
        "Dealer  AH ?? (soft 11)",
        "Hand 1  8S 3S KS (21), doubled",
        "Hand 2  8D QS (18), to play",
        "Insured for half a bet",
        "Count   -22",
        "Actions 0 stay, 1 hit, 2 double",
    ]
    env.step(STAY)
    assert env.render().splitlines() == [
        "Dealer  AH 7C (soft 18)",
        "Hand 1  8S 3S KS (21), doubled, win +2",
        "Hand 2  8D QS (18), push 0",
        "Insured -0.5",
        "Count   -21",
        "Reward  +1.5",
    ]


@pytest.mark.parametrize(
    ("table", "shown"), [("reno", "9H ?? (9)"), ("european", "9H (9)"), ("double-exposure", "9H 7C (16)")]
)
def test_a_round_with_no_decision_is_rendered_as_dealt_until_its_step(table, shown):
    env = make(table=table, render_mode="ansi")
    env.reset(options={"cards": "AS 9H KS 7C"})
    assert env.render() == f"Dealer  {shown}\nYou     AS KS (soft 21)\nActions 0 stay\n"


def hits_below(total):
    return lambda observation, _: int(observation[0] < total)


def counter(observation, _):
    return int(observation[0] < (12 if observation[6] >= 3 else 17))


def test_a_policy_is_valued_with_the_count_only_if_that_changes_no_move_or_is_fixed():
    plain, counting = BlackjackEnv("simple"), BlackjackEnv("simple", count="hi-lo")
    assert counting.value_of(counter, count=3) == plain.value_of(hits_below(12))
    assert counting.value_of(counter, count=0) == counting.value_of(hits_below(17)) == plain.value_of(hits_below(17))
    assert counting.value_of(reckless) == plain.value_of(reckless)  # it takes only the six usual parts
    with pytest.raises(ValueError, match=r"depends on the count.*count=0"):
        counting.value_of(counter)
    with pytest.raises(ValueError, match="from -30 to 30"):
        counting.value_of(counter, count=0.5)
    for count in (None, 0):
        with pytest.raises(ValueError, match='count="hi-lo"'):
            plain.value_of(counter, count=count)


def test_a_policys_actions_are_read_as_a_step_reads_them():
    env = BlackjackEnv("simple")
    assert env.value_of(lambda *_: np.int64(SPLIT)) == env.value_of(lambda *_: STAY)
    for action in (7, -1, "hit", None):
        with pytest.raises(ValueError, match=r"policy .* is not an action"):
            env.value_of(lambda *_, action=action: action)
