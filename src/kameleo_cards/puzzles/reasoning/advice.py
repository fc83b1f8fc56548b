"""What a hint should point at, in no language."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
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


def first_mistake(history: Sequence[Position], known: Sequence[Sign]) -> Mistake | None:
    """None while the game can still be won."""
    for number, after in enumerate(history):
        if not chance_of_winning(after):
            if number == 0:
                return Mistake(0, None, None, after, one_try(after, known))
            before = history[number - 1]
            bite = next(bite for bite in before.bites if before.bite(bite.kind) == after)
            return Mistake(number, before, bite, after, one_try(after, known))
    return None


def telling_starts(grid: Grid) -> FailedStarts | None:
    """The most starts that one sign rules out, at a glance if any can be."""
    return next((group for group in failed_starts(grid, losing_starts(grid)) if group.example.sighting), None)


def telling_trap(position: Position, known: Sequence[Sign]) -> Trap | None:
    """The losing bite that is most worth a hint: one that shows a sign, and the sooner the better."""
    safe = safe_bites(position)
    ranks: dict[Trap, tuple[bool, bool, int]] = {}  # the lowest is the best
    for bite in position.bites:
        if chance_of_winning(position.bite(bite.kind)):
            continue
        trap = trap_of(position, bite, known)
        if trap.failure and trap.failure.sighting:
            is_obvious = bite not in safe  # it is stuck at once
            # A chapter lists its own sign first, and a trap that shows it teaches more than any other.
            is_old_news = known != ALL_SIGNS and trap.failure.sighting.sign not in known[:1]
            ranks[trap] = is_obvious, is_old_news, len(trap.failure.bites)
    return min(ranks, key=ranks.__getitem__, default=None)
