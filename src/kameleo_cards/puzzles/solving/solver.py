"""The exact solver: solutions, winning starts, the default solution and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from kameleo_cards.puzzles.solving.board import CERTAIN, Board, Prospect, Prospects
from kameleo_cards.puzzles.solving.habits import habit_odds
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import LETTERS, Grid, Kind, Stop
from kameleo_cards.rules.solo import Position, Solution

_COSTLY = 1500
"""With more positions than this from one start, NumPy is worth the time that it takes to load."""
_COSTLY_IN_A_SEARCH = 500
"""Where many grids are solved, loading it does not count."""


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
        """Worked out when it is asked for, so that printing does not pay for it."""
        return None if self.odds is None else habit_odds(self.grid, self.odds)


class SolvedGrid:
    """A grid with its table, from which a twin's default solution can be read as well as its own."""

    def __init__(self, grid: Grid, board: Board, table: Prospects) -> None:
        self._grid, self._board, self._table = grid, board, table
        self._starts = {start: it for start in range(len(board.lines)) if (it := table(start, board.full))}

    @classmethod
    def of(cls, grid: Grid) -> "SolvedGrid":
        board = Board(grid)
        return cls(grid, board, _fill(board, CERTAIN * len(board.lines)))

    def analysis(self, first_stop: int = 0, letters: Sequence[str] = LETTERS) -> Analysis:
        """The solution is the shortest. Ties go by the start, clockwise, and then by these letters."""
        stops, starts = self._grid.shape.stops, self._starts
        if not starts:
            return Analysis(self._grid, 0, (), None, None)
        best = min(starts, key=lambda start: (starts[start][2], (start - first_stop) % len(stops)))
        return Analysis(
            self._grid,
            solutions=sum(ways for ways, _, _ in starts.values()),
            winning_starts=tuple(stops[start] for start in starts),
            odds=Fraction(CERTAIN * len(stops), sum(chance for _, chance, _ in starts.values())),
            solution=Solution(stops[best], self._shortest(best, letters)),
        )

    def _shortest(self, start: int, letters: Sequence[str]) -> tuple[Kind, ...]:
        board, bites = self._board, []
        left = board.full
        for to_go in reversed(range(self._starts[start][2])):
            groups = dict(board.groups[(start + board.insects - left.bit_count()) % len(board.lines)])
            for letter in letters:
                rest = left & ~groups.get(letter, 0)
                if rest != left and (prospect := self._table(start, rest)) and prospect[2] == to_go:
                    bites.append(Kind(letter))
                    left = rest
                    break
        return tuple(bites)


def analyse(grid: Grid) -> Analysis:
    return SolvedGrid.of(grid).analysis()


def analyse_unless_easier(grid: Grid, odds: float, hasty: bool = False) -> Analysis | None:
    """Like `analyse`, but give up with None as soon as the grid's odds prove lower than these.

    If `hasty`, it is enough that the first starts make that likely.
    """
    board = Board(grid)
    numerator, denominator = odds.as_integer_ratio()
    try:
        table = _fill(board, CERTAIN * len(board.lines) * denominator // numerator, hasty)
    except _Easier:
        return None
    found = SolvedGrid(grid, board, table).analysis()
    return None if found.odds and found.odds < odds else found


def winning_bites(position: Position) -> list[Kind]:
    """The bites after which the game can still be won."""
    board = Board(position.grid)
    winnable = board.winnable()

    def can_win(after: Position) -> bool:
        left = board.mask(after.remaining)
        return bool(winnable[board.shape.stops.index(after.stop)][left >> 3] >> (left & 7) & 1)

    return [kind for kind in position.legal_bites if can_win(position.bite(kind))]


class _Easier(Exception):
    pass


class _Costly(Exception):
    pass


def _fill(board: Board, allowance: int, hasty: bool = False) -> Prospects:
    """Only positions that can still be won are visited. Gives up once the chances exceed the allowance."""
    winnable, lines, groups, stops = board.winnable(), board.lines, board.groups, len(board.lines)
    tables: dict[int, dict[int, Prospect]] = {}
    costly = _COSTLY_IN_A_SEARCH if hasty else _COSTLY

    def explore(left: int, stop: int, known: dict[int, Prospect]) -> Prospect:
        safe_bites = ways = chance = 0
        fewest = board.insects
        for _, group in groups[stop]:
            if eaten := left & group:
                rest = left ^ eaten
                onto = (stop + eaten.bit_count()) % stops
                if rest & lines[onto] or not rest:
                    safe_bites += 1
                    if winnable[onto][rest >> 3] >> (rest & 7) & 1:
                        more_ways, more_chance, bites = known.get(rest) or explore(rest, onto, known)
                        ways += more_ways
                        chance += more_chance
                        if bites < fewest:
                            fewest = bites
        if len(known) > costly:
            raise _Costly
        known[left] = prospect = ways, chance // safe_bites, fewest + 1
        return prospect

    starts = [start for start in range(stops) if winnable[start][board.full >> 3] >> (board.full & 7) & 1]
    try:
        chances = 0
        for done, start in enumerate(starts, 1):
            tables[start] = {0: (1, CERTAIN, 0)}
            chances += explore(board.full, start, tables[start])[1]
            if chances * len(starts) > allowance * (done if hasty else len(starts)):
                raise _Easier
    except _Costly:
        from kameleo_cards.puzzles.solving.sweep import sweep

        return sweep(board, winnable)
    finally:
        winnable = []  # `explore` refers to itself, so this would wait for the garbage collector
    return lambda start, left: tables.get(start, {}).get(left)
