"""The first page of a whole game: which pages to print on what, what to do with them, and what can wait."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.art.cover import draw_parade
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.panel import draw_hunter, draw_panel
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.plates import label_on_backdrop
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.marks import print_instructions
from kameleo_cards.printing.press import Layout, Press
from kameleo_cards.products.page import BANNER, draw_banner
from kameleo_cards.products.stock import about_stock
from kameleo_cards.wording.words import Words

SMALLEST_GUIDE = Size(130, 150)

_LOWEST_ROW, _TALLEST_ROW = 13.5, 19.0
_SECTION = 8.5
_ADVICE = 11.0
_LOWEST_COVER = 55.0


class GuideEntry(NamedTuple):
    name: str
    pages: range
    on_card: bool
    can_wait: bool
    task: str | None = None
    """The key of what to do with these pages, if it is not what is usual for their name."""


def least_height(entries: int, sections: int) -> float:
    return BANNER + _ADVICE + sections * _SECTION + entries * _LOWEST_ROW


def draw_guide(pen: Pen, page: Box, entries: Sequence[GuideEntry], press: Press, style: Style) -> None:
    words = style.words
    sections = [(can_wait, list(group)) for can_wait, group in groupby(entries, lambda entry: entry.can_wait)]
    spare = page.height - least_height(len(entries), len(sections))
    # Spare height goes to the cover picture first, and then to the rows.
    for_rows = spare if spare < 0 else max(0, spare - _LOWEST_COVER)
    row = min(_TALLEST_ROW, _LOWEST_ROW + for_rows / len(entries))
    cover = BANNER + spare - (row - _LOWEST_ROW) * len(entries)
    if cover < _LOWEST_COVER:
        rest = draw_banner(pen, page, style.deck_name)
    else:
        box, rest = page.split_top(min(cover, 150))
        _draw_cover(pen, box, style)
    advice, rest = rest.split_top(_ADVICE)
    stock = about_stock("guide_card_stock", press.paper, words)
    text = f"{print_instructions(press, words, has_folds=False)}. {stock}"
    advice = advice.inset(1, 0.5)._replace(top=advice.top + 1.5)
    pen.label(text, advice, Font.REGULAR, 10, align="left", most_lines=3)
    for can_wait, group in sections:
        heading, rest = rest.split_top(_SECTION)
        pages = range(group[0].pages.start, group[-1].pages.stop)
        title = words("guide_later" if can_wait else "guide_first", pages=_page_span(pages, words))
        pen.label(title, heading.without_top(2).inset(1, 0), Font.HEAVY, 13, pen.colours.brand.dark, "left")
        for entry in group:
            box, rest = rest.split_top(row)
            _draw_row(pen, box.inset(0.1, 0.6), entry, press, words)


def _page_span(pages: range, words: Words) -> str:
    if len(pages) == 1:
        return words("guide_page", page=pages[0])
    return words("guide_pages", first=pages[0], last=pages[-1])


def _draw_cover(pen: Pen, box: Box, style: Style) -> None:
    draw_panel(pen, box, pen.colours.brand, 24)
    title, rest = box.split_top(22)
    pen.label(style.deck_name, title.inset(8, 1), Font.HEAVY, 38, pen.colours.brand.lettering, most_lines=2)
    left, perch = rest.inset(7, 5).split_left(0.45 * box.width)
    parade, blurb = left.split_bottom(0.4 * left.height)
    size = min(17, 0.3 * box.height)
    label_on_backdrop(pen, style.words("box_blurb"), blurb, Font.BOLD, size, pen.colours.brand, most_lines=6)
    draw_parade(pen, parade.inset(2, 1))
    draw_hunter(pen, perch.without_left(4))


def _draw_row(pen: Pen, box: Box, entry: GuideEntry, press: Press, words: Words) -> None:
    brand = pen.colours.brand
    pen.draw(rectangle(box, 2.5), brand.light if entry.on_card else pen.colours.paper, brand.edge, 0.25)
    where, rest = box.inset(3, 1).split_left(0.19 * box.width)
    name, task = rest.split_left(0.22 * box.width)
    pages, stock = Box.around(where.centre, where.width - 1, min(where.height, 10.5)).tiles(1, 2)
    pen.label(_page_span(entry.pages, words), pages, Font.BOLD, 11, align="left")
    material = about_stock("guide_on_card", press.paper, words) if entry.on_card else words("guide_on_paper")
    pen.label(material, stock, Font.REGULAR, 9.5, align="left")
    pen.label(
        words(f"guide_{entry.name}"), name.inset(1, 0), Font.HEAVY, 11.5, brand.dark, "left", most_lines=2
    )
    pen.label(
        words(entry.task or _task(entry.name, press)), task, Font.REGULAR, 10, align="left", most_lines=4
    )


def _task(name: str, press: Press) -> str:
    if press.cutter and name.endswith(("cards", "tokens")):
        return "guide_machine"
    if name.endswith("cards"):
        return "guide_cards_fold" if press.layout is Layout.FOLD else "guide_cards_cut"
    if name == "tokens" and press.layout is Layout.FOLD:
        return "guide_tokens_fold"
    return f"guide_{name}_task"
