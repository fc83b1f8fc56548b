"""Solutions, many to a page: for a teacher's key, and for the back of a book."""

from collections.abc import Sequence
from functools import partial

from kameleo_cards.art.back import draw_solution, how_many, solution_size
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import line
from kameleo_cards.art.pen import Drawing, Pen, paragraph_height
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sets import disguise_in
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.lettering.setting import ID_SLOT
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.products.flow import Block, flow, one_sided
from kameleo_cards.products.page import BANNER, dotted, draw_banner
from kameleo_cards.products.worksheets.spec import WorksheetSpec
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Stop
from kameleo_cards.support.batches import batched
from kameleo_cards.support.workers import Progress, no_progress
from kameleo_cards.wording.words import Words

_CELL = 7.0
_KEY_CELL = 9.0
"""A key is held beside a sheet and compared with it, so its pictures are larger than a book's."""
_NARROWEST = 6.0
"""In cells."""
_HEADING = 5.5
_TEXT = 8.0
_FOOT = 3.6
_BETWEEN_PICTURES = 3.0

_Entry = tuple[Card, str]
"""A card, and what is said under its picture."""


def key_pdf(spec: WorksheetSpec, progress: Progress = no_progress) -> Pdf:
    words, imprint = spec.style.words, spec.imprint
    foot, page = spec.press.inside_margins.bottom_strip(_FOOT), spec.press.printable()
    starts = [analyse(card.grid, card.given_start).winning_starts for card in spec.deck.cards]
    blocks: list[Block] = []
    for number in spec.numbers:
        entries = _key_entries(spec, number, starts)
        title = dotted(words("key_title"), imprint, spec.label(number))
        blocks += _solution_blocks(title, entries, page, spec.style, spec.label(number), _KEY_CELL)
    drawings = flow([], blocks, page)

    def draw(pen: Pen, drawing: Drawing, count: int) -> None:
        drawing(pen)
        text = dotted(words("key_title"), imprint, f"{count} / {len(drawings)}")
        pen.label(text, foot, Font.REGULAR, 7.5, pen.colours.soft_ink)

    pages = [partial(draw, drawing=drawing, count=count) for count, drawing in enumerate(drawings, 1)]
    title = dotted(words("key_title"), spec.name)
    return one_sided(pages, spec.press, spec.style, title, progress, numbered=False)


def _key_entries(spec: WorksheetSpec, number: int, starts: Sequence[Sequence[Stop]]) -> list[_Entry]:
    """For one set. `starts` has each card's winning ones, which are turned with it and not solved again."""
    entries = []
    for card, original, stops in zip(spec.cards(number), spec.deck.cards, starts, strict=True):
        disguise = disguise_in(number, original)
        turned = [disguise.stop(stop, original.grid.shape) for stop in stops]
        entries.append((card, _told(card, turned, spec.style.words)))
    return entries


def book_solutions(cards: Sequence[Card], page: Box, style: Style) -> list[Drawing]:
    entries = [(card, "") for card in cards]
    return flow([], _solution_blocks(style.words("book_solutions"), entries, page, style), page)


def _solution_blocks(
    title: str, entries: Sequence[_Entry], page: Box, style: Style, label: str = "", cell: float = _CELL
) -> list[Block]:
    widest = max(solution_size(card, cell).width for card, _ in entries) + _BETWEEN_PICTURES
    columns = max(1, int(page.width / max(_NARROWEST * cell, widest)))
    width = page.width / columns - 2

    def row(batch: Sequence[_Entry]) -> Block:
        picture = max(solution_size(card, cell).height for card, _ in batch)
        text = max(paragraph_height(style, text, width, _TEXT) if text else 0 for _, text in batch)
        draw = partial(_draw_row, entries=batch, columns=columns, cell=cell, label=label, words=style.words)
        return Block(_HEADING + picture + text + 2.6, draw)

    def heading(pen: Pen, box: Box) -> None:
        draw_banner(pen, box, title)

    return [Block(BANNER + 2, heading, leads=True), *map(row, batched(entries, columns))]


def _told(card: Card, winning: Sequence[Stop], words: Words) -> str:
    bites = ", ".join(words(str(kind)) for kind in card.solution.eat)
    solution = words("key_solution", stop=words.stop(card.solution.start), bites=bites)
    return solution if card.given_start else f"{solution}\n{_starts_told(card, winning, words)}"


def _starts_told(card: Card, winning: Sequence[Stop], words: Words) -> str:
    """The winning starts or the losing ones, whichever are fewer."""
    ring = card.grid.shape.stops
    losing = [stop for stop in ring if stop not in winning]
    if not losing:
        return words("key_any_start")
    if len(losing) < len(winning):
        return words("key_losing_starts", stops=", ".join(map(words.stop, losing)))
    return words("key_starts", stops=", ".join(words.stop(stop) for stop in ring if stop in winning))


def _draw_row(
    pen: Pen, box: Box, entries: Sequence[_Entry], columns: int, cell: float, label: str, words: Words
) -> None:
    picture = max(solution_size(card, cell).height for card, _ in entries)
    for (card, text), slot in zip(entries, box.tiles(columns), strict=False):
        heading, rest = slot.inset(1, 0).split_top(_HEADING)
        pen.draw(line(heading.at(0, 0), heading.at(1, 0)), stroke=pen.colours.guide, width=0.25)
        name, count = heading.split_left(ID_SLOT.width + 0.5)
        pen.label(card.id, name, ID_SLOT.font, 11, pen.colours.levels[card.level].dark, "left")
        notes = dotted(label, how_many(card, words))
        pen.label(notes, count, Font.REGULAR, _TEXT, align="right", most_lines=2)
        board, below = rest.split_top(picture)
        draw_solution(pen, card, Box.around(board.centre, *solution_size(card, cell)))
        if text:
            pen.paragraph(text, below.without_top(0.8), _TEXT)
