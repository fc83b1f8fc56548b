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
    language_file: Path | None = None

    @classmethod
    def of(cls, problems: Sequence[Problem]) -> "Report":
        """A report of these problems alone, for a job that has no catalogue."""
        empty = cls(Path(), line=None, title=None, language="", cards=(), problems=(), errors=0, warnings=0)
        return empty.also(problems)

    def also(self, found: Sequence[Problem]) -> "Report":
        """This report with the problems and notes of another file, which come first."""
        notes = [note for note in found if note.severity == "note"]
        problems = [problem for problem in found if problem.severity != "note"]
        errors = sum(problem.severity == "error" for problem in problems)
        return replace(
            self,
            problems=(*problems, *self.problems),
            notes=(*notes, *self.notes),
            errors=self.errors + errors,
            warnings=self.warnings + len(problems) - errors,
        )

    def by_file(self) -> tuple["Report", dict[str, list[Problem]]]:
        """The catalogue's own report, and all else that was found, under the name of its theme or file."""
        others: dict[str, list[Problem]] = {}
        for problem in (*self.problems, *self.notes):
            if problem.file != str(self.path):
                is_in_theme = self.theme and self.theme in (Path(problem.file), Path(problem.file).parent)
                others.setdefault(f"Theme {self.theme}" if is_in_theme else problem.file, []).append(problem)
        foreign = Report.of([problem for problems in others.values() for problem in problems])
        own = replace(
            self,
            problems=tuple(problem for problem in self.problems if problem.file == str(self.path)),
            notes=tuple(note for note in self.notes if note.file == str(self.path)),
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
        return Deck(
            self.path, self.title, self.language, self.cards, self.problems, self.theme, self.language_file
        )
