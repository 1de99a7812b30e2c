import pytest

from blackjack.players.names import InvalidName, checked_new_name, name_key
from blackjack.players.passwords import hash_password, password_matches
from tests.faults.playing import assert_unavailable
from tests.servers import Server
from tests.storage.direct import run_sql


@pytest.mark.parametrize("name", ["Zoë", "李", "x" * 32, "a.b", "=1+1", "<b>", "می\u200cروم", "👩\u200d🚀", "a b"])
def test_a_name_in_any_script_is_accepted_as_typed(name):
    assert checked_new_name(f"  {name} ") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "1 to 32"),
        ("x" * 33, "has 33"),
        ("a\nb", "U.000A"),
        ("a\0", "U.0000"),
        ("a\u202eb", "U.202E"),
        ("a/b", "slash"),
        ("a\uff0fb", "slash"),
        ("\u2100", "slash"),
        ("..", "dots"),
        ("\u2026", "dots"),
        ("a\u200b", "U.200B"),
        ("\u200d", "seen"),
        ("\u3164", "seen"),
        ("\ufe00", "seen"),
        ("\U000e0100\u2800", "seen"),
        (".\ufe0f", "dots"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(InvalidName, match=cause):
        checked_new_name(name)


@pytest.mark.parametrize(("one", "other"), [("Zoë", " ZOE\u0308 "), ("Straße", "STRASSE"), ("\uff21ce", "ace")])
def test_two_spellings_are_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize("mark", "\u200d\u200c\ufe0f\ufe00\u034f\u180e\u180b\u3164\u17b4\U000e0061\U000e0100")
def test_an_invisible_character_does_not_make_a_different_name(mark):
    for name in ("Alice", "Zoe\u0308", "李小龙", "Al Ice"):
        assert {name_key(name[:at] + mark + name[at:]) for at in range(len(name) + 1)} == {name_key(name)}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("می\u200cروم", "میروم"),
        ("क्\u200dष", "क्ष"),
        ("👩\u200d🚀", "👩🚀"),
        ("🏳\ufe0f\u200d🌈", "🏳🌈"),
        ("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "🏴"),
    ],
)
def test_a_joiner_that_changes_how_a_name_looks_makes_a_different_name(one, other):
    assert name_key(checked_new_name(one)) != name_key(other)


def test_a_lack_of_memory_is_not_a_wrong_password(tmp_path):
    with Server(database=tmp_path / "b.db") as server:
        credentials = {"name": "Ada", "password": "right"}
        assert server.http.post("/players", json=credentials).status_code == 201
        swap = "UPDATE players SET password = replace(password, 'm={},', 'm={},')"
        run_sql(tmp_path / "b.db", swap.format(65536, 1))  # too little memory for Argon2 to run
        for _ in range(11):
            assert_unavailable(server.http.post("/players", json=credentials))
        run_sql(tmp_path / "b.db", swap.format(1, 65536))
        assert server.http.post("/players", json=credentials).status_code == 200


def test_a_password_matches_however_its_accent_is_spelt():
    hashed = hash_password("café")
    assert hashed.startswith("$argon2id$")
    assert [password_matches(hashed, typed) for typed in ("cafe\u0301", "cafe", "CAFÉ")] == [True, False, False]
