import pytest

from blackjack.players.names import BadName, checked_name, name_key
from blackjack.players.passwords import hash_password, password_matches


@pytest.mark.parametrize("name", ["Zoë", "李", "x" * 32, "a.b", "=1+1", "<b>", "می\u200cروم", "👩\u200d🚀", "a b"])
def test_a_name_of_any_script_is_kept_as_typed(name):
    assert checked_name(f"  {name} ") == name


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
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(BadName, match=cause):
        checked_name(name)


@pytest.mark.parametrize(("one", "other"), [("Zoë", " ZOE\u0308 "), ("Straße", "STRASSE"), ("\uff21ce", "ace")])
def test_two_spellings_are_one_name(one, other):
    assert name_key(one) == name_key(other)


def test_a_password_matches_however_its_accent_is_spelt():
    hashed = hash_password("café")
    assert hashed.startswith("$argon2id$")
    assert [password_matches(hashed, typed) for typed in ("cafe\u0301", "cafe", "CAFÉ")] == [True, False, False]
