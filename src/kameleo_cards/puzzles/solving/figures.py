"""A grid's figures as JSON, which `solve` and `validate` both report."""

from fractions import Fraction

from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Solution
from kameleo_cards.support.json_data import Json


def figures_json(
    grid: Grid,
    solutions: int,
    starts: int,
    odds: Fraction | None,
    level: Level | None,
    solution: Solution | None,
) -> Json:
    return {
        "grid": grid.rows,
        "solutions": solutions,
        "winning_starts": starts,
        "odds": None if odds is None else float(odds),
        "level": level,
        "solution": solution and {"start": str(solution.start), "eat": list(map(str, solution.eat))},
    }
