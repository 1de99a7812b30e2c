"""The field `count`: a counting system, by name or by its tags."""

import json
import re
from typing import Annotated, Any

from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import SYSTEMS, System
from blackjack.inputs.base import match_name, parsed_by
from blackjack.inputs.cards import card_or_rank
from blackjack.inputs.numbers import number_or_none, plain
from blackjack.inputs.suggestions import letters_of

_MAX_TAG = 10
_ROW_OF_TAGS = re.compile(r"(?:(a|2) ?(?:-|to|\.+) ?(?:a|10|t) ?: ?)?\[?([-+.\d][-+.\d ,;]*)\]?")


_NAMES = {letters_of(title): system.name for system in SYSTEMS.values() for title in (system.name, system.title)}
_NAMES["highlow"] = "hi-lo"


def read_system(value: object) -> System:
    """Parses a counting system from its name, its title or its tags, which may be JSON text or a row of ten."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        try:
            value = json.loads(value, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            raise ValueError('looks like tags, but is not valid JSON. Write them as {"A": -1, "2": 1, …}') from None
    if isinstance(value, str):
        if not (row := _ROW_OF_TAGS.fullmatch(plain(value))):
            return SYSTEMS[_NAMES.get(letters_of(value).removesuffix("count")) or match_name("count", value, SYSTEMS)]
        value = _tags_by_rank(re.findall("[^ ,;]+", row[2]), row[1])
    if isinstance(value, dict):
        value = value.get("tags", value)  # a reply's count
    if isinstance(value, list):
        value = _tags_by_rank(value, None)
    if not isinstance(value, dict | tuple):
        raise ValueError('must be the name of a counting system, or its tags, as in {"A": -1, "2": 1, …}')
    halves: dict[int, int] = {}
    for key, tag in value.items() if isinstance(value, dict) else value:
        card, number = card_or_rank(key), number_or_none(tag)
        if number is None or abs(number) > _MAX_TAG or (2 * number) % 1:
            raise ValueError(f"the tag of {card.rank} must be from -{_MAX_TAG} to {_MAX_TAG}, in steps of 0.5")
        if halves.setdefault(card.value, int(2 * number)) != 2 * number:
            raise ValueError(f"gives cards worth {value_name(card.value)} two different tags")
    if missing := [value_name(value) for value in VALUES if value not in halves]:
        raise ValueError(f"has no tag for {', '.join(missing)}. Use 0 for a card that is not counted")
    return System(tuple(halves[value] for value in VALUES))


def _tags_by_rank(tags: list[Any], first: str | None) -> dict[str, object]:
    """Tables print the ace first or last. It is first by default, but tags that suggest otherwise are refused."""
    if len(tags) != len(VALUES):
        raise ValueError(f"has {len(tags)} tags, but needs ten, in the order A, 2, 3, 4, 5, 6, 7, 8, 9, 10")
    nine, ten = (number_or_none(tag) or 0 for tag in tags[-2:])
    if first is None and nine < 0 and nine <= ten:
        raise ValueError(
            "tags go from the ace to the ten, but these seem to end with the ace. "
            "Put '2-A:' before them if they do, or else 'A-10:'"
        )
    ranks = [value_name(value) for value in VALUES]
    return dict(zip(ranks[1:] + ranks[:1] if first == "2" else ranks, tags, strict=True))


_TAGS = {"type": "object", "additionalProperties": {"type": "number"}}
Count = Annotated[System, parsed_by(read_system, {"type": "string", "examples": list(SYSTEMS)}, _TAGS)]
