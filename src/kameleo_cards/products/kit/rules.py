"""The rule sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.back import draw_back
from kameleo_cards.art.front import draw_front
from kameleo_cards.art.geometry import Box
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.panel import draw_hunter, draw_panel
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.plates import label_on_backdrop
from kameleo_cards.art.style import POKER, Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.products.colophon import colophon_pages, credit_fits, credit_height, draw_credit
from kameleo_cards.products.kit.diagrams import draw_position, draw_stops
from kameleo_cards.products.page import PAGE, KitSpec, back_to_back, shrunk_to_fit
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.duel import Player, Round
from kameleo_cards.rules.examples import LOSING_PLAY, TEACHING_GRID, WINNING_PLAY
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.wording.words import Words

_TEXT = 11.5
_STRIP = 43.0
_FRAMES = 5
_CREDIT_HEIGHT, _CREDIT_SIZE, _CREDIT_LINES = 8.0, 7.5, 2
_TALLEST_CREDIT = 30.0
"""About nine lines, for which the rules above them shrink by a tenth."""
_ABOVE_CREDIT = 1.0
_SMALLEST_CREDIT = 6.5
"""The size of a long credit on paper so small that the page is scaled down."""


class Frame(NamedTuple):
    """One picture of a worked example."""

    position: Position
    bite: Kind | None
    caption: str
    detail: str


class _Foot(NamedTuple):
    """The room for the credit on the second page, and the size of its type."""

    box: Box
    size: float


def rule_sheet(spec: KitSpec) -> list[Leaf]:
    """The two pages of rules. They end with the credit, or else point to `credit_leaves`."""
    gives_starts = any(card.given_start for card in spec.deck.cards)
    pages = (
        partial(_draw_solo, style=spec.style, gives_starts=gives_starts),
        partial(_draw_second_page, style=spec.style, gives_starts=gives_starts, foot=_foot(spec)),
    )
    return back_to_back([shrunk_to_fit(spec, "the rule sheet", page) for page in pages])


def credit_leaves(spec: KitSpec) -> list[Leaf]:
    """Pages for a credit that is too long for the foot of the rules, and none for any other."""
    if credit_fits(spec.style, *_foot(spec), _CREDIT_LINES):
        return []
    return back_to_back(colophon_pages(spec.usual_page, spec.style))


def _foot(spec: KitSpec) -> _Foot:
    page = Box.around((0, 0), *PAGE)
    if spec.style.has_long_credit:
        paper = spec.usual_page
        scale = min(paper.width / page.width, paper.height / page.height)
        size = max(_CREDIT_SIZE, _SMALLEST_CREDIT / scale)
        height = credit_height(spec.style, page.width, size) + _ABOVE_CREDIT
        if height <= _TALLEST_CREDIT:
            return _Foot(page.bottom_strip(max(height, _CREDIT_HEIGHT)), size)
    return _Foot(page.bottom_strip(_CREDIT_HEIGHT), _CREDIT_SIZE)


def solo_frames(play: Solution, words: Words) -> Iterator[Frame]:
    position = Position.start(TEACHING_GRID, play.start)
    for kind in play.eat:
        after = position.bite(kind)
        count = len(position.prey(kind))
        move = words("rules_last_bite") if after.is_won else words.counted("rules_move", count)
        caption = words.counted("eat", count, kind=words(str(kind)), kinds=words(f"{kind}_plural"))
        yield Frame(position, kind, caption, move)
        position = after
    ending = "rules_won" if position.is_won else "rules_lost"
    yield Frame(position, None, words(ending), words(f"{ending}_why"))


def duel_frames(play: Solution, words: Words) -> Iterator[Frame]:
    def name(player: Player) -> str:
        return words("rules_player", number=player + 1)

    game = Round(TEACHING_GRID, Player.FIRST).place(play.start)
    frames = list(solo_frames(play, words))
    yield Frame(frames[0].position, None, name(game.placer), words("rules_places"))
    for frame in frames:
        if frame.bite:
            yield frame._replace(caption=name(game.turn), detail=frame.caption)
            game = game.bite(frame.bite)
        else:
            yield frame._replace(caption=name(game.turn), detail=words("rules_cannot_bite"))


def _draw_solo(pen: Pen, page: Box, style: Style, gives_starts: bool) -> None:
    words = style.words
    banner, rest = page.split_top(42)
    draw_panel(pen, banner, pen.colours.brand, 16)
    title, below = banner.split_top(15)
    name = f"{pen.theme.name} · {words('rules_title')}"
    pen.label(name, title.inset(6, 0), Font.HEAVY, 24, pen.colours.brand.lettering, "left")
    goal, perch = below.inset(6, 1.6).split_left(128)
    label_on_backdrop(pen, words("rules_goal"), goal, Font.BOLD, 13, pen.colours.brand, "left", most_lines=3)
    draw_hunter(pen, perch)

    setup, rest = rest.split_top(51)
    text, picture = _section(pen, setup, words("rules_setup_title")).split_left(96)
    pen.paragraph(words("rules_setup"), text, _TEXT)
    draw_stops(pen, picture._replace(top=setup.top + 3, height=setup.height - 1), TEACHING_GRID, words)

    steps, rest = rest.split_top(rest.height - 2 * (_STRIP + 9))
    steps = _section(pen, steps, words("rules_solo_title"))
    placing = words("rules_solo_given" if gives_starts else "rules_solo_1")
    if style.theme.is_piece_upright:
        placing += f" {words('rules_pointer')}"
    draw_steps(pen, steps, [placing, *(words(f"rules_solo_{number}") for number in "234")])
    examples = (("rules_losing_title", LOSING_PLAY), ("rules_winning_title", WINNING_PLAY))
    for box, (heading, play) in zip(rest.tiles(1, 2), examples, strict=True):
        strip = _section(pen, box, words(heading, stop=words.stop(play.start)))
        _draw_frames(pen, strip, solo_frames(play, words))


def _draw_second_page(pen: Pen, page: Box, style: Style, gives_starts: bool, foot: _Foot) -> None:
    """The rules shrink towards the top of the page, by as much as the credit needs."""
    usual = page.without_bottom(_CREDIT_HEIGHT)
    scale = (page.height - foot.box.height) / usual.height
    with pen.placed((0, page.top * (1 - scale)), scale):
        _draw_more(pen, usual, style, gives_starts)
    draw_credit(pen, style, foot.box, foot.size, _CREDIT_LINES, style.words("credits_at_end"))


def _draw_more(pen: Pen, page: Box, style: Style, gives_starts: bool) -> None:
    words = style.words
    steps, rest = page.split_top(72)
    steps = _section(pen, steps, words("rules_duel_title"))
    placing = words("rules_duel_1")
    if gives_starts:
        placing += f" {words('rules_duel_given')}"
    draw_steps(pen, steps, [placing, *(words(f"rules_duel_{number}") for number in "2345")])
    example, rest = rest.split_top(_STRIP + 12)
    _draw_frames(pen, _section(pen, example, words("rules_round_title")), duel_frames(LOSING_PLAY, words))

    cards, text = _section(pen, rest, words("rules_card_title")).split_left(2 * POKER.width + 6)
    given_start = WINNING_PLAY.start if gives_starts else None
    card = replace(Card.of("1", analyse(TEACHING_GRID, given_start)), solution=WINNING_PLAY)
    style = replace(style, size=POKER, deck_title=style.theme.name)
    faces = cards.top_strip(POKER.height + 2)
    for draw, slot in zip((draw_front, draw_back), faces.tiles(2), strict=True):
        with pen.placed(slot.centre):
            pen.draw(rectangle(Box.around((0, 0), *POKER), 3), pen.colours.ground, pen.colours.guide)
            draw(pen, card, style)
    pen.paragraph(words("rules_card_front"), cards.without_top(POKER.height + 5).inset(1.5, 0), _TEXT - 0.5)
    text = text.without_left(2)
    if gives_starts:
        text = pen.paragraph(words("rules_card_given"), text, _TEXT - 0.5).without_top(2.5)
    for number in "1234":
        text = pen.paragraph(words(f"rules_card_back_{number}"), text, _TEXT - 0.5).without_top(2.5)


def _section(pen: Pen, box: Box, title: str) -> Box:
    """Draw a heading, and return what is left of the box."""
    heading, rest = box.split_top(10)
    pen.label(title, heading.without_top(2.5), Font.HEAVY, 13.5, pen.colours.brand.dark, "left")
    return rest


def draw_steps(pen: Pen, box: Box, steps: Iterable[str], size: float = _TEXT) -> Box:
    """Draw numbered instructions, with no circles, which mean bites. Returns what is left of the box."""
    numbers, text = box.split_left(0.66 * size)
    for number, step in enumerate(steps, 1):
        at = numbers.left + 0.1, text.top + 0.233 * size
        pen.text(f"{number}.", at, Font.HEAVY, 1.15 * size, pen.colours.brand.dark, "left")
        text = pen.paragraph(step, text, size).without_top(0.15 * size)
    return box.without_top(text.top - box.top)


def _draw_frames(pen: Pen, box: Box, frames: Iterable[Frame]) -> None:
    for frame, slot in zip(frames, box.top_strip(_STRIP - 1).tiles(_FRAMES), strict=False):
        pen.draw(rectangle(slot.inset(0.5), 2.5), pen.colours.paper, pen.colours.guide)
        captions, picture = slot.inset(1).split_bottom(10)
        draw_position(pen, picture, frame.position, frame.bite)
        caption, detail = captions.inset(0.5, 0.8).tiles(1, 2)
        pen.label(frame.caption, caption, Font.BOLD, 9)
        pen.label(frame.detail, detail, Font.REGULAR, 8.5)
