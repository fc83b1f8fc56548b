"""The front of a card: the challenge, with no hint of the solution."""

import math
from collections.abc import Callable

from kameleo_cards.art.board import BoardLayout, draw_grid
from kameleo_cards.art.colours import WHITE, Shades
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.given_start import draw_grid_with_start
from kameleo_cards.art.outlines import circle, rectangle
from kameleo_cards.art.panel import draw_hunter, draw_panel
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.plates import label_on_backdrop
from kameleo_cards.art.shape_marks import draw_sign
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_prey, draw_token
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT, TITLE_SLOT
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind, Stop
from kameleo_cards.support.batches import batched
from kameleo_cards.wording.words import Words

_HEADER = 11.0
_SIGN = 6.0
_TITLE = 5.6
_FOOTER = 16.5
_LOW_FOOTER = 10.4
_PADDING = 2.2
_TALLY_ASPECT = 1.81

_Scene = Callable[[Pen, Box, Shades], None]


def draw_front(pen: Pen, card: Card, style: Style) -> None:
    if card.given_start:
        _draw_with_start(pen, card, card.given_start, style)
    else:
        _draw_without_start(pen, card, style)


def _draw_without_start(pen: Pen, card: Card, style: Style) -> None:
    table, footer = _draw_surround(pen, card, _scene, _FOOTER, style)
    shape = card.grid.shape
    cell = min(table.width / shape.columns, table.height / shape.rows)
    draw_grid(pen, BoardLayout(shape, table.centre, cell), card.grid)
    _draw_tokens_needed(pen, card, _tally_box(footer, style.unit), style, rows=2)


def _draw_with_start(pen: Pen, card: Card, start: Stop, style: Style) -> None:
    """The hunter has left the footer for its stop, so that the card shows only one."""
    table, footer = _draw_surround(pen, card, _scene_without_hunter, _LOW_FOOTER, style)
    draw_grid_with_start(pen, card.grid, start, table, style.unit)
    _draw_tokens_needed(pen, card, _low_tally_box(footer, style.unit), style, rows=1)


def _draw_surround(
    pen: Pen, card: Card, scene: _Scene, footer_height: float, style: Style
) -> tuple[Box, Box]:
    """Draw the scene, the header and the title. Returns the room for the grid, and the footer."""
    unit, padding = style.unit, _PADDING * style.unit
    shades = pen.colours.levels[card.level]
    header, rest = style.safe.split_top(_HEADER * unit)
    footer, rest = rest.split_bottom(footer_height * unit)

    # At the default card's scale, so that the stamp stays small whatever the card.
    pen.stamp(scene, Box(*(side / unit for side in style.safe)), shades, at=(0, 0), scale=unit)
    _draw_header(pen, card, header.inset(1.35 * padding, 0).top_strip(0.9 * header.height), style)
    table = _draw_title(pen, title_of(card, style.words) or style.deck_title, rest, shades, style)
    return table.inset(padding, 0.3), footer


def title_of(card: Card, words: Words) -> str | None:
    """Its own title, or else the name of the chapter that it states."""
    if card.title or not card.course_chapter:
        return card.title
    return words(f"chapter_{card.course_chapter}")


def _draw_title(pen: Pen, title: str | None, room: Box, shades: Shades, style: Style) -> Box:
    """Returns the room that is left under the title."""
    if not title:
        return room.without_top(_PADDING * style.unit)
    size = style.type_size(9)
    text_room = room.inset(0.8 * _PADDING * style.unit, 0)
    lines, _ = pen.fitted(title, TITLE_SLOT.font, size, Size(text_room.width, math.inf), TITLE_SLOT.lines)
    height = _TITLE * style.unit if len(lines) == 1 else max(1.3 * _TITLE * style.unit, 6.3)
    box = text_room.top_strip(height).inset(0, 0.55)
    label_on_backdrop(pen, title, box, TITLE_SLOT.font, size, shades, most_lines=TITLE_SLOT.lines)
    return room.without_top(height)


