"""The Python API. The package exports these names, and they are all the Python that is promised.

The options of a function are those of its command. Each imports its job
when it is called, so that solving a grid loads no drawing library.
"""

import os
import warnings
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from kameleo_cards.catalogue.deck import Card as Card
from kameleo_cards.catalogue.deck import Deck as Deck
from kameleo_cards.catalogue.problems import CatalogueError as CatalogueError
from kameleo_cards.catalogue.problems import Problem as Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.jobs.options.board import read_grid
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.jobs.running.file_jobs import WritingJob
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.rules.grid import Grid
from kameleo_cards.support.errors import KameleoError as KameleoError
from kameleo_cards.support.errors import as_keyword, spelt

Analysis = ReasonedAnalysis
PathLike = str | os.PathLike[str]


def load(catalogue: PathLike = DEFAULT_DECK, theme: PathLike | None = None) -> Deck:
    """Check a file or a bundled deck. Raises CatalogueError, with its problems, if it has errors."""
    deck: Deck = _job("validate")(deck=catalogue, theme=theme).catalogue.open(QUIET)
    return deck


def solve(grid: str | Iterable[Iterable[object]] | Grid) -> Analysis:
    """Solve a grid, given as 'CFF/CAB', as a list of rows, or as a card's grid."""
    return Analysis.of(read_grid(grid))


def game(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write a guide, the cards and the kit as one PDF."""
    return _write("game", deck=deck, output=output, **options)


def export(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write sheets of cards as a PDF."""
    return _write("export", deck=deck, output=output, **options)


def kit(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write rules, tokens, mats, hints and a box as a PDF."""
    return _write("kit", deck=deck, output=output, **options)


def worksheets(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write puzzles for a pencil as a PDF, with their key beside it; or a book."""
    return _write("worksheets", deck=deck, output=output, **options)


def calibrate(output: PathLike | None = None, **options: Any) -> Path:
    """Write the sheet that measures a printer."""
    return _write("calibrate", output=output, **options)


def explain(deck: Deck | PathLike | None = None, output: PathLike | None = None, **options: Any) -> Path:
    """Write how to solve a `card` of the deck, or a `grid`, as a PDF."""
    return _write("explain", deck=deck, output=output, **options)


def render(
    deck: Deck | PathLike, card: Card | str | int, output: PathLike | None = None, **options: Any
) -> Path:
    """Write the card with this id as a PNG."""
    return _write("render", deck=deck, card=card, output=output, **options)


def overview(deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Any) -> Path:
    """Write one PNG of a deck and its odds."""
    return _write("overview", deck=deck, output=output, **options)


def publish(
    deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, *, target: str, **options: Any
) -> Path:
    """Write a folder for a card printer or Tabletop Simulator. `target` is the command's --for."""
    return _write("publish", deck=deck, output=output, target=target, **options)


def generate(output: PathLike | None = None, **options: Any) -> Path:
    """Search for puzzles, and write them as a catalogue."""
    return _write("generate", output=output, **options)


def convert(deck: Deck | PathLike, output: PathLike, **options: Any) -> Path:
    """Write a catalogue in the format that the output's suffix names."""
    return _write("convert", deck=deck, output=output, **options)


def new(output: PathLike | None = None, **options: Any) -> Path:
    """Write a short, commented catalogue to start from, or a `theme`."""
    return _write("new", output=output, **options)


def _job(name: str) -> Any:
    return getattr(import_module(f"kameleo_cards.jobs.{name}"), name.title())


def _write(name: str, /, **options: Any) -> Path:
    job: WritingJob = _job(name)(**options)
    others: list[str] = []

    def checked(report: Report) -> None:
        """A deck keeps its own warnings, but a theme or a language has nowhere to."""
        others.extend(str(it) for it in report.problems if it.file != str(report.path))

    def warn_at_once(warning: str) -> None:
        warnings.warn(spelt(warning, as_keyword), stacklevel=2)

    done = job.run(QUIET._replace(checked=checked, warn=warn_at_once))
    for warning in (*others, *done.warnings):
        warnings.warn(spelt(warning, as_keyword), stacklevel=3)
    return done.path
