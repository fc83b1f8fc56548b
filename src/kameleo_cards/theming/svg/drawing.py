"""An SVG as a picture: trimmed, and drawn afresh for each size."""

import math
import time
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.bitmaps import MOST_PIXELS, Bitmap, cut_from_white, seen_box
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.features import doubt_about
from kameleo_cards.theming.svg.helper import HELPER
from kameleo_cards.theming.svg.page import Page, ViewBox
from kameleo_cards.theming.svg.protocol import MOST_SECONDS

_PROBE = 240
"""The pixels along the first drawing, which finds the figure on its page."""
_UNSIZED = 1920
"""The pixels along a page of no stated size."""
_MOST_ROWS = 30_000
_TILE_PIXELS = 16
"""resvg rounds a pattern's tile to whole pixels, which makes one smaller than this pale or seamed."""
_FINEST, _FINEST_WITH_FILTERS = 2400, 1200
"""The most pixels along a drawing that is enlarged for its patterns."""
_MARGINS, _WIDEST_MARGIN = (0, 0.25, 1), 2
"""How far the canvas may run on past the view, as shares of the view."""
_SKETCH = 96
"""The pixels along the drawings that compare margins."""
_VISIBLE_STEP = 4
"""The least difference in a channel, out of 255, that can be seen."""
_SPECK = 8
"""In pixels."""


class Svg(NamedTuple):
    picture: "SvgImage | Bitmap"
    remarks: list[str]
    """What in it may not look as in a browser."""


def read_svg(data: bytes, name: str, read: Callable[[str], bytes], trim: bool) -> Svg:
    """`read` gets the files that it links to."""
    deadline = time.monotonic() + MOST_SECONDS
    page, remarks = HELPER.ask("prepare", data, name, seconds=MOST_SECONDS, read=read)
    drawing = SvgImage(page, name, trim, deadline)
    if features := list(drawing.doubtful_features()):
        remarks.append(doubt_about(features))
    # A page of no stated size has no window to move, so its first drawing is all there is.
    return Svg(drawing if page.view else drawing.probe, remarks)


