"""The steps that explain a puzzle which cannot be won: why each start fails, or why the given one does."""

from collections.abc import Iterator
from itertools import islice

from kameleo_cards.products.player.marks import StepData, crossed_marks, step, stop_numbers
from kameleo_cards.products.player.steps import failed_starts_step, named_stops, tried_start_steps, walk_step
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS
from kameleo_cards.puzzles.reasoning.summary import failed_starts, losing_starts
from kameleo_cards.puzzles.reasoning.tries import tries
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.words import Words

# A start may take thousands of tries to rule out. These many are shown.
_TRIES_FROM_THE_GIVEN_START = 10
_TRIES_FROM_EACH_START = 2


def verdict(given_start: Stop | None, words: Words) -> str:
    if given_start is None:
        return words("trial_no_way")
    return words("trial_start_loses", stop=words.stop(given_start))


def lost_steps(grid: Grid, given_start: Stop | None, words: Words) -> Iterator[StepData]:
    starts = [given_start] if given_start else list(grid.shape.stops)
    yield step(verdict(given_start, words), grid, given_start, (), {})
    yield walk_step(Position.start(grid, starts[0]), ALL_SIGNS, words)
    failed = failed_starts(grid, starts)
    yield from (failed_starts_step(group, words) for group in failed)
    most_tries = _TRIES_FROM_THE_GIVEN_START if given_start else _TRIES_FROM_EACH_START
    for start in starts:
        if not any(start in group.starts for group in failed):
            yield from _try_by_try(grid, start, most_tries, words)
    yield _conclusion(grid, words)


def _try_by_try(grid: Grid, start: Stop, most: int, words: Words) -> Iterator[StepData]:
    failures = list(islice(tries(Position.start(grid, start)), most + 1))
    yield from tried_start_steps(grid, start, failures[:most], words)
    if len(failures) > most:
        text = words("trial_more_ways", stop=words.stop(start))
        yield step(text, grid, None, (), crossed_marks(grid, [start]))


def _conclusion(grid: Grid, words: Words) -> StepData:
    """The starts that would win, if there are any."""
    losing = losing_starts(grid)
    winning = [stop for stop in grid.shape.stops if stop not in losing]
    marks = crossed_marks(grid, losing)
    if not winning:
        return step(words("tell_none"), grid, None, (), marks)
    text = words("trial_wins_elsewhere", stops=named_stops(winning, "player_step_marked_stops", words))
    return step(text, grid, None, (), {**marks, "goodStops": stop_numbers(grid, winning)})
