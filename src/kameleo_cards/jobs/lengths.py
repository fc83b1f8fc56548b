"""Readers of lengths, sizes and offsets, in millimetres."""

import math
import re
from collections.abc import Callable

from kameleo_cards.art.geometry import Point, Size
from kameleo_cards.art.style import POKER
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import quoted, suggestion

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
}
CARD_SIZES = {"poker": POKER, "bridge": Size(57, 88), "tarot": Size(70, 120), "mini": Size(44, 63)}

_LONGEST_PAPER = 2000
_LONGEST_CARD = 300
_NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"


def read_length(lowest: float, highest: float) -> Callable[[object], float]:
    def read(given: object) -> float:
        try:
            return _within(float(str(given)), lowest, highest)
        except ValueError:
            raise OptionError(f"it must be from {lowest:g} to {highest:g} mm") from None

    return read


def read_paper(given: object) -> Size:
    """Pages are always portrait, so that no printer driver has to guess."""
    return Size(*sorted(_read_size(str(given), PAPERS, "paper", _LONGEST_PAPER)))


def read_card_size(given: object) -> Size:
    return _read_size(str(given), {**CARD_SIZES, "default": POKER}, "card size", _LONGEST_CARD)


def read_offset(given: object) -> Point:
    text = ",".join(f"{mm:f}" for mm in given) if isinstance(given, tuple | list) else str(given)
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", text.replace("−", "-"))
    if not match or not math.isfinite(float(match[1]) + float(match[2])):
        raise OptionError(f"{quoted(text)} is not an offset: write X,Y in mm, right and down, as in 1.5,-2")
    return float(match[1]), float(match[2])


def _within(value: float, lowest: float, highest: float) -> float:
    if not lowest <= value <= highest:  # written this way round, it refuses nan too
        raise OptionError(f"it must be from {lowest:g} to {highest:g} mm, not {value:g}")
    return value


def _read_size(text: str, named: dict[str, Size], what: str, longest: float) -> Size:
    name = text.strip().lower()
    if name in named:
        return named[name]
    if not (match := re.fullmatch(f"{_NUMBER}[x×]{_NUMBER}", name)):
        raise OptionError(
            f"there is no {what} {quoted(text)}{suggestion(text, named)}: "
            f"use {', '.join(named)}, or width and height in mm, as in 100x150"
        )
    return Size(*(_within(float(side), 1, longest) for side in match.groups()))
