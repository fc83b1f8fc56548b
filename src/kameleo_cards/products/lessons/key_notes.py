"""What a key adds to the numbers: the marks that its sheet asks for, and a reason for each puzzle."""

from typing import NamedTuple

from kameleo_cards.art import symbols
from kameleo_cards.art.board import BoardLayout
from kameleo_cards.art.geometry import Box, Point
from kameleo_cards.art.outlines import line, rectangle
from kameleo_cards.art.pen import Pen, paragraph_height
from kameleo_cards.art.piece import OUTWARD
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.lessons.failure import FailurePicture
from kameleo_cards.products.lessons.layout import AIR
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import Sign, sightings, sure_stops, walk
from kameleo_cards.puzzles.reasoning.summary import choices_to_tell, failed_starts, losing_starts
from kameleo_cards.rules.grid import Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.reasons import why_starts_fail, why_traps_fail
from kameleo_cards.wording.short_explanation import decision
from kameleo_cards.wording.words import Words

_MARK = 0.42 * AIR
"""From a mark's middle to its edge."""
_PAST_THE_CIRCLE = 4.7
_GUIDES: dict[Chapter | None, tuple[str, ...]] = {
    Chapter.LEAVE_NOBODY_BEHIND: ("walk",),
    Chapter.SAVE_A_BITE: ("walk", "sure", "sure_at_start"),
    Chapter.ONE_MEAL_TWO_STOPS: ("walk", "sure", "sure_at_start"),
    Chapter.FIND_THE_START: ("starts", "flags"),
    None: ("walk", "sure", "flags"),
}
_TEXT_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_MOST_FOR_TEXT = 0.28
"""As a share of the height. The picture gets the rest."""


class Reason(NamedTuple):
    text: str
    picture: FailurePicture | None


def guide_to_key(chapter: Chapter | None, words: Words) -> str:
    """What the marks mean. The check has no chapter."""
    return " ".join(words(f"lesson_key_{name}") for name in ("guide", *_GUIDES.get(chapter, ())))


def draw_asked_marks(pen: Pen, layout: BoardLayout, card: Card, chapter: Chapter) -> None:
    """The layout's `reach` is to the outer edge of the stops' circles, since the marks go outside them."""
    if card.given_start is None:
        for start in losing_starts(card.grid):
            is_seen = any(sightings(Position.start(card.grid, start)))
            _draw_crossed_out(pen, layout.stop_point(start, AIR / 2), is_boxed=not is_seen)
    elif chapter.signs:
        position = Position.start(card.grid, card.given_start)
        _draw_bar(pen, layout, walk(position)[-1])
        if Sign.EMPTY_STOP in chapter.signs:
            for stop in sure_stops(position)[1:]:
                pen.stamp(_diamond, at=layout.stop_point(stop, AIR / 2))


def _diamond(pen: Pen) -> None:
    symbols.draw_sure_stop(pen, (0, 0), 4.4 * _MARK)


def _draw_crossed_out(pen: Pen, at: Point, is_boxed: bool) -> None:
    symbols.draw_cross(pen, at, 0.55 * _MARK if is_boxed else 0.8 * _MARK)
    if is_boxed:
        pen.draw(rectangle(Box.around(at, 2 * _MARK, 2 * _MARK)), stroke=pen.colours.ink, width=0.35)


def _draw_bar(pen: Pen, layout: BoardLayout, last: Stop) -> None:
    """Across the ring, just past the stop."""
    across, down = OUTWARD[last.side]
    inner, outer = layout.stop_point(last, 1 - layout.reach), layout.stop_point(last, AIR - 1.5)
    ends = [(x - _PAST_THE_CIRCLE * down, y + _PAST_THE_CIRCLE * across) for x, y in (inner, outer)]
    pen.draw(line(*ends), stroke=pen.colours.ink, width=1.5)


def reason_for(card: Card, words: Words) -> Reason:
    """Why the first trap fails. With a free start, the reason that rules out the most starts comes first."""
    assert card.chapter
    trap = _first_trap(card, card.chapter, words)
    failed = [] if card.given_start else failed_starts(card.grid, losing_starts(card.grid))
    if not failed:
        return trap
    largest, start = failed[0], words("clue_start", stop=words.stop(card.solution.start))
    return Reason(
        f"{why_starts_fail(largest, words)}\n{start} {trap.text}",
        FailurePicture(largest.example, card.chapter, largest.starts),
    )


def _first_trap(card: Card, chapter: Chapter, words: Words) -> Reason:
    for number, choice in enumerate(choices_to_tell(card.grid, card.solution, chapter.signs), 1):
        if not choice.traps:
            continue
        trap, where = choice.traps[0], words("short_choice", stop=words.stop(choice.bite.stop))
        verdict = [decision(choice, words)] if len(choice.traps) == 1 else []
        text = " ".join([where, why_traps_fail([trap], words), *verdict])
        if trap.failure is None:
            return Reason(text, None)
        failure = trap.failure.after(trap.bite)
        return Reason(text, FailurePicture(failure, chapter, first_number=number))
    return Reason(words("lesson_key_no_choice"), None)


def draw_reason(pen: Pen, box: Box, card: Card, style: Style) -> None:
    text, picture = reason_for(card, style.words)
    room = box.inset(0, 1.5)
    most = _MOST_FOR_TEXT * room.height
    fitting = (size for size in _TEXT_SIZES if paragraph_height(style, text, room.width, size) <= most)
    rest = pen.paragraph(text, room, next(fitting, _TEXT_SIZES[-1]))
    if picture:
        picture.draw(pen, rest.without_top(1.5), style.words)
