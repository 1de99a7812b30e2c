"""Players' names: shown as first typed, and compared as a reader would."""

import unicodedata

LONGEST_NAME = 32

# Controls, invisible formatting, line breaks and surrogates.
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian, Hindi, Mongolian and emoji are spelt with joiners, a vowel separator and tags.
_SPELLING_MARKS = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}
# Hangul fillers, the grapheme joiner, variation selectors and the empty Braille cell draw nothing either.
_BLANKS = _SPELLING_MARKS | set(" \u115f\u1160\u034f\ufe0e\ufe0f\u2800")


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
    if set(key) <= _BLANKS:
        raise BadName("a name needs a character that can be seen")
    if not key.strip("."):
        raise BadName("a name may not be dots alone")
    return name


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROL_CATEGORIES and character not in _SPELLING_MARKS
