"""The readers of a grid, in any of the forms that Python can give, and of a start."""

import os
import shlex

from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.request import each_of
from kameleo_cards.rules.grid import GAP, Grid, Stop
from kameleo_cards.rules.notation import NotationError, parse_grid
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import quoted, shortened

_CATALOGUE_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")


def read_grid(given: object) -> Grid:
    return given if isinstance(given, Grid) else parse_grid(grid_text(given))


def grid_text(given: object) -> str:
    """On one line. The name of a catalogue is refused here, before it is taken for misspelt insects."""
    if isinstance(given, str | os.PathLike):
        _refuse_catalogue(os.fsdecode(given))
    return "/".join(",".join(map(_cell_text, each_of(row))) for row in each_of(given))


def _refuse_catalogue(name: str) -> None:
    if name.lower().endswith(_CATALOGUE_SUFFIXES) or name.lower() in bundled_decks():
        typed = shlex.quote(name) if shortened(name) == name else "CATALOGUE"
        raise NotationError(
            f"{quoted(name)} names a catalogue, but one grid is needed here, such as CFF/CAB: "
            f"to solve and grade all its cards, run 'kameleo-cards validate {typed}', "
            f"or for one of them 'kameleo-cards explain {typed} --card ID'"
        )


def _cell_text(cell: object) -> str:
    return GAP if cell is None else str(cell)


def read_start(given: object) -> Stop:
    from kameleo_cards.wording.typed_names import read_stop  # a grid alone needs no language file

    try:
        return read_stop(str(given))
    except NotationError as error:
        raise OptionError(str(error)) from None
