"""Collecting problems: the first in the file are kept, and the rest are counted."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from kameleo_cards.catalogue.problems import Located, Place, Problem, Severity, column_name
from kameleo_cards.support.codes import Code

MOST_PROBLEMS = 100
"""Of each severity, so that warnings cannot crowd out the errors."""

Message = str | Callable[[], str]
"""A function, if it takes time to word."""
Result = TypeVar("Result")

_NOWHERE = Place(0, 0)


class _Fault(NamedTuple):
    place: Place
    severity: Severity
    code: Code
    message: Message


class _Ledger:
    def __init__(self) -> None:
        self.kept: dict[Severity, list[tuple[_Fault, str | None]]] = {"error": [], "warning": [], "note": []}
        self.sheet: str | None = None
        """Empty for a table that is a file of its own, and None where there are no cells."""
        self.counts: Counter[Severity] = Counter()
        self.done: dict[Hashable, tuple[Any, list[_Fault]]] = {}

    def add(self, faults: list[_Fault], card: str | None) -> None:
        for fault in faults:
            self.counts[fault.severity] += 1
            self.kept[fault.severity].append((fault, card))
            if len(self.kept[fault.severity]) > 10 * MOST_PROBLEMS:
                self.first(fault.severity)

    def first(self, severity: Severity) -> list[tuple[_Fault, str | None]]:
        kept = self.kept[severity]
        kept.sort(key=lambda entry: entry[0].place)
        del kept[MOST_PROBLEMS:]
        return kept


class Log:
    """Names the file and the card that its problems belong to."""

    def __init__(self, file: str, card: str | None = None, ledger: _Ledger | None = None) -> None:
        self._file, self._card, self._ledger = file, card, ledger or _Ledger()
        self._recording: list[_Fault] | None = None
        self.errors = 0
        """How many were logged here, and not through the log of another card."""

    def count_in_cells(self, sheet: str) -> None:
        self._ledger.sheet = sheet

    def name_of(self, place: Place) -> str:
        return f"{'on line' if self._ledger.sheet is None else 'in row'} {place.line}"

    def for_card(self, card: str) -> "Log":
        return Log(self._file, card, self._ledger)

    def error(self, code: Code, place: Located | None, message: Message) -> None:
        self.add("error", code, place, message)

    def warning(self, code: Code, place: Located | None, message: Message) -> None:
        self.add("warning", code, place, message)

    def add(self, severity: Severity, code: Code, place: Located | None, message: Message) -> None:
        fault = _Fault(Place(place.line, place.column) if place else _NOWHERE, severity, code, message)
        if self._recording is not None:
            self._recording.append(fault)
        self._enter([fault])

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Do the work only once in a file, however many cards share it. Each gets its problems."""
        result: Result
        if key in self._ledger.done:
            result, faults = self._ledger.done[key]
            self._enter(faults)
        else:
            self._recording = []
            self._ledger.done[key] = (result := work()), self._recording
            self._recording = None
        return result

    def _enter(self, faults: list[_Fault]) -> None:
        self.errors += sum(fault.severity == "error" for fault in faults)
        self._ledger.add(faults, self._card)

    def count(self, severity: Severity) -> int:
        """In the whole file, kept or not."""
        return self._ledger.counts[severity]

    def problems(self) -> tuple[Problem, ...]:
        """Those that were kept, in the order of the file."""
        entries = sorted(
            self._ledger.first("error") + self._ledger.first("warning"), key=lambda x: x[0].place
        )
        return tuple(self._problem(fault, card) for fault, card in entries)

    def notes(self) -> tuple[Problem, ...]:
        """What was passed over, with nothing wrong."""
        return tuple(self._problem(fault, card) for fault, card in self._ledger.first("note"))

    def _problem(self, fault: _Fault, card: str | None) -> Problem:
        message = fault.message if isinstance(fault.message, str) else fault.message()
        line, column = (None, None) if fault.place is _NOWHERE else fault.place
        sheet = self._ledger.sheet
        cell = f"{column_name(column)}{line}" if column and sheet is not None else None
        return Problem(
            fault.severity, fault.code.value, message, self._file, line, column, card, sheet or None, cell
        )
