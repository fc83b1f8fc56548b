"""The four rules by which a player crosses bites off, as docs/rules.md defines them.

A *candidate* is a bite that might be made: a stop, and some insects of one kind in its line. Each is one
bit, so a set of them is a number. `live` is always the set that has not been crossed off.
A *place* is a stop counted from the start, which is place 0 here and place 1 in the docs.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.rules.grid import TOKENS_PER_KIND, Grid, Stop

_SIZES = range(1, TOKENS_PER_KIND + 1)


class Reasoning(StrEnum):
    DIRECT = "direct"
    SUPPOSE = "suppose"
    SEARCH = "search"


class View(NamedTuple):
    """An insect as one of its four stops sees it."""

    stop: int
    eaters: int
    leavers: int
    """The candidates that eat others of its kind there, but not it."""


def members(bits: int) -> Iterator[int]:
    """The numbers of the bits that are set, the lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Candidates:
    """All the candidates of a grid, whatever the start. Stops are numbered clockwise from top 1."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.stops = len(board.lines)
        self.stop_of: list[int] = []
        self.insects_of: list[int] = []
        self.at = [0] * self.stops
        self.jumping_over = [0] * self.stops
        self.sized = [0] * (TOKENS_PER_KIND + 1)
        self.eating = [0] * board.insects
        self.views: list[list[View]] = [[] for _ in self.eating]
        for stop, groups in enumerate(board.groups):
            for _, group in groups:
                self._add(stop, group)

    def _add(self, stop: int, group: int) -> None:
        insects = list(members(group))
        of_this_kind = 0
        eaten = group
        while eaten:
            bit = 1 << len(self.stop_of)
            size = eaten.bit_count()
            self.stop_of.append(stop)
            self.insects_of.append(eaten)
            of_this_kind |= bit
            self.sized[size] |= bit
            for passed in range(stop + 1, stop + size):
                self.jumping_over[passed % self.stops] |= bit
            for insect in insects:
                if eaten >> insect & 1:
                    self.eating[insect] |= bit
            eaten = (eaten - 1) & group  # the next smaller part of the group
        self.at[stop] |= of_this_kind
        for insect in insects:
            eaters = of_this_kind & self.eating[insect]
            self.views[insect].append(View(stop, eaters, of_this_kind ^ eaters))

    def surplus(self, live: int) -> int:
        """How many more insects these eat than there are. It is 0 for a solved start."""
        return sum(size * (live & self.sized[size]).bit_count() for size in _SIZES) - self.board.insects


class Walk:
    """The game from one start. It has one place for each insect, and `stops` holds the stop at each."""

    def __init__(self, candidates: Candidates, start: int) -> None:
        self.candidates = candidates
        self.start = start
        length = candidates.board.insects
        self.stops = [(start + place) % candidates.stops for place in range(length)]
        self.hops = [
            (place, place + size, bites)
            for place, stop in enumerate(self.stops)
            for size in _SIZES
            if place + size <= length
            if (bites := candidates.at[stop] & candidates.sized[size])
        ]
        """Two places, and the candidates that lead from the one to the other. The earliest come first."""
        self.everything = sum(bites for _, _, bites in self.hops)
        self.views = [
            [view for view in views if view.stop >= start] + [view for view in views if view.stop < start]
            for views in candidates.views
        ]

    def settle(self, live: int) -> int:
        """Apply the rules until nothing changes. Nothing is left of a start that they rule out."""
        before = 0
        while live != before:
            before = live
            live = self._sure_bite(self._only_stop(self._no_way(self._all_of_a_kind(live))))
        return live

    def settle_by_supposing(self, live: int) -> int:
        before = 0
        while live != before and self.candidates.surplus(live) > 0:
            before = live
            for candidate in members(live):
                if live >> candidate & 1 and self.is_refuted(live, candidate):
                    live = self.settle(live ^ 1 << candidate)
        return live

    def is_refuted(self, live: int, candidate: int) -> bool:
        stop = self.candidates.stop_of[candidate]
        rivals = self.candidates.at[stop] | self.candidates.jumping_over[stop]
        return not self.settle(live & ~rivals | 1 << candidate)

    def _no_way(self, live: int) -> int:
        reached = 1  # a set of places, as is `finishing`
        finishing = 1 << len(self.stops)
        kept = 0
        for place, onto, bites in self.hops:
            if reached >> place & 1 and live & bites:
                reached |= 1 << onto
        for place, onto, bites in reversed(self.hops):
            if finishing >> onto & 1 and reached >> place & 1 and live & bites:
                finishing |= 1 << place
                kept |= bites
        return live & kept

    def _all_of_a_kind(self, live: int) -> int:
        for views in self.views:
            for _, eaters, leavers in views:
                live &= ~leavers
                if live & eaters:
                    break
        return live

    def _only_stop(self, live: int) -> int:
        at, jumping_over = self.candidates.at, self.candidates.jumping_over
        for all_eaters, views in zip(self.candidates.eating, self.views, strict=True):
            left = live & all_eaters
            if not left:
                return 0
            for stop, eaters, _ in views:
                if left & eaters:
                    if left & eaters == left:
                        live &= ~(at[stop] ^ eaters | jumping_over[stop])
                    break
        return live

    def _sure_bite(self, live: int) -> int:
        at, jumping_over = self.candidates.at, self.candidates.jumping_over
        for all_eaters, views in zip(self.candidates.eating, self.views, strict=True):
            for stop, eaters, _ in views:
                if live & eaters and not live & (at[stop] ^ eaters | jumping_over[stop]):
                    live &= ~(all_eaters ^ eaters)
        return live


def walks(grid: Grid, given_start: Stop | None = None) -> Iterator[Walk]:
    candidates = Candidates(Board(grid))
    return (Walk(candidates, start) for start in candidates.board.starts(given_start))


def surplus(grid: Grid, most: float) -> int | None:
    """What the rules leave undecided. None as soon as that is over `most`, or if they leave no start."""
    total = None
    for walk in walks(grid):
        if live := walk.settle(walk.everything):
            total = (total or 0) + walk.candidates.surplus(live)
            if total > most:
                return None
    return total


def reasoning_of(grid: Grid, given_start: Stop | None = None) -> Reasoning:
    """How much it takes to reason out a grid with exactly one solution."""
    reasoning = Reasoning.DIRECT
    for walk in walks(grid, given_start):
        live = walk.settle(walk.everything)
        if walk.candidates.surplus(live) > 0:
            if walk.candidates.surplus(walk.settle_by_supposing(live)) > 0:
                return Reasoning.SEARCH
            reasoning = Reasoning.SUPPOSE
    return reasoning