class SvgImage:
    def __init__(self, page: Page, name: str, trim: bool, deadline: float) -> None:
        self._page = page
        self._name = name
        self._view = page.view
        self._is_on_white = False
        self._margin = 0.0
        self._cuts_filter = False
        probe = self._probe(deadline)
        if trim:
            probe = self._trim(probe, deadline)
        self.probe = Bitmap(probe)
        self.aspect = self._view.width / self._view.height if self._view else self.probe.aspect
        self._seconds_left = deadline - time.monotonic()

    def doubtful_features(self) -> Iterator[str]:
        """What a larger canvas does not mend."""
        tile = self._page.finest_tile
        if self._view and tile and self._tile_pixels(self._view, tile) < _TILE_PIXELS:
            yield "a very fine pattern"
        if self._cuts_filter:
            yield "a filter that reaches far off the page"

    def pixels(self, width: int) -> Image.Image:
        if 2 * width < self.probe.width:
            return self.probe.pixels(width)
        width = max(1, min(width, int((MOST_PIXELS * self.aspect) ** 0.5)))
        height = min(round(width / self.aspect) + 1, _MOST_ROWS)
        try:
            return self._draw(width, height, time.monotonic() + self._seconds_left)
        except Refusal as refusal:
            raise KameleoError(
                f"the theme's picture {quoted(self._name)}, at {width} pixels wide, {refusal}"
            ) from None

    def _trim(self, probe: Image.Image, deadline: float) -> Image.Image:
        """Narrows the view to the figure, and returns the probe of that."""
        if _is_on_white_page(probe):
            self._is_on_white = True
            probe = cut_from_white(probe)
        if not self._view:
            return probe.crop(seen_box(probe))
        for _ in range(2):  # again, more finely, if the figure was a speck on a page
            left, top, right, bottom = box = seen_box(probe)
            across, down = self._view.width / probe.width, self._view.height / probe.height
            self._view = ViewBox(
                self._view.left + left * across,
                self._view.top + top * down,
                (right - left) * across,
                (bottom - top) * down,
            )
            if max(right - left, bottom - top) > _PROBE / 3:
                if self._page.has_filter and box != (0, 0, *probe.size):
                    self._choose_margin(self._view, deadline)
                return probe.crop(box)
            probe = self._probe(deadline)
        return probe

    def _probe(self, deadline: float) -> Image.Image:
        side = _PROBE if self._view else _UNSIZED
        if self._view and self._page.has_filter:
            self._choose_margin(self._view, deadline)
        return self._draw(side, side, deadline)

    def _choose_margin(self, view: ViewBox, deadline: float) -> None:
        """resvg cuts a large filter off, as early as the canvas's right and bottom edges.

        So the canvas runs on past the view, by the least margin that looks the same as the widest.
        """
        scale = _SKETCH / max(view.width, view.height)
        size = _size_at(view, scale)
        widest = self._canvas(view, size, _WIDEST_MARGIN, deadline).crop((0, 0, *size))
        for margin in _MARGINS:
            self._margin = margin
            self._cuts_filter = _differ(
                widest, self._canvas(view, size, margin, deadline).crop((0, 0, *size))
            )
            if not self._cuts_filter:
                break

    def _draw(self, width: int, height: int, deadline: float) -> Image.Image:
        if view := self._view:
            size = _size_at(view, min(width / view.width, height / view.height))
            if scale := self._scale_for_patterns(view, size[0] / view.width):
                finer = (max(1, view.width * scale), max(1, view.height * scale))
                canvas = self._canvas(view, finer, self._margin, deadline)
                image = canvas.resize(size, Image.Resampling.LANCZOS, box=(0, 0, *finer))
            else:
                image = self._canvas(view, size, self._margin, deadline).crop((0, 0, *size))
        else:
            image = self._rendered(None, width, height, deadline)
        return cut_from_white(image) if self._is_on_white else image

    def _scale_for_patterns(self, view: ViewBox, scale: float) -> float | None:
        """A larger scale at which the finest tile is a good, whole number of pixels, if one is needed."""
        tile = self._page.finest_tile
        if not tile or tile * scale >= _TILE_PIXELS:
            return None
        pixels = self._tile_pixels(view, tile)
        return max(pixels, math.ceil(tile * scale)) / tile if pixels else None

    def _tile_pixels(self, view: ViewBox, tile: float) -> int:
        """The pixels along a tile that there is time to draw."""
        side = _FINEST_WITH_FILTERS if self._page.has_filter else _FINEST
        return int(min(_TILE_PIXELS, tile * side / max(view.width, view.height)))

    def _canvas(
        self, view: ViewBox, size: tuple[float, float], margin: float, deadline: float
    ) -> Image.Image:
        """The view at that size, at the top left. resvg rounds a document's size, so this one is whole."""
        width, height = (math.ceil(side * (1 + margin)) for side in size)
        wider = view._replace(width=view.width * (width / size[0]), height=view.height * (height / size[1]))
        return self._rendered(wider, width, height, deadline)

    def _rendered(self, view: ViewBox | None, width: int, height: int, deadline: float) -> Image.Image:
        fonts = []
        if self._page.has_text:
            fonts = [str(stack.files[0].loaded.face.filename) for stack in FIRA_SANS.values()]
        markup = self._page.seen_through(view, width, height)
        png = HELPER.ask("draw", markup, width, height, fonts, seconds=deadline - time.monotonic())
        return Image.open(BytesIO(png)).convert("RGBA")


def _size_at(view: ViewBox, scale: float) -> tuple[int, int]:
    return max(1, round(view.width * scale)), max(1, round(view.height * scale))


def _differ(one: Image.Image, other: Image.Image) -> bool:
    """Whether more than a speck of them does, by enough to see."""
    bands = ImageChops.difference(one.convert("RGBa"), other.convert("RGBa")).split()
    return any(sum(band.histogram()[_VISIBLE_STEP:]) > _SPECK for band in bands)


def _is_on_white_page(probe: Image.Image) -> bool:
    """Whether it is a solid sheet, reaching across the page one way at least, with a figure amid white."""
    sheet = probe.crop(seen_box(probe))
    spans_page = sheet.width >= probe.width - 2 or sheet.height >= probe.height - 2
    if not spans_page or min(sheet.size) < 3:
        return False
    sheet = ImageOps.crop(sheet, 1)  # its edge may cover only part of a pixel
    if sheet.getchannel("A").getextrema() != (255, 255):
        return False
    return cut_from_white(sheet).getchannel("A").getextrema() == (0, 255)
