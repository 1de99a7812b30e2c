"""What all files share: size, encoding, and the forms in which spreadsheets save them."""

import csv
import io
from dataclasses import replace

import pytest

from blackjack.inputs.files import MAX_FILE_BYTES, decode, read_chart, read_games, read_plays


def games_without_lines(text):
    listed = read_games(text)
    return [replace(game, line=0) for game in listed.games], listed.problems


SAMPLES = {
    games_without_lines: [
        ["Casino", "Decks", "Cut", "Min", "Max", "Players", "Rules"],
        ["東", "6", "1.5", "$25", "$2,000", "3", "h17, ds"],
        ["2; 3", "2", "0.8", "$10", "$500", "1", ""],
    ],
    read_plays: [["Hand", "Upcard", "Index", "Action"], ["A,8", "4", "+3", "Double"], ["16", "T", "0", "Stand"]],
    read_chart: [["Hand", "2", "3", "T", "A"], ["A,7", "S", "Ds", "H", "H"], ["16", "S", "S", "Rh", "Rh"]],
}


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


FORMS = {
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "pasted": lambda rows: "\r\n".join("\t".join(row) for row in rows),
    "windows": lambda rows: "\ufeffsep=;\r\n" + saved(rows, delimiter=";", lineterminator="\r\n"),
    "old mac": lambda rows: saved(rows, lineterminator="\r"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "titles": lambda rows: "[Draft] My trip, day 1; notes\nExported:,2026-05-19\nDecks,6\n,,\n" + saved(rows),
    "empty rows": lambda rows: saved([rows[0], [], rows[1], [""] * 7, rows[2]]) + "  \n,,,\n",
    "capitals": lambda rows: saved(rows).upper(),
    "padded": lambda rows: saved([[f" {cell}\u00a0" for cell in row] for row in rows]).replace(',"', ', "'),
    "margins": lambda rows: saved([["", *row, ""] for row in rows]),
    "a column of notes": lambda rows: saved([[*rows[0], "Notes; tips"], *([*row, "two\nlines"] for row in rows[1:])]),
    "repeated header": lambda rows: saved([rows[0], rows[1], rows[0], rows[2]]),
    "code fence": lambda rows: f"```csv\n{saved(rows)}```\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_means_the_same_however_it_is_saved(form):
    for read, rows in SAMPLES.items():
        assert read(FORMS[form](rows)) == read(saved(rows))


@pytest.mark.parametrize("read", [games_without_lines, read_plays])
def test_named_columns_may_be_in_any_order_and_the_header_sorted_among_the_rows(read):
    header, first, second = rows = SAMPLES[read]
    assert read(saved(row[::-1] for row in rows)) == read(saved([first, header, second])) == read(saved(rows))


def test_a_line_is_counted_as_an_editor_shows_it():
    listed = read_games('Trip\r\n\r\nCasino,Min,Notes\r\nA,5,"two\r\nlines"\r\n\r\nB,x\r\n')
    assert (listed.games[0].line, listed.problems[0].line) == (4, 7)


@pytest.mark.parametrize("read", SAMPLES)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read):
    header, first, second = map(saved, ([row] for row in SAMPLES[read]))
    for text, message in {
        "\ufeff \n": "the file is empty",
        "\n" + first: "line 2: there is no header",
        header + '"' + second + first: r'line 2: a quote \("\) is opened and not closed',
        header + "é" * (MAX_FILE_BYTES // 2): "over 64 KiB",
        header + "x\n" * 2000: "line 2001: a file may have at most 2,000 lines",
    }.items():
        with pytest.raises(ValueError, match=message):
            read(text)


def test_bytes_must_be_utf_8():
    assert decode("\ufeffCafé".encode()) == decode("Café".encode()) == "Café"
    for data, message in {
        b"\xef\xbb\xbfCasino\r\nNorth\r\n\xc9toile": "line 3: this is not UTF-8",
        "Casino".encode("utf-16"): "line 1: this is not UTF-8",
        b"x" * (MAX_FILE_BYTES + 1): "over 64 KiB",
    }.items():
        with pytest.raises(ValueError, match=message):
            decode(data)


@pytest.mark.parametrize("read", [read_plays, read_chart])
def test_broken_json_is_refused_with_the_cause(read):
    for text, message in {
        '{\n"hard": {},\n}': "line 3: the JSON is not valid",
        '{"hard": {}, "hard": {}}': "'hard' twice",
        "[" * 60_000: "nested too deeply",
    }.items():
        with pytest.raises(ValueError, match=message):
            read(text)
