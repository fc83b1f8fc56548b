"""The Python API. The package exports these names, and they are all the Python that is promised.

The options of a function are those of its command. Each imports its job
when it is called, so that solving a grid loads no drawing library.
"""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from kameleo_cards.api.keywords import (
    CalibrateKeywords,
    CardId,
    ConvertKeywords,
    ExplainKeywords,
    ExportKeywords,
    GameKeywords,
    GenerateKeywords,
    GridLike,
    KitKeywords,
    LessonsKeywords,
    NewKeywords,
    OverviewKeywords,
    PathLike,
    PublishKeywords,
    RenderKeywords,
    WorksheetsKeywords,
)
from kameleo_cards.catalogue.deck import Card as Card
from kameleo_cards.catalogue.deck import Deck as Deck
from kameleo_cards.catalogue.problems import CatalogueError as CatalogueError
from kameleo_cards.catalogue.problems import Problem as Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.jobs.options.grid import read_grid, read_start
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.rules.grid import Stop
from kameleo_cards.support.errors import KameleoError as KameleoError
from kameleo_cards.support.errors import as_keyword, spelt

if TYPE_CHECKING:
    from kameleo_cards.jobs.running.file_jobs import WritingJob

Analysis = ReasonedAnalysis


def load(catalogue: PathLike = DEFAULT_DECK, theme: PathLike | None = None) -> Deck:
    """Check a file or a bundled deck. Raises CatalogueError, with its problems, if it has errors."""
    from kameleo_cards.jobs.options.deck import DeckOptions

    return DeckOptions(deck=catalogue, theme=theme).open(QUIET)


def solve(grid: GridLike, start: Stop | str | None = None, theme: PathLike | None = None) -> Analysis:
    """Solve a grid, given as 'CFF/CAB', as a list of rows, or as a card's grid, from any or one start.

    With a `theme`, the grid may be written in its names.
    """
    lettered: object = grid
    if theme is not None:
        from kameleo_cards.jobs.options.themed_grid import read_themed_grid

        lettered, doubts, _ = read_themed_grid(grid, read_path(theme))
        for doubt in doubts:
            warnings.warn(doubt, stacklevel=2)
    return Analysis.of(read_grid(lettered), None if start is None else read_start(start))


def game(
    deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Unpack[GameKeywords]
) -> Path:
    """Write a guide, the cards and the kit as one PDF."""
    from kameleo_cards.jobs.game import Game

    return _write(Game(deck=deck, output=output, **options))


def export(
    deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Unpack[ExportKeywords]
) -> Path:
    """Write sheets of cards as a PDF."""
    from kameleo_cards.jobs.export import Export

    return _write(Export(deck=deck, output=output, **options))


def kit(
    deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Unpack[KitKeywords]
) -> Path:
    """Write rules, tokens, mats, hints and a box as a PDF."""
    from kameleo_cards.jobs.kit import Kit

    return _write(Kit(deck=deck, output=output, **options))


def worksheets(
    deck: Deck | PathLike = DEFAULT_DECK,
    output: PathLike | None = None,
    **options: Unpack[WorksheetsKeywords],
) -> Path:
    """Write puzzles for a pencil as a PDF, with their key beside it; or a book."""
    from kameleo_cards.jobs.worksheets import Worksheets

    return _write(Worksheets(deck=deck, output=output, **options))


def lessons(
    deck: Deck | PathLike = "course", output: PathLike | None = None, **options: Unpack[LessonsKeywords]
) -> Path:
    """Write a unit of lessons as a PDF, with the teacher's pages beside it."""
    from kameleo_cards.jobs.lessons import Lessons

    return _write(Lessons(deck=deck, output=output, **options))


def calibrate(output: PathLike | None = None, **options: Unpack[CalibrateKeywords]) -> Path:
    """Write the sheet that measures a printer."""
    from kameleo_cards.jobs.calibrate import Calibrate

    return _write(Calibrate(output=output, **options))


def explain(
    deck: Deck | PathLike | None = None, output: PathLike | None = None, **options: Unpack[ExplainKeywords]
) -> Path:
    """Write how to solve a `card` of the deck, or a `grid`, as a PDF."""
    from kameleo_cards.jobs.explain import Explain

    return _write(Explain(deck=deck, output=output, **options))


def render(
    deck: Deck | PathLike, card: CardId, output: PathLike | None = None, **options: Unpack[RenderKeywords]
) -> Path:
    """Write the card with this id as a PNG."""
    from kameleo_cards.jobs.render import Render

    return _write(Render(deck=deck, card=card, output=output, **options))


def overview(
    deck: Deck | PathLike = DEFAULT_DECK, output: PathLike | None = None, **options: Unpack[OverviewKeywords]
) -> Path:
    """Write one PNG of a deck and its odds."""
    from kameleo_cards.jobs.overview import Overview

    return _write(Overview(deck=deck, output=output, **options))


def publish(
    deck: Deck | PathLike = DEFAULT_DECK,
    output: PathLike | None = None,
    *,
    target: str,
    **options: Unpack[PublishKeywords],
) -> Path:
    """Write a folder for the web, a card printer or Tabletop Simulator. `target` is the command's --for."""
    from kameleo_cards.jobs.publish import Publish

    return _write(Publish(deck=deck, output=output, target=target, **options))


def generate(output: PathLike | None = None, **options: Unpack[GenerateKeywords]) -> Path:
    """Search for puzzles, and write them as a catalogue."""
    from kameleo_cards.jobs.generate import Generate

    return _write(Generate(output=output, **options))


def convert(deck: Deck | PathLike, output: PathLike, **options: Unpack[ConvertKeywords]) -> Path:
    """Write a catalogue in the format that the output's suffix names."""
    from kameleo_cards.jobs.convert import Convert

    return _write(Convert(deck=deck, output=output, **options))


def new(output: PathLike | None = None, **options: Unpack[NewKeywords]) -> Path:
    """Write a short, commented catalogue to start from, a `theme`, or a `language` to translate."""
    from kameleo_cards.jobs.new import New

    return _write(New(output=output, **options))


def _write(job: "WritingJob") -> Path:
    """Runs the job, with its warnings given to the caller of the function that called this."""
    waiting: list[str] = []

    def keep_problems(report: Report) -> None:
        """A deck keeps its own warnings, but a theme or a language has nowhere to."""
        waiting.extend(str(problem) for problem in report.problems if problem.file != str(report.path))

    def warn_at_once(warning: str) -> None:
        warnings.warn(spelt(warning, as_keyword), stacklevel=2)

    done = job.run(QUIET._replace(checked=keep_problems, warn=warn_at_once))
    for warning in (*waiting, *done.warnings):
        warnings.warn(spelt(warning, as_keyword), stacklevel=3)
    return done.path
