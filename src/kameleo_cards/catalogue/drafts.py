"""What a reader makes of a file: text with places, not yet understood. The checks know no format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import as_id
from kameleo_cards.catalogue.problems import Place


class Entry(NamedTuple):
    text: str
    place: Place


class Row(NamedTuple):
    """Insects in a line, written in one piece or in several."""

    pieces: tuple[Entry, ...]
    place: Place

    @property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)


class Rows(NamedTuple):
    """A grid, or the bites of a solution."""

    rows: tuple[Row, ...]
    place: Place
    is_whole: bool = True
    """False if the reader has reported a part that it could not read."""


@dataclass(slots=True)
class CardDraft:
    """None stands for what was left out, or what the reader has reported."""

    place: Place
    log: Log
    """Its problems name this card."""
    id: Entry | None = None
    title: Entry | None = None
    level: Entry | None = None
    grid: Rows | None = None
    start: Entry | None = None
    eat: Rows | None = None
    given_start: Entry | None = None
    course_chapter: Entry | None = None
    has_reported_start: bool = False
    """True if there is a given start that the reader could not read."""


@dataclass(slots=True)
class DeckDraft:
    title: Entry | None = None
    language: Entry | None = None
    theme: Entry | None = None
    cards: list[CardDraft] = field(default_factory=list)


def card_id(stated: str | None, position: int) -> str:
    return as_id(stated or "") or str(position)


class OpenedFile(Protocol):
    """A file that a reader has opened. Both steps log what is wrong, or raise Unreadable."""

    def draft(self) -> DeckDraft: ...

    def line(self, number: int) -> str:
        """The line to show under a problem. Empty where the format has no lines."""


Reader = Callable[[bytes, Log], OpenedFile]
