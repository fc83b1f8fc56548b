"""Sheets read as a catalogue: every card as far as it can be read."""

import re

from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Entry, Row, Rows, card_id
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import CellPlace, Unreadable
from kameleo_cards.catalogue.sheet_reader.columns import (
    COMPUTED,
    KNOWN,
    OF_DECK,
    ROWS,
    find_header,
    header_name,
    near_miss,
)
from kameleo_cards.catalogue.sheet_reader.delimited import delimited_sheet
from kameleo_cards.catalogue.sheet_reader.sheet import Sheet, Value, too_many_rows
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.support.codes import Code
from kameleo_cards.support.file_types import ZIP
from kameleo_cards.support.text import quoted


def read_delimited(data: bytes, log: Log) -> "SheetReading":
    text = decode(data, doubts := Log(""))
    for doubt in doubts.problems():  # Windows-1252 is what Excel saves
        log.add("note", Code(doubt.code), None, doubt.message)
    log.count_in_cells("")
    return SheetReading([delimited_sheet(text)], log)


def read_workbook(data: bytes, log: Log) -> "SheetReading":
    from kameleo_cards.catalogue.sheet_reader.workbooks import sheets_of  # only a workbook pays for this

    return SheetReading(sheets_of(data, data.startswith(ZIP)), log)


class SheetReading:
    def __init__(self, sheets: list[Sheet], log: Log) -> None:
        self._sheets, self._log = sheets, log

    def line(self, number: int) -> str:
        return ""

    def draft(self) -> DeckDraft:
        (number, header), *rows = self._table()
        names, seen = self._columns(number, header), set(header)
        deck: dict[str, Entry] = {}
        cards: list[CardDraft] = []
        for number, cells in rows:
            for column in cells.keys() - seen:
                seen.add(column)
                message = (
                    "this column has no header, so it is not read: name it, or quote text that holds a comma"
                )
                self._log.warning(Code.PASSED_OVER, CellPlace(number, column), message)
            values = {names[at]: (it, CellPlace(number, at)) for at, it in cells.items() if at in names}
            if len(values) > 1 and all(header_name(it.text) == name for name, (it, _) in values.items()):
                continue  # the header again, where two files were joined
            for name in (name for name in OF_DECK if name in values):
                self._deck_key(deck, name, _entry(*values.pop(name), self._log))
            if values:
                cards.append(self._card(values, CellPlace(number, self._grid_column), len(cards) + 1))
        if len(cards) > MOST_CARDS:
            raise too_many_rows()
        if not cards:
            raise Unreadable(
                Code.NO_CARDS, CellPlace(number, 1), "there is no card under the headers: add a row"
            )
        return DeckDraft(deck.get("deck title"), deck.get("language"), deck.get("theme"), cards)

    def _table(self) -> list[tuple[int, dict[int, Value]]]:
        """From the header down, on the sheet that is most like a catalogue."""
        found = [(sheet, *find_header(sheet.rows)) for sheet in self._sheets]
        if not (tables := [it for it in found if it[2]]):
            message = (
                "no row has the header 'grid': add a row of headers, such as id, title and grid, "
                "above the cards"
            )
            raise Unreadable(Code.NO_CARDS, None, message)
        sheet, at, _ = max(
            tables, key=lambda it: (it[0].name.lower() == "cards", len(it[0].rows) > it[1] + 1, it[2])
        )
        self._log.count_in_cells(sheet.name)
        for other, its_at, likeness in tables:
            if other is not sheet and likeness >= 2 and len(other.rows) > its_at + 1:
                message = (
                    f"the sheet {quoted(other.name)} has cards too, and is not read: move them here, "
                    "or hide it"
                )
                self._log.warning(Code.PASSED_OVER, CellPlace(sheet.rows[at][0], 1), message)
        return sheet.rows[at:]

    def _columns(self, number: int, header: dict[int, Value]) -> dict[int, str]:
        names: dict[int, str] = {}
        for column, value in header.items():
            name, place = header_name(value.text), CellPlace(number, column)
            if name in names.values():
                self._log.error(Code.REPEATED_KEY, place, f"there are two columns {quoted(name)}: remove one")
            elif name in KNOWN:
                names[column] = name
            elif name in COMPUTED:
                pass
            elif meant := near_miss(name):
                message = (
                    f"unknown header {quoted(value.text)} (did you mean '{meant}'?): mend it, or call "
                    "it notes"
                )
                self._log.error(Code.UNKNOWN_KEY, place, message)
                names |= (
                    {column: meant}
                    if meant in KNOWN
                    and meant not in map(_name, header.values())
                    and meant not in names.values()
                    else {}
                )
            else:
                self._log.add(
                    "note",
                    Code.PASSED_OVER,
                    place,
                    f"the column {quoted(value.text)} is your own, and is not read",
                )
        if not (grids := [column for column, name in names.items() if name in ("grid", *ROWS)]):
            message = "there is no column for the grid: add the header 'grid', or 'row 1', 'row 2' and so on"
            raise Unreadable(Code.MISSING_KEY, CellPlace(number, min(header)), message)
        self._grid_column = grids[0]
        return names

    def _deck_key(self, deck: dict[str, Entry], name: str, entry: Entry | None) -> None:
        """It may stand on any row, since sorting the cards moves it."""
        if entry and (first := deck.setdefault(name, entry)).text.strip() != entry.text.strip():
            message = f"row {first.place.line} gives the {name} as {quoted(first.text)}: keep one"
            self._log.error(Code.REPEATED_KEY, entry.place, message)

    def _card(self, values: dict[str, tuple[Value, CellPlace]], place: CellPlace, position: int) -> CardDraft:
        log = self._log.for_card(card_id(values["id"][0].text if "id" in values else None, position))
        entries = {name: entry for name, it in values.items() if (entry := _entry(*it, log))}
        lines = [name for name in ROWS if name in values]
        if "grid" not in values and not lines:
            log.error(
                Code.MISSING_KEY, place, "this card has no grid: add one, as in CFF/CAB, or clear the row"
            )
        elif "grid" in values and lines:
            log.error(
                Code.REPEATED_KEY, values[lines[0]][1], "the grid is given twice: use one cell, or one a row"
            )
        elif lines != list(ROWS[: len(lines)]):
            log.error(Code.EMPTY_ROW, place, "a row of the grid is left out: move the later ones up")
        for one, other in (("start", "eat"), ("eat", "start")):
            if one in values and other not in values:
                log.error(
                    Code.MISSING_KEY, values[one][1], f"a solution needs '{other}' too: add it, or clear this"
                )
        parts = [entries[name] for name in ("grid", *ROWS) if name in entries]
        return CardDraft(
            place,
            log,
            id=entries.get("id"),
            title=entries.get("title"),
            level=entries.get("level"),
            grid=_rows(parts, r"[/\n]", not log.errors) if parts else None,
            start=entries.get("start"),
            eat=_rows([entries["eat"]], r"[;\n]", not log.errors) if "eat" in entries else None,
        )


def _name(value: Value) -> str:
    return header_name(value.text)


def _entry(value: Value, place: CellPlace, log: Log) -> Entry | None:
    if value.doubt:
        log.add("error" if value.is_lost else "warning", Code.CELL_CHANGED, place, value.doubt)
    return None if value.is_lost else Entry(value.text, place)


def _rows(cells: list[Entry], between: str, is_whole: bool) -> Rows:
    lines = (
        Entry(line, cell.place)
        for cell in cells
        for line in re.split(between, cell.text[:2000])
        if line.strip()
    )
    return Rows(tuple(Row((line,), line.place) for line in lines), cells[0].place, is_whole)
