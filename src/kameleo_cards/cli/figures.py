"""A grid's figures, as `solve` and `validate` both report them."""

from fractions import Fraction
from typing import Any

from kameleo_cards.cli.terminal import paint
from kameleo_cards.game.grid import Grid
from kameleo_cards.game.solo import Solution
from kameleo_cards.puzzles.levels import Level

_COLOURS = {Level.EASY: "green", Level.MEDIUM: "yellow", Level.HARD: "red", Level.EXPERT: "magenta"}


def painted_level(level: Level) -> str:
    return paint(level, _COLOURS[level])


def figures_json(
    grid: Grid,
    solutions: int,
    starts: int,
    odds: Fraction | None,
    level: Level | None,
    solution: Solution | None,
) -> dict[str, Any]:
    return {
        "grid": grid.rows,
        "solutions": solutions,
        "winning_starts": starts,
        "odds": None if odds is None else float(odds),
        "level": level,
        "solution": solution and {"start": str(solution.start), "eat": list(map(str, solution.eat))},
    }
