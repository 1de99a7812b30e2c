from contextlib import ExitStack
from threading import Barrier

import pytest

from blackjack.storage.location import prepare_database
from tests.faults.playing import assert_record_matches_game, client, in_parallel, new_game, next_move, ok_json
from tests.forking import fork_context
from tests.servers import Server
from tests.storage.direct import FORMAT, run_sql


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_schema()
    else:
        location = tmp_path_factory.mktemp("shared") / "blackjack.db"
    with ExitStack() as stack:
        yield in_parallel(stack.enter_context, [Server(database=location), Server(database=location)])


@pytest.mark.parametrize("owner", [None, "Ada"])
def test_concurrent_moves_on_one_game_get_distinct_versions(servers, owner):
    first = client(servers[0], owner)
    start = new_game(first, table="vegas-strip")
    path = f"/games/{start['id']}"

    def play(number):
        here, there = client(servers[number % 2]), client(servers[1 - number % 2])
        here.headers = there.headers = first.headers
        state, versions = start, []
        while len(versions) < 8:
            reply = here.post(next_move(state))
            assert reply.status_code in (200, 409), reply.text
            state = ok_json(there.get(path))
            if reply.is_success:
                versions.append(reply.json()["version"])
                assert state == reply.json() or state["version"] > versions[-1]
        return versions

    assert sorted(version for versions in in_parallel(play, range(8)) for version in versions) == list(range(1, 65))
    last, same = (ok_json(server.http.get(path, headers=first.headers)) for server in servers)
    assert last == same and last["version"] == 64
    if owner:
        assert_record_matches_game(first, last)


def test_concurrent_registrations_of_one_name_create_one_player(servers):
    names, barrier = [f"Twin {n}" for n in range(10)], Barrier(4)
    before = ok_json(servers[0].http.get("/players"))["total"]

    def register_each(server):
        with client(server) as http:
            return [(barrier.wait(60), http.post("/players", json={"name": name}))[1] for name in names]

    for replies in zip(*in_parallel(register_each, servers * 2), strict=True):
        assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
        tokens = [{"authorization": f"Bearer {reply.json()['token']}"} for reply in replies]
        game = ok_json(servers[0].http.post("/games", headers=tokens[0]))
        assert all(ok_json(servers[1].http.get(f"/games/{game['id']}", headers=token)) == game for token in tokens)
    assert ok_json(servers[1].http.get("/players"))["total"] == before + len(names)


def test_servers_that_start_at_once_migrate_a_new_database_once(postgres, tmp_path):
    locations = [postgres.new_schema() for _ in range(2)] + [tmp_path / f"{n}/blackjack.db" for n in range(6)]
    with fork_context().Pool(4) as processes:
        for location in locations:
            names = processes.map(prepare_database, [str(location)] * 4, chunksize=1)
            assert sum(name.endswith("which is new") for name in names) == 1
            assert run_sql(location, "SELECT * FROM alembic_version") == [(FORMAT,)]
