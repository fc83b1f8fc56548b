"""The game's cover picture: for the box, a book, and a hidden card in Tabletop Simulator."""

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.panel import draw_hunter, draw_panel
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.plates import label_on_backdrop
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import TITLE_SLOT
from kameleo_cards.rules.grid import Kind


def draw_cover(pen: Pen, box: Box, subtitle: str) -> None:
    unit = min(box.width / 55, box.height / 80)
    header, rest = box.split_top(19 * unit)
    caption, rest = rest.split_top(11 * unit)
    parade, perch = rest.split_bottom(16 * unit)
    brand = pen.colours.brand
    draw_panel(pen, box, brand, header.height)
    pen.label(pen.theme.name, header.inset(3 * unit, 0), Font.HEAVY, 30 * unit, brand.lettering)
    subtitle = subtitle.removeprefix(f"{pen.theme.name} ")
    label_on_backdrop(
        pen, subtitle, caption.inset(1, 0), TITLE_SLOT.font, 11 * unit, brand, most_lines=TITLE_SLOT.lines
    )
    draw_hunter(pen, perch.inset(2.5 * unit, unit))
    draw_parade(pen, parade.inset(2.5 * unit))


def draw_parade(pen: Pen, box: Box) -> None:
    """The four kinds in a row."""
    for kind, slot in zip(Kind, box.tiles(len(Kind)), strict=True):
        draw_token(pen, kind, slot.centre, min(0.9 * slot.width, slot.height))
