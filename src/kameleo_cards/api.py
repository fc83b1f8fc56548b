"""The Python API. The package exports these names, and they are all the Python that is promised.

Each function imports its job when it is called, so that solving a grid loads no drawing library.
"""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from kameleo_cards.catalogue.deck import Card as Card
from kameleo_cards.catalogue.deck import Deck as Deck
from kameleo_cards.catalogue.problems import CatalogueError as CatalogueError
from kameleo_cards.catalogue.problems import Problem as Problem
from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.game.grid import Grid
from kameleo_cards.jobs.host import QUIET
from kameleo_cards.jobs.solve import read_grid
from kameleo_cards.jobs.writing import Writing
from kameleo_cards.puzzles.solver import Analysis as Analysis
from kameleo_cards.puzzles.solver import analyse
from kameleo_cards.support.errors import KameleoError as KameleoError

PathLike = str | os.PathLike[str]


def load(catalogue: PathLike = DEFAULT_DECK) -> Deck:
    """Check a file or a bundled deck. Raises CatalogueError, with its problems, if it has errors."""
    deck: Deck = _job("validate")(deck=catalogue).open_deck(QUIET)
    return deck


def solve(grid: str | Iterable[Iterable[object]] | Grid) -> Analysis:
    """Solve a grid, given as 'CFF/CAB', as a list of rows, or as a card's grid."""
    return analyse(read_grid(grid))


def export(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write sheets of cards as a PDF. The options are those of the export command."""
    return _write("export", deck=deck, output=output, **options)


def render(
    deck: Deck | PathLike, card: Card | str | int, output: PathLike | None = None, **options: Any
) -> Path:
    """Write the card with this id as a PNG. The options are those of the render command."""
    return _write("render", deck=deck, card=card, output=output, **options)


def _job(name: str) -> Any:
    return getattr(import_module(f"kameleo_cards.jobs.{name}"), name.title())


def _write(name: str, /, **options: Any) -> Path:
    job: Writing = _job(name)(**options)
    return job.run(QUIET).path
