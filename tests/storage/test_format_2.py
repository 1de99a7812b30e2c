"""The fixture was made by a clock that is centuries ahead, so that no one in its rooms runs out of time."""

from tests.storage.formats import FORMAT_2


def test_it_opens_and_plays_on(shared_location):
    FORMAT_2.replay_at(FORMAT_2.put_at(shared_location))
