"""What is wrong with a catalogue, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import shortened, visible

Severity = Literal["error", "warning"]


class Located(Protocol):
    @property
    def line(self) -> int: ...

    @property
    def column(self) -> int: ...


class Place(NamedTuple):
    """Counted from 1, as editors do."""

    line: int
    column: int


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

    def __str__(self) -> str:
        place = "" if self.line is None else f":{self.line}:{self.column}"
        card = "" if self.card is None else f"card {shortened(self.card)}: "
        return visible(f"{self.file}{place}: {self.severity}: {card}{self.message}")


class CatalogueError(KameleoError):
    """A catalogue has errors. `problems` holds them all, with the warnings."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)


class Unreadable(Exception):
    """A fault after which there is no point in reading on."""

    def __init__(self, code: Code, place: Located | None, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.place = place


@dataclass(slots=True)
class Log:
    """Collects problems, naming the file and the card they belong to."""

    file: str
    problems: list[Problem] = field(default_factory=list)
    card: str | None = None
    has_errors: bool = False

    def for_card(self, card: str) -> "Log":
        return Log(self.file, self.problems, card)

    def error(self, code: Code, place: Located | None, message: str) -> None:
        self.has_errors = True
        self._add("error", code, place, message)

    def warning(self, code: Code, place: Located | None, message: str) -> None:
        self._add("warning", code, place, message)

    def _add(self, severity: Severity, code: Code, place: Located | None, message: str) -> None:
        line, column = (place.line, place.column) if place else (None, None)
        self.problems.append(Problem(severity, code.value, message, self.file, line, column, self.card))
