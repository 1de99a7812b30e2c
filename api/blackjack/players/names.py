"""Players' names: shown as first typed, and compared as a reader would."""

import unicodedata

LONGEST_NAME = 32

# Controls, line breaks and surrogates. Joiners are left out, since Persian, Hindi and emoji are spelt with them.
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class BadName(ValueError):
    pass


def name_key(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    # Case-folding can undo the normal form, so it is applied again.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def checked_name(typed: str) -> str:
    name = typed.strip()
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadName(f"a name has 1 to {LONGEST_NAME} characters, and this one has {len(name)}")
    key = name_key(name)
    if control := next(filter(_is_control, name + key), None):
        raise BadName(f"a name may not hold the control character U+{ord(control):04X}")
    if "/" in key:
        raise BadName("a name may not hold a slash (/)")
    if all(character.isspace() or unicodedata.category(character) == "Cf" for character in key):
        raise BadName("a name needs a character that can be seen")
    if not key.strip("."):
        raise BadName("a name may not be dots alone")
    return name


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
    )
