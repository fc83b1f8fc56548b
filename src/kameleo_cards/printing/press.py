"""How pages go onto paper."""

from dataclasses import dataclass
from enum import StrEnum

from kameleo_cards.art.geometry import Point, Size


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


@dataclass(frozen=True, slots=True)
class Press:
    paper: Size
    flip: Flip
    back_offset: Point
    layout: Layout = Layout.DUPLEX
    reverse_backs: bool = False
    bleed: float = 0
    marks: Marks = Marks.NONE
