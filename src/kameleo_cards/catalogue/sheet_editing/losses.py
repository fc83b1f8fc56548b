"""What an edited spreadsheet will not hold, in words."""

from collections import defaultdict

from kameleo_cards.catalogue.problems import column_name
from kameleo_cards.support.text import listed, visible

_MOST_NAMED = 3


class Losses:
    """Each is a sentence with a gap, `{}`, for all the things that it is true of."""

    def __init__(self, cards_sheet: str) -> None:
        self._cards_sheet = cards_sheet
        self._things: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, sentence: str, thing: str) -> None:
        self._things[sentence][visible(thing)] = None

    def add_cell(self, sentence: str, row: int, column: int, sheet: str | None = None) -> None:
        """By its place in the file that was opened."""
        cell = f"{column_name(column)}{row}"
        self.add(sentence, cell if sheet in (None, self._cards_sheet) else f"{sheet}!{cell}")

    def sentences(self) -> tuple[str, ...]:
        return tuple(sentence.format(_some(list(things))) for sentence, things in self._things.items())


def _some(things: list[str]) -> str:
    if len(things) > _MOST_NAMED + 1:
        things = [*things[:_MOST_NAMED], f"{len(things) - _MOST_NAMED:,} more"]
    return listed(things, "and")
