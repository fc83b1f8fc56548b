"""All that a check has found."""

from collections.abc import Callable
from dataclasses import dataclass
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

    @property
    def omitted(self) -> int:
        """How many problems are counted but not listed."""
        return self.errors + self.warnings - len(self.problems)

    def deck(self) -> Deck:
        if self.errors:
            raise CatalogueError(self.problems, self.omitted)
        return Deck(self.path, self.title, self.language, self.cards, self.problems)
