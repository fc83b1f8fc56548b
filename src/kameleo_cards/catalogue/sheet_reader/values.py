"""What a cell holds, and the text that it shows."""

import datetime
import re
from typing import NamedTuple

GENERAL = "General"
DATE_FORMAT = "yyyy-mm-dd"
_RETYPE = "format the column as text, and type it again"
# Digits, with leading zeros, decimals or a percent sign, between any fixed text.
_FORMAT = re.compile(r"""((?:"[^"]*"|\\.)*)(0+)(?:\.(0+))?(%?)((?:"[^"]*"|\\.)*)""")
_SECONDS_IN_A_DAY = 86_400
DAY_ZERO = datetime.datetime(1899, 12, 30)
_DAY_ZERO_FROM_1904 = datetime.datetime(1904, 1, 1)


class Value(NamedTuple):
    text: str
    doubt: str = ""
    """How the spreadsheet may have changed what was typed."""
    is_lost: bool = False
    """True for a date, an error and the like, where `text` is surely not what was typed."""
    stored: float | bool | None = None
    """None for text, and for an error."""
    number_format: str = GENERAL
    formula: str = ""
    """As an xlsx has it: in English, and with no equals sign."""
    array: tuple[int, int] | None = None
    """How many rows and columns an array formula fills."""


EMPTY = Value("")
UNCALCULATED = Value(
    "",
    "this cell holds a formula with no stored value: open and save the file in a spreadsheet",
    is_lost=True,
)


def text_value(text: str) -> Value:
    return Value(re.sub(r"\r\n?", "\n", text) if "\r" in text else text)


def error_value(code: str) -> Value:
    return Value(code, "this cell holds an error, such as #N/A: mend its formula", is_lost=True)


def truth_value(truth: bool) -> Value:
    text = str(truth).upper()
    return Value(text, f"the spreadsheet has made this {text}: {_RETYPE}", stored=truth)


def number_value(number: float, number_format: str = GENERAL, is_from_1904: bool = False) -> Value:
    """A workbook counts its dates in days, from 1900 or from 1904."""
    text, doubt = f"{number:.15g}", ""
    if number_format != GENERAL and _is_for_dates(number_format):
        text = _date(number, is_from_1904)
        doubt = f"this cell holds a date or a time ({text}), and not what was typed: {_RETYPE}"
        return Value(text, doubt, is_lost=True, stored=number, number_format=number_format)
    if shown := _shown(number, number_format):
        text = shown
    elif not text.lstrip("-").isdigit() or number_format.lower() not in ("general", "@"):
        doubt = f"this is the number {text}, which may not be what was typed: {_RETYPE}"
    return Value(text, doubt, stored=number, number_format=number_format)


def date_value(days: float, is_from_1904: bool = False) -> Value:
    """For a date that comes without a format. Its time is shown unless that is midnight."""
    return number_value(days, f"{DATE_FORMAT} hh:mm:ss" if days % 1 else DATE_FORMAT, is_from_1904)


def _shown(number: float, number_format: str) -> str | None:
    """None if the format is beyond us, or rounds the number."""
    if not (parts := _FORMAT.fullmatch(number_format)):
        return None
    before, zeros, decimals, percent, after = (re.sub(r'["\\]', "", part or "") for part in parts.groups())
    if percent:
        number *= 100
    if not abs(round(number, len(decimals)) - number) < 1e-9:
        return None
    width = len(f"{zeros}.{decimals}".rstrip("."))
    return f"{before}{number:0{width}.{len(decimals)}f}{percent}{after}"


def _is_for_dates(number_format: str) -> bool:
    from openpyxl.styles.numbers import is_date_format  # a CSV does not pay for this

    return bool(is_date_format(number_format))


def _date(days: float, is_from_1904: bool) -> str:
    day_zero = _DAY_ZERO_FROM_1904 if is_from_1904 else DAY_ZERO
    try:
        moment = day_zero + datetime.timedelta(seconds=round(days * _SECONDS_IN_A_DAY))
    except (OverflowError, ValueError):
        return f"{days:.15g}"
    return str(moment.time()) if 0 <= days < 1 else str(moment).removesuffix(" 00:00:00")
