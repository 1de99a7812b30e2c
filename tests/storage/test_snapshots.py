import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.sessions.solo import Solo
from blackjack.storage.snapshots import dump_finished_round, dump_game, load_finished_round, load_game
from tests.notation import after, played, rules_of
from tests.servers import Server
from tests.storage.direct import run_sql
from tests.strategies import any_rules, random_table_play
from tests.web.calling import Caller, path_of

owners = st.sampled_from([None, "id"])
set_ups = st.sampled_from(["standard", "custom_rules", "stacked"])


@settings(max_examples=60)
@given(any_rules, st.randoms(use_true_random=True), owners, set_ups)
def test_any_game_and_its_rounds_come_back_as_they_were(rules, random, owner, set_up):
    for _, _, game in random_table_play(rules, random, 60):
        saved = Solo("game", "reno", set_up, owner, game._replace(shared=False))  # only a room is shared
        assert load_game("game", dump_game(saved)) == saved
        if game.round and game.round.finished:
            loaded = load_finished_round("game", 1, 0.0, dump_finished_round("reno", rules, game.round, 3))
            assert (loaded.table, loaded.rules, loaded.round, loaded.seat) == ("reno", rules, game.round, 3)


@given(st.floats(0, 1))
def test_stacked_cards_and_any_penetration_come_back_exactly(penetration):
    saved = Solo("game", "reno", "stacked", None, played("reno", "8S 6H 8D 10C", "deal split", penetration=penetration))
    assert load_game("game", dump_game(saved)) == saved


def test_a_snapshot_does_not_grow_with_the_rounds_played():
    game, sizes = played("classic"), []
    for _ in range(500):
        game = after(game, "deal stay")
        sizes.append(len(dump_game(Solo("game", "classic", "stacked", None, game))))
    assert max(sizes[-100:]) < 1.2 * max(sizes[:100])


def test_a_rule_that_is_newer_than_a_snapshot_has_its_default():
    stored = json.loads(dump_game(Solo("game", "reno", "stacked", None, played("reno"))))
    del stored["rules"]["dealer_hits_soft_17"]
    assert load_game("game", json.dumps(stored)).game.rules == rules_of("reno", dealer_hits_soft_17=False)


@pytest.mark.parametrize(
    ("rule", "named"), [('"free_bets":true,"ties":"push"', "free_bets"), ('"ties":"half"', "ties")]
)
def test_a_game_or_round_with_an_unknown_rule_is_refused_and_left_as_it_is(tmp_path, rule, named):
    file = tmp_path / "blackjack.db"
    with Server(database=file) as server:
        api = Caller(server).signed_in()
        game, other = api.play("deal", table="simple"), api.play()
        api.ok("POST", path_of(game, "/new"))
        for table, column in [("games", "state"), ("rounds", "snapshot")]:
            run_sql(file, f"""UPDATE {table} SET {column} = replace({column}, '"ties":"push"', '{rule}')""")
        before = run_sql(file, "SELECT * FROM games")
        for method, tail in [("GET", ""), ("POST", "/deal"), ("POST", "/new"), ("DELETE", "")]:
            assert named in api.refused("unknown_rule", method, path_of(game, tail))["detail"]
        api.refused("unknown_rule", "GET", "/me/rounds")
        assert run_sql(file, "SELECT * FROM games") == before
        assert api.act(other, "shuffle")["version"] == 1
