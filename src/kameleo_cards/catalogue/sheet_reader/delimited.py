"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from kameleo_cards.catalogue.problems import CellPlace, Unreadable
from kameleo_cards.catalogue.sheet_reader.book import LAST_COLUMN, Cells, NumberedRow, Sheet, filled_rows
from kameleo_cards.catalogue.sheet_reader.columns import find_header, header_name
from kameleo_cards.catalogue.sheet_reader.values import Value
from kameleo_cards.support.codes import Code

_GUARDED = re.compile(r"'*\s*(?:[=+\-@＝＋－＠]|\d+[.,]0$)")
"""Text that a spreadsheet would run, or that would lose its .0, is written behind an apostrophe, which is
taken off again here.
"""
_STATED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def delimiter_of(text: str) -> tuple[str, bool]:
    """The delimiter, and whether the first line states it, as in `sep=;`."""
    if stated := _STATED_DELIMITER.match(text):
        return stated[1].replace('"', ","), True
    return max(",;\t|", key=lambda delimiter: _merit(text[:200_000], delimiter)), False


def delimited_sheet(text: str) -> Sheet:
    delimiter, is_stated = delimiter_of(text)
    rows = filled_rows(_rows(text.partition("\n")[2] if is_stated else text, delimiter))
    position, _ = find_header(rows)
    _, header = rows[position] if rows else (0, {})
    for column in (column for column, value in header.items() if header_name(value.text) == "id"):
        _drop_points([cells for _, cells in rows if column in cells], column)
    for _, cells in rows:
        cells.update({column: Value(unguarded(value.text)) for column, value in cells.items()})
    return Sheet("", dict(rows))


def cell_between(before: str, after: str) -> CellPlace:
    """The cell of a character, given all the text before it and after it."""
    delimiter, is_stated = delimiter_of(f"{before}?{after}")
    text = before.partition("\n")[2] if is_stated else before
    place = CellPlace(1, 1)
    try:
        for number, texts in _records(f"{text}?", delimiter, strict=False):
            place = CellPlace(number, len(texts))
    except csv.Error:  # a cell is too long to read past
        return CellPlace(text.count("\n") + 1, 1)
    return place


def _drop_points(rows: list[Cells], column: int) -> None:
    """Some programs save 7 as 7.0. Beside an id such as 7.1, it is meant."""
    if not any(re.fullmatch(r"\d+[.,]\d*[1-9]\d*", cells[column].text) for cells in rows):
        for cells in rows:
            cells[column] = Value(re.sub(r"^\s*(\d+)[.,]0\s*$", r"\1", cells[column].text))


def _merit(text: str, delimiter: str) -> tuple[float, int]:
    """How well a delimiter suits the text: by the header that it gives, then by the rows wider than that."""
    rows: list[NumberedRow] = []
    with suppress(Unreadable):
        rows.extend(islice(_rows(text, delimiter), 100))
    position, likeness = find_header(rows)
    widths = [max(cells) for _, cells in rows[position:]]
    return likeness, -sum(width > widths[0] for width in widths)


def _records(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row's number and the texts of its cells."""
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict)
    return enumerate(reader, 1)


def _rows(text: str, delimiter: str) -> Iterator[NumberedRow]:
    number = 0
    try:
        for number, texts in _records(text, delimiter, strict=True):
            if any(texts):
                cells = {column: Value(text) for column, text in enumerate(texts[:LAST_COLUMN], 1) if text}
                yield number, cells
    except csv.Error:
        raise Unreadable(
            Code.CSV_SYNTAX,
            CellPlace(number + 1, 1),
            'a quote in this row is left open, or stands within a cell: close it, or double it ("")',
        ) from None


def guarded(text: str) -> str:
    return f"'{text}" if _GUARDED.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _GUARDED.match(text) else text
