"""A CSV as it was typed, and written again with only its changed cells retyped."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from kameleo_cards.catalogue.decoding import FORBIDDEN, decode, encoding_of
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.sheet_editing.losses import Losses
from kameleo_cards.catalogue.sheet_editing.row_moves import RowMoves
from kameleo_cards.catalogue.sheet_reader.book import Cells, Sheet
from kameleo_cards.catalogue.sheet_reader.delimited import delimited_sheet, delimiter_of, guarded, unguarded
from kameleo_cards.catalogue.sheet_reader.values import EMPTY, UNCALCULATED, Value

_BREAKS = "\r\n\x85\u2028\u2029"
_QUOTED = re.compile(r' *"((?:[^"]|"")*+)"')
# A spreadsheet may expect another delimiter than the file's.
_NEEDS_QUOTES = re.compile(rf'[",;\t|{_BREAKS}]|^ ')


class TypedRow(NamedTuple):
    fields: list[str]
    """With their quotes and spaces."""
    ending: str


_END_OF_TEXT = TypedRow([""], "")
"""What is matched after the last line break, and is no row."""


class TypedFile(NamedTuple):
    """A CSV's cells, and how they were typed. The defaults are for a workbook that becomes a CSV."""

    sheet: Sheet
    delimiter: str = ","
    records: tuple[TypedRow, ...] = ()
    sep_line: str = ""
    encoding: str = "utf-8-sig"

    @classmethod
    def of(cls, data: bytes) -> "TypedFile":
        plain = decode(data, Log(""))
        encoding = encoding_of(data)
        delimiter, is_stated = delimiter_of(plain)
        typed = data.decode(encoding).lstrip("\ufeff").removesuffix("\x1a")
        sep_line = re.match(f"[^{_BREAKS}]*(?:\r\n|.)", typed, re.DOTALL) if is_stated else None
        records = _records(typed[sep_line.end() if sep_line else 0 :], delimiter)
        sheet = delimited_sheet(plain)
        # The reader passes over blanks, and columns far to the right.
        for row, record in enumerate(records, 1):
            for column, field in enumerate(record.fields, 1):
                if column not in sheet.rows.get(row, ()) and (text := unguarded(_bare(field))):
                    sheet.rows.setdefault(row, {})[column] = Value(text)
        if encoding == "utf-8" and data.isascii():
            encoding = "ascii"
        return cls(sheet, delimiter, records, sep_line[0] if sep_line else "", encoding)

    def mark_formulas(self, ours: set[int]) -> None:
        """A spreadsheet runs these when it opens the file, so they must follow their rows too."""
        for row, cells in self.sheet.rows.items():
            for column, value in cells.items():
                if column not in ours and _bare(self._typed(row, column)).startswith("="):
                    cells[column] = value._replace(formula=value.text[1:], doubt=UNCALCULATED.doubt)

    def _typed(self, row: int, column: int) -> str:
        fields = self.records[row - 1].fields
        return fields[column - 1] if column <= len(fields) else ""

    def rewritten(self, sheet: Sheet, moves: RowMoves, delimiter: str, losses: Losses) -> bytes:
        text = self._text(sheet, moves, delimiter, set())
        if misread := _misread_numbers(FORBIDDEN.sub("", text), sheet):
            text = self._text(sheet, moves, delimiter, misread)
        if FORBIDDEN.search(text):
            losses.add("a CSV cannot hold {}: they are left out", "control characters")
        return _encoded(FORBIDDEN.sub("", text), self.encoding)

    def _text(self, sheet: Sheet, moves: RowMoves, delimiter: str, retyped: set[tuple[int, int]]) -> str:
        """The cells that `retyped` names are written afresh, whether they have changed or not."""
        ending = next((record.ending for record in self.records if record.ending), "\r\n")
        width = max(column for cells in sheet.rows.values() for column in cells)
        quotes_all = all(field.startswith('"') for record in self.records[:2] for field in record.fields)
        quotes_all |= delimiter not in ",;\t|"
        typed = dict(moves.carried(range(1, len(self.records) + 1)))
        lines = [self.sep_line if delimiter == self.delimiter else ""]
        for row in range(1, max([*sheet.rows, *typed]) + 1):
            cells = sheet.rows.get(row, {})
            if source := typed.get(row):
                record, old = self.records[source - 1], self.sheet.rows.get(source, {})
            else:
                record, old = TypedRow([_field(EMPTY, quotes_all)] * width, ending), {}
            fields = list(record.fields)
            for column in _changed(old, cells) | {column for column in cells if (row, column) in retyped}:
                fields += [""] * (column - len(fields))
                fields[column - 1] = _field(cells.get(column, EMPTY), quotes_all)
            if delimiter != self.delimiter:
                fields = [_quoted(_bare(field)) if delimiter in field else field for field in fields]
            lines.append(delimiter.join(fields) + (record.ending or ending))
        text = "".join(lines)
        return text.removesuffix(ending) if self.records and not self.records[-1].ending else text


def _records(text: str, delimiter: str) -> tuple[TypedRow, ...]:
    between = re.escape(delimiter)
    spaces = "" if delimiter == " " else " *"
    field = rf'({spaces}"(?:[^"]|"")*+"|[^{between}{_BREAKS}]*+)({between}|\r\n|[{_BREAKS}]|\Z)'
    records, fields = [], []
    for typed, after in re.findall(field, text):
        fields.append(typed)
        if after != delimiter:
            records.append(TypedRow(fields, after))
            fields = []
    return tuple(record for record in records if record != _END_OF_TEXT)


def _bare(field: str) -> str:
    quoted = _QUOTED.fullmatch(field)
    return quoted[1].replace('""', '"') if quoted else field.lstrip(" ")


def _changed(old: Cells, new: Cells) -> set[int]:
    return {column for column in old.keys() | new.keys() if old.get(column) != new.get(column)}


def _field(value: Value, is_quoted: bool) -> str:
    if value.formula:
        text = f"={value.formula}"
    elif value.stored is not None and re.fullmatch(r"-[\d.]+", value.text):
        text = value.text
    else:
        text = guarded(value.text)
    return _quoted(text) if is_quoted or _NEEDS_QUOTES.search(text) else text


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _misread_numbers(text: str, sheet: Sheet) -> set[tuple[int, int]]:
    """Whether the id 7.0 means 7 depends on the other ids, so an edit elsewhere can change it."""
    if not re.search(r"\d[.,]0(?!\d)", text):
        return set()
    read = delimited_sheet(decode(text.encode(errors="replace"), Log(""))).rows
    return {
        (row, column)
        for row, cells in read.items()
        for column, value in cells.items()
        if value.text != sheet.rows.get(row, {}).get(column, value).text
    }


def _encoded(text: str, encoding: str) -> bytes:
    """As the file was, or else in UTF-8 with the mark by which Excel knows it."""
    with suppress(UnicodeError):
        data = text.encode(encoding)
        if data.decode(encoding_of(data)) == text:
            return data
    return codecs.BOM_UTF8 + text.encode(errors="replace")
