"""What the checks need to know of a theme."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from kameleo_cards.catalogue.drafts import Entry, Rows
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.lettering.fonts import FIRA_SANS, Typeface
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.notation import read_cells


@dataclass(frozen=True)
class Costume:
    folder: Path | None = None
    typeface: Typeface = field(default_factory=lambda: FIRA_SANS)
    spellings: Mapping[str, Kind] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()

    def in_letters(self, draft: Rows | None) -> Rows | None:
        """With a letter for each of the theme's names, padded so that nothing changes its place."""
        if draft is None or not self._names:
            return draft
        rows = (row._replace(pieces=tuple(map(self._spelt, row.pieces))) for row in draft.rows)
        return draft._replace(rows=tuple(rows))

    def _spelt(self, piece: Entry) -> Entry:
        def letter(name: re.Match[str]) -> str:
            kind = self.spellings.get(name[0].lower())
            return kind.value.ljust(len(name[0])) if kind else name[0]

        return piece._replace(text=re.sub(self._names, letter, piece.text, flags=re.IGNORECASE))

    @cached_property
    def _names(self) -> str:
        """A name that already means something, such as fly or cab, keeps that meaning."""
        names = sorted((name for name in self.spellings if read_cells(name)[1]), key=len, reverse=True)
        return rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)" if names else ""


Dresser = Callable[[Entry | None, Path, Log], Costume]
"""From a catalogue's key for its theme, and its own path."""


def undressed(theme: Entry | None, catalogue: Path, log: Log) -> Costume:
    return Costume()
