"""The fixture's timestamps are centuries in the future, so that no turn in its rooms times out."""

from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_2


def test_games_continue_after_the_upgrade(shared_location):
    FORMAT_2.replay_against(FORMAT_2.install_at(shared_location))


def test_reviews_and_progress_from_before_the_sheets_are_computed_again(tmp_path):
    file = FORMAT_2.install_at(str(tmp_path / "blackjack.db"))
    # Spoil what is cached, as an outdated basic strategy would. The recorded replies then show if it is served.
    run_sql(
        file,
        """UPDATE rounds SET review = replace(review, '"basic":"surrender"', '"basic":"stay"')""",
        "UPDATE progress SET figures = '[2,2,0,0,0]'",
    )
    assert run_sql(file, 'SELECT 1 FROM progress, rounds WHERE review LIKE \'%"best":"surrender"%"basic":"stay"%\'')
    FORMAT_2.replay_against(file)
