"""How one reading of an answer turns out, and the words for it."""

from typing import NamedTuple

from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.text import counted
from kameleo_cards.wording.answers.readings import Reading, TypedBite
from kameleo_cards.wording.answers.routes import Route


class Replay(NamedTuple):
    reading: Reading | Route
    wins: bool
    message: str
    bite: int | None = None
    """The number of the bite that goes wrong or is missing, from 1."""
    position: Position | None = None
    """Where it ends, or the last one before it goes wrong. None if its start is not on the ring."""
    bites_taken: int = 0
    """How far it gets, by which readings that fail are ranked."""


def wrong_start(reading: Reading | Route, error: IllegalMove) -> Replay:
    return Replay(reading, False, f"The start is wrong: {error}.")


def not_the_given_start(reading: Reading | Route, given: Position) -> Replay:
    message = f"This card gives its start: begin at {given.stop}, not at {reading.start}."
    return Replay(reading, False, message, position=given)


def wrong_bite(reading: Reading | Route, position: Position, bite: TypedBite, number: int) -> Replay | None:
    """None if the bite can be taken."""
    faced = len(position.prey(bite.kind))
    if position.is_won:
        fault = "every insect is already eaten"
    elif not faced:
        fault = position.describe_view()
    elif bite.insects is None or bite.insects == faced:
        return None
    elif bite.insects > faced:
        fault = f"{bite.kind.counted(bite.insects)} are too many, since {position.describe_view()}"
    else:
        fault = f"it takes all of its kind, not {bite.insects}, and {position.describe_view()}"
    return Replay(
        reading, False, f"Bite {number} ({bite.kind}) goes wrong: {fault}.", number, position, number - 1
    )


def ending(reading: Reading | Route, position: Position, taken: int) -> Replay:
    """The verdict where an answer ends, after `taken` legal bites."""
    bites = counted(taken, "bite")
    if position.is_won:
        return Replay(reading, True, f"It wins, in {bites}.", None, position, taken)
    trouble = "gets stuck" if position.is_lost else "stops short"
    left = counted(len(position.remaining), "insect")
    message = f"It {trouble} after {bites}, with {left} left: {position.describe_view()}."
    return Replay(reading, False, message, taken + 1, position, taken)
