"""The columns of a catalogue, and finding their headers."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from kameleo_cards.catalogue.sheet_reader.book import Cells, NumberedRow
from kameleo_cards.rules.grid import LONGEST_LINE

ROWS = tuple(f"row {number}" for number in range(1, LONGEST_LINE + 1))
OF_CARD = ("id", "title", "level", "grid", "start", "eat")
OF_DECK = ("deck title", "language", "theme")
FIGURES = ("odds", "solutions")
COMPUTED = (*FIGURES, "made by")
"""We write these, and pass over them in silence."""
OF_COURSE = ("given start", "course chapter")
"""A near miss of these is no error, since sheets that are older than they are must still open."""
KNOWN = (*OF_CARD, *ROWS, *OF_DECK, *OF_COURSE)

_ROWS_SEARCHED = 100


def header_name(text: str) -> str:
    """A header in the spelling of the lists above: 'Row1' is 'row 1', and 'Given_Start' is 'given start'."""
    return re.sub(r"^(row|deck)(?=\S)", r"\1 ", " ".join(re.findall(r"[^\W_]+", text[:100].lower())))


def near_miss(name: str, among: Sequence[str] = (*OF_CARD, *ROWS, *OF_DECK)) -> str | None:
    """The header that this is probably meant as."""
    if name in ("solution", "moves"):
        return "start' and 'eat"  # two headers: the message adds the outer quotes
    swapped = (known for known in among if len(known) > 3 and sorted(known) == sorted(name))
    return next(swapped, None) or next(iter(get_close_matches(name, among, 1, cutoff=0.79)), None)


def find_header(rows: list[NumberedRow]) -> tuple[int, float]:
    """The position of the row that is most like a header, and how like it is: 0 if none is."""
    scores = [_likeness_to_header(cells) for _, cells in rows[:_ROWS_SEARCHED]] or [0]
    return scores.index(max(scores)), max(scores)


def _likeness_to_header(cells: Cells) -> float:
    """A point for each known header, half for a near miss, and one more if either is of the grid."""
    names = {header_name(value.text) for value in cells.values()}
    meant = {name if name in KNOWN else near_miss(name) for name in names} - {None}
    score = (len(names & set(KNOWN)) + len(meant)) / 2
    if meant & {"grid", ROWS[0]}:
        return score + 1
    return score if len(meant) > 1 else 0
