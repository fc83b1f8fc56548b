"""What a short explanation tells, in no language: the starts that fail, and the win, choice by choice."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign, sightings
from kameleo_cards.puzzles.reasoning.tries import Try, one_try, safe_bites
from kameleo_cards.puzzles.solving.chances import chance_of_winning
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Bite, Position, Solution


class FailedStarts(NamedTuple):
    """Starts that fall to one reason."""

    starts: tuple[Stop, ...]
    example: Try
    """From the first of them. It has no bites if the reason shows at a glance."""


class Trap(NamedTuple):
    """A bite that cannot win."""

    bite: Bite
    failure: Try | None
    """From the position after the bite. None if one try is not enough."""


class Choice(NamedTuple):
    """A position on the way to a win. As a rule, the bites that are stuck at once are left out."""

    position: Position
    bite: Bite
    """The one to make."""
    winners: list[Bite]
    traps: list[Trap]

    @property
    def is_forced(self) -> bool:
        return len(self.winners) == 1 and not self.traps


def trap_of(position: Position, bite: Bite, known: Sequence[Sign]) -> Trap:
    return Trap(bite, one_try(position.bite(bite.kind), known))


def choice_at(position: Position, bite: Bite, known: Sequence[Sign] = ALL_SIGNS) -> Choice:
    winners = [option for option in position.bites if chance_of_winning(position.bite(option.kind))]
    traps = [trap_of(position, option, known) for option in safe_bites(position) if option not in winners]
    return Choice(position, bite, winners, traps)


def choices(grid: Grid, solution: Solution, known: Sequence[Sign] = ALL_SIGNS) -> list[Choice]:
    """One for each bite of the solution."""
    position, found = Position.start(grid, solution.start), []
    for bite in solution.replay(grid):
        found.append(choice_at(position, bite, known))
        position = position.bite(bite.kind)
    return found


def choices_to_tell(grid: Grid, solution: Solution, known: Sequence[Sign] = ALL_SIGNS) -> list[Choice]:
    """A win without any trap still has its reasons: there, the bites that are stuck at once count."""
    found = choices(grid, solution, known)
    if any(choice.traps for choice in found):
        return found
    return [choice._replace(traps=_dead_ends(choice, known)) for choice in found]


def _dead_ends(choice: Choice, known: Sequence[Sign]) -> list[Trap]:
    losing = (bite for bite in choice.position.bites if bite not in choice.winners)
    return [trap_of(choice.position, bite, known) for bite in losing]


def traps_by_reason(traps: Iterable[Trap]) -> list[list[Trap]]:
    """Traps share a sentence if they show the same sign at once, or if none is settled by one try."""
    groups: dict[Hashable, list[Trap]] = defaultdict(list)
    for trap in traps:
        if trap.failure is None:
            groups[None].append(trap)
        else:
            groups[trap.bite if trap.failure.bites else _reason(trap.failure)].append(trap)
    return sorted(groups.values(), key=lambda alike: alike[0].failure is None)


def losing_starts(grid: Grid) -> list[Stop]:
    return [stop for stop in grid.shape.stops if not chance_of_winning(Position.start(grid, stop))]


def failed_starts(grid: Grid, losing: Iterable[Stop]) -> list[FailedStarts]:
    """Those that show a sign, and then those that take one try. Among each, the largest group comes first."""
    at_a_glance: dict[Stop, list[Try]] = {}
    in_one_try: dict[Stop, list[Try]] = {}
    for stop in losing:
        position = Position.start(grid, stop)
        if seen := [Try((), position, sighting) for sighting in sightings(position)]:
            at_a_glance[stop] = seen
        elif failure := one_try(position):
            in_one_try[stop] = [failure]
    return [*_by_reason(at_a_glance), *_by_reason(in_one_try)]


def _by_reason(failures: Mapping[Stop, list[Try]]) -> list[FailedStarts]:
    """A start may fail in several ways. Each reason in turn is the one that settles most of those left."""
    groups, left = [], dict(failures)
    while left:
        sharing: dict[Hashable, dict[Stop, Try]] = defaultdict(dict)
        for stop, ways in left.items():
            for way in ways:
                sharing[_reason(way)][stop] = way
        largest = max(sharing.values(), key=len)
        groups.append(FailedStarts(tuple(largest), next(iter(largest.values()))))
        left = {stop: ways for stop, ways in left.items() if stop not in largest}
    return groups


def _reason(failure: Try) -> Hashable:
    """Equal for tries that end in the same words."""
    if failure.sighting is None:
        return failure.end.stop
    sign, stops, cells = failure.sighting
    return sign, frozenset(stops), cells
