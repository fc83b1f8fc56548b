"""The reader of a grid, in any of the forms that Python can give."""

from kameleo_cards.jobs.options.request import each_of
from kameleo_cards.rules.grid import GAP, Grid
from kameleo_cards.rules.notation import parse_grid


def read_grid(given: object) -> Grid:
    if isinstance(given, Grid):
        return given
    return parse_grid("/".join(",".join(map(_cell_text, each_of(row))) for row in each_of(given)))


def _cell_text(cell: object) -> str:
    return GAP if cell is None else str(cell)
