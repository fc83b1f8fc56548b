"""The verdict on an answer, from every way of reading it."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.text import counted
from kameleo_cards.wording.answers.readings import Reading, TypedBite


class Replay(NamedTuple):
    reading: Reading
    wins: bool
    message: str
    bite: int | None = None
    """The number of the bite that goes wrong or is missing, from 1."""
    position: Position | None = None


def replays_of(readings: Sequence[Reading], grid: Grid) -> list[Replay]:
    """A replay that wins, if any does. Otherwise one for each way in which the likely readings fail."""
    regrouped = filter(None, (_insect_by_insect(reading, grid) for reading in readings))
    replays = [_replay(reading, grid) for reading in (*readings, *regrouped)]
    if winner := next((replay for replay in replays if replay.wins), None):
        return [winner]
    failures: dict[str, Replay] = {}
    for replay in [replay for replay in replays if replay.reading.is_likely] or replays[: len(readings)]:
        failures.setdefault(replay.message, replay)
    return list(failures.values())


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
        return Replay(reading, False, f"The start is wrong: {error}.")
    for number, bite in enumerate(reading.bites, 1):
        if fault := _fault(position, bite):
            message = f"Bite {number} ({bite.kind}) goes wrong: {fault}."
            return Replay(reading, False, message, number, position)
        position = position.bite(bite.kind)
    bites = counted(len(reading.bites), "bite")
    if position.is_won:
        return Replay(reading, True, f"It wins, in {bites}.", None, position)
    trouble = "gets stuck" if position.is_lost else "stops short"
    left = counted(len(position.remaining), "insect")
    message = f"It {trouble} after {bites}, with {left} left: {position.describe_view()}."
    return Replay(reading, False, message, len(reading.bites) + 1, position)


def _fault(position: Position, bite: TypedBite) -> str:
    if position.is_won:
        return "every insect is already eaten"
    if not position.prey(bite.kind):
        return position.describe_view()
    if bite.insects not in (None, len(position.prey(bite.kind))):
        return f"it takes all of its kind, not {bite.insects}, and {position.describe_view()}"
    return ""
