"""What the checks need to know of a theme."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from kameleo_cards.catalogue.drafts import Entry, Rows
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.lettering.fonts import FIRA_SANS, Typeface
from kameleo_cards.rules.grid import MOST_INSECTS, Kind
from kameleo_cards.rules.notation import doubt_about, doubtful_names, sure_names, whole_words
from kameleo_cards.support.codes import Code
from kameleo_cards.wording.retelling import Retell

_ABOUT_INSECTS = {
    Code.UNKNOWN_INSECT,
    Code.TOO_MANY_OF_A_KIND,
    Code.EMPTY_ROW,
    Code.EMPTY_COLUMN,
    Code.UNSOLVABLE,
    Code.SOLUTION_BITE,
    Code.SOLUTION_STUCK,
    Code.SOLUTION_SHORT,
    Code.SOLUTION_LONG,
}


@dataclass(frozen=True)
class ThemeForChecks:
    folder: Path | None = None
    typeface: Typeface = field(default_factory=lambda: FIRA_SANS)
    spellings: Mapping[str, Kind] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    retell: Retell = str

    def retold(self, problem: Problem) -> Problem:
        """With the theme's names, if it speaks of the insects in a grid."""
        if problem.code not in _ABOUT_INSECTS:
            return problem
        return replace(problem, message=self.retell(problem.message))

    def in_letters(self, draft: Rows | None) -> Rows | None:
        """With a letter for each of the theme's names, padded so that nothing changes its place."""
        if draft is None or not self._names:
            return draft
        rows = (row._replace(pieces=tuple(map(self._spelt, row.pieces))) for row in draft.rows)
        return draft._replace(rows=tuple(rows))

    def warn_of_doubts(self, lettered: Rows | None, log: Log) -> None:
        """Warns at each of the theme's names that `in_letters` has left, since it reads as something else."""
        if lettered and self._doubtful:
            log.once(("doubts", lettered), lambda: self._warn(lettered, log))

    def _warn(self, lettered: Rows, log: Log) -> None:
        pattern = re.compile(whole_words(self._doubtful))
        pieces = (piece for row in lettered.rows for piece in row.pieces)
        found = ((piece, name) for piece in pieces for name in pattern.finditer(piece.text.lower()))
        for piece, name in islice(found, MOST_INSECTS):
            message = doubt_about(name[0], self._doubtful[name[0]])
            log.warning(Code.DOUBTFUL_NAME, piece.place.after(name.start()), message)

    def _spelt(self, piece: Entry) -> Entry:
        def letter(name: re.Match[str]) -> str:
            kind = self.spellings.get(name[0].lower())
            return kind.value.ljust(len(name[0])) if kind else name[0]

        return piece._replace(text=re.sub(self._names, letter, piece.text, flags=re.IGNORECASE))

    @cached_property
    def _names(self) -> str:
        names = sure_names(self.spellings)
        return whole_words(names) if names else ""

    @cached_property
    def _doubtful(self) -> dict[str, Kind]:
        """A single letter is how a doubt is settled, so it is never in doubt itself."""
        return {name: kind for name, kind in doubtful_names(self.spellings).items() if len(name) > 1}


ThemeFinder = Callable[[Entry | None, Path, Log], ThemeForChecks]
"""Finds the theme, given the catalogue's `theme` key and the catalogue's own path."""


def no_theme(theme: Entry | None, catalogue: Path, log: Log) -> ThemeForChecks:
    return ThemeForChecks()
