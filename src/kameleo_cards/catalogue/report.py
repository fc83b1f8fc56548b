"""All that a check has found."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.problems import CatalogueError, Problem


@dataclass(frozen=True, slots=True)
class Report:
    path: Path
    line: Callable[[int], str] | None
    """Gives a line of the file, if that could be opened."""
    title: str | None
    language: str
    cards: tuple[Card, ...]
    """The cards that have no error."""
    problems: tuple[Problem, ...]
    errors: int
    warnings: int
    theme: Path | None = None
    notes: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, problems: Sequence[Problem]) -> "Report":
        """A report of these problems alone, for a job that has no catalogue."""
        return cls(Path(), None, None, "", (), (), 0, 0).also(problems)

    def also(self, problems: Sequence[Problem]) -> "Report":
        """This report with the problems of another file, which come first."""
        errors = sum(problem.severity == "error" for problem in problems)
        warnings = self.warnings + len(problems) - errors
        return replace(
            self, problems=(*problems, *self.problems), errors=self.errors + errors, warnings=warnings
        )

    def by_file(self) -> tuple["Report", dict[str, list[Problem]]]:
        """The catalogue's own report, and the other problems under the name of their theme or file."""
        others: dict[str, list[Problem]] = {}
        for problem in self.problems:
            if problem.file != str(self.path):
                is_in_theme = self.theme and self.theme in (Path(problem.file), Path(problem.file).parent)
                others.setdefault(f"Theme {self.theme}" if is_in_theme else problem.file, []).append(problem)
        foreign = Report.of([problem for problems in others.values() for problem in problems])
        own = replace(
            self,
            problems=tuple(problem for problem in self.problems if problem.file == str(self.path)),
            errors=self.errors - foreign.errors,
            warnings=self.warnings - foreign.warnings,
        )
        return own, others

    @property
    def omitted(self) -> int:
        """How many problems are counted but not listed."""
        return self.errors + self.warnings - len(self.problems)

    def deck(self) -> Deck:
        if self.errors:
            raise CatalogueError(self.problems, self.omitted)
        return Deck(self.path, self.title, self.language, self.cards, self.problems, self.theme)
