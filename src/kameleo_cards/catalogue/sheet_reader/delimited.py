"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from kameleo_cards.catalogue.problems import CellPlace, Unreadable
from kameleo_cards.catalogue.sheet_reader.columns import find_header, header_name
from kameleo_cards.catalogue.sheet_reader.sheet import LAST_COLUMN, Row, Sheet, Value, gathered
from kameleo_cards.support.codes import Code

GUARDED = re.compile(r"'*\s*(?:[=+\-@＝＋－＠]|\d+[.,]0$)")
"""Text that a spreadsheet would run, or that would lose its .0, is written behind an apostrophe, which is
taken off again here.
"""


def delimited_sheet(text: str) -> Sheet:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        delimiter, text = stated[1].replace('"', ","), text[stated.end() :]
    else:
        delimiter = max(",;\t|", key=lambda it: _merit(text[:200_000], it))
    rows = gathered("", _rows(text, delimiter)).rows
    header = rows[find_header(rows)[0]][1] if rows else {}
    for column in (at for at, it in header.items() if header_name(it.text) == "id"):
        _drop_points([cells for _, cells in rows if column in cells], column)
    return Sheet(
        "", [(number, {at: Value(_unguarded(it.text)) for at, it in cells.items()}) for number, cells in rows]
    )


def _drop_points(rows: list[dict[int, Value]], column: int) -> None:
    """Some programs save 7 as 7.0. Beside an id such as 7.1, it is meant."""
    if not any(re.fullmatch(r"\d+[.,]\d*[1-9]\d*", cells[column].text) for cells in rows):
        for cells in rows:
            cells[column] = Value(re.sub(r"^\s*(\d+)[.,]0\s*$", r"\1", cells[column].text))


def _merit(text: str, delimiter: str) -> tuple[float, int]:
    """A good header first, and then no row wider than it."""
    rows: list[Row] = []
    with suppress(Unreadable):
        rows.extend(islice(_rows(text, delimiter), 100))
    at, likeness = find_header(rows)
    return likeness, -sum(max(cells) > max(rows[at][1]) for _, cells in rows[at:])


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    number = 0
    try:
        for number, texts in enumerate(
            csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True), 1
        ):
            if any(texts):
                yield (
                    number,
                    {at: Value(it) for at, it in enumerate(texts[:LAST_COLUMN], 1) if it},
                )
    except csv.Error:
        raise Unreadable(
            Code.CSV_SYNTAX,
            CellPlace(number + 1, 1),
            'a quote in this row is left open, or stands within a cell: close it, or double it ("")',
        ) from None


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and GUARDED.match(text) else text
