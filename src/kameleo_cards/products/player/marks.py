"""A step of an explanation and what it draws on the board, as `Step` and `Marks` in page/types.d.ts."""

from collections.abc import Iterable, Sequence

from kameleo_cards.puzzles.reasoning.summary import Choice, FailedStarts
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.rules.grid import Cell, Grid, Stop
from kameleo_cards.rules.solo import Bite, Position
from kameleo_cards.support.json_data import Json

Marks = Json
StepData = Json


def step(text: str, grid: Grid, start: Stop | None, eaten: Sequence[Bite], marks: Marks) -> StepData:
    """The board is shown as it is after the `eaten` bites. Without a start, the chameleon is not on it."""
    return {
        "text": text,
        "start": start_number(grid, start),
        "eat": [bite.kind.value for bite in eaten],
        "marks": marks,
    }


def start_number(grid: Grid, start: Stop | None) -> int | None:
    return None if start is None else grid.shape.stops.index(start)


def stop_numbers(grid: Grid, stops: Iterable[Stop]) -> list[int]:
    return [grid.shape.stops.index(stop) for stop in stops]


def cell_numbers(grid: Grid, cells: Iterable[Cell]) -> list[int]:
    return sorted(row * grid.shape.columns + column for row, column in cells)


def bite_marks(grid: Grid, bites: Sequence[Bite], first_number: int = 1) -> Marks:
    if not bites:
        return {}
    stops = grid.shape.stops
    numbered = [
        {"stop": stops.index(bite.stop), "kind": bite.kind.value, "cells": cell_numbers(grid, bite.cells)}
        for bite in bites
    ]
    return {"bites": numbered, "firstNumber": first_number}


def choice_marks(choice: Choice) -> Marks:
    """The stop, and the insects of every bite that the explanation goes on to weigh."""
    grid = choice.position.grid
    bites = [*choice.winners, *(trap.bite for trap in choice.traps)]
    cells = cell_numbers(grid, (cell for bite in bites for cell in bite.cells))
    return {"choice": {"stop": grid.shape.stops.index(choice.position.stop), "cells": cells}}


def walk_marks(position: Position) -> Marks:
    grid = position.grid
    remaining = sum(1 << cell for cell in cell_numbers(grid, position.remaining))
    return {"walkOf": {"stop": grid.shape.stops.index(position.stop), "remaining": remaining}}


def failure_marks(failure: Try, first_number: int = 1) -> Marks:
    """The tried bites and the trouble. Being stuck has nothing to do with the walk, so that is left out."""
    bites, end, sighting = failure
    marks = bite_marks(end.grid, bites, first_number)
    if sighting is None or end.is_lost:
        return {**marks, "stops": stop_numbers(end.grid, [end.stop])}
    trouble = {
        "stops": stop_numbers(end.grid, sighting.stops),
        "cells": cell_numbers(end.grid, sighting.cells),
    }
    return {**marks, **trouble, **walk_marks(end)}


def crossed_marks(grid: Grid, starts: Iterable[Stop]) -> Marks:
    return {"crossedStops": stop_numbers(grid, starts)}


def failed_start_marks(failed: FailedStarts) -> Marks:
    """All of the starts are crossed out, and the try from the first stands for the others."""
    return {**crossed_marks(failed.example.end.grid, failed.starts), **failure_marks(failed.example)}
