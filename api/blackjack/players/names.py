"""Players' names. A name is shown as it was first typed, and two names that look the same are equal."""

import unicodedata

import regex

MAX_NAME_LENGTH = 32

# Controls, invisible formatting, line breaks and surrogates.
_CONTROL_CATEGORIES = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian, Hindi, Mongolian and emoji are spelt with joiners, a vowel separator and tags.
_SPELLING_MARKS = {"\u200c", "\u200d", "\u180e", *map(chr, range(0xE0020, 0xE0080))}
_TAGS = {ord(letter): 0xE0000 + ord(letter) for letter in "bceglnstw"}
_FLAGS = "|".join(region.translate(_TAGS) for region in ("gbeng", "gbsct", "gbwls"))
# Matches invisible characters. The group captures those that change how their neighbours are drawn, which are kept.
_INVISIBLE = regex.compile(
    rf"""(
        (?<=\p{{Canonical_Combining_Class=Virama}}) [\u200c\u200d]
        | (?<=\p{{Joining_Type=D}} \p{{Mn}}*) \u200c (?=[\p{{Joining_Type=D}}\p{{Joining_Type=R}}])
        | (?<=[\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}] \ufe0f?) \u200d (?=\p{{Extended_Pictographic}})
        | (?<=\U0001f3f4) (?:{_FLAGS}) \U000e007f
    ) | \p{{Default_Ignorable_Code_Point}}""",
    regex.VERBOSE,
)
_AS_SPACES = dict.fromkeys((0x2800, 0x1D159, 0x16FE4), " ")
"""Characters that look like spaces: the empty Braille cell, the null notehead and the Khitan filler."""


class InvalidName(ValueError):
    pass


def folded(name: str) -> str:
    """Normalise case, outer spaces and Unicode form. Also the key of lookalike names stored by database format 1."""
    # Case-folding can undo the normal form, so it is applied again.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()


def name_key(name: str) -> str:
    """The form in which two names that look the same are equal."""
    visible = _INVISIBLE.sub(lambda found: found[1] or "", folded(name))
    return " ".join(folded(visible).translate(_AS_SPACES).split())


def checked_name(typed: str) -> str:
    """Validate the name of a player who may already exist, and return it without outer spaces."""
    name = typed.strip()
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise InvalidName(f"a name has 1 to {MAX_NAME_LENGTH} characters, and this one has {len(name)}")
    if control := next(filter(_is_control, name + folded(name)), None):
        raise InvalidName(f"a name may not contain the control character U+{ord(control):04X}")
    if "/" in folded(name):
        raise InvalidName("a name may not contain a slash (/)")
    return name


def checked_new_name(typed: str) -> str:
    """Validate a new player's name. This is stricter than `checked_name`, which must accept names already stored."""
    name = checked_name(typed)
    if not name_key(name):
        raise InvalidName("a name needs a character that can be seen")
    if not name_key(name).strip("."):
        raise InvalidName("a name may not be dots alone")
    return name


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in _CONTROL_CATEGORIES and character not in _SPELLING_MARKS
