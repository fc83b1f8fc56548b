"""What an edited spreadsheet will not hold, in words."""

from collections import defaultdict

from kameleo_cards.catalogue.decoding import guessed_code_page, is_surely_western
from kameleo_cards.catalogue.problems import column_name
from kameleo_cards.catalogue.sheet_reader.book import Book, Sheet
from kameleo_cards.catalogue.sheet_reader.code_pages import first_doubtful_cell
from kameleo_cards.support.text import listed, quoted, visible

_MOST_NAMED = 3
GUESSED_LETTERS = (
    "the file is not UTF-8, and misread letters stay wrong: check the accents, which were read as {}"
)


class Losses:
    """Each is a sentence with a gap, `{}`, for all the things that it is true of."""

    def __init__(self, cards_sheet: str) -> None:
        self._cards_sheet = cards_sheet
        self._things: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, sentence: str, thing: str) -> None:
        self._things[sentence][visible(thing)] = None

    def add_cell(self, sentence: str, row: int, column: int, sheet: str | None = None) -> None:
        """The cell is named by its place in the file that was opened."""
        cell = f"{column_name(column)}{row}"
        self.add(sentence, cell if sheet in (None, self._cards_sheet) else f"{sheet}!{cell}")

    def add_other_sheets(self, sentence: str, book: Book, cards: Sheet) -> None:
        for sheet in book.sheets:
            if sheet is not cards and sheet.rows:
                self.add(sentence, quoted(sheet.name))

    def add_unread(self, book: Book) -> None:
        if book.unread:
            self.add("these are left out: {}", listed(sorted(book.unread), "and"))

    def add_guessed_letters(self, data: bytes, sheet: Sheet) -> None:
        """Adds a loss only for a CSV that is read with an `encoding` warning."""
        code_page = guessed_code_page(data)
        if not code_page or is_surely_western(data):
            return
        if doubtful := first_doubtful_cell(data, sheet):
            place, text = doubtful
            code_page += f" ({quoted(text)} in {column_name(place.column)}{place.line})"
        self.add(GUESSED_LETTERS, code_page)

    def sentences(self) -> tuple[str, ...]:
        return tuple(sentence.format(_some(list(things))) for sentence, things in self._things.items())


def _some(things: list[str]) -> str:
    if len(things) > _MOST_NAMED + 1:
        things = [*things[:_MOST_NAMED], f"{len(things) - _MOST_NAMED:,} more"]
    return listed(things, "and")
