"""The first hint for a card with one solution: something that the four rules establish, short of a move."""

from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.four_rules import members, walks
from kameleo_cards.puzzles.reasoning.proof import Idea, Prover
from kameleo_cards.rules.grid import Cell, Grid, Stop
from kameleo_cards.rules.solo import Position

_MOST_STOPS_NAMED = 6


class Clue(NamedTuple):
    """The one stop from which an insect can be eaten; or starts that are, or are not, worth a try."""

    stops: tuple[Stop, ...]
    cell: Cell | None = None
    are_good: bool = True


def first_clue(grid: Grid, start: Stop, position: Position | None = None) -> Clue | None:
    """`start` is the solution's. Without a position there is always a clue, if only that start."""
    ring, cells = grid.shape.stops, list(grid.insects)
    open_walks = {
        walk: live
        for walk in walks(grid)
        if (position is None or ring[walk.start] == start) and (live := walk.settle(walk.everything))
    }
    winner = next(walk for walk in open_walks if ring[walk.start] == start)
    everywhere = 0
    for live in open_walks.values():
        everywhere |= live
    for insect in _by_interest(Prover(winner)):
        stops = [ring[view.stop] for view in winner.views[insect] if view.eaters & everywhere]
        is_ahead = position is None or cells[insect] in position.remaining
        if len(stops) == 1 and is_ahead and stops[0] != (position.stop if position else start):
            return Clue((stops[0],), cells[insect])
    if position:
        return None
    good = tuple(ring[walk.start] for walk in open_walks)
    bad = tuple(stop for stop in ring if stop not in good)
    if len(good) <= _MOST_STOPS_NAMED:
        return Clue(good)
    return Clue(bad[:_MOST_STOPS_NAMED], are_good=False) if bad else Clue((start,))


def _by_interest(prover: Prover) -> list[int]:
    """First the insects that the explanation of the start turns on."""
    telling = []
    for deduction in prover.prove(most_suppositions=0):
        idea, step, subject, _ = deduction.move
        if idea is Idea.ONLY_STOP:
            telling.append(subject)
        elif idea is Idea.SURE_BITE:
            telling += members(prover.surely_eaten(step, deduction.before.live))
    return [*telling, *range(prover.length)]
