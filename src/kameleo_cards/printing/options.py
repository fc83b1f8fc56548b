"""The choices that printing takes, and how they are typed."""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from kameleo_cards.art.geometry import Point, Size
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import POKER, Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.lettering.words import language_code, words_in
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import listed, quoted, suggestion

Choice = TypeVar("Choice", bound=StrEnum)

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
}
CARD_SIZES = {"poker": POKER, "bridge": Size(57, 88), "tarot": Size(70, 120), "mini": Size(44, 63)}

DEFAULT_PAPER, DEFAULT_CARD_SIZE, NO_OFFSET = "a4", "poker", "0,0"

_LONGEST_PAPER = 2000
_LONGEST_CARD = 300
_MOST_BLEED = 20
_NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*(?:mm)?\s*"


class Layout(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    FRONTS = "fronts"
    BACKS = "backs"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class Marks(StrEnum):
    CORNERS = "corners"
    LINES = "lines"
    NONE = "none"


class Faces(StrEnum):
    FRONT = "front"
    BACK = "back"
    BOTH = "both"


@dataclass(frozen=True, slots=True)
class Look:
    """How the faces are drawn, wherever they end up. Without a language, the deck's own is used."""

    card_size: Size
    low_ink: bool
    language: str | None

    @classmethod
    def parse(
        cls, card_size: str = DEFAULT_CARD_SIZE, low_ink: bool = False, language: str | None = None
    ) -> "Look":
        size = _parse_size(card_size, {**CARD_SIZES, "default": POKER}, "card size", _LONGEST_CARD)
        return cls(size, low_ink, None if language is None else language_code(language))

    def style(self, deck: Deck) -> Style:
        return Style(
            JUNGLE, words_in(self.language or deck.language), self.card_size, self.low_ink, deck.title
        )


@dataclass(frozen=True, slots=True)
class Press:
    """How pages go onto paper."""

    paper: Size
    layout: Layout
    flip: Flip
    back_offset: Point
    reverse_backs: bool
    bleed: float
    marks: Marks

    @classmethod
    def parse(
        cls,
        paper: str = DEFAULT_PAPER,
        layout: str = "duplex",
        flip: str = "long",
        back_offset: str = NO_OFFSET,
        reverse_backs: bool = False,
        bleed: float = 0,
        marks: str = "corners",
    ) -> "Press":
        # Pages are always portrait, so that no printer driver has to guess.
        size = Size(*sorted(_parse_size(paper, PAPERS, "paper", _LONGEST_PAPER)))
        return cls(
            size,
            parse_choice(Layout, layout),
            parse_choice(Flip, flip),
            _parse_offset(back_offset),
            reverse_backs,
            bleed,
            parse_choice(Marks, marks),
        )

    def __post_init__(self) -> None:
        check_range("the bleed", self.bleed, 0, _MOST_BLEED, "mm")
        if self.reverse_backs and self.layout in (Layout.DUPLEX, Layout.FOLD):
            raise OptionError("--reverse-backs is for paper fed by hand: use it with --layout backs")
        if any(self.back_offset) and self.layout is Layout.FOLD:
            raise OptionError("a fold is printed on one side and cannot drift: leave out --back-offset")


def check_range(what: str, value: float, lowest: float, highest: float, unit: str) -> None:
    if not lowest <= value <= highest:  # written this way round, it refuses nan too
        raise OptionError(f"{what} must be from {lowest:g} to {highest:g} {unit}, not {value:g}")


def parse_choice(choices: type[Choice], text: str) -> Choice:
    try:
        return choices(text.lower())
    except ValueError:
        raise OptionError(f"{quoted(text)} is not one of {listed(choices)}") from None


def _parse_size(text: str, named: dict[str, Size], what: str, longest: float) -> Size:
    name = text.strip().lower()
    if name in named:
        return named[name]
    if not (match := re.fullmatch(f"{_NUMBER}[x×]{_NUMBER}", name)):
        raise OptionError(
            f"there is no {what} {quoted(text)}{suggestion(text, named)}: "
            f"use {', '.join(named)}, or width and height in mm, as in 100x150"
        )
    size = Size(float(match[1]), float(match[2]))
    for side in size:
        check_range(f"each side of the {what}", side, 1, longest, "mm")
    return size


def _parse_offset(text: str) -> Point:
    match = re.fullmatch(f"{_NUMBER},{_NUMBER}", text.replace("−", "-"))
    if not match or not math.isfinite(float(match[1]) + float(match[2])):
        raise OptionError(f"{quoted(text)} is not an offset: write X,Y in mm, right and down, as in 1.5,-2")
    return float(match[1]), float(match[2])
