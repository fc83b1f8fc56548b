"""From odds to levels."""

import math
from enum import StrEnum
from fractions import Fraction


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def of(cls, odds: Fraction) -> "Level":
        """Takes exact odds, because many grids sit exactly on a boundary."""
        return next(level for level in cls if odds < level.ceiling)

    @property
    def rank(self) -> int:
        """1 for easy to 4 for expert."""
        return list(Level).index(self) + 1

    @property
    def floor(self) -> float:
        return _BOUNDS[self.rank - 1]

    @property
    def ceiling(self) -> float:
        """The odds at which the next level begins."""
        return _BOUNDS[self.rank]


_BOUNDS = (1, 8, 25, 100, math.inf)


def format_odds(odds: Fraction) -> str:
    """Three decimals at most, or as many more as keep the figure inside its level."""
    places = 3
    while Level.of(round(odds, places)) is not Level.of(odds):
        places += 1
    return f"{float(odds):.{places}f}".rstrip("0").rstrip(".")
