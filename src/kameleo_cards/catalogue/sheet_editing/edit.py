"""From a spreadsheet and a changed form to the file to write."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kameleo_cards.catalogue.forms import DeckForm, Edited, is_unchanged
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.readers import is_workbook
from kameleo_cards.catalogue.sheet_editing.canvas import Canvas
from kameleo_cards.catalogue.sheet_editing.delimited import TypedFile
from kameleo_cards.catalogue.sheet_editing.fields import write_cards, write_deck_keys
from kameleo_cards.catalogue.sheet_editing.formulas import FormulaMover
from kameleo_cards.catalogue.sheet_editing.losses import Losses
from kameleo_cards.catalogue.sheet_editing.row_moves import RowMoves
from kameleo_cards.catalogue.sheet_reader.book import Book, Sheet
from kameleo_cards.catalogue.sheet_reader.columns import KNOWN
from kameleo_cards.catalogue.sheet_reader.table import Table, find_table
from kameleo_cards.catalogue.sheet_reader.values import Value
from kameleo_cards.catalogue.sheet_reader.workbooks import is_plain_xlsx, workbook_of

_TALLEST_CARD = 20
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{0,5}[1-9])?")


def edited_sheet(
    path: Path,
    data: bytes,
    old: DeckForm,
    new: DeckForm,
    origins: Sequence[int | None],
    suffix: str,
    made_by: str = "",
) -> Edited:
    """The file that reads as `old`, changed to read as `new`, as a .csv, .tsv or .xlsx.

    `origins` says which old card each new one was. `made_by` is noted on the row of the first added card.
    """
    is_for_xlsx = suffix == ".xlsx"
    if is_for_xlsx and is_unchanged(old, new, origins) and is_plain_xlsx(data):
        return Edited(data)
    typed = None if is_workbook(data) else TypedFile.of(data)
    book = Book([typed.sheet]) if typed else workbook_of(data)
    table = find_table(book, Log(""))
    if typed and not is_for_xlsx:
        typed.mark_formulas(set(table.names))
        table = find_table(book, Log(""))  # again, since a table holds copies of the cells
    losses = Losses(table.sheet.name)
    if typed:
        losses.add_guessed_letters(data, typed.sheet)
    canvas = Canvas(table, RowMoves(_rows_of_cards(table), origins), losses)
    write_cards(canvas, old, new, origins)
    write_deck_keys(canvas, old, new)
    if made_by and None in origins:
        canvas.put(canvas.moves.card_rows[origins.index(None)], "made by", Value(made_by))
    _name_left_out(book, canvas, new, losses)
    sheet = canvas.finished(can_merge=is_for_xlsx)
    if is_for_xlsx:
        if typed:
            _make_numbers(sheet, canvas)
        written = _as_xlsx(book, sheet, canvas, losses)
    else:
        delimiter = _delimiter(path, typed, suffix)
        FormulaMover(canvas, {}, losses).move_within(sheet)
        if not typed:
            _flatten(book, sheet, canvas, losses)
        written = (typed or TypedFile(sheet)).rewritten(sheet, canvas.moves, delimiter, losses)
    return Edited(written, losses.sentences())


def _rows_of_cards(table: Table) -> list[range]:
    """A card has its own row, and any down to the next card that one of its fields is merged with."""
    tops = [row for row, cells in table.rows if table.is_card(cells)]
    merged = sorted(table.sheet.merged, key=lambda area: area.bottom)
    bottoms = {area.top: area.bottom for area in merged if area.left in table.names}
    limits = [*tops[1:], tops[-1] + _TALLEST_CARD]
    return [
        range(top, min(bottoms.get(top, top) + 1, limit)) for top, limit in zip(tops, limits, strict=True)
    ]


def _name_left_out(book: Book, canvas: Canvas, new: DeckForm, losses: Losses) -> None:
    losses.add_unread(book)
    for sheet, row, column in book.unread_formulas:
        sentence = "only the stored result is kept of the formula in {}, which we cannot carry over"
        losses.add_cell(sentence, row, column, sheet)
    for position, card in enumerate(new.cards, 1):
        fields = card._replace(grid=card.grid.replace("/", ""))
        if not any(field.strip() for field in fields):
            losses.add("a sheet cannot hold a card with nothing in it: number {}", str(position))
    _, header = canvas.table.header
    for row, cells in canvas.table.rows:
        if canvas.moves.place(row) is None:
            for column in sorted(cells.keys() - header.keys()):
                losses.add_cell("what stands beside a removed card, in {}, goes with its row", row, column)


def _make_numbers(sheet: Sheet, canvas: Canvas) -> None:
    """A CSV has only text. In the author's columns, what is plainly a number becomes one."""
    of_text = {column for name, column in canvas.columns.items() if name in KNOWN}
    for cells in sheet.rows.values():
        for column, value in cells.items():
            if column not in of_text and _PLAIN_NUMBER.fullmatch(value.text):
                cells[column] = value._replace(stored=float(value.text))


def _as_xlsx(book: Book, cards: Sheet, canvas: Canvas, losses: Losses) -> bytes:
    from kameleo_cards.catalogue.sheet_editing.xlsx import allowed_sheet_names, workbook_bytes

    sheet_names = allowed_sheet_names(book, losses)
    mover = FormulaMover(canvas, sheet_names, losses)
    sheets = [cards if sheet is canvas.table.sheet else sheet for sheet in book.sheets]
    names = mover.move_names(book.names)
    for sheet in sheets:
        mover.move_within(sheet)
    return workbook_bytes(replace(book, sheets=sheets, names=names), canvas, sheet_names, losses)


def _delimiter(path: Path, typed: TypedFile | None, suffix: str) -> str:
    if typed and suffix == path.suffix.lower():
        return typed.delimiter
    if suffix == ".tsv":
        return "\t"
    return typed.delimiter if typed and typed.delimiter != "\t" else ","


def _flatten(book: Book, cards: Sheet, canvas: Canvas, losses: Losses) -> None:
    """A CSV is one sheet of text."""
    losses.add_other_sheets("a CSV holds only the sheet of cards, and not {}", book, canvas.table.sheet)
    for row, cells in cards.rows.items():
        source = canvas.moves.source(row) or row
        for column, value in cells.items():
            if value.formula:
                losses.add_cell("a CSV keeps only the stored result of the formula in {}", source, column)
                cells[column] = value._replace(formula="")
            if value.is_lost and column in canvas.table.names:
                losses.add_cell("the date or error in {} becomes text in a CSV: check it", source, column)
