"""The three hints that a card gets in print. Paper cannot see the game, so they follow one route."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from kameleo_cards.puzzles.reasoning.advice import telling_starts, telling_trap
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
from kameleo_cards.puzzles.reasoning.summary import FailedStarts
from kameleo_cards.puzzles.reasoning.tries import Try, safe_bites
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Bite, Position, Solution
from kameleo_cards.wording.hints import hint_ladder
from kameleo_cards.wording.naming import bite_name
from kameleo_cards.wording.reasons import in_turn
from kameleo_cards.wording.words import Words

_ALL_HINTS = 3
_HINTS_AFTER_THE_START = 2
"""What is left for the bites if the first hint tells the start."""
_MOST_BITES_GIVEN = 2
"""By a first hint, on the way to a trap that is plain to see."""


def paper_hints(
    grid: Grid, route: Solution, words: Words, start_is_given: bool = False, known: Sequence[Sign] = ALL_SIGNS
) -> list[str]:
    """The first, second and third hint along a hinted route. Each may lean on those before it."""
    if start_is_given:
        return _for_the_bites(grid, route, _ALL_HINTS, words, known)
    *thoughts, start = (hint.text for hint in hint_ladder(grid, route, [], words))
    if not _starts_to_ask_about(grid):
        return [start, *_for_the_bites(grid, route, _HINTS_AFTER_THE_START, words, known)]
    question, reason = thoughts
    first_bite = bite_name(route.replay(grid)[0], words)
    return [
        question,
        f"{reason} {words('hints_elsewhere')}",
        words("hints_start_and_bite", stop=words.stop(route.start), bite=first_bite),
    ]


def hinted_sign(grid: Grid, route: Solution, start_is_given: bool, known: Sequence[Sign]) -> Sign | None:
    """The sign that a reader of these hints must know. Plain moves need none, nor does getting stuck."""
    if not start_is_given and (failed := _starts_to_ask_about(grid)):
        failure: Try | None = failed.example
    else:
        positions = _positions(grid, route)
        count = _ALL_HINTS if start_is_given else _HINTS_AFTER_THE_START
        made = _choice_to_ask_about(positions, count, known)
        trap = None if made is None else telling_trap(positions[made], known)
        failure = trap.failure if trap else None
    if failure is None or failure.sighting is None:
        return None
    sign = failure.sighting.sign
    return None if sign is Sign.EMPTY_STOP and failure.end.is_lost else sign


def _starts_to_ask_about(grid: Grid) -> FailedStarts | None:
    """Ruling out one start of a dozen is not worth two hints."""
    failed = telling_starts(grid)
    return failed if failed and len(failed.starts) > 1 else None


def _positions(grid: Grid, route: Solution) -> list[Position]:
    """The one before each bite."""
    return list(accumulate(route.eat[:-1], Position.bite, initial=Position.start(grid, route.start)))


def _choice_to_ask_about(positions: Sequence[Position], count: int, known: Sequence[Sign]) -> int | None:
    """The number of bites before it, when there are `count` hints to fill."""
    made = _first_trap(positions, known, is_deep=True)
    if made is None and count == _ALL_HINTS:  # the start took none, so there is room for a plainer trap
        return _first_trap(positions[: _MOST_BITES_GIVEN + 1], known, is_deep=False)
    return made


def _for_the_bites(grid: Grid, route: Solution, count: int, words: Words, known: Sequence[Sign]) -> list[str]:
    """Two or three hints, about the first choice where a sign helps, or else nothing but moves."""
    bites = route.replay(grid)
    positions = _positions(grid, route)
    made = _choice_to_ask_about(positions, count, known)
    if made is None:
        return _moves(positions, bites, count, words)
    question, reason, _ = (
        hint.text for hint in hint_ladder(grid, route, positions[: made + 1], words, known)
    )
    stop, bite = words.stop(bites[made].stop), bite_name(bites[made], words)
    if made:
        asked = words("hints_later_choice", bites=in_turn(bites[:made], words), stop=stop, question=question)
    else:
        asked = words("hints_first_choice", question=question)
    if count == _HINTS_AFTER_THE_START:
        return [asked, f"{reason} {words('hints_instead', bite=bite)}"]
    return [asked, reason, words("hints_go_on", stop=stop, bites=bite)]


def _first_trap(positions: Sequence[Position], known: Sequence[Sign], is_deep: bool) -> int | None:
    """The number of bites before a trap that shows a sign. A deep one is not stuck at once."""
    for made, position in enumerate(positions):
        if (trap := telling_trap(position, known)) and (trap.bite in safe_bites(position)) == is_deep:
            return made
    return None


def _moves(positions: Sequence[Position], bites: Sequence[Bite], count: int, words: Words) -> list[str]:
    """Each hint goes as far as the next choice, and settles it. Without enough choices, they go by bites."""
    choices_first = sorted(range(len(bites)), key=lambda index: len(safe_bites(positions[index])) < 2)
    ends = sorted(index + 1 for index in choices_first[:count])
    hints = []
    for made, end in pairwise([0, *ends]):
        told = in_turn(bites[made:end], words)
        if made:
            hints.append(words("hints_go_on", stop=words.stop(bites[made].stop), bites=told))
        else:
            hints.append(words("hints_begin", bites=told))
    whole_way = words("hints_whole_way", stop=words.stop(bites[0].stop), bites=in_turn(bites, words))
    return hints + [whole_way] * (count - len(hints))
