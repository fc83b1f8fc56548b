"""The six chapters of the course, and which of them a puzzle belongs to. docs/rules.md defines them."""

from enum import IntEnum

from kameleo_cards.puzzles.reasoning.obstacles import Obstacles
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.rules.grid import Grid, Stop

SPARE_TRIES = 2
"""How many more than one each the traps and losing starts of the last chapter may take, in all."""


class Chapter(IntEnum):
    COUNT_AND_MOVE = 1
    LOOK_AHEAD = 2
    LEAVE_NOBODY_BEHIND = 3
    SAVE_A_BITE = 4
    ONE_MEAL_TWO_STOPS = 5
    FIND_THE_START = 6

    @property
    def title(self) -> str:
        """In English, for messages."""
        return self.name.lower().replace("_", " ").replace("meal", "meal,")

    @property
    def own_sign(self) -> Sign | None:
        return _OWN_SIGNS.get(self)

    @property
    def signs(self) -> tuple[Sign, ...]:
        """Those taught so far, with its own first."""
        taught = [sign for chapter, sign in _OWN_SIGNS.items() if chapter <= self]
        return tuple(sorted(taught, key=lambda sign: sign is not self.own_sign))


_OWN_SIGNS = {
    Chapter.LEAVE_NOBODY_BEHIND: Sign.OUT_OF_REACH,
    Chapter.SAVE_A_BITE: Sign.EMPTY_STOP,
    Chapter.ONE_MEAL_TWO_STOPS: Sign.ONE_MEAL,
}


def signs_for(chapter: Chapter | None) -> tuple[Sign, ...]:
    """Those that explanations and hints may use."""
    return chapter.signs if chapter else ALL_SIGNS


def chapter_of(grid: Grid, given_start: Stop | None) -> Chapter | None:
    """The first that fits a puzzle with exactly one solution."""
    start = None if given_start is None else grid.shape.stops.index(given_start)
    return first_that_fits(Obstacles(Board(grid), start))


def first_that_fits(obstacles: Obstacles) -> Chapter | None:
    if not obstacles.has_given_start:
        fits = obstacles.traps and obstacles.extra_tries(len(ALL_SIGNS), SPARE_TRIES) <= SPARE_TRIES
        return Chapter.FIND_THE_START if fits else None
    if not obstacles.traps:
        return Chapter.COUNT_AND_MOVE
    with_traps = (chapter for chapter in Chapter if Chapter.COUNT_AND_MOVE < chapter < Chapter.FIND_THE_START)
    return next((chapter for chapter in with_traps if not obstacles.extra_tries(len(chapter.signs), 0)), None)
