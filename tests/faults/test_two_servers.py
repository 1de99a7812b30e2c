import subprocess
import sys
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.faults.playing import assert_books_balance, client, done, new_game, next_move, together
from tests.servers import Server
from tests.storage.direct import FORMAT, run_sql

OPEN_ON_CUE = """
import sys, blackjack.storage.postgres
from blackjack.storage.location import prepare_database
print("ready", flush=True)
for line in sys.stdin:
    prepare_database(line.strip())
    print("opened", flush=True)
"""


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_database()
    else:
        location = tmp_path_factory.mktemp("shared") / "blackjack.db"
    with ExitStack() as stack:
        yield together(stack.enter_context, [Server(database=location), Server(database=location)])


@pytest.mark.parametrize("owner", [None, "Ada"])
def test_eight_clients_on_one_game_each_get_versions_of_their_own(servers, owner):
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
            state = done(there.get(path))
            if reply.is_success:
                versions.append(reply.json()["version"])
                assert state == reply.json() or state["version"] > versions[-1]
        return versions

    assert sorted(version for versions in together(play, range(8)) for version in versions) == list(range(1, 65))
    last, same = (done(server.http.get(path, headers=first.headers)) for server in servers)
    assert last == same and last["version"] == 64
    if owner:
        assert_books_balance(first, last)


def test_people_who_take_one_new_name_at_once_are_one_player(servers):
    names, cue = [f"Twin {n}" for n in range(10)], Barrier(4)
    before = done(servers[0].http.get("/players"))["total"]

    def take_each(server):
        with client(server) as http:
            return [(cue.wait(60), http.post("/players", json={"name": name}))[1] for name in names]

    for replies in zip(*together(take_each, servers * 2), strict=True):
        assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 201]
        tokens = [{"authorization": f"Bearer {reply.json()['token']}"} for reply in replies]
        game = done(servers[0].http.post("/games", headers=tokens[0]))
        assert all(done(servers[1].http.get(f"/games/{game['id']}", headers=token)) == game for token in tokens)
    assert done(servers[1].http.get("/players"))["total"] == before + len(names)


def test_servers_that_start_at_once_migrate_a_new_database_once(postgres, tmp_path):
    locations = [postgres.new_schema() for _ in range(2)] + [tmp_path / f"{n}/blackjack.db" for n in range(6)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        starters = [stack.enter_context(subprocess.Popen([sys.executable, "-c", OPEN_ON_CUE], **pipes)) for _ in "abcd"]
        assert {starter.stdout.readline() for starter in starters} == {"ready\n"}
        for location in locations:
            for starter in starters:
                print(location, file=starter.stdin, flush=True)
            assert {starter.stdout.readline() for starter in starters} == {"opened\n"}
            assert run_sql(location, "SELECT * FROM alembic_version") == [(FORMAT,)]
