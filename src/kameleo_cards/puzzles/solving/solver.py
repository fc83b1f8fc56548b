"""The exact solver: solutions, winning starts, the default solution and the odds."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from kameleo_cards.puzzles.solving.board import CERTAIN, Board, Prospect, Prospects, can_win
from kameleo_cards.puzzles.solving.habits import habit_odds
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import LETTERS, Grid, Kind, Stop
from kameleo_cards.rules.solo import Position, Solution

_COSTLY = 1500
"""With more positions than this from one start, NumPy is worth the time that it takes to load."""
_COSTLY_IN_A_SEARCH = 500
"""Lower, because a search loads NumPy once for many grids."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """What there is to know of a grid played solo. Odds and solution are None if it is unsolvable."""

    grid: Grid
    solutions: int
    winning_starts: tuple[Stop, ...]
    odds: Fraction | None
    solution: Solution | None
    given_start: Stop | None = None
    """If there is one, every measure is of that start alone."""

    @property
    def level(self) -> Level | None:
        return None if self.odds is None else Level.of(self.odds)

    @property
    def habit_odds(self) -> Fraction | None:
        """Worked out when it is asked for, so that printing does not pay for it."""
        return None if self.odds is None else habit_odds(self.grid, self.odds, self.given_start)


class SolvedGrid:
    """A grid with its table, from which a twin's default solution can be read as well as its own."""

    def __init__(self, grid: Grid, board: Board, table: Prospects, given_start: Stop | None = None) -> None:
        self._given_start = given_start
        self._grid = grid
        self._board = board
        self._table = table

    @classmethod
    def of(cls, grid: Grid, given_start: Stop | None = None) -> "SolvedGrid":
        board = Board(grid)
        starts = board.starts(given_start)
        return cls(grid, board, _fill(board, starts, CERTAIN * len(starts)), given_start)

    def chance(self, position: Position) -> Fraction:
        """The careful player's, from a position that play can reach."""
        stops, eaten = self._grid.shape.stops, self._board.insects - len(position.remaining)
        start = (stops.index(position.stop) - eaten) % len(stops)
        prospect = self._table(start, self._board.mask(position.remaining))
        return Fraction(prospect[1], CERTAIN) if prospect else Fraction(0)

    def analysis(self, first_stop: int = 0, letters: Sequence[str] = LETTERS) -> Analysis:
        """The solution is the shortest. Ties go by the start, clockwise, and then by these letters."""
        stops = self._grid.shape.stops
        prospects = {
            start: self._table(start, self._board.full) for start in self._board.starts(self._given_start)
        }
        starts = {start: prospect for start, prospect in prospects.items() if prospect}
        if not starts:
            return Analysis(self._grid, 0, (), None, None, self._given_start)
        lengths = {start: bites for start, (_, _, bites) in starts.items()}
        best = min(starts, key=lambda start: (lengths[start], (start - first_stop) % len(stops)))
        return Analysis(
            self._grid,
            solutions=sum(ways for ways, _, _ in starts.values()),
            winning_starts=tuple(stops[start] for start in starts),
            odds=Fraction(CERTAIN * len(prospects), sum(chance for _, chance, _ in starts.values())),
            solution=Solution(stops[best], self._shortest(best, lengths[best], letters)),
            given_start=self._given_start,
        )

    def _shortest(self, start: int, length: int, letters: Sequence[str]) -> tuple[Kind, ...]:
        board = self._board
        left = board.full
        bites = []
        for to_go in reversed(range(length)):
            groups = dict(board.groups[(start + board.insects - left.bit_count()) % len(board.lines)])
            for letter in letters:
                rest = left & ~groups.get(letter, 0)
                prospect = self._table(start, rest) if rest != left else None
                if not prospect:
                    continue
                _, _, fewest = prospect
                if fewest == to_go:
                    bites.append(Kind(letter))
                    left = rest
                    break
        return tuple(bites)


def analyse(grid: Grid, given_start: Stop | None = None) -> Analysis:
    return SolvedGrid.of(grid, given_start).analysis()


def analyse_unless_easier(
    grid: Grid, odds: float, hasty: bool = False, given_start: Stop | None = None
) -> Analysis | None:
    """Like `analyse`, but give up with None as soon as the grid's odds prove lower than these.

    If `hasty`, it is enough that the first starts make that likely.
    """
    board = Board(grid)
    numerator, denominator = odds.as_integer_ratio()
    starts = board.starts(given_start)
    try:
        table = _fill(board, starts, CERTAIN * len(starts) * denominator // numerator, hasty)
    except _Easier:
        return None
    found = SolvedGrid(grid, board, table, given_start).analysis()
    return None if found.odds and found.odds < odds else found


def winning_bites(position: Position) -> list[Kind]:
    """The bites after which the game can still be won."""
    board = Board(position.grid)
    winnable = board.winnable()

    def is_winnable(after: Position) -> bool:
        return can_win(winnable, board.shape.stops.index(after.stop), board.mask(after.remaining))

    return [kind for kind in position.legal_bites if is_winnable(position.bite(kind))]


class _Easier(Exception):
    """The grid's odds are lower than those asked for."""


class _Costly(Exception):
    """The grid has so many positions that the sweep will be quicker."""


def _fill(board: Board, allowed_starts: Sequence[int], allowance: int, hasty: bool = False) -> Prospects:
    """The prospects of the positions that can be won. Gives up once the chances exceed the allowance."""
    winnable = board.winnable()
    lines, groups = board.lines, board.groups
    stops = len(lines)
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
                    if winnable[onto][rest >> 3] >> (rest & 7) & 1:  # `can_win`, without the cost of a call
                        more_ways, more_chance, bites = known.get(rest) or explore(rest, onto, known)
                        ways += more_ways
                        chance += more_chance
                        if bites < fewest:
                            fewest = bites
        if len(known) > costly:
            raise _Costly
        known[left] = prospect = ways, chance // safe_bites, fewest + 1
        return prospect

    starts = [start for start in allowed_starts if can_win(winnable, start, board.full)]
    try:
        chances = 0
        for done, start in enumerate(starts, 1):
            tables[start] = {0: (1, CERTAIN, 0)}
            _, chance, _ = explore(board.full, start, tables[start])
            chances += chance
            if chances > allowance or (hasty and chances * len(starts) > allowance * done):
                raise _Easier
    except _Costly:
        from kameleo_cards.puzzles.solving.sweep import sweep

        return sweep(board, winnable)
    finally:
        winnable = []  # `explore` refers to itself, so this would wait for the garbage collector
    return lambda start, left: tables.get(start, {}).get(left)
