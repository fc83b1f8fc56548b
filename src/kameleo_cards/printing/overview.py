"""One picture of a deck for its designer: how the odds rise, and every front."""

import math
from functools import partial

from kameleo_cards.art.cover import GAME
from kameleo_cards.art.face import FaceStyle
from kameleo_cards.art.front import draw_front
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle, line, rectangle
from kameleo_cards.art.palette import BRAND, INK, LEVEL_SHADES, SOFT_INK, WHITE
from kameleo_cards.art.pen import Pen
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.lettering.fonts import Font, width_of
from kameleo_cards.printing.options import Look
from kameleo_cards.printing.raster import picture, png
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.support.workers import Progress, no_progress

_WIDTH = 600.0
_MARGIN = 10.0
_HEADING = 26.0
_PLOT = 150.0
_PIXELS_PER_CARD = 260
_MOST_PIXELS_ACROSS = 6000
_LABEL = 17


def overview_png(deck: Deck, look: Look, progress: Progress = no_progress) -> bytes:
    style = look.style(deck)
    columns = max(10, math.ceil(math.sqrt(1.4 * len(deck.cards))))
    rows = math.ceil(len(deck.cards) / columns)
    scale = _WIDTH / columns / style.size.width
    content = Size(_WIDTH, _HEADING + _PLOT + rows * scale * style.size.height)
    size = content.grown(_MARGIN)
    across = min(columns * _PIXELS_PER_CARD, _MOST_PIXELS_ACROSS)
    drawing = partial(
        _draw,
        deck=deck,
        style=style,
        box=Box.around((0, 0), *content),
        grid=(columns, rows),
        progress=progress,
    )
    return png(picture(drawing, size, (across, round(across * size.height / size.width))))


def _draw(
    pen: Pen, deck: Deck, style: FaceStyle, box: Box, grid: tuple[int, int], progress: Progress
) -> None:
    heading, rest = box.split_top(_HEADING)
    plot, thumbnails = rest.split_top(_PLOT)
    name, caption = heading.inset(4, 0).tiles(2)
    pen.label(deck.title or GAME, name, Font.HEAVY, 44, BRAND.dark, "left")
    pen.label(style.words("overview_axes"), caption, Font.REGULAR, 20, SOFT_INK, "right")
    _draw_plot(pen, deck, style, Box(plot.left + 30, plot.top + 3, plot.width - 66, plot.height - 22))
    for done, (card, slot) in enumerate(zip(deck.cards, thumbnails.tiles(*grid), strict=False), 1):
        with pen.placed(slot.centre, slot.width / style.size.width):
            draw_front(pen, card, style)
        progress("Drawing", done, len(deck.cards))


def _draw_plot(pen: Pen, deck: Deck, style: FaceStyle, box: Box) -> None:
    highest = max(2 * Level.EXPERT.floor, 1.5 * max(float(card.odds) for card in deck.cards))

    def height(odds: float) -> float:
        return box.bottom - box.height * math.log(min(odds, highest)) / math.log(highest)

    for level in Level:
        top, bottom, shades = height(level.ceiling), height(level.floor), LEVEL_SHADES[level]
        pen.draw(rectangle(Box(box.left, top, box.width, bottom - top)), shades.light)
        word = style.words(f"level_{level}")
        pen.text(word, (box.right + 3, (top + bottom) / 2), Font.BOLD, _LABEL + 2, shades.dark, "left")
    decades = (10**power for power in range(3, int(math.log10(highest)) + 1))
    for odds in (*(level.floor for level in Level), *decades):
        pen.draw(line((box.left, height(odds)), (box.right, height(odds))), stroke=WHITE, width=0.5)
        pen.text(
            f"{odds:,}".replace(",", " "), (box.left - 3, height(odds)), Font.REGULAR, _LABEL, INK, "right"
        )

    step = box.width / len(deck.cards)
    points = [(box.left + (i + 0.5) * step, height(float(card.odds))) for i, card in enumerate(deck.cards)]
    radius = min(2.6, max(0.5, 0.3 * step))
    pen.draw(line(*points), stroke=SOFT_INK, width=radius / 5)
    label_every = math.ceil((max(width_of(card.id, Font.REGULAR, _LABEL) for card in deck.cards) + 2) / step)
    for index, (card, (x, y)) in enumerate(zip(deck.cards, points, strict=True)):
        pen.draw(circle(x, y, radius), LEVEL_SHADES[card.level].main, WHITE, radius / 5)
        if index % label_every == 0:
            pen.text(card.id, (x, box.bottom + 6), Font.REGULAR, _LABEL)
