"""The verdict on an answer, from every way of reading it."""

from collections.abc import Mapping, Sequence

from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.wording.answers.following import follow, rank
from kameleo_cards.wording.answers.readings import Reading, TypedBite, read_answer
from kameleo_cards.wording.answers.replay import Replay, ending, not_the_given_start, wrong_bite, wrong_start
from kameleo_cards.wording.answers.routes import Route, read_routes


def mark(text: str, theme_names: Mapping[str, Kind], grid: Grid, given_start: Stop | None) -> list[Replay]:
    """A replay that wins, if any does. Otherwise one for each way in which the likely readings fail.

    Raises NotationError if the text cannot be read.
    """
    readings, routes = _read(text, theme_names, given_start)
    if clear := [route for route in routes if route.is_clear and given_start in (None, route.start)]:
        # The writer shows one bite a stop, so readings that disagree with that are dropped.
        routes = [route for route in routes if route.has_single_bites]
        if any(map(_shows_a_habit, clear)):
            readings = []
    from_bites = _replays([reading for reading in readings if given_start in (None, reading.start)], grid)
    from_stops = [follow(route, grid) for route in routes if given_start in (None, route.start)]
    if given_start and any(route.start != given_start and follow(route, grid).wins for route in routes):
        from_stops = [replay for replay in from_stops if not _is_far_fetched(replay)]
    if winner := next((replay for replay in (*from_bites, *from_stops) if replay.wins), None):
        return [winner]
    if given_start and not any(replay.reading.is_likely for replay in (*from_bites, *from_stops)):
        written: list[Reading | Route] = [*readings, *routes]
        if elsewhere := next((reading for reading in written if reading.start != given_start), None):
            return [not_the_given_start(elsewhere, Position.start(grid, given_start))]
    return _failures(from_bites, from_stops)


def _shows_a_habit(route: Route) -> bool:
    """Whether stops and bites take turns too often for chance. 't1 ant b2 fly' may still be three bites."""
    return route.takes_turns and len(route.visits) > 2


def _is_far_fetched(replay: Replay) -> bool:
    """Whether it reads a list of stops as leaving the start out and adding the last landing, both at once."""
    route = replay.reading
    return isinstance(route, Route) and not route.is_likely and replay.bites_taken < len(route.visits)


def _read(
    text: str, theme_names: Mapping[str, Kind], given_start: Stop | None
) -> tuple[list[Reading], list[Route]]:
    """The readings as a start and bites, and as stops in order. One of the two has some."""
    try:
        readings = read_answer(text, theme_names, given_start)
    except NotationError:
        if routes := read_routes(text, theme_names, given_start):
            return [], routes
        raise
    try:
        return readings, read_routes(text, theme_names, given_start)
    except NotationError:
        return readings, []


def _failures(from_bites: Sequence[Replay], from_stops: Sequence[Replay]) -> list[Replay]:
    """A likely route is the only verdict, unless it is in doubt and a list of bites gets further."""
    failures: dict[str, Replay] = {}
    for replay in [replay for replay in from_bites if replay.reading.is_likely] or from_bites:
        failures.setdefault(replay.message, replay)
    best = max(from_stops, key=rank, default=None)
    if best and all(_is_preferred(best, other) for other in failures.values()):
        return [best]
    return list(failures.values())


def _is_preferred(from_stops: Replay, from_bites: Replay) -> bool:
    route = from_stops.reading
    is_beyond_doubt = isinstance(route, Route) and (route.is_clear or _shows_a_habit(route))
    return route.is_likely and (is_beyond_doubt or from_stops.bites_taken >= from_bites.bites_taken)


def _replays(readings: Sequence[Reading], grid: Grid) -> list[Replay]:
    """One for each reading, and one for each that wins as a list of all that is eaten."""
    regrouped = filter(None, (_insect_by_insect(reading, grid) for reading in readings))
    winners = [replay for replay in (_replay(reading, grid) for reading in regrouped) if replay.wins]
    return [*(_replay(reading, grid) for reading in readings), *winners]


def _insect_by_insect(reading: Reading, grid: Grid) -> Reading | None:
    """Read 'C C F F' as a list of all that is eaten. Only the grid can tell where such a bite ends."""
    if reading.start not in grid.shape.stops or any(bite.insects is not None for bite in reading.bites):
        return None
    position = Position.start(grid, reading.start)
    unread = list(reading.bites)
    bites = []
    while unread:
        kind = unread[0].kind
        eaten = len(position.prey(kind))
        if not eaten or unread[:eaten] != [unread[0]] * eaten:
            return None
        bites.append(TypedBite(kind, eaten))
        position = position.bite(kind)
        unread = unread[eaten:]
    return Reading(reading.start, tuple(bites), is_likely=False)


def _replay(reading: Reading, grid: Grid) -> Replay:
    try:
        position = Position.start(grid, reading.start)
    except IllegalMove as error:
        return wrong_start(reading, error)
    for number, bite in enumerate(reading.bites, 1):
        if fault := wrong_bite(reading, position, bite, number):
            return fault
        position = position.bite(bite.kind)
    return ending(reading, position, len(reading.bites))
