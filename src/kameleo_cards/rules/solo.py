"""The solo game: place the chameleon, bite, move on."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kameleo_cards.rules.grid import Cell, Grid, Kind, Stop
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import counted, listed


class IllegalMove(KameleoError):
    """A move that can be read but that the rules refuse."""


class Bite(NamedTuple):
    stop: Stop
    kind: Kind
    cells: frozenset[Cell]


@dataclass(frozen=True, slots=True)
class Position:
    """The chameleon on a stop, and the insects that are still face up."""

    grid: Grid
    stop: Stop
    remaining: frozenset[Cell]

    @classmethod
    def start(cls, grid: Grid, stop: Stop) -> "Position":
        if stop not in grid.shape.stops:
            rows, columns = grid.shape
            raise IllegalMove(
                f"{stop} is not a stop here: this grid has top and bottom 1 to {columns}, "
                f"and left and right 1 to {rows}"
            )
        return cls(grid, stop, frozenset(grid.insects))

    @property
    def faced(self) -> dict[Cell, Kind]:
        """The face-up insects in the line the chameleon faces. None blocks another."""
        cells = (cell for cell in self.grid.shape.line(self.stop) if cell in self.remaining)
        return {(row, column): Kind(self.grid.rows[row][column]) for row, column in cells}

    @property
    def legal_bites(self) -> list[Kind]:
        faced = self.faced.values()
        return [kind for kind in Kind if kind in faced]

    @property
    def bites(self) -> list[Bite]:
        """The legal ones, with what each would eat."""
        return [Bite(self.stop, kind, self.prey(kind)) for kind in self.legal_bites]

    @property
    def is_won(self) -> bool:
        return not self.remaining

    @property
    def is_lost(self) -> bool:
        return not self.is_won and not self.faced

    def prey(self, kind: Kind) -> frozenset[Cell]:
        """A bite takes every insect of its kind in the line."""
        return frozenset(cell for cell, faced in self.faced.items() if faced is kind)

    def bite(self, kind: Kind) -> "Position":
        """Eat, then move one stop clockwise for each insect eaten."""
        if self.is_won:
            raise IllegalMove("every insect is already eaten")
        eaten = self.prey(kind)
        if not eaten:
            raise IllegalMove(f"there is no {kind} to bite: {self.describe_view()}")
        return Position(self.grid, self.grid.shape.clockwise(self.stop, len(eaten)), self.remaining - eaten)

    def describe_view(self) -> str:
        seen = [kind.counted(len(self.prey(kind))) for kind in self.legal_bites]
        return f"at {self.stop} the chameleon faces {listed(seen, 'and') if seen else 'nothing'}"


class SolutionError(KameleoError):
    """Why a stated solution does not win. `bite` counts from 0, and is None when the start is wrong."""

    def __init__(self, code: Code, message: str, bite: int | None) -> None:
        super().__init__(message)
        self.code = code
        self.bite = bite


class Solution(NamedTuple):
    start: Stop
    eat: tuple[Kind, ...]

    def __str__(self) -> str:
        return f"{self.start}: {' '.join(kind.value for kind in self.eat)}"

    @lru_cache(maxsize=256)  # noqa: B019 (both are small values; a card is replayed to check, fit and draw it)
    def replay(self, grid: Grid) -> tuple[Bite, ...]:
        """Play the solution by the rules, and return its bites if it wins."""
        try:
            position = Position.start(grid, self.start)
        except IllegalMove as error:
            raise SolutionError(Code.SOLUTION_START, f"the start {error}", None) from None
        bites = []
        for index, kind in enumerate(self.eat):
            bites.append(Bite(position.stop, kind, position.prey(kind)))
            position = _replay_bite(position, kind, index)
        if not position.is_won:
            raise SolutionError(
                Code.SOLUTION_STUCK if position.is_lost else Code.SOLUTION_SHORT,
                f"the solution {'gets stuck' if position.is_lost else 'stops short'} after "
                f"{counted(len(bites), 'bite')}, with {counted(len(position.remaining), 'insect')} left: "
                f"{position.describe_view()}",
                max(len(bites) - 1, 0),
            )
        return tuple(bites)


def _replay_bite(position: Position, kind: Kind, index: int) -> Position:
    try:
        return position.bite(kind)
    except IllegalMove as error:
        code, trouble = Code.SOLUTION_BITE, "goes wrong"
        if position.is_won:
            code, trouble = Code.SOLUTION_LONG, "runs on"
        elif position.is_lost:
            code, trouble = Code.SOLUTION_STUCK, "gets stuck"
        raise SolutionError(
            code, f"the solution {trouble} at bite {index + 1} ({kind}): {error}", index
        ) from None
