"""The one reader of lengths, alone and in pairs. Whatever the unit, it gives millimetres."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from kameleo_cards.art.geometry import Point, Size
from kameleo_cards.art.style import POKER
from kameleo_cards.support.errors import FitError, OptionError
from kameleo_cards.support.text import listed, quoted, suggestion

_INCH = 25.4
_UNITS = {
    "mm": 1,
    "cm": 10,
    "pt": _INCH / 72,
    **dict.fromkeys(["in", "inch", "inches", '"', "”", "″"], _INCH),
}

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "a5": Size(148, 210),
    "a6": Size(105, 148),
    "a2": Size(420, 594),
    "b4": Size(250, 353),
    "b5": Size(176, 250),
    "jis-b4": Size(257, 364),
    "jis-b5": Size(182, 257),
    "tabloid": Size(279.4, 431.8),
    "ledger": Size(279.4, 431.8),
    "executive": Size(184.15, 266.7),
    "folio": Size(215.9, 330.2),
    "statement": Size(139.7, 215.9),
    "half-letter": Size(139.7, 215.9),
}
CARD_SIZES = {"poker": POKER, "bridge": Size(57, 88), "tarot": Size(70, 120), "mini": Size(44, 63)}

_LENGTH = re.compile(
    r"(?P<sign>[-+]?)(?:"
    r"(?:(?P<whole>\d+)[ -])?(?P<over>\d+)/(?P<under>0*[1-9]\d*)"
    r"|(?![1-9]\d{0,2},\d{3}(?!\d))"  # 1,250 is one and a quarter to some, and over a thousand to others
    r"(?P<decimal>(?:\d+\.?\d*|\d+,\d+|\.\d+)(?:e[-+]?\d+)?)"
    rf")\s*(?P<unit>{'|'.join(_UNITS)})?"
)
_LONGEST_TEXT = 80
_SCALES = 90, 110


class _Length(NamedTuple):
    number: float
    unit: str | None

    def millimetres(self, other_unit: str | None = None) -> float:
        return round(self.number * _UNITS[self.unit or other_unit or "mm"], 9)


def read_length(lowest: float, highest: float) -> Callable[[object], float]:
    def read(given: object) -> float:
        if not (length := _parse(str(given))):
            raise OptionError(
                f"{quoted(str(given))} is not a length: write one such as 1.5, 3mm, 0.3cm or 1/8in"
            )
        return _within(length.millimetres(), lowest, highest)

    return read


def read_paper(given: object) -> Size:
    """Pages are always portrait, so that no printer driver has to guess."""
    return Size(*sorted(_read_size(given, PAPERS, "paper", doubtful=45, longest=2000)))


def paper_name(paper: Size) -> str:
    """As it could be typed."""
    return next((name for name, size in PAPERS.items() if size == paper), f"{paper.width:g}x{paper.height:g}")


def read_card_size(given: object) -> Size:
    return POKER if str(given).lower() == "default" else _read_size(given, CARD_SIZES, "card size", 15, 300)


def read_offset(given: object) -> Point:
    if not (pair := _parse_pair(given, r"[,;\s]")):
        raise OptionError(
            f"{quoted(str(given))} is not an offset: write X,Y in mm, right and down, as in 1.5,-2"
        )
    return _millimetres(pair, -math.inf, math.inf)


def read_scale(given: object) -> Point:
    """What the calibration sheet's two rulers of 100 mm measure, which is also a percentage."""
    text = given if isinstance(given, tuple | list) else str(given).replace("%", "")
    readings = [_parse_pair(text, r"[,;\s]")]
    if not re.search(r",\d\d", str(text)) and (both := _parse(str(text))):  # 99,80 is a pair, unlike 99,5
        readings.append((both, both))
    for pair in filter(None, readings):
        x, y = _millimetres(pair, -math.inf, math.inf)
        if min(x, y) >= _SCALES[0] and max(x, y) <= _SCALES[1]:
            return x, y
    raise OptionError(
        f"{quoted(str(given))} is not what two rulers of 100 mm measure, across and down: "
        f"write X,Y, each from {_SCALES[0]} to {_SCALES[1]}, as in 99.5,98"
    )


def _read_size(given: object, named: Mapping[str, Size], what: str, doubtful: float, longest: float) -> Size:
    """Bare numbers up to `doubtful` are too small to have been meant as millimetres."""
    name = re.sub(r"^(us|din|iso)-?", "", re.sub(r"[\s_]+", "-", str(given).strip().lower()))
    if name in named:
        return named[name]
    if not (pair := _parse_pair(given, "[x×*]")):
        raise OptionError(
            f"there is no {what} {quoted(str(given))}{suggestion(name, named)}: "
            f"use {', '.join(named)}, or width and height, as in 100x150mm or 4x6in"
        )
    size = Size(*_millimetres(pair, 1, longest))
    if max(size) <= doubtful and not any(length.unit for length in pair):
        numbers = f"{size.width:g}x{size.height:g}"
        raise FitError(
            f"a {what} of {size} is too small: did you mean inches or centimetres? "
            f"Write {numbers}in or {numbers}cm"
        )
    return size


def _parse(text: str) -> _Length | None:
    text = re.sub("[¼-¾⅐-⅞]", lambda part: " " + unicodedata.normalize("NFKC", part[0]), text)
    text = " ".join(text.lower().replace("⁄", "/").replace("−", "-").split())
    if len(text) > _LONGEST_TEXT or not (match := _LENGTH.fullmatch(text)):
        return None
    if match["decimal"]:
        number = float(match["decimal"].replace(",", "."))
    else:
        number = int(match["whole"] or 0) + int(match["over"]) / int(match["under"])
    return _Length(-number if match["sign"] == "-" else number, match["unit"])


def _parse_pair(given: object, between: str) -> tuple[_Length, _Length] | None:
    """Every separator is tried, since a comma may also be a decimal one."""
    if isinstance(given, tuple | list):
        splits = [list(map(str, given))] if len(given) == 2 else []
    else:
        text = str(given).lower()[: 3 * _LONGEST_TEXT]
        splits = [[text[: at.start()], text[at.end() :]] for at in re.finditer(between, text)]
    pairs = {(x, y): None for first, second in splits if (x := _parse(first)) and (y := _parse(second))}
    if len(pairs) > 1:
        readings = (",".join(f"{length.number:g}{length.unit or ''}" for length in pair) for pair in pairs)
        raise OptionError(f"{quoted(str(given))} can be read in two ways: write {listed(readings)}")
    return next(iter(pairs), None)


def _millimetres(pair: tuple[_Length, _Length], lowest: float, highest: float) -> Point:
    """One unit serves for both, as in 2.5x3.5in."""
    x, y = pair
    return _within(x.millimetres(y.unit), lowest, highest), _within(y.millimetres(x.unit), lowest, highest)


def _within(value: float, lowest: float, highest: float) -> float:
    if math.isinf(value) or not lowest <= value <= highest:
        raise OptionError(f"a length of {value:g} mm is not from {lowest:g} to {highest:g} mm")
    return value
