import asyncio
from dataclasses import replace

import pytest

from blackjack.casino import progress
from blackjack.coach.grading import Grading, cost_of
from blackjack.game.counting import System
from blackjack.game.money import Money
from blackjack.sessions.set_up import SetUp
from blackjack.storage import rounds, schema
from blackjack.use_cases.errors import NotFound
from tests.casino.house import LOSS, WIN, House
from tests.notation import rules_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio

BASIC = Grading("basic")


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(progress, "_BATCH", 4)


def figures(report):
    return [(date, day.rounds, day.decisions, day.mistakes, day.net) for date, day in sorted(report.days.items())]


async def test_days_and_cells_come_out_the_same_whenever_they_are_asked_for(house, ada, bo):
    for player in (ada, bo):
        house.now = 1_800_000_000.0
        for cards, moves, days in [
            (LOSS, "stay", 0),
            ("10S AH 9D 7C", "insure stay", 2),
            (LOSS, "surrender", 0),
            (WIN, "stay", 1),
        ]:
            house.wait(days=days)
            await house.ranked(player, cards, f"deal {moves}", "vegas-strip", 10)
            await house.progress.of(ada, BASIC, 1)
    for player in (ada, bo, bo):
        report = await house.progress.of(player, BASIC, None)
        assert figures(report) == [
            ("2027-01-15", 1, 1, 1, Money(-100)),
            ("2027-01-17", 2, 3, 1, Money(0)),
            ("2027-01-18", 1, 1, 0, Money(100)),
        ]
        sixteen, insurance = ("hard", "16", "10"), ("insurance", None, "A")
        assert (report.total.met[sixteen], +report.total.missed) == (2, {sixteen: 1, insurance: 1})
        assert report.total.cost == pytest.approx(
            sum(cost_of(one.verdicts) for one in await house.graded(player, "basic"))
        )
        recent = await house.progress.of(player, BASIC, 2)
        assert (figures(recent), +recent.total.missed) == (figures(report)[1:], {insurance: 1})


async def test_a_later_call_reads_only_the_rounds_since(house, ada, monkeypatch):
    game = await house.ranked(ada, WIN, "deal stay " * 10)
    await house.progress.of(ada, BASIC, None)
    read, readable = [], rounds.readable
    monkeypatch.setattr(rounds, "readable", lambda rows: read.extend(rows) or readable(rows))
    await house.moves(ada, game, "deal stay")
    assert (await House(house.database).progress.of(ada, BASIC, None)).total.rounds == 11
    assert [row.number for row in read] == [11]


async def test_no_round_is_lost_or_counted_twice_while_games_and_reports_run_at_once(house, ada):
    custom = SetUp("classic", replace(rules_of("classic"), decks=2))
    games = [await house.start(ada), *[(await house.play.start(ada, custom)).id for _ in range(3)]]
    playing = asyncio.gather(*(house.moves(ada, game, "deal stay " * 12) for game in games))

    async def ask(server):
        while not playing.done():
            await server.progress.of(ada, BASIC, None)
            await asyncio.sleep(0)

    await asyncio.gather(playing, ask(house), ask(House(house.database)))
    total = (await house.progress.of(ada, BASIC, None)).total
    assert (total.rounds, total.decisions) == (48, 48)


async def test_a_long_report_yields_to_other_requests_even_if_its_reviews_are_stored(house, ada):
    await house.ranked(ada, WIN, "deal stay " * 12)
    await house.graded(ada)
    report = asyncio.create_task(house.progress.of(ada, BASIC, None))
    await asyncio.sleep(0)
    assert not report.done()
    assert (await report).total.rounds == 12


async def test_a_damaged_round_does_not_hide_the_others(house, ada):
    game = await house.ranked(ada, WIN, "deal stay " * 6)
    damage = schema.rounds.update().where(schema.rounds.c.number == 2).values(snapshot='{"rules": []}')
    await house.database.write(lambda tx: tx.execute(damage).close())
    assert (await house.progress.of(ada, BASIC, None)).total.rounds == len(await house.graded(ada)) == 5
    with pytest.raises(NotFound):
        await house.history.round_of_game(ada, game, 2)


async def test_only_a_few_gradings_are_stored_and_all_are_deleted_with_the_player(house, ada, monkeypatch):
    monkeypatch.setattr(progress.progress, "_MAX_GRADINGS", 2)
    await house.ranked(ada, WIN, "deal stay")
    for grading in (BASIC, Grading("perfect"), Grading("counting", System((0,) * 10)), BASIC):
        assert (await house.progress.of(ada, grading, None)).total.rounds == 1
    assert len((await contents(house.database))["progress"]) == 2 * 2
    await house.accounts.delete(ada)
    assert not (await contents(house.database))["progress"]
