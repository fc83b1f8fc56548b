"""An SVG as a picture: trimmed, and drawn afresh for each size."""

import time
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.bitmaps import MOST_PIXELS, Bitmap, cut_from_white, seen_box
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.helper import HELPER
from kameleo_cards.theming.svg.page import Page, View
from kameleo_cards.theming.svg.protocol import MOST_SECONDS

_PROBE = 240
"""The pixels along the first drawing, which finds the figure on its page."""
_UNSIZED = 1920
"""The pixels along a page of no stated size."""
_MOST_ROWS = 30_000


class Svg(NamedTuple):
    picture: "Drawing | Bitmap"
    remarks: list[str]
    """What in it may not look as in a browser."""


def read_svg(data: bytes, name: str, read: Callable[[str], bytes], trim: bool) -> Svg:
    """`read` gets the files that it links to."""
    deadline = time.monotonic() + MOST_SECONDS
    page, remarks = HELPER.ask("prepare", data, name, seconds=MOST_SECONDS, read=read)
    drawing = Drawing(page, name, trim, deadline)
    # A page of no stated size has no window to move, so its first drawing is all there is.
    return Svg(drawing if page.view else drawing.probe, remarks)


class Drawing:
    def __init__(self, page: Page, name: str, trim: bool, deadline: float) -> None:
        self._page, self._name, self._view, self._is_on_white = page, name, page.view, False
        side = _PROBE if page.view else _UNSIZED
        probe = self._draw(side, side, deadline)
        if trim:
            probe = self._trim(probe, deadline)
        self.probe = Bitmap(probe)
        self.aspect = self._view.width / self._view.height if self._view else self.probe.aspect
        self._seconds_left = deadline - time.monotonic()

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
            self._is_on_white, probe = True, cut_from_white(probe)
        if not self._view:
            return probe.crop(seen_box(probe))
        for _ in range(2):  # again, more finely, if the figure was a speck on a page
            left, top, right, bottom = box = seen_box(probe)
            across, down = self._view.width / probe.width, self._view.height / probe.height
            self._view = View(
                self._view.left + left * across,
                self._view.top + top * down,
                (right - left) * across,
                (bottom - top) * down,
            )
            if max(right - left, bottom - top) > _PROBE / 3:
                return probe.crop(box)
            probe = self._draw(_PROBE, _PROBE, deadline)
        return probe

    def _draw(self, width: int, height: int, deadline: float) -> Image.Image:
        fonts = []
        if self._page.has_text:
            fonts = [str(stack.files[0].loaded.face.filename) for stack in FIRA_SANS.values()]
        if self._view:  # resvg rounds a document's size, so that must be the whole pixels that are wanted
            scale = min(width / self._view.width, height / self._view.height)
            width, height = (max(1, round(side * scale)) for side in (self._view.width, self._view.height))
        markup = self._page.seen_through(self._view, width, height)
        png = HELPER.ask("draw", markup, width, height, fonts, seconds=deadline - time.monotonic())
        image = Image.open(BytesIO(png)).convert("RGBA")
        return cut_from_white(image) if self._is_on_white else image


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
