"""Finding out that a position is lost, as a player does: by playing on until a sign shows."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sighting, Sign, sightings
from kameleo_cards.rules.solo import Bite, Position


class Try(NamedTuple):
    """Some bites, and what then shows that they cannot win."""

    bites: tuple[Bite, ...]
    end: Position
    sighting: Sighting | None
    """None if no sign shows, but each of several bites at the end is stuck at once."""

    def after(self, bite: Bite) -> "Try":
        """The same try, from before the bite that led to its first position."""
        return self._replace(bites=(bite, *self.bites))


def safe_bites(position: Position) -> list[Bite]:
    """Those that are not stuck at once."""
    return [bite for bite in position.bites if not position.bite(bite.kind).is_lost]


def tries(position: Position, known: Sequence[Sign] = ALL_SIGNS) -> Iterator[Try]:
    """All that it takes to give up a lost position. They may be thousands, so they are found one by one."""
    if position.is_lost:  # this takes no sign to see
        yield Try((), position, Sighting(Sign.EMPTY_STOP, (position.stop,)))
    elif sighting := next(sightings(position, known), None):
        yield Try((), position, sighting)
    elif len(position.bites) > 1 and not safe_bites(position):
        yield Try((), position, None)
    else:
        for bite in safe_bites(position) or position.bites:
            for later in tries(position.bite(bite.kind), known):
                yield later.after(bite)


def one_try(position: Position, known: Sequence[Sign] = ALL_SIGNS) -> Try | None:
    """The try that settles a lost position, if one is enough."""
    first, *others = islice(tries(position, known), 2)
    return None if others else first
