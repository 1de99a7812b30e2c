"""How a standard and a count go in a query."""

import json
from collections.abc import Mapping

CountOrTags = str | Mapping[str, float]
"""`"hi-lo"`, or `{"A": -1, "2": 1, …}`."""


def graded(standard: str | None, count: CountOrTags | None) -> dict[str, object]:
    return {"standard": standard, "count": json.dumps(dict(count)) if isinstance(count, Mapping) else count}
