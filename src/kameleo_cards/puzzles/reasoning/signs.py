"""Three signs of a lost position, which a player can see on the board. docs/rules.md has examples."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from kameleo_cards.rules.grid import Cell, Kind, Stop
from kameleo_cards.rules.solo import Position


class Sign(StrEnum):
    OUT_OF_REACH = "out-of-reach"
    EMPTY_STOP = "empty-stop"
    ONE_MEAL = "one-meal"


ALL_SIGNS = tuple(Sign)


class Sighting(NamedTuple):
    """A sign, with the stops and the insects that show it."""

    sign: Sign
    stops: tuple[Stop, ...] = ()
    cells: frozenset[Cell] = frozenset()


def walk(position: Position) -> list[Stop]:
    """One stop for each insect left, from the chameleon's own. Every bite to come is from one of them."""
    return [position.grid.shape.clockwise(position.stop, ahead) for ahead in range(len(position.remaining))]


def sure_stops(position: Position) -> list[Stop]:
    """The stops of the walk that no bite can jump over."""
    sure, longest_jump = [], 0
    for ahead, stop in enumerate(walk(position)):
        if longest_jump <= ahead:
            sure.append(stop)
        biggest_bite = max(Counter(_faced(position, stop).values()).values(), default=0)
        longest_jump = max(longest_jump, ahead + biggest_bite)
    return sure


def sightings(position: Position, known: Sequence[Sign] = ALL_SIGNS) -> Iterator[Sighting]:
    """All that a player who knows these signs can see, in their order. Any one means a lost game."""
    for sign in known:
        yield from _FINDERS[sign](position)


def _out_of_reach(position: Position) -> Iterator[Sighting]:
    """An insect is in no line of the walk."""
    reached = {cell for stop in walk(position) for cell in position.grid.shape.line(stop)}
    for cell in sorted(position.remaining - reached):
        yield Sighting(Sign.OUT_OF_REACH, cells=frozenset({cell}))


def _empty_stops(position: Position) -> Iterator[Sighting]:
    """A sure stop faces nothing."""
    for stop in sure_stops(position):
        if not _faced(position, stop):
            yield Sighting(Sign.EMPTY_STOP, (stop,))


def _shared_meals(position: Position) -> Iterator[Sighting]:
    """A sure stop faces one kind only, and a later one faces some of those insects and nothing else."""
    meals = {stop: _faced(position, stop) for stop in sure_stops(position)}
    for (stop, meal), (later, later_meal) in combinations(meals.items(), 2):
        if len(set(meal.values())) == 1 and later_meal and later_meal.keys() <= meal.keys():
            yield Sighting(Sign.ONE_MEAL, (stop, later), frozenset(meal))


def _faced(position: Position, stop: Stop) -> dict[Cell, Kind]:
    return replace(position, stop=stop).faced


_FINDERS = {Sign.OUT_OF_REACH: _out_of_reach, Sign.EMPTY_STOP: _empty_stops, Sign.ONE_MEAL: _shared_meals}
