"""The rulebook's two worked examples."""

from kameleo_cards.rules.grid import Grid, Kind, Side, Stop
from kameleo_cards.rules.solo import Solution

TEACHING_GRID = Grid(("CFF", "CAB"))
LOSING_PLAY = Solution(Stop(Side.BOTTOM, 2), (Kind.ANT, Kind.CATERPILLAR, Kind.FLY))
WINNING_PLAY = Solution(Stop(Side.BOTTOM, 3), (Kind.BEETLE, Kind.ANT, Kind.CATERPILLAR, Kind.FLY))
