"""Sheets read as a catalogue: every card as far as it can be read."""

import re

from kameleo_cards.catalogue.decoding import NotText, decode, is_surely_western
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Entry, Row, Rows, card_id
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import CellPlace, Unreadable
from kameleo_cards.catalogue.sheet_reader.book import Book, too_many_rows
from kameleo_cards.catalogue.sheet_reader.code_pages import first_doubtful_cell
from kameleo_cards.catalogue.sheet_reader.columns import OF_DECK, ROWS
from kameleo_cards.catalogue.sheet_reader.delimited import cell_between, delimited_sheet
from kameleo_cards.catalogue.sheet_reader.table import Table, find_table
from kameleo_cards.catalogue.sheet_reader.values import EMPTY, Value
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, quoted

_LONGEST_CELL = 2000
"""Of insects. It is far more than any grid or solution needs."""
_HALF_A_SOLUTION = "a solution needs '{}' too: add it, or clear this"


def read_delimited(data: bytes, log: Log) -> "SheetReading":
    log.count_in_cells("")
    doubts = Log("")
    try:
        text = decode(data, doubts)
    except NotText as fault:
        raise Unreadable(fault.code, cell_between(fault.before, fault.after), str(fault)) from None
    sheet = delimited_sheet(text)
    for doubt in doubts.problems():
        if is_surely_western(data):  # as Excel saves a CSV in western Europe and the Americas
            log.add("note", Code(doubt.code), None, doubt.message)
        elif doubtful := first_doubtful_cell(data, sheet):
            place, example = doubtful
            log.warning(Code(doubt.code), place, f"{doubt.message} (this cell was read as {quoted(example)})")
        else:
            log.warning(Code(doubt.code), None, doubt.message)
    return SheetReading(Book([sheet]), log)


def read_workbook(data: bytes, log: Log) -> "SheetReading":
    from kameleo_cards.catalogue.sheet_reader.workbooks import workbook_of  # only a workbook pays for this

    return SheetReading(workbook_of(data), log)


class SheetReading:
    def __init__(self, book: Book, log: Log) -> None:
        self._book = book
        self._log = log

    def line(self, number: int) -> str:
        return ""

    def draft(self) -> DeckDraft:
        table = find_table(self._book, self._log)
        self._warn_of_cells_without_header(table)
        columns = table.columns
        grid_column = min(columns[name] for name in ("grid", *ROWS) if name in columns)
        deck: dict[str, Entry] = {}
        cards: list[CardDraft] = []
        for number, cells in table.rows:
            values = {
                name: (value, CellPlace(number, columns[name])) for name, value in table.fields(cells).items()
            }
            for name in OF_DECK:
                if name in values and (entry := _entry(*values.pop(name), self._log)):
                    self._deck_key(deck, name, entry)
            if values:
                cards.append(self._card(values, CellPlace(number, grid_column), len(cards) + 1))
        if len(cards) > MOST_CARDS:
            raise too_many_rows()
        if not cards:
            last, _ = [table.header, *table.rows][-1]
            raise Unreadable(
                Code.NO_CARDS, CellPlace(last, 1), "there is no card under the headers: add a row"
            )
        self._note_hidden([card for card in cards if card.place.line in table.sheet.hidden_rows])
        return DeckDraft(deck.get("deck title"), deck.get("language"), deck.get("theme"), cards)

    def _warn_of_cells_without_header(self, table: Table) -> None:
        message = "this column has no header, so it is not read: name it, or quote text that holds a comma"
        seen = set(table.header[1])
        for number, cells in table.rows:
            for column in cells.keys() - seen:
                seen.add(column)
                self._log.warning(Code.PASSED_OVER, CellPlace(number, column), message)

    def _note_hidden(self, hidden: list[CardDraft]) -> None:
        if hidden:
            message = (
                f"hidden rows are read too ({counted(len(hidden), 'card')}, from this row on): "
                "to leave a card out, delete its row or move it to a hidden sheet"
            )
            self._log.add("note", Code.HIDDEN_ROWS, hidden[0].place, message)

    def _deck_key(self, deck: dict[str, Entry], name: str, entry: Entry) -> None:
        """It may stand on any row, since sorting the cards moves it."""
        first = deck.setdefault(name, entry)
        if first.text.strip() != entry.text.strip():
            message = f"row {first.place.line} gives the {name} as {quoted(first.text)}: keep one"
            self._log.error(Code.REPEATED_KEY, entry.place, message)

    def _card(self, values: dict[str, tuple[Value, CellPlace]], place: CellPlace, position: int) -> CardDraft:
        stated_id, _ = values.get("id", (EMPTY, place))
        log = self._log.for_card(card_id(None if stated_id.is_lost else stated_id.text, position))
        entries = {name: entry for name, cell in values.items() if (entry := _entry(*cell, log))}
        _check_filled_cells({name: cell for name, (_, cell) in values.items()}, place, log)
        parts = [entries[name] for name in ("grid", *ROWS) if name in entries]
        return CardDraft(
            place,
            log,
            id=entries.get("id"),
            title=entries.get("title"),
            level=entries.get("level"),
            grid=_rows(parts, r"[/\n]", log) if parts else None,
            start=entries.get("start"),
            eat=_rows([entries["eat"]], r"[;\n]", log) if "eat" in entries else None,
            given_start=entries.get("given start"),
            course_chapter=entries.get("course chapter"),
        )


def _check_filled_cells(filled: dict[str, CellPlace], card: CellPlace, log: Log) -> None:
    """A card has its grid once, and both parts of a solution or neither."""
    lines = [name for name in ROWS if name in filled]
    if "grid" not in filled and not lines:
        log.error(Code.MISSING_KEY, card, "this card has no grid: add one, as in CFF/CAB, or clear the row")
    elif "grid" in filled and lines:
        log.error(Code.REPEATED_KEY, filled[lines[0]], "the grid is given twice: use one cell, or one a row")
    elif lines != list(ROWS[: len(lines)]):
        log.error(Code.EMPTY_ROW, card, "a row of the grid is left out: move the later ones up")
    if "start" in filled and "eat" not in filled:
        log.error(Code.MISSING_KEY, filled["start"], _HALF_A_SOLUTION.format("eat"))
    if "eat" in filled and "start" not in filled and "given start" not in filled:
        log.error(Code.MISSING_KEY, filled["eat"], _HALF_A_SOLUTION.format("start"))


def _entry(value: Value, place: CellPlace, log: Log) -> Entry | None:
    if value.doubt:
        log.add("error" if value.is_lost else "warning", Code.CELL_CHANGED, place, value.doubt)
    return None if value.is_lost else Entry(value.text, place)


def _rows(cells: list[Entry], between: str, log: Log) -> Rows:
    for cell in cells:
        if cell.text[_LONGEST_CELL:].strip():
            message = f"only the first {_LONGEST_CELL:,} characters of this cell are read: shorten it"
            log.warning(Code.TEXT_CUT, cell.place, message)
    lines = (
        Entry(line, cell.place)
        for cell in cells
        for line in re.split(between, cell.text[:_LONGEST_CELL])
        if line.strip()
    )
    return Rows(tuple(Row((line,), line.place) for line in lines), cells[0].place, is_whole=not log.errors)
