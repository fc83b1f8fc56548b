"""A sheet as every format gives it: the cells that hold something."""

import datetime
import re
from collections.abc import Iterable
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.source import MOST_BYTES, MOST_CARDS
from kameleo_cards.support.codes import Code

LAST_ROW = 3 * MOST_CARDS
LAST_COLUMN = 100
_MOST_ROWS = MOST_CARDS + 100
_RETYPE = "format the column as text, and type it again"
# Digits, with leading zeros, decimals or a percent sign, between any fixed text.
_FORMAT = re.compile(r"""((?:"[^"]*"|\\.)*)(0+)(?:\.(0+))?(%?)((?:"[^"]*"|\\.)*)""")


class Value(NamedTuple):
    text: str
    doubt: str = ""
    """How the spreadsheet may have changed what was typed."""
    is_lost: bool = False


Row = tuple[int, dict[int, Value]]
"""Its number, and its values by column. Both count from 1."""


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


def gathered(name: str, rows: Iterable[Row]) -> Sheet:
    kept, size = [], 0
    for number, cells in rows:
        if cells := {column: it for column, it in cells.items() if it.is_lost or it.text.strip()}:
            kept.append((number, cells))
            size += sum(len(it.text) for it in cells.values())
            if len(kept) > _MOST_ROWS or number > LAST_ROW:
                raise too_many_rows()
            if size > MOST_BYTES:
                raise too_large()
    return Sheet(name, kept)


def too_many_rows() -> Unreadable:
    message = (
        f"a sheet has over {MOST_CARDS:,} cards, or cells far below them: split it, or delete those rows"
    )
    return Unreadable(Code.TOO_MANY_CARDS, None, message)


def too_large() -> Unreadable:
    return Unreadable(Code.TOO_LARGE, None, "unpacked, this is too large: copy the cards to a new file")


def lost(what: str, cure: str = _RETYPE) -> Value:
    return Value("", f"this cell holds {what}: {cure}", is_lost=True)


def value_of(stored: object, number_format: str = "General") -> Value:
    if isinstance(stored, str):
        return Value(re.sub(r"(?:_x000D_|\r)\n?", "\n", stored))
    if isinstance(stored, datetime.date | datetime.time | datetime.timedelta):
        return lost(f"a date or a time ({str(stored).removesuffix(' 00:00:00')}), and not what was typed")
    if isinstance(stored, bool):
        return Value(str(stored).upper(), f"the spreadsheet has made this {str(stored).upper()}: {_RETYPE}")
    return _number(stored, number_format) if isinstance(stored, int | float) else Value("")


def _number(number: float, number_format: str) -> Value:
    if shown := _FORMAT.fullmatch(number_format):
        before, zeros, decimals, percent, after = (re.sub(r'["\\]', "", it or "") for it in shown.groups())
        number, width = number * (100 if percent else 1), len(zeros) + bool(decimals) + len(decimals)
        if abs(round(number, len(decimals)) - number) < 1e-9:
            return Value(f"{before}{number:0{width}.{len(decimals)}f}{percent}{after}")
    text = f"{number:.15g}"
    is_plain = text.lstrip("-").isdigit() and number_format.lower() in ("general", "@")
    return Value(
        text, "" if is_plain else f"this is the number {text}, which may not be what was typed: {_RETYPE}"
    )
