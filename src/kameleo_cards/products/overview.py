"""One picture of a deck for its designer: how the odds rise, and every front."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PIL import Image

from kameleo_cards.art.colours import READABLE, WHITE, Colour, Palette, contrast
from kameleo_cards.art.front import draw_front
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import circle, line, rectangle
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.raster import picture, png
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.four_rules import Reasoning
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.support.batches import batched
from kameleo_cards.support.workers import Progress, Workers, no_progress
from kameleo_cards.wording.words import Words

_CHART = Size(620, 180)
_HEADING = 30.0
_LABEL = 17
_FEWEST_COLUMNS = 10
_WIDEST_THUMBNAIL = 252
_WIDEST_PICTURE = 5000
_MARGIN_PIXELS = 40
_CAPTION = 11.0
_CARDS_WORTH_PROCESSES = 100


class _Measured(NamedTuple):
    card: Card
    habit_odds: Fraction
    reasoning: Reasoning | None = None
    chapter: Chapter | None = None

    def what_it_takes(self, words: Words) -> str:
        if self.chapter:
            return words("overview_chapter", number=self.chapter.value)
        return words(f"overview_{self.reasoning or 'many'}", count=self.card.solutions)


def _measure(card: Card) -> _Measured:
    """A card of the course is described by its chapter, and any other by the reasoning that solves it.

    A chapter says more, since the four rules may need to suppose even where there is no trap.
    A card counts as one of the course if it states a chapter or gives its start.
    """
    if (card.course_chapter or card.given_start) and (chapter := card.chapter):
        return _Measured(card, card.habit_odds, chapter=chapter)
    return _Measured(card, card.habit_odds, card.reasoning)


def overview_png(deck: Deck, style: Style, progress: Progress = no_progress, jobs: int = 1) -> bytes:
    """Each row of thumbnails is a picture of its own, since one page of thousands takes gigabytes to draw."""
    count = len(deck.cards)
    measured = []
    with Workers(jobs if count > _CARDS_WORTH_PROCESSES else 1) as workers:
        for measures in workers.map(_measure, deck.cards):
            measured.append(measures)
            progress("Measuring", len(measured), count)
    palette = style.theme.palette
    style = replace(style, theme=replace(style.theme, palette=replace(palette, ground=palette.paper)))
    slot = Size(style.size.width, style.size.height + _CAPTION)
    columns = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(1.4 * count)))
    width = min(_WIDEST_THUMBNAIL, _WIDEST_PICTURE // columns)
    height = round(width * slot.height / slot.width)
    across = columns * width + 2 * _MARGIN_PIXELS
    chart_pixels = across, round(across * _CHART.height / _CHART.width)
    chart = picture(partial(_draw_chart, cards=measured, style=style), _CHART, chart_pixels, style)
    down = chart.height + math.ceil(count / columns) * height + _MARGIN_PIXELS
    image = Image.new("RGB", (across, down), f"#{palette.paper.full}")
    image.paste(chart)
    for row, cards in enumerate(batched(measured, columns)):
        size = Size(len(cards) * slot.width, slot.height)
        drawing = partial(_draw_row, cards=cards, style=style, size=size)
        thumbnails = picture(drawing, size, (len(cards) * width, height), style)
        image.paste(thumbnails, (_MARGIN_PIXELS, chart.height + row * height))
        progress("Drawing", row * columns + len(cards), count)
    return png(image)


def _draw_row(pen: Pen, cards: Sequence[_Measured], style: Style, size: Size) -> None:
    words = style.words
    slots = Box.around((0, 0), *size).tiles(len(cards))
    for measured, slot in zip(cards, slots, strict=True):
        card, habit_odds = measured.card, measured.habit_odds
        face, caption = slot.split_top(style.size.height)
        with pen.placed(face.centre):
            draw_front(pen, card, style)
        figures, verdict = caption._replace(top=caption.top - 3).inset(2, 0).tiles(1, 2)
        odds, habits = (f"{math.floor(10 * exact) / 10:g}" for exact in (card.odds, habit_odds))
        habits_change_level = Level.of(habit_odds) is not Level.of(card.odds)
        colour = _warning_colour(pen.colours) if habits_change_level else pen.colours.ink
        pen.label(words("overview_odds", odds=odds, habits=habits), figures, Font.BOLD, 12, colour)
        pen.label(measured.what_it_takes(words), verdict, Font.REGULAR, 12)


def _warning_colour(palette: Palette) -> Colour:
    hard = palette.levels[Level.HARD]
    return (
        hard.main
        if contrast(hard.main.full, palette.ground.full) >= READABLE
        else palette.on_ground(hard.dark)
    )


def _draw_chart(pen: Pen, cards: Sequence[_Measured], style: Style) -> None:
    heading, plot = Box.around((0, 0), *_CHART).inset(14, 2).split_top(_HEADING)
    name, caption = heading.tiles(2)
    readable = pen.colours.on_ground
    pen.label(style.deck_name, name, Font.HEAVY, 44, readable(pen.colours.brand.dark), "left")
    pen.label(
        style.words("overview_axes"), caption, Font.REGULAR, 20, readable(pen.colours.soft_ink), "right"
    )
    _draw_plot(pen, cards, style, Box(plot.left + 26, plot.top, plot.width - 56, plot.height - 14))


def _draw_plot(pen: Pen, measured: Sequence[_Measured], style: Style, box: Box) -> None:
    cards = [measures.card for measures in measured]
    highest = max(2 * Level.EXPERT.floor, 1.5 * max(float(card.odds) for card in cards))

    def height(odds: float) -> float:
        return box.bottom - box.height * math.log(min(odds, highest)) / math.log(highest)

    for level in Level:
        top, bottom = height(level.ceiling), height(level.floor)
        shades = pen.colours.levels[level]
        pen.draw(rectangle(Box(box.left, top, box.width, bottom - top)), shades.light)
        word = style.words(f"level_{level}")
        colour = pen.colours.on_ground(shades.dark)
        pen.text(word, (box.right + 3, (top + bottom) / 2), Font.BOLD, _LABEL + 2, colour, "left")
    decades = (10**power for power in range(3, int(math.log10(highest)) + 1))
    for odds in (*(level.floor for level in Level), *decades):
        pen.draw(line((box.left, height(odds)), (box.right, height(odds))), stroke=WHITE, width=0.5)
        number = f"{odds:,}".replace(",", " ")
        pen.text(number, (box.left - 3, height(odds)), Font.REGULAR, _LABEL, align="right")

    pitch = box.width / len(cards)
    points = [
        (box.left + (index + 0.5) * pitch, height(float(card.odds))) for index, card in enumerate(cards)
    ]
    radius = min(2.6, max(0.5, 0.3 * pitch))
    pen.draw(line(*points), stroke=pen.colours.soft_ink, width=radius / 5)
    label_every = math.ceil((max(pen.width_of(card.id, Font.REGULAR, _LABEL) for card in cards) + 2) / pitch)
    for index, (card, (x, y)) in enumerate(zip(cards, points, strict=True)):
        shades = pen.colours.levels[card.level]
        habit = height(float(measured[index].habit_odds))
        pen.draw(line((x, y), (x, habit)), stroke=shades.dark, width=radius / 6)
        pen.draw(circle(x, habit, 0.7 * radius), WHITE, shades.dark, radius / 5)
        pen.draw(circle(x, y, radius), shades.main, WHITE, radius / 5)
        if index % label_every == 0:
            pen.text(card.id, (x, box.bottom + 6), Font.REGULAR, _LABEL)
