"""What is wrong with a catalogue, and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import counted, shortened, visible

Severity = Literal["error", "warning", "note"]


class Located(Protocol):
    """A Place, or anything else that has one, such as a node of a YAML tree."""

    @property
    def line(self) -> int: ...

    @property
    def column(self) -> int: ...


class Place(NamedTuple):
    """Counted from 1, as editors do."""

    line: int
    column: int

    def after(self, characters: int) -> "Place":
        return Place(self.line, self.column + characters)


class CellPlace(Place):
    """A row and a column of a spreadsheet."""

    def after(self, characters: int) -> Place:
        """All of a cell's text is at the one place."""
        return self


def column_name(column: int) -> str:
    """As a spreadsheet has it: A for 1, and AA for 27."""
    return "" if column < 1 else column_name((column - 1) // 26) + chr(ord("A") + (column - 1) % 26)


TOP = Place(1, 1)


@dataclass(frozen=True, slots=True)
class Problem:
    """Line and column are None when the file cannot be read at all."""

    severity: Severity
    code: str
    message: str
    file: str
    line: int | None
    column: int | None
    card: str | None
    sheet: str | None = None
    cell: str | None = None

    def __str__(self) -> str:
        place = "" if self.line is None else f":{self.line}:{self.column}"
        if self.cell:
            place = f":{self.sheet}!{self.cell}" if self.sheet else f":{self.cell}"
        card = "" if self.card is None else f"card {shortened(self.card)}: "
        return visible(f"{self.file}{place}: {self.severity}: {card}{self.message}")


class CatalogueError(KameleoError):
    """A catalogue has errors. `problems` holds them with the warnings, and `omitted` counts any more."""

    def __init__(self, problems: Sequence[Problem], omitted: int = 0) -> None:
        lines = list(map(str, problems))
        if omitted:
            lines.append(and_more(omitted))
        super().__init__("\n".join(lines))
        self.problems = tuple(problems)
        self.omitted = omitted


def and_more(omitted: int) -> str:
    return f"... and {counted(omitted, 'more problem')}: mend those above, and check again."


class Unreadable(Exception):
    """A fault after which there is no point in reading on."""

    def __init__(self, code: Code, place: Located | None, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.place = place
