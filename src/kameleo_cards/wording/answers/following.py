"""A route followed on the grid, to find the bites that it leaves out and the move that goes astray."""

from collections.abc import Iterator, Sequence

from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.text import listed
from kameleo_cards.wording.answers.readings import TypedBite
from kameleo_cards.wording.answers.replay import Replay, ending, wrong_bite, wrong_start
from kameleo_cards.wording.answers.routes import Bites, Route


def follow(route: Route, grid: Grid) -> Replay:
    """The way through its stops that wins, or else the likeliest to be what was meant."""
    try:
        position = Position.start(grid, route.start)
    except IllegalMove as error:
        return wrong_start(route, error)
    return max(_ways(route, 0, position, 0), key=rank)


def rank(replay: Replay) -> tuple[bool, bool, bool, int]:
    """Of two routes that fail, one that is written in one way throughout beats one that gets further."""
    route = replay.reading
    is_regular = isinstance(route, Route) and (route.takes_turns or route.has_no_bites)
    return replay.wins, route.is_likely, is_regular, replay.bites_taken


def _ways(route: Route, index: int, position: Position, taken: int) -> Iterator[Replay]:
    """How each way on from a visit ends, after `taken` bites."""
    visit = route.visits[index]
    if not visit.meanings:
        yield from _ways_from_bare_stop(route, index, position, taken)
    for bites in visit.meanings:
        visits = (*route.visits[:index], visit._replace(meanings=(bites,)), *route.visits[index + 1 :])
        yield from _ways_after(bites, route._replace(visits=visits), index, position, taken)


def _ways_after(bites: Bites, route: Route, index: int, position: Position, taken: int) -> Iterator[Replay]:
    before = position
    for bite in bites:
        taken += 1
        if fault := wrong_bite(route, position, bite, taken):
            yield fault
            return
        before, position = position, position.bite(bite.kind)
    if index + 1 == len(route.visits):
        yield ending(route, position, taken)
    elif position.stop == route.visits[index + 1].stop:
        yield from _ways(route, index + 1, position, taken)
    else:
        message = _wrong_move(before, [bites[-1].kind], route.visits[index + 1].stop, taken)
        yield Replay(route, False, message, taken, before, bites_taken=taken)


def _ways_from_bare_stop(route: Route, index: int, position: Position, taken: int) -> Iterator[Replay]:
    landings = {kind: position.bite(kind) for kind in position.legal_bites}
    if index + 1 == len(route.visits):
        # Whoever names every other bite has not finished.
        leaves_bites_out = not all(visit.meanings for visit in route.visits[:-1])
        won = [landing for landing in landings.values() if landing.is_won and leaves_bites_out]
        yield ending(route, won[0], taken + 1) if won else ending(route, position, taken)
        return
    onward = route.visits[index + 1].stop
    fitting = [kind for kind, landing in landings.items() if landing.stop == onward]
    for kind in fitting:
        yield from _ways_after((TypedBite(kind),), route, index, position, taken)
    if position.is_won:
        message = f"Move {taken + 1} is one too many: every insect is already eaten."
        yield Replay(route, False, message, taken + 1, position, taken)
    elif position.is_lost:
        yield ending(route, position, taken)
    elif not fitting:
        message = _wrong_move(position, list(landings), onward, taken + 1)
        yield Replay(route, False, message, taken + 1, position, bites_taken=taken + 1)


def _wrong_move(position: Position, kinds: Sequence[Kind], written: Stop, number: int) -> str:
    def takes_you(kind: Kind) -> str:
        count = len(position.prey(kind))
        return f"{kind.counted(count)} {'takes' if count == 1 else 'take'} you"

    for kind in kinds:
        if position.grid.shape.clockwise(position.stop, -len(position.prey(kind))) == written:
            return (
                f"Move {number} goes the wrong way round: {takes_you(kind)} clockwise "
                f"from {position.stop} to {position.bite(kind).stop}, not to {written}."
            )
    if len(kinds) == 1:
        moves = f"{takes_you(kinds[0])} from {position.stop} to {position.bite(kinds[0]).stop}"
    else:
        choices = [f"{takes_you(kind)} to {position.bite(kind).stop}" for kind in kinds]
        moves = f"from {position.stop}, {listed(choices, 'and')}"
    return f"Move {number} is miscounted: {moves}, not to {written}."