def _scene(pen: Pen, box: Box, shades: Shades) -> None:
    """The part of a front that is the same for every card of a level."""
    draw_panel(pen, box, shades, _HEADER)
    footer = box.bottom_strip(_FOOTER)
    tally = _tally_box(footer, 1)
    draw_hunter(pen, footer.left_strip(tally.left - footer.left).inset(1.4, 0.9))
    pen.draw(rectangle(tally, 2), WHITE, shades.frame, 0.25)


def _scene_without_hunter(pen: Pen, box: Box, shades: Shades) -> None:
    draw_panel(pen, box, shades, _HEADER)
    pen.draw(rectangle(_low_tally_box(box.bottom_strip(_LOW_FOOTER), 1), 2), WHITE, shades.frame, 0.25)


def _low_tally_box(footer: Box, unit: float) -> Box:
    height, padding = 7.2 * unit, 1.9 * unit
    width = min(51 * unit, footer.width - 2 * padding)
    middle, _ = footer.centre
    return Box(middle - width / 2, footer.bottom - padding - height, width, height)


def _tally_box(footer: Box, unit: float) -> Box:
    width, height, padding = 22.5 * unit, 12.8 * unit, 1.9 * unit
    return Box(footer.right - padding - width, footer.bottom - padding - height, width, height)


def _draw_header(pen: Pen, card: Card, box: Box, style: Style) -> None:
    lettering = pen.colours.levels[card.level].lettering
    sign = _SIGN * style.unit
    id_box, rest = box.split_left(max(ID_SLOT.width, (box.width - sign) / 2 - 0.6))
    sign_box, level_box = rest.split_left(sign + 1.2 * style.unit)
    draw_sign(pen, card.grid.shape, sign_box.centre, sign)
    pen.label(card.id, id_box, ID_SLOT.font, style.type_size(21), lettering, "left")
    word_box, pips_box = level_box.inset(0, 0.1 * box.height).tiles(1, 2)
    word = style.words(f"level_{card.level}")
    word_box = word_box._replace(top=word_box.top + 0.4)
    pen.label(word, word_box, Font.HEAVY, style.type_size(9.5), lettering, "right")
    pen.stamp(_pips, card.level, at=pips_box.at(1, 0.5), scale=style.unit)


def _pips(pen: Pen, level: Level) -> None:
    lettering = pen.colours.levels[level].lettering
    for other in Level:
        x = -1.1 - 2.8 * (len(Level) - other.rank)
        pen.draw(circle(x, 0, 0.95), lettering if other.rank <= level.rank else None, lettering, 0.25)


def _draw_tokens_needed(pen: Pen, card: Card, box: Box, style: Style, rows: int) -> None:
    draw = draw_prey if pen.low_ink else draw_token
    kinds = [kind for kind in Kind if card.grid.count(kind)]
    slots = _centred_slots(box.inset(0.7 * style.unit, 0.55 * style.unit), len(kinds), rows)
    for kind, slot in zip(kinds, slots, strict=True):
        spare = max(0, slot.width - _TALLY_ASPECT * slot.height)  # a count stays nearest to its own picture
        picture, count = slot.inset(spare / 2, 0).split_left(slot.height)
        draw(pen, kind, picture.centre, 0.88 * picture.height)
        pen.text(f"×{card.grid.count(kind)}", count.at(0.46, 0.5), Font.BOLD, style.type_size(9))


def _centred_slots(box: Box, count: int, rows: int) -> list[Box]:
    """Each is as large as it would be among all four kinds."""
    columns = len(Kind) // rows
    width, height = box.width / columns, box.height / rows
    lines = list(batched(range(count), columns))
    block = Box.around(box.centre, box.width, len(lines) * height)
    return [
        slot
        for line, strip in zip(lines, block.tiles(1, len(lines)), strict=True)
        for slot in Box.around(strip.centre, len(line) * width, height).tiles(len(line))
    ]
