"""A pen that draws on a PDF canvas in millimetres, from the centre of the page.

It knows colours and type but no theme, so a theme's own pictures can be drawn with it.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from PIL import ImageColor
from reportlab.pdfgen.canvas import Canvas

from kameleo_cards.art.colours import WHITE, Colour, Palette
from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.art.outlines import Outline
from kameleo_cards.art.pictures import Picture
from kameleo_cards.lettering.fonts import POINT, Font, FontStack, Typeface
from kameleo_cards.lettering.setting import LEADING, Setting, fit, misfit, wrap
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import quoted

if TYPE_CHECKING:
    from kameleo_cards.art.inks import Inks

Align = Literal["left", "centre", "right"]

_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_STAMP_REACH = 250
_LOW_INK_WIDTH = 0.8
_SMALL_TYPE = 12
PARAGRAPH_LEADING = 1.32


class BarePen:
    """One pen serves one document. Angles are degrees clockwise, and type sizes are points."""

    def __init__(
        self, canvas: Canvas, colours: Palette, typeface: Typeface, low_ink: bool, inks: "Inks | None"
    ) -> None:
        self.colours = colours
        self.typeface = typeface
        self._canvas = canvas
        self._emit = canvas.addLiteral
        self.low_ink = low_ink
        self._inks = None if low_ink else inks
        self._fill, self._operands = _colour_space(low_ink, inks)
        self._weight = _LOW_INK_WIDTH if low_ink else 1.0
        self._stamps: dict[tuple[object, ...], tuple[str, dict[Picture, float]]] = {}
        self._names: dict[Picture, str] = {}
        # How wide each picture is used, in the units of the page or of the stamp that is being drawn.
        self._widths: dict[Picture, float] = {}
        self._scale = 1.0

    @property
    def pictures(self) -> dict[Picture, tuple[str, float]]:
        """Every picture drawn so far, with its name in the PDF and its greatest width."""
        return {picture: (self._names[picture], width) for picture, width in self._widths.items()}

    def begin_page(self, size: Size) -> None:
        scale = 1 / POINT
        x, y = size
        self._emit(f"{scale:.6f} 0 0 {-scale:.6f} {x * scale / 2:.4f} {y * scale / 2:.4f} cm 1 J 1 j")

    def draw(
        self,
        outline: Outline,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        width: float = 0.2,
        dash: Sequence[float] = (),
    ) -> None:
        inside, edge = self._ink(fill), self._ink(stroke)
        if not edge:
            if inside:
                self._emit(f"{inside} {self._fill} {outline} f")
            return
        width *= self._weight
        operators = f"{edge} {self._fill.upper()} {width:.2f} w "
        operators += f"{inside} {self._fill} {outline} B" if inside else f"{outline} S"
        if dash:
            operators = f"[{' '.join(f'{length:.2f}' for length in dash)}] 0 d {operators} [] 0 d"
        self._emit(operators)

    @contextmanager
    def placed(self, at: Point, scale: float = 1, angle: float = 0, mirrored: bool = False) -> Iterator[None]:
        """Draw with the origin moved to `at`."""
        self._emit(f"q {_matrix(at, scale, angle, mirrored)}")
        outer = self._scale
        self._scale *= scale
        yield
        self._scale = outer
        self._emit("Q")

    @contextmanager
    def stretched(self, across: float, down: float) -> Iterator[None]:
        self._emit(f"q {across:.6g} 0 0 {down:.6g} 0 0 cm")
        yield
        self._emit("Q")

    @contextmanager
    def thinned(self, share: float) -> Iterator[None]:
        usual = self._weight
        self._weight *= share
        yield
        self._weight = usual

    @contextmanager
    def clipped(self, outline: Outline) -> Iterator[None]:
        self._emit(f"q {outline} W n")
        yield
        self._emit("Q")

    def stamp(
        self,
        drawing: Callable[..., None],
        *details: object,
        at: Point,
        scale: float = 1,
        angle: float = 0,
    ) -> None:
        """Place `drawing(pen, *details)`, which the PDF stores only once. It is clipped at _STAMP_REACH."""
        key = (drawing, *details)
        if key not in self._stamps:
            name = f"s{len(self._stamps)}"
            outside = self._widths, self._scale
            self._widths, self._scale = {}, 1.0
            self._stamps[key] = name, self._widths
            self._canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            self._emit("1 J 1 j")
            drawing(self, *details)
            self._canvas.endForm()
            self._widths, self._scale = outside
        name, widths = self._stamps[key]
        for picture, width in widths.items():
            self._use(picture, scale * width)
        self._emit(f"q {_matrix(at, scale, angle, mirrored=False)}")
        self._canvas.doForm(name)
        self._emit("Q")

    def picture(self, picture: Picture, box: Box, cover: bool = False) -> None:
        """Never stretched: as large as fits in the box, or as small as covers it."""
        width = (max if cover else min)(box.width, box.height * picture.aspect)
        place = Box.around(box.centre, width, width / picture.aspect)
        self._use(picture, width)
        self._emit(f"q {place.width:.4f} 0 0 {-place.height:.4f} {place.left:.4f} {place.bottom:.4f} cm")
        self._canvas.doForm(self._names.setdefault(picture, f"p{len(self._names)}"))
        self._emit("Q")

    def _use(self, picture: Picture, width: float) -> None:
        self._widths[picture] = max(self._widths.get(picture, 0), self._scale * width)

    def width_of(self, text: str, font: Font, size: float) -> float:
        return self.typeface[font].width_of(text, size)

    def text(
        self,
        text: str,
        at: Point,
        font: Font,
        size: float,
        colour: Colour | None = None,
        align: Align = "centre",
    ) -> None:
        """One line, with its capitals centred on the height of `at`."""
        stack = self.typeface[font]
        x, y = at
        x -= stack.width_of(text, size) * _ALIGNMENT[align]
        size = stack.sized(size)
        y += size * POINT * stack.files[0].cap_height / 2
        # The canvas's own text objects format every number twice, and a deck has thousands of labels.
        document = self._canvas._doc  # type: ignore[attr-defined]
        runs = ""
        for file, run in stack.runs(text):
            if file is None:
                raise FitError(
                    f"the fonts cannot print {quoted(run)}: add a fallback font to the {named('theme')}"
                )
            for subset, codes in file.loaded.splitString(run, document):
                font_name = file.loaded.getSubsetInternalName(subset, document)
                runs += f"{font_name} {size:g} Tf <{codes.hex()}> Tj "
        ink = self._ink(colour or self.colours.ink)
        if self._inks and size * self._scale <= _SMALL_TYPE and ink != self._ink(WHITE):
            ink = "0 0 0 1"  # several inks would blur it, since they never land quite together
        self._emit(f"{ink} {self._fill} BT {POINT:.6f} 0 0 {-POINT:.6f} {x:.3f} {y:.3f} Tm {runs}ET")

    def fitted(self, text: str, font: Font, size: float, room: Size, most_lines: int) -> Setting:
        """How `label` would set the text, with nothing drawn."""
        return fit(text, self.typeface[font], size, room.width, most_lines, room.height)

    def label(
        self,
        text: str,
        box: Box,
        font: Font,
        size: float,
        colour: Colour | None = None,
        align: Align = "centre",
        most_lines: int = 1,
    ) -> None:
        """Text half way down a box, made smaller if it must be. FitError if that is not enough."""
        lines, size = self.fitted(text, font, size, box.size, most_lines)
        x, middle = box.at(_ALIGNMENT[align], 0.5)
        for index, text_line in enumerate(lines):
            y = middle + (index - (len(lines) - 1) / 2) * size * POINT * LEADING
            self.text(text_line, (x, y), font, size, colour, align)

    def paragraph(self, text: str, box: Box, size: float, font: Font = Font.REGULAR) -> Box:
        """Text from the top of a box, and the part of the box that is left. FitError if it runs over."""
        pitch = size * POINT * PARAGRAPH_LEADING
        stack = self.typeface[font]
        lines = _paragraph_lines(text, stack, size, box)
        if lines is None:
            would_fit = _paragraph_lines(text, stack.bundled, size, box) is not None
            raise misfit(text, stack, str(box.size), "larger paper", would_fit)
        for index, text_line in enumerate(lines):
            self.text(text_line, (box.left, box.top + (index + 0.5) * pitch), font, size, align="left")
        return box.without_top(len(lines) * pitch)

    def _ink(self, colour: Colour | None) -> str:
        hexadecimal = colour and (colour.low_ink if self.low_ink else colour.full)
        return self._operands(hexadecimal) if hexadecimal else ""


def _paragraph_lines(text: str, stack: FontStack, size: float, box: Box) -> list[str] | None:
    """The text wrapped to the box, or None if it runs over."""
    lines = wrap(text, stack, size, box.width)
    is_too_high = len(lines) * size * POINT * PARAGRAPH_LEADING > box.height + 1e-6
    is_too_wide = any(stack.width_of(line, size) > box.width for line in lines)
    return None if is_too_high or is_too_wide else lines


def _colour_space(low_ink: bool, inks: "Inks | None") -> tuple[str, Callable[[str], str]]:
    """The PDF operator that sets a fill, and what gives its operands for a hexadecimal colour."""
    if low_ink:  # a copier may count black in RGB as a page in colour
        return "g", _grey_operand
    if inks:
        return "k", inks.operands
    return "rg", _rgb_operands


def _grey_operand(hexadecimal: str) -> str:
    shade: Any = ImageColor.getcolor(f"#{hexadecimal}", "L")
    return f"{shade / 255:.3g}"


def _rgb_operands(hexadecimal: str) -> str:
    return " ".join(f"{byte / 255:.3g}" for byte in bytes.fromhex(hexadecimal))


def _matrix(at: Point, scale: float, angle: float, mirrored: bool) -> str:
    x, y = at
    return f"{_turning(scale, angle, mirrored)} {x:.3f} {y:.3f} cm"


@lru_cache(maxsize=1024)  # a deck places thousands of things, in a few dozen ways
def _turning(scale: float, angle: float, mirrored: bool) -> str:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    flip = -1 if mirrored else 1
    return " ".join(f"{round(part, 4) + 0.0:g}" for part in (cos * flip, sin * flip, -sin, cos))
