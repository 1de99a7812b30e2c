"""One client's expensive requests do not starve other clients."""

import asyncio
import json
import re
import socket
from contextlib import ExitStack, aclosing
from threading import Event

import pytest
from sqlalchemy import func, select

from blackjack.casino.caller import CALLER
from blackjack.casino.queue import FairQueue
from blackjack.storage.location import open_database
from blackjack.storage.records import Board
from blackjack.use_cases.errors import CallerDisconnected, ServerBusy
from tests.casino.house import WIN, House, Someone
from tests.faults.playing import client, in_parallel
from tests.servers import Server, wait_for
from tests.storage.direct import connected, run_sql


async def outcomes(callers, capacity, cancelled=()):
    """Queue one job per caller while the first is running. Returns each job's error type, and the run order."""
    queue, ran, may_finish = FairQueue("jobs", capacity), [], Event()

    async def submit(caller):
        CALLER.set(caller)
        await queue.run(lambda: (may_finish.wait(60), ran.append(caller.address)))

    jobs = [asyncio.create_task(submit(caller)) for caller in callers]
    await asyncio.sleep(0)
    for index in cancelled:
        jobs[index].cancel()
    may_finish.set()
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert await queue.run(lambda: "free again") == "free again"
    return [type(error) if error else None for error in results], "".join(ran)


@pytest.mark.anyio
async def test_addresses_take_turns_and_the_one_with_most_jobs_is_rejected():
    assert await outcomes(map(Someone, "aaaaaabc"), capacity=5) == (
        [*[None] * 3, *[ServerBusy] * 3, None, None],
        "aabca",
    )


@pytest.mark.anyio
async def test_a_job_is_dropped_once_no_one_waits_for_it():
    callers = [Someone("a"), Someone("b", left=True), Someone("c"), Someone("d")]
    assert await outcomes(callers, 9, cancelled=[2]) == ([None, CallerDisconnected, asyncio.CancelledError, None], "ad")


def test_a_flood_of_sign_ups_does_not_block_other_addresses():
    with Server("--forwarded-allow-ips", "127.0.0.1", "--access-log") as server, ExitStack() as stack:
        for number in range(60):
            stack.enter_context(
                send_without_reading(server, "/players", {"name": f"n{number}", "password": "x"}, "192.0.2.1")
            )
        wait_for(lambda: '" 503 ' in server.log, "the queue to fill")

        def sign_in(number):
            with client(server) as http:
                body = {"name": f"other {number}", "password": "y"}
                return http.post("/players", json=body, headers={"X-Forwarded-For": "192.0.2.2"}).status_code

        assert in_parallel(sign_in, range(4)) == [201] * 4
        assert server.log.count('192.0.2.1 "POST /players" 201') < 20


def send_without_reading(server, path, body, address="192.0.2.1"):
    connection, content = socket.create_connection(("127.0.0.1", server.port)), json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {address}\r\nContent-Length: {len(content)}"
    connection.sendall(f"{head}\r\n\r\n{content}".encode())
    return connection


def test_queued_analyses_are_dropped_when_their_clients_disconnect():
    with Server("--access-log") as server:
        with ExitStack() as stack:
            for fives in range(24):
                stack.enter_context(
                    send_without_reading(server, "/analysis/shoe", {"table": "vegas-strip", "seen": {"5": fives}})
                )
            wait_for(lambda: "/analysis/shoe" in server.log, "the first answer")
        wait_for(lambda: server.log.count("/analysis/shoe") == 24, "the queue to empty")
        assert re.findall(r'shoe" (\d+)', server.log).count("499") > 12


@pytest.mark.anyio
async def test_deep_pages_are_read_one_at_a_time_and_those_past_the_end_not_at_all(postgres):
    url = postgres.new_schema()
    async with aclosing(open_database(url)) as database:
        house = House(database)
        run_sql(url, "INSERT INTO tallies VALUES ('players:*', 100000)")
        with connected(url) as other:
            other.exec_driver_sql("LOCK TABLE records")
            deep = asyncio.gather(*(house.accounts.high_scores(Board(), 50, 99_000) for _ in range(24)))
            assert await house.accounts.high_scores(Board(), 50, 999_999_999) == ([], 100_000)
            await asyncio.sleep(0.5)
            assert run_sql(url, "SELECT count(*) FROM pg_locks WHERE NOT granted") == [(1,)]
        assert len(await deep) == 24


@pytest.mark.anyio
async def test_a_locked_game_and_many_long_reads_do_not_block_other_work(postgres):
    url = postgres.new_schema()
    async with aclosing(open_database(url)) as database:
        house = House(database)
        ada, locked = await house.player("Ada"), await house.ranked(None, WIN)
        with connected(url) as other:
            other.exec_driver_sql("UPDATE games SET version = version")
            other.execute(select(func.pg_advisory_xact_lock(1)))
            wait = select(func.pg_advisory_xact_lock_shared(1))
            slow = [database.read(lambda tx: tx.execute(wait).all(), lengthy=True) for _ in range(24)]
            waiting = asyncio.gather(*slow, *(house.play.act(None, locked, "shuffle") for _ in range(24)))
            await asyncio.sleep(1.2)  # until the long reads have sent their first ping
            game = await house.start(ada)
            await house.moves(ada, game, "deal stay")
            await house.play.quit(ada, game)
            assert (await house.status()).games == 1
        assert len(await waiting) == 48  # none timed out, so the other work did not wait for them
