"""The Python API. The package exports these names, and they are all the Python that is promised."""

import os
from collections.abc import Sequence
from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.deck import Card as Card
from kameleo_cards.catalogue.deck import Deck as Deck
from kameleo_cards.catalogue.problems import CatalogueError as CatalogueError
from kameleo_cards.catalogue.problems import Problem as Problem
from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.game.grid import Grid
from kameleo_cards.game.notation import parse_grid
from kameleo_cards.printing.export import deck_pdf
from kameleo_cards.printing.options import (
    DEFAULT_CARD_SIZE,
    DEFAULT_PAPER,
    NO_OFFSET,
    Faces,
    Look,
    Press,
    parse_choice,
)
from kameleo_cards.printing.raster import card_png
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.puzzles.solver import Analysis as Analysis
from kameleo_cards.puzzles.solver import analyse
from kameleo_cards.support.errors import KameleoError as KameleoError
from kameleo_cards.support.files import check_output, write_whole

PathLike = str | os.PathLike[str]


def load(catalogue: PathLike = DEFAULT_DECK) -> Deck:
    """Check a file or a bundled deck. Raises CatalogueError, with every problem, if it has errors."""
    return check(catalogue).deck()


def solve(grid: str | Sequence[str] | Grid) -> Analysis:
    """Solve a grid, given as 'CFF/CAB', as a list of rows, or as a card's grid."""
    if not isinstance(grid, Grid):
        grid = parse_grid(grid if isinstance(grid, str) else "/".join(grid))
    return analyse(grid)


def export(
    deck: Deck | PathLike,
    output: PathLike,
    *,
    cards: str | None = None,
    level: str | Sequence[str] = (),
    paper: str = DEFAULT_PAPER,
    layout: str = "duplex",
    flip: str = "long",
    back_offset: str | tuple[float, float] = NO_OFFSET,
    reverse_backs: bool = False,
    card_size: str = DEFAULT_CARD_SIZE,
    bleed: float = 0,
    marks: str = "corners",
    low_ink: bool = False,
    language: str | None = None,
) -> Path:
    """Write sheets of cards as a PDF. The options are those of the export command."""
    offset = back_offset if isinstance(back_offset, str) else ",".join(f"{mm:f}" for mm in back_offset)
    press = Press.parse(paper, layout, flip, offset, reverse_backs, bleed, marks)
    look = Look.parse(card_size, low_ink, language)
    levels = [parse_choice(Level, name) for name in ([level] if isinstance(level, str) else level)]
    checked, path = _prepare(deck, output, ".pdf")
    write_whole(path, deck_pdf(checked.select(cards, levels), press, look).data)
    return path


def render(
    deck: Deck | PathLike,
    card: str | int,
    output: PathLike,
    *,
    side: str = "front",
    dpi: int = 300,
    card_size: str = DEFAULT_CARD_SIZE,
    low_ink: bool = False,
    language: str | None = None,
) -> Path:
    """Write the card with this id as a PNG. The options are those of the render command."""
    faces, look = parse_choice(Faces, side), Look.parse(card_size, low_ink, language)
    checked, path = _prepare(deck, output, ".png")
    write_whole(path, card_png(checked, checked.card(str(card)), faces, dpi, look))
    return path


def _prepare(deck: Deck | PathLike, output: PathLike, suffix: str) -> tuple[Deck, Path]:
    checked = deck if isinstance(deck, Deck) else load(deck)
    return checked, check_output(output, suffix, checked.path)
