"""Where a CSV that is not Unicode may have been misread."""

from kameleo_cards.catalogue.decoding import encoding_of, is_surely_western
from kameleo_cards.catalogue.problems import CellPlace
from kameleo_cards.catalogue.sheet_reader.book import Sheet


def first_doubtful_cell(data: bytes, sheet: Sheet) -> tuple[CellPlace, str] | None:
    """The place and text of the first cell that another likely code page would read differently."""
    code_page = encoding_of(data)
    for row, cells in sorted(sheet.rows.items()):
        for column, value in sorted(cells.items()):
            if not value.text.isascii() and not is_surely_western(value.text.encode(code_page, "replace")):
                return CellPlace(row, column), value.text
    return None
