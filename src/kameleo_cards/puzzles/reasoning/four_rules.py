"""The four rules by which a player crosses bites off, as docs/rules.md defines them.

A *candidate* is a bite that might be made: a stop, and some insects of one kind in its line. Each is one
bit, so a set of them is a number. `live` is always the set that has not been crossed off.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.rules.grid import TOKENS_PER_KIND, Grid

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
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Candidates:
    """All those of a grid, whatever the start. Stops are numbered clockwise from top 1."""

    def __init__(self, board: Board) -> None:
        self.board, self.stops = board, len(board.lines)
        self.bites: list[tuple[int, int]] = []
        """The stop and the insects of each."""
        self.at = [0] * self.stops
        self.jumping_over = [0] * self.stops
        self.sized = [0] * (TOKENS_PER_KIND + 1)
        self.eating = [0] * board.insects
        self.views: list[list[View]] = [[] for _ in self.eating]
        for stop, groups in enumerate(board.groups):
            for _, group in groups:
                self._add(stop, group)

    def _add(self, stop: int, group: int) -> None:
        insects, of_this_kind, eaten = list(members(group)), 0, group
        while eaten:
            bit, size = 1 << len(self.bites), eaten.bit_count()
            self.bites.append((stop, eaten))
            of_this_kind |= bit
            self.sized[size] |= bit
            for passed in range(stop + 1, stop + size):
                self.jumping_over[passed % self.stops] |= bit
            for insect in insects:
                self.eating[insect] |= bit * (eaten >> insect & 1)
            eaten = (eaten - 1) & group  # the next smaller part of the group
        self.at[stop] |= of_this_kind
        for insect in insects:
            eaters = of_this_kind & self.eating[insect]
            self.views[insect].append(View(stop, eaters, of_this_kind ^ eaters))

    def surplus(self, live: int) -> int:
        """How many more insects these eat than there are. It is 0 for a solved start."""
        return sum(size * (live & self.sized[size]).bit_count() for size in _SIZES) - self.board.insects


class Walk:
    """The game from one start. Its steps are the stops that it may bite from: one for each insect."""

    def __init__(self, candidates: Candidates, start: int) -> None:
        self.candidates, self.start = candidates, start
        length, stops = candidates.board.insects, candidates.stops
        self.steps = [(start + step) % stops for step in range(length)]
        self.hops = [
            (step, step + size, bites)
            for step, stop in enumerate(self.steps)
            for size in _SIZES
            if step + size <= length and (bites := candidates.at[stop] & candidates.sized[size])
        ]
        """The candidates that lead from one step to another, in the order of their steps."""
        self.everything = sum(bites for _, _, bites in self.hops)
        self.views = [
            [it for it in views if it.stop >= start] + [it for it in views if it.stop < start]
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
        stop, _ = self.candidates.bites[candidate]
        rivals = self.candidates.at[stop] | self.candidates.jumping_over[stop]
        return not self.settle(live & ~rivals | 1 << candidate)

    def _no_way(self, live: int) -> int:
        reached, finishing, kept = 1, 1 << len(self.steps), 0
        for step, onto, bites in self.hops:
            if reached >> step & 1 and live & bites:
                reached |= 1 << onto
        for step, onto, bites in reversed(self.hops):
            if finishing >> onto & 1 and reached >> step & 1 and live & bites:
                finishing |= 1 << step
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
            if not (left := live & all_eaters):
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


def walks(grid: Grid) -> Iterator[Walk]:
    candidates = Candidates(Board(grid))
    return (Walk(candidates, start) for start in range(candidates.stops))


def surplus(grid: Grid, most: float) -> int | None:
    """What the rules leave undecided. None as soon as that is over `most`, or if they leave no start."""
    total = None
    for walk in walks(grid):
        if live := walk.settle(walk.everything):
            total = (total or 0) + walk.candidates.surplus(live)
            if total > most:
                return None
    return total


def reasoning_of(grid: Grid) -> Reasoning:
    """For a grid with exactly one solution."""
    unsettled = [
        (walk, live)
        for walk in walks(grid)
        if walk.candidates.surplus(live := walk.settle(walk.everything)) > 0
    ]
    if any(walk.candidates.surplus(walk.settle_by_supposing(live)) > 0 for walk, live in unsettled):
        return Reasoning.SEARCH
    return Reasoning.SUPPOSE if unsettled else Reasoning.DIRECT
