"""The fixture was written with the clock in the year 2500, so nothing in it expires.

It is replayed with the clock stopped at its last write, because a room deals only once its bets' times have passed.
"""

from blackjack.storage.location import prepare_database
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_3


def test_games_rooms_and_tournaments_continue(shared_location):
    FORMAT_3.replay_against(FORMAT_3.install_at(shared_location))


def test_deletions_that_were_interrupted_are_finished(tmp_path):
    file = FORMAT_3.install_at(str(tmp_path / "blackjack.db"))
    prepare_database(file)
    orphans = "SELECT serial FROM rounds WHERE game NOT IN (SELECT id FROM games UNION SELECT game FROM seats)"
    orphans += " AND COALESCE(player, '') NOT IN (SELECT id FROM players)"
    before, doomed = set(run_sql(file, "SELECT serial FROM rounds")), set(run_sql(file, orphans))
    with Server(database=file):
        wait_for(lambda: not run_sql(file, "SELECT id FROM deletions"), "the deletions to finish")
    assert doomed and set(run_sql(file, "SELECT serial FROM rounds")) == before - doomed
