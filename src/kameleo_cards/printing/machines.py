"""What cutting machines ask of a sheet. The figures come from third-party tools, not from the makers."""

from kameleo_cards.art.colours import BLACK, Colour
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pictures import INCH
from kameleo_cards.printing.press import Cutter, Press

LEAST_BLEED = 0.6
"""With any more, eight cards do not fit between a Silhouette's marks."""
MARK_LENGTH, MARK_THICKNESS = 5.0, 0.5
_LEAST_MARK_INSET = 10.3
_CLEAR_OF_MARKS = 3.0
_CRICUT_ON_LETTER, _CRICUT_ON_A4 = Size(7.44 * INCH, 9.94 * INCH), Size(7.2 * INCH, 10.62 * INCH)
_CRICUT_CORNER = 22.0
_WIDEST_A4 = 212.0
"""Between the widths of A4 and Letter."""


def rooms(press: Press) -> list[Size]:
    """The two sizes that a centred block may fill: the machine's width or height, but not its corners."""
    if press.cutter is Cutter.SILHOUETTE:
        area = _between_marks(press).size
        corner = MARK_LENGTH + _CLEAR_OF_MARKS
    else:
        area = _CRICUT_ON_LETTER if press.paper.width > _WIDEST_A4 else _CRICUT_ON_A4
        corner = _CRICUT_CORNER
    sizes = Size(area.width, area.height - 2 * corner), Size(area.width - 2 * corner, area.height)
    return [size.at_most(press.printable().size) for size in sizes]


def draw_registration(pen: Pen, press: Press) -> None:
    """A square at the top left, and a corner at the top right and the bottom left."""
    frame = _between_marks(press)
    bars = [Box(frame.left, frame.top, MARK_LENGTH, MARK_LENGTH)]
    for (x, y), inward in ((frame.at(1, 0), -1), (frame.at(0, 1), 1)):
        across = Box(min(x, x + inward * MARK_LENGTH), y, MARK_LENGTH, 0)
        down = Box(x, min(y, y - inward * MARK_LENGTH), 0, MARK_LENGTH)
        bars += [across.inset(-MARK_THICKNESS / 2), down.inset(-MARK_THICKNESS / 2)]
    for bar in bars:
        pen.draw(rectangle(bar), Colour(BLACK, BLACK))


def mark_inset(press: Press) -> float:
    """From the paper's edges to a Silhouette's marks, which must lie where the printer can reach."""
    margins = ((side - room) / 2 for side, room in zip(press.paper, press.inside_margins.size, strict=True))
    return max(_LEAST_MARK_INSET, round(max(margins) + 0.35, 1))


def _between_marks(press: Press) -> Box:
    return Box.around((0, 0), *press.paper).inset(mark_inset(press))
