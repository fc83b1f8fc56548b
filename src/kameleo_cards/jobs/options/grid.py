"""The readers of a grid, in any of the forms that Python can give, and of a start."""

from kameleo_cards.jobs.options.request import each_of
from kameleo_cards.rules.grid import GAP, Grid, Stop
from kameleo_cards.rules.notation import NotationError, parse_grid
from kameleo_cards.support.errors import OptionError


def read_grid(given: object) -> Grid:
    if isinstance(given, Grid):
        return given
    return parse_grid("/".join(",".join(map(_cell_text, each_of(row))) for row in each_of(given)))


def _cell_text(cell: object) -> str:
    return GAP if cell is None else str(cell)


def read_start(given: object) -> Stop:
    from kameleo_cards.wording.typed_names import read_stop  # a grid alone needs no language file

    try:
        return read_stop(str(given))
    except NotationError as error:
        raise OptionError(str(error)) from None
