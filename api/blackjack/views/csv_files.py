"""CSV files that open correctly in a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import IO

from blackjack.coach.grading import Verdict, cost_of
from blackjack.contract.games import Card
from blackjack.contract.learning import Round
from blackjack.players.player import Record
from blackjack.views.cards import Faces
from blackjack.views.learning import Graded, finished_round

_BYTE_ORDER_MARK = "\ufeff"
"""Without it at the start, Excel reads UTF-8 as the local code page."""

_RECORD_HEADER = ("name", "wins", "losses", "pushes", "balance", "protected")
_ROUND_HEADER = (
    "finished_at",
    "game",
    "round",
    "table",
    "bet",
    "hands",
    "totals",
    "dealer",
    "dealer_total",
    "actions",
    "outcomes",
    "reasons",
    "insurance",
    "net",
    "boxes",
    "box_bets",
    "side_bets",
)
_GRADES_HEADER = ("mistakes", "cost", "wrong_hands", "wrong_moves", "right_moves")
_VARIANTS_HEADER = ("free_bets", "bonuses")
"""These come last, even after the grades, so that the columns of earlier releases keep their places."""


def _lines(rows: Iterable[Sequence[object]], line_end: str = "\r\n") -> str:
    text = io.StringIO()
    plain = csv.writer(text, lineterminator=line_end)
    quoted = csv.writer(text, lineterminator=line_end, quoting=csv.QUOTE_NONNUMERIC)
    # Quoting keeps a name in one cell in spreadsheets that split on semicolons.
    for row in rows:
        (quoted if any(";" in str(cell) for cell in row) else plain).writerow(row)
    return text.getvalue()


def as_file(rows: Iterable[Sequence[object]]) -> bytes:
    """For a command's output, which programs read too: it has a byte-order mark only if it needs one."""
    text = _lines(rows, line_end="\n")
    return (text if text.isascii() else _BYTE_ORDER_MARK + text).encode()


def write_records(file: IO[bytes], records: Iterable[Record]) -> None:
    file.write((_BYTE_ORDER_MARK + _lines([_RECORD_HEADER])).encode())
    rows = map(_record_row, records)
    while batch := list(islice(rows, 1000)):
        file.write(_lines(batch).encode())


def _record_row(record: Record) -> Sequence[object]:
    return (
        as_text(record.name),
        record.wins,
        record.losses,
        record.pushes,
        record.balance.chips,
        str(record.protected).lower(),
    )


def round_header(*, graded: bool) -> str:
    return _BYTE_ORDER_MARK + _lines([_ROUND_HEADER + (_GRADES_HEADER if graded else ()) + _VARIANTS_HEADER])


def of_rounds(rounds: Iterable[Round]) -> str:
    return _lines(map(_round_row, rounds))


def of_graded_rounds(rounds: Iterable[Graded], faces: Faces) -> str:
    return _lines(_round_row(finished_round(one.saved, faces), _grades(one.verdicts)) for one in rounds)


def _round_row(round_: Round, grades: Sequence[object] = ()) -> Sequence[object]:
    hands = round_.hands
    return (
        round_.finished_at.strftime("%Y-%m-%dT%H:%M:%SZ"),
        round_.game,
        round_.round,
        round_.table,
        round_.boxes[0].bet,
        " | ".join(_codes(hand.cards) for hand in hands),
        " | ".join(str(hand.total) for hand in hands),
        _codes(round_.dealer.cards),
        round_.dealer.total,
        " ".join(round_.actions),
        " | ".join(str(hand.outcome) for hand in hands),
        " | ".join(str(hand.reason) for hand in hands),
        round_.insurance.net if round_.insurance else "",
        round_.net,
        " | ".join(str(hand.box + 1) for hand in hands),
        " | ".join(str(box.bet) for box in round_.boxes),
        " | ".join(
            f"box {number} {bet.name} for {bet.bet}: {bet.result} {bet.net:+}"
            for number, box in enumerate(round_.boxes, 1)
            for bet in box.side_bets
        ),
        *grades,
        _by_hand([hand.free_bet for hand in hands], missing="0"),
        _by_hand([hand.bonus for hand in hands], missing="none"),
    )


def _by_hand(values: Sequence[object], missing: str) -> str:
    """An entry for each hand, or an empty cell if no hand has a value."""
    return " | ".join(str(value or missing) for value in values) if any(values) else ""


def _grades(verdicts: list[Verdict]) -> Sequence[object]:
    mistakes = [verdict for verdict in verdicts if verdict.mistake]
    return (
        len(mistakes),
        round(cost_of(mistakes), 6),
        " | ".join(f"{' '.join(one.decision.hand)} against {' '.join(one.decision.dealer)}" for one in mistakes),
        " | ".join(one.decision.action for one in mistakes),
        " | ".join(one.taught for one in mistakes),
    )


def _codes(cards: list[Card]) -> str:
    return " ".join(str(card.code) for card in cards)


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{name}" if unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@")) else name
