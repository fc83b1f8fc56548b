"""How to play with a pencil: a page with one puzzle worked through, and a reminder for the top of a sheet."""

from collections.abc import Sequence

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import draw_pencil_grid, pencil_extent
from kameleo_cards.art.tokens import draw_gap
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.kit.rules import draw_steps, solo_frames
from kameleo_cards.rules.examples import TEACHING_GRID, WINNING_PLAY
from kameleo_cards.wording.words import Words, sentence

SMALLEST_PAGE = Size(112, 150)
_EXAMPLE_CELL = 17.0
_HEAVIER = 1.7


def reminder_height(page: Box) -> float:
    return 13 if page.width > 150 else 18


def draw_reminder(pen: Pen, box: Box, words: Words, cards: Sequence[Card]) -> None:
    """The chameleon, and the rules in a few lines, as far as a page with these cards needs them."""
    picture, rest = box.split_left(18)
    _draw_small_hunter(pen, picture.inset(0, 0.6))
    text = _fitted_to_starts("sheet_reminder", cards, words)
    if any(len(card.grid.insects) < card.grid.shape.rows * card.grid.shape.columns for card in cards):
        text += f" {words('sheet_gap')}"
    pen.label(text, rest.without_left(2).inset(0, 0.5), Font.REGULAR, 9, align="left", most_lines=7)


def draw_example(pen: Pen, page: Box, words: Words, cards: Sequence[Card]) -> None:
    """The first step says to choose a start or to take the given one, as these cards need."""
    size = 12.5 if page.height > 200 else 8.5
    dark = pen.colours.brand.dark
    opening, picture = page.split_left(page.width - 2.8 * size)
    title, opening = opening.split_top(size * 0.85)
    pen.label(words("rules_title"), title, Font.HEAVY, 1.45 * size, dark, "left")
    opening = pen.paragraph(words("sheet_goal"), opening, size, Font.BOLD)
    picture, rest = picture.top_strip(opening.top - page.top), page.without_top(opening.top - page.top + 2)
    _draw_small_hunter(pen, picture.inset(1, 0.2))
    steps = [_fitted_to_starts("sheet_step_1", cards, words), *(words(f"sheet_step_{n}") for n in "234")]
    rest = draw_steps(pen, rest, steps, size)
    gap, rest = rest.split_top(size * 0.75)
    sign, meaning = gap.split_left(0.66 * size)
    draw_gap(pen, sign.at(0.4, 0.5), 0.52 * size)
    pen.label(words("sheet_gap"), meaning, Font.REGULAR, size, align="left")
    title, rest = rest.split_top(size * 0.8)
    pen.label(words("sheet_example"), title, Font.HEAVY, 1.25 * size, dark, "left")
    names, rest = rest.split_bottom(size * 0.75)
    pen.label(words("sheet_names"), names, Font.REGULAR, size - 2, pen.colours.soft_ink, "left", most_lines=3)
    _draw_bites(pen, rest, words, size)


def _draw_small_hunter(pen: Pen, box: Box) -> None:
    extent = pen.theme.hunter.extent
    scale = min(box.width / extent.width, box.height / extent.height)
    pen.stamp(_heavy_hunter, at=extent.origin_to_centre_in(box, scale), scale=scale)


def _heavy_hunter(pen: Pen) -> None:
    """At this size, a copier would lose its usual lines."""
    with pen.thinned(_HEAVIER if pen.low_ink else 1):
        pen.theme.hunter.draw(pen)


def _fitted_to_starts(key: str, cards: Sequence[Card], words: Words) -> str:
    """An instruction, for cards of which none, some or all give their start."""
    given = [card.given_start is not None for card in cards]
    if not any(given):
        return words(key)
    return words(f"{key}_given") if all(given) else f"{words(key)} {words('sheet_some_given')}"


def _draw_bites(pen: Pen, room: Box, words: Words, size: float) -> None:
    bites, frames = WINNING_PLAY.replay(TEACHING_GRID), solo_frames(WINNING_PLAY, words)
    extent = pencil_extent(TEACHING_GRID.shape, _EXAMPLE_CELL, WINNING_PLAY.start)
    for made, (slot, frame) in enumerate(zip(room.tiles(2, 2), frames, strict=False), 1):
        caption, picture = slot.inset(3, 0.5).split_top(size * 0.75)
        shrink = min(1, picture.width / extent.width, picture.height / extent.height)  # nobody writes here
        with pen.placed(picture.top_strip(shrink * extent.height).centre, shrink):
            box = Box.around((0, 0), *extent.size)
            draw_pencil_grid(pen, TEACHING_GRID, box, WINNING_PLAY.start, bites[:made], _EXAMPLE_CELL, shrink)
        then = words("rules_won") if made == len(bites) else sentence(frame.detail)
        text = f"{made}. {sentence(words.stop(frame.position.stop))}: {frame.caption}. {then}"
        pen.label(text if text.endswith("!") else f"{text}.", caption, Font.REGULAR, size - 1.5, most_lines=2)
