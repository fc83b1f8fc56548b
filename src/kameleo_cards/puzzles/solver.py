"""The exact solver: solutions, winning starts, the default solution and the odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from kameleo_cards.puzzles.board import CERTAIN, Board
from kameleo_cards.puzzles.habits import habit_odds
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.puzzles.reasoning import Reasoning, reasoning_of
from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.solo import Position, Solution

# From some position: the number of solutions, the careful player's chance, and the best bites.
_Prospect = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class Analysis:
    """What there is to know of a grid played solo. Odds and solution are None if it is unsolvable."""

    grid: Grid
    solutions: int
    winning_starts: tuple[Stop, ...]
    odds: Fraction | None
    solution: Solution | None

    @property
    def level(self) -> Level | None:
        return None if self.odds is None else Level.of(self.odds)

    @property
    def habit_odds(self) -> Fraction | None:
        """Worked out when it is asked for, as the reasoning is, so that printing does not pay for them."""
        return None if self.odds is None else habit_odds(self.grid, self.odds)

    @property
    def reasoning(self) -> Reasoning | None:
        return reasoning_of(self.grid) if self.solutions == 1 else None


def analyse(grid: Grid) -> Analysis:
    return _summarise(grid, dict(_prospects(Board(grid))))


def analyse_unless_easier(grid: Grid, odds: float) -> Analysis | None:
    """Like `analyse`, but give up with None as soon as the grid's odds prove lower than these."""
    board = Board(grid)
    numerator, denominator = odds.as_integer_ratio()
    allowance = CERTAIN * len(board.lines) * denominator // numerator
    prospects = {}
    for start, prospect in _prospects(board):
        allowance -= prospect[1]
        if allowance < 0:
            return None
        prospects[start] = prospect
    return _summarise(grid, prospects)


def winning_bites(position: Position) -> list[Kind]:
    """The bites after which the game can still be won."""
    board = Board(position.grid)
    winnable = board.winnable()

    def can_win(after: Position) -> bool:
        return bool(winnable[board.shape.stops.index(after.stop)] >> board.mask(after.remaining) & 1)

    return [kind for kind in position.legal_bites if can_win(position.bite(kind))]


def _summarise(grid: Grid, prospects: dict[int, _Prospect]) -> Analysis:
    if not prospects:
        return Analysis(grid, 0, (), None, None)
    stops = grid.shape.stops
    best = min(prospects, key=lambda start: len(prospects[start][2]))
    return Analysis(
        grid,
        solutions=sum(ways for ways, _, _ in prospects.values()),
        winning_starts=tuple(stops[start] for start in prospects),
        odds=Fraction(CERTAIN * len(stops), sum(chance for _, chance, _ in prospects.values())),
        solution=Solution(stops[best], tuple(map(Kind, prospects[best][2]))),
    )


def _prospects(board: Board) -> Iterator[tuple[int, _Prospect]]:
    """Each winning start in turn. Only positions that can still be won are ever visited."""
    # As bytes, because picking one bit from a long integer copies it.
    winnable = [masks.to_bytes(board.full // 8 + 1, "little") for masks in board.winnable()]
    lines, groups, stops = board.lines, board.groups, len(board.lines)
    known: dict[int, _Prospect] = {}

    def explore(left: int, stop: int) -> _Prospect:
        safe_bites = ways = chance = 0
        best = ""
        for letter, group in groups[stop]:
            if eaten := left & group:
                rest = left ^ eaten
                if not rest:
                    return 1, CERTAIN, letter
                onto = (stop + eaten.bit_count()) % stops
                if rest & lines[onto]:
                    safe_bites += 1
                    if winnable[onto][rest >> 3] >> (rest & 7) & 1:
                        more_ways, more_chance, bites = known.get(rest) or explore(rest, onto)
                        ways += more_ways
                        chance += more_chance
                        if not best or len(bites) + 1 < len(best):
                            best = letter + bites
        known[left] = prospect = ways, chance // safe_bites, best
        return prospect

    try:
        for start in range(stops):
            if winnable[start][board.full >> 3] >> (board.full & 7) & 1:
                known.clear()  # from one start, the insects left also tell the stop
                yield start, explore(board.full, start)
    finally:
        # `explore` refers to itself, so without this its tables would wait for the garbage collector.
        winnable.clear()
        known.clear()
