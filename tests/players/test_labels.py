"""No name can pass for another kind of seat."""

import pytest

from blackjack.players.labels import bot_label, checked_nickname, person_label
from blackjack.players.names import InvalidName

DISGUISES = [
    *("Bot I", "Bot \u0406", "Lucky (\u0261uest)", "\u13bdou", "\u028f\u1d0f\u1d1c"),
    *(
        "You",
        " y o u ",
        "YOU.",
        "Y0u",
        "\uff39\uff4f\uff55",
        "\u0423\u043eu",
        "Y\u00f3u",
        "Yo\u200du",
        "Dealer",
        "DeaIer",
    ),
    *("Bot", "bot 1", "BOT12", "Bot l", "\u0412\u043e\u0442 2", "Bot\u2800 3", "Guest 4", "Lucky (guest)", "Ace (You)"),
]


@pytest.mark.parametrize("name", DISGUISES)
def test_a_disguise_is_refused_as_a_nickname_and_marked_as_a_players_name(name):
    with pytest.raises(InvalidName, match="look like"):
        checked_nickname(name)
    assert person_label(0, name, None).endswith(" (player)")


@pytest.mark.parametrize(
    "name", ["Lucky", "Young", "Bottom", "Robot 2", "\u674e\u5c0f\u9f99", "\u041b\u0435\u0432", "<b>7"]
)
def test_other_names_are_shown_as_they_are_and_a_nickname_is_shown_as_a_guests(name):
    assert (person_label(0, name, None), person_label(0, None, checked_nickname(name))) == (name, f"{name} (guest)")


def test_seats_without_a_name_are_numbered_from_one():
    assert (bot_label(0), person_label(4, None, None)) == ("Bot 1", "Guest 5")


def test_spaces_cannot_push_the_rest_of_a_name_out_of_sight():
    for blank in " \u2800\u3164\u115f":
        assert person_label(0, f"Bot 1{blank * 20}x", None) == checked_nickname(f"Bot 1{blank * 20}x") == "Bot 1 x"


@pytest.mark.parametrize("nickname", ["", " ", "x" * 33, "a/b", "\x1b[2J", "a\nb", "\u202eabc", "\u2800", ".."])
def test_a_nickname_follows_the_rules_for_names(nickname):
    with pytest.raises(InvalidName):
        checked_nickname(nickname)
