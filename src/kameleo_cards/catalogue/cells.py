"""The insects of a draft, understood: grids, and lists of bites."""

from collections.abc import Mapping
from functools import partial

from kameleo_cards.catalogue.drafts import Entry, Rows
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Place
from kameleo_cards.rules.grid import GAP, LONGEST_LINE, Grid, Kind, grid_faults
from kameleo_cards.rules.notation import parse_rows, read_cells
from kameleo_cards.support.codes import Code

_MOST_SLIPS = LONGEST_LINE**2
"""That are reported in one grid: as many as the largest has cells."""


def read_grid(draft: Rows, theme_names: Mapping[str, Kind], log: Log) -> Grid | None:
    errors_before = log.errors

    def letters_of(piece: Entry) -> str:
        has_said_enough = log.errors - errors_before >= _MOST_SLIPS
        return "" if has_said_enough else _letters(piece, theme_names, log)

    letters = tuple("".join(map(letters_of, row.pieces)) for row in draft.rows)
    if log.errors > errors_before or not draft.is_whole:
        return None
    letters = _with_pasted_gaps(draft, letters, log)
    faults = list(grid_faults(letters))
    for fault in faults:
        log.error(fault.code, draft.place if fault.row is None else draft.rows[fault.row].place, str(fault))
    return None if faults else Grid(letters)


def _with_pasted_gaps(draft: Rows, letters: tuple[str, ...], log: Log) -> tuple[str, ...]:
    typed = [row.text for row in draft.rows]
    with_gaps = parse_rows(typed) if any("\t" in row for row in typed) else letters
    if with_gaps is None:
        log.warning(
            Code.DOUBTFUL_TABS,
            draft.place,
            f"the extra tabs in this grid are taken as alignment, which gives {'/'.join(letters)}: "
            "if they are empty cells, write '.' in each, and otherwise use spaces",
        )
    return with_gaps or letters


def read_bites(draft: Rows, theme_names: Mapping[str, Kind], log: Log) -> list[tuple[Kind, Place]] | None:
    errors_before = log.errors
    bites = []
    for piece in (piece for row in draft.rows for piece in row.pieces):
        letters = _letters(piece, theme_names, log)
        if GAP in letters:
            log.error(Code.UNKNOWN_INSECT, piece.place, "a gap cannot be eaten: name an insect, or remove it")
        bites += [(Kind(letter), piece.place) for letter in letters.replace(GAP, "")]
    return None if log.errors > errors_before or not draft.is_whole else bites


def _letters(piece: Entry, theme_names: Mapping[str, Kind], log: Log) -> str:
    """The theme's names are letters by now, and are only suggested for a slip."""
    letters, slips = read_cells(piece.text)
    for slip in slips:
        log.error(Code.UNKNOWN_INSECT, piece.place.after(slip.offset), partial(slip.message, theme_names))
    return letters
