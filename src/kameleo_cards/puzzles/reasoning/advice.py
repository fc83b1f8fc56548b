"""What a hint should point at, in no language."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.summary import FailedStarts, Trap, failed_starts, losing_starts, trap_of
from kameleo_cards.puzzles.reasoning.tries import Try, one_try, safe_bites
from kameleo_cards.puzzles.solving.chances import chance_of_winning
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Bite, Position


class Mistake(NamedTuple):
    """The move that lost a game."""

    number: int
    """Of the bite, from 1. It is 0 if the start was wrong, and then there is no `before` and no `bite`."""
    before: Position | None
    bite: Bite | None
    after: Position
    failure: Try | None
    """None if one try is not enough to show it."""


def first_mistake(history: Sequence[Position]) -> Mistake | None:
    """None while the game can still be won."""
    for number, after in enumerate(history):
        if not chance_of_winning(after):
            if number == 0:
                return Mistake(0, None, None, after, one_try(after))
            before = history[number - 1]
            bite = next(bite for bite in before.bites if before.bite(bite.kind) == after)
            return Mistake(number, before, bite, after, one_try(after))
    return None


def telling_starts(grid: Grid) -> FailedStarts | None:
    """The most starts that one sign rules out, at a glance if any can be."""
    return next((group for group in failed_starts(grid, losing_starts(grid)) if group.example.sighting), None)


def telling_trap(position: Position) -> Trap | None:
    """The losing bite whose sign shows soonest. One that is stuck at once comes last, being obvious."""
    losing = [bite for bite in position.bites if not chance_of_winning(position.bite(bite.kind))]
    safe = safe_bites(position)
    ranked: list[tuple[bool, int, Trap]] = []
    for trap in (trap_of(position, bite) for bite in losing):
        if trap.failure and trap.failure.sighting:
            ranked.append((trap.bite not in safe, len(trap.failure.bites), trap))
    return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None
