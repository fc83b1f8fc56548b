"""What a catalogue holds besides its cards, and so loses when it is written afresh in another format."""

from collections.abc import Iterator
from pathlib import Path

from kameleo_cards.catalogue.decoding import guessed_code_page
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import column_name
from kameleo_cards.catalogue.readers import is_workbook, is_yaml
from kameleo_cards.catalogue.sheet_editing.delimited import TypedFile
from kameleo_cards.catalogue.sheet_editing.losses import GUESSED_LETTERS, Losses
from kameleo_cards.catalogue.sheet_reader.book import Book
from kameleo_cards.catalogue.sheet_reader.columns import COMPUTED, header_name
from kameleo_cards.catalogue.sheet_reader.table import find_table
from kameleo_cards.catalogue.sheet_reader.workbooks import workbook_of
from kameleo_cards.catalogue.yaml_editor.editor import authors_comments, authors_keys
from kameleo_cards.support.text import counted, listed, quoted


def left_behind(path: Path, data: bytes) -> tuple[str, ...]:
    """A sentence for each sort of thing."""
    return tuple(_of_yaml(data)) if is_yaml(path, data) else _of_spreadsheet(data)


def _of_yaml(data: bytes) -> Iterator[str]:
    if code_page := guessed_code_page(data):
        yield GUESSED_LETTERS.format(code_page)
    if comments := authors_comments(data):
        yield f"comments are left out: {counted(len(comments), 'line')}, from {quoted(comments[0])} on"
    if keys := authors_keys(data):
        yield f"your own keys are left out: {listed(map(quoted, keys), 'and')}"


def _of_spreadsheet(data: bytes) -> tuple[str, ...]:
    book = workbook_of(data) if is_workbook(data) else Book([TypedFile.of(data).sheet])
    table = find_table(book, Log(""))
    header_row, header = table.header
    losses = Losses(table.sheet.name)
    if not is_workbook(data):
        losses.add_guessed_letters(data, table.sheet)
    for row, cells in sorted(table.sheet.rows.items()):
        for column, value in cells.items():
            if row == header_row or not (value.text.strip() or value.formula or value.is_lost):
                continue
            if row < header_row or column not in header:
                losses.add_cell("cells outside the table are left out: {}", row, column)
            elif column not in table.names:
                if header_name(header[column].text) not in COMPUTED:
                    name = f"{quoted(header[column].text)} ({column_name(column)})"
                    losses.add("your own columns are left out: {}", name)
            elif value.is_lost:
                losses.add_cell("the date or error in {} is left out", row, column)
            elif value.formula:
                losses.add_cell("only the result is kept of the formula in {}", row, column)
    losses.add_other_sheets("other sheets are left out: {}", book, table.sheet)
    losses.add_unread(book)
    return losses.sentences()
