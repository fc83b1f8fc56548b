"""Finding the cards in a workbook: their sheet, its header, and what each column holds."""

from collections.abc import Iterator
from typing import NamedTuple

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import CellPlace, Unreadable
from kameleo_cards.catalogue.sheet_reader.book import (
    LAST_ROW,
    MOST_CELLS,
    Book,
    Cells,
    NumberedRow,
    Sheet,
    filled_rows,
    too_large,
)
from kameleo_cards.catalogue.sheet_reader.columns import (
    COMPUTED,
    KNOWN,
    OF_COURSE,
    OF_DECK,
    ROWS,
    find_header,
    header_name,
    near_miss,
)
from kameleo_cards.catalogue.sheet_reader.values import Value
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

_MOST_SHEETS = 50
_CLEAR_LIKENESS = 2
"""That of a header which names the grid, or two other columns, without a slip."""


class Table(NamedTuple):
    sheet: Sheet
    header: NumberedRow
    names: dict[int, str]
    """The name of each column that is read, by its number."""
    rows: list[NumberedRow]
    """Those under the header. A cell that is merged down several cards is in the row of each."""

    def fields(self, cells: Cells) -> dict[str, Value]:
        """Nothing if the row is the header again, where two files were joined."""
        fields = {self.names[column]: value for column, value in cells.items() if column in self.names}
        is_header = len(fields) > 1 and all(header_name(value.text) == name for name, value in fields.items())
        return {} if is_header else fields

    def is_card(self, cells: Cells) -> bool:
        return any(name not in OF_DECK for name in self.fields(cells))

    @property
    def columns(self) -> dict[str, int]:
        return {name: column for column, name in self.names.items()}


class _Candidate(NamedTuple):
    sheet: Sheet
    rows: list[NumberedRow]
    """From the header down."""
    likeness: float
    """How like a header its first row is."""

    @property
    def has_cards(self) -> bool:
        return len(self.rows) > 1


def find_table(book: Book, log: Log) -> Table:
    """On the visible sheet that is most like a catalogue."""
    if not (candidates := list(_candidates(book))):
        message = (
            "no row has the header 'grid': add a row of headers, such as id, title and grid, above the cards"
        )
        raise Unreadable(Code.NO_CARDS, None, message)
    best = max(
        candidates, key=lambda found: (found.sheet.name.lower() == "cards", found.has_cards, found.likeness)
    )
    header, *rows = best.rows
    log.count_in_cells(best.sheet.name)
    for other in candidates:
        if other is not best and other.likeness >= _CLEAR_LIKENESS and other.has_cards:
            message = (
                f"the sheet {quoted(other.sheet.name)} has cards too, and is not read: "
                "move them here, or hide it"
            )
            log.warning(Code.PASSED_OVER, CellPlace(header[0], 1), message)
    table = Table(best.sheet, header, _column_names(*header, log), rows)
    _share_merged_cells(table)
    return table


def _candidates(book: Book) -> Iterator[_Candidate]:
    for sheet in [sheet for sheet in book.sheets if not sheet.is_hidden][:_MOST_SHEETS]:
        rows = filled_rows(sorted(sheet.rows.items()))
        position, likeness = find_header(rows)
        if likeness:
            yield _Candidate(sheet, rows[position:], likeness)


def _column_names(number: int, header: Cells, log: Log) -> dict[int, str]:
    names: dict[int, str] = {}
    stated = {header_name(value.text) for value in header.values()}
    for column, value in header.items():
        name = header_name(value.text)
        place = CellPlace(number, column)
        if name in names.values():
            log.error(Code.REPEATED_KEY, place, f"there are two columns {quoted(name)}: remove one")
        elif name in KNOWN:
            names[column] = name
        elif name in COMPUTED:
            pass
        elif meant := near_miss(name):
            message = (
                f"unknown header {quoted(value.text)} (did you mean '{meant}'?): mend it, or call it notes"
            )
            log.error(Code.UNKNOWN_KEY, place, message)
            if meant in KNOWN and meant not in stated and meant not in names.values():
                names[column] = meant
        else:
            message = f"the column {quoted(value.text)} is your own, and is not read"
            if meant := near_miss(name, OF_COURSE):
                message += f" (did you mean '{meant}'?)"
            log.add("note", Code.PASSED_OVER, place, message)
    if not {"grid", *ROWS} & set(names.values()):
        message = "there is no column for the grid: add the header 'grid', or 'row 1', 'row 2' and so on"
        raise Unreadable(Code.MISSING_KEY, CellPlace(number, min(header)), message)
    return names


def _share_merged_cells(table: Table) -> None:
    """A merge makes no new card, so a card that is two rows tall stays one card."""
    if not table.sheet.merged:
        return
    rows = dict(table.rows)
    cards = {number for number, cells in table.rows if table.is_card(cells)}
    spans = [
        (area, range(area.top + 1, min(area.bottom, LAST_ROW) + 1))
        for area in table.sheet.merged
        if area.left in rows.get(area.top, ())
    ]
    if sum(len(below) for _, below in spans) > MOST_CELLS:
        raise too_large()
    for area, below in spans:
        for number in cards.intersection(below):
            rows[number][area.left] = rows[area.top][area.left]._replace(formula="", array=None)
