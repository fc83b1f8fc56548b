"""The columns of a catalogue, and finding their headers."""

import re
from difflib import get_close_matches

from kameleo_cards.catalogue.sheet_reader.book import NumberedRow
from kameleo_cards.rules.grid import LONGEST_LINE

ROWS = tuple(f"row {number}" for number in range(1, LONGEST_LINE + 1))
OF_CARD = ("id", "title", "level", "grid", "start", "eat")
OF_DECK = ("deck title", "language", "theme")
COMPUTED = ("odds", "solutions", "made by")
"""We write these, and pass over them in silence."""
KNOWN = (*OF_CARD, *ROWS, *OF_DECK)

_ROWS_SEARCHED = 100


def header_name(text: str) -> str:
    return re.sub(r"^(row|deck)(?=\S)", r"\1 ", " ".join(re.findall(r"[^\W_]+", text[:100].lower())))


def near_miss(name: str) -> str | None:
    """The header that this is probably meant as."""
    if name in ("solution", "moves"):
        return "start' and 'eat"
    swapped = (known for known in KNOWN if len(known) > 3 and sorted(known) == sorted(name))
    return next(swapped, None) or next(iter(get_close_matches(name, KNOWN, 1, cutoff=0.79)), None)


def find_header(rows: list[NumberedRow]) -> tuple[int, float]:
    """Which of the rows is most like one, and how much: 0 if none is."""

    def likeness(row: NumberedRow) -> float:
        names = {header_name(it.text) for it in row[1].values()}
        meant = {name if name in KNOWN else near_miss(name) for name in names} - {None}
        has_grid = bool(meant & {"grid", ROWS[0]})
        return (len(names & set(KNOWN)) + len(meant)) / 2 + has_grid if has_grid or len(meant) > 1 else 0

    return max(
        ((at, likeness(it)) for at, it in enumerate(rows[:_ROWS_SEARCHED])),
        key=lambda it: it[1],
        default=(0, 0),
    )
