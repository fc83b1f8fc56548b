"""How pages go onto paper."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.support.errors import FitError, named

UNPRINTABLE = 6.7
"""The widest border that most home printers leave blank."""

_NOTES = 4.3
"""Two facing margins are this much wider, for the ruler and the instructions."""
_SMALLEST_PAPER = Size(100, 100)
_LEAST_ROOM = _SMALLEST_PAPER.grown(-UNPRINTABLE)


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


class Cutter(StrEnum):
    SILHOUETTE = "silhouette"
    CRICUT = "cricut"


@dataclass(frozen=True, slots=True)
class Press:
    paper: Size
    flip: Flip = Flip.LONG
    back_offset: Point = (0, 0)
    layout: Layout = Layout.DUPLEX
    reverse_backs: bool = False
    bleed: float = 0
    marks: Marks = Marks.NONE
    back_marks: bool = False
    cutter: Cutter | None = None
    margin: float = UNPRINTABLE
    stretch: Point = (1, 1)
    """Pages are drawn this much larger, for a printer that prints them as much smaller."""

    @property
    def inside_margins(self) -> Box:
        """What the printer can reach. Whatever a stretch would push off the page counts as margin."""
        halves = (side / 2 for side in self.paper)
        margins = (max(self.margin, half - half / by) for half, by in zip(halves, self.stretch, strict=True))
        return Box.around((0, 0), *self.paper).inset(*margins)

    def printable(self, notes_at_sides: bool = False) -> Box:
        """What is left of the page for pieces."""
        if not _SMALLEST_PAPER.fits_in(self.paper):
            raise FitError(
                f"paper of {self.paper} has no room for the ruler: "
                f"choose a {named('paper')} of {_SMALLEST_PAPER} or more"
            )
        if not _LEAST_ROOM.fits_in(self.inside_margins.size):
            raise FitError(
                f"these margins leave only {self.inside_margins.size} of paper of {self.paper}, and the "
                f"ruler needs {_LEAST_ROOM}: choose a smaller {named('margin')} or a larger {named('paper')}"
            )
        return (
            self.inside_margins.inset(_NOTES, 0) if notes_at_sides else self.inside_margins.inset(0, _NOTES)
        )

    def has_room_for(self, size: Size) -> bool:
        return size.fits_in(self.printable().size)

    def too_large(self, what: str, size: Size, other_cure: str) -> FitError:
        """The error for something that needs more paper. `other_cure` ends its list of what to do."""
        suggests_margin = self.margin > UNPRINTABLE and named("margin") not in other_cure
        narrower = f" a smaller {named('margin')}," if suggests_margin else ""
        return FitError(
            f"{what} takes {size}, but paper of {self.paper} has {self.printable().size} inside its margins: "
            f"choose a larger {named('paper')},{narrower} or {other_cure}",
            causes=self.in_the_way_of(size),
        )

    def in_the_way_of(self, size: Size) -> list[str]:
        """The options without which something of this size would fit on this paper."""
        unstretched = replace(self, stretch=(1, 1))
        if self != unstretched and unstretched.has_room_for(size):
            return ["scale"]
        if self.margin > UNPRINTABLE and replace(unstretched, margin=UNPRINTABLE).has_room_for(size):
            return ["margin", "scale"]
        return []

    def check_offset(self, block: Box) -> None:
        """Refuse a back offset that would push this part of the page off the paper."""
        stretch_across, stretch_down = self.stretch
        across = self.paper.width / 2 - stretch_across * max(-block.left, block.right)
        down = self.paper.height / 2 - stretch_down * max(-block.top, block.bottom)
        x, y = self.back_offset
        if abs(x) > across or abs(y) > down:
            raise FitError(
                f"an offset of {x:g},{y:g} pushes the backs off the paper, which has {across:.1f} mm to "
                f"spare across and {down:.1f} mm down: check {named('back_offset')} with calibrate"
            )
