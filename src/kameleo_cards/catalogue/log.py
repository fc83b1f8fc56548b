"""Collecting problems: the first in the file are kept, and the rest are counted."""

from collections import Counter
from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from kameleo_cards.catalogue.problems import Located, Place, Problem, Severity, column_name
from kameleo_cards.support.codes import Code

MOST_PROBLEMS = 100
"""Of each severity, so that warnings cannot crowd out the errors."""

Message = str | Callable[[], str]
"""A function, if it takes time to word."""
Result = TypeVar("Result")

_NOWHERE = Place(0, 0)


class _Finding(NamedTuple):
    place: Place
    severity: Severity
    code: Code
    message: Message
    card: str | None


_place = attrgetter("place")


class _Ledger:
    """What the logs of all a file's cards share."""

    def __init__(self) -> None:
        self.kept: dict[Severity, list[_Finding]] = {"error": [], "warning": [], "note": []}
        self.sheet: str | None = None
        """Empty for a table that is a file of its own, and None where there are no cells."""
        self.counts: Counter[Severity] = Counter()
        self.done: dict[Hashable, tuple[Any, list[_Finding]]] = {}
        """What each piece of work given to `Log.once` returned, and what it logged."""

    def add(self, finding: _Finding) -> None:
        self.counts[finding.severity] += 1
        self.kept[finding.severity].append(finding)
        if len(self.kept[finding.severity]) > 10 * MOST_PROBLEMS:  # not each time, since trimming sorts them
            self.trimmed(finding.severity)

    def trimmed(self, severity: Severity) -> list[_Finding]:
        """Drops all but the findings that come first in the file, and returns those."""
        kept = self.kept[severity]
        kept.sort(key=_place)
        del kept[MOST_PROBLEMS:]
        return kept


class Log:
    """Names the file and the card that its problems belong to."""

    def __init__(self, file: str, card: str | None = None, ledger: _Ledger | None = None) -> None:
        self._file = file
        self._card = card
        self._ledger = ledger or _Ledger()
        self._recording: list[_Finding] | None = None
        self.errors = 0
        """How many were logged here, and not through the log of another card."""

    def count_in_cells(self, sheet: str) -> None:
        """From now on, places are the cells of this sheet. A CSV's has an empty name."""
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
        where = Place(place.line, place.column) if place else _NOWHERE
        finding = _Finding(where, severity, code, message, self._card)
        if self._recording is not None:
            self._recording.append(finding)
        self._enter(finding)

    def once(self, key: Hashable, work: Callable[[], Result]) -> Result:
        """Do the work only once in a file, however many cards share it. Each gets its problems."""
        result: Result
        if key in self._ledger.done:
            result, findings = self._ledger.done[key]
            for finding in findings:
                self._enter(finding._replace(card=self._card))
        else:
            self._recording = []
            result = work()
            self._ledger.done[key] = result, self._recording
            self._recording = None
        return result

    def _enter(self, finding: _Finding) -> None:
        if finding.severity == "error":
            self.errors += 1
        self._ledger.add(finding)

    def count(self, severity: Severity) -> int:
        """How many there are in the whole file, kept or not."""
        return self._ledger.counts[severity]

    def problems(self) -> tuple[Problem, ...]:
        """The errors and warnings that were kept, in the order of the file."""
        findings = self._ledger.trimmed("error") + self._ledger.trimmed("warning")
        return tuple(map(self._problem, sorted(findings, key=_place)))

    def notes(self) -> tuple[Problem, ...]:
        """What was passed over, with nothing wrong."""
        return tuple(map(self._problem, self._ledger.trimmed("note")))

    def _problem(self, finding: _Finding) -> Problem:
        place, severity, code, wording, card = finding
        message = wording if isinstance(wording, str) else wording()
        line, column = (None, None) if place is _NOWHERE else place
        sheet = self._ledger.sheet
        cell = f"{column_name(column)}{line}" if column and sheet is not None else None
        return Problem(severity, code.value, message, self._file, line, column, card, sheet or None, cell)
