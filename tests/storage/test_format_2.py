"""The fixture's timestamps are centuries in the future, so that no turn in its rooms times out."""

from tests.storage.formats import FORMAT_2


def test_games_continue_after_the_upgrade(shared_location):
    FORMAT_2.replay_against(FORMAT_2.install_at(shared_location))
