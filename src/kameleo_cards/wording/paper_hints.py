"""The three hints that a card gets in print. Paper cannot see the game, so they follow one route."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from kameleo_cards.puzzles.reasoning.advice import telling_starts, telling_trap
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
from kameleo_cards.puzzles.reasoning.tries import safe_bites
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Bite, Position, Solution
from kameleo_cards.wording.hints import hint_ladder
from kameleo_cards.wording.naming import bite_name
from kameleo_cards.wording.reasons import in_turn
from kameleo_cards.wording.words import Words

_MOST_BITES_GIVEN = 2
"""By a first hint, on the way to a trap that is plain to see."""


def paper_hints(
    grid: Grid, route: Solution, words: Words, start_is_given: bool = False, known: Sequence[Sign] = ALL_SIGNS
) -> list[str]:
    """The first, second and third hint along a hinted route. Each may lean on those before it."""
    if start_is_given:
        return _for_the_bites(grid, route, 3, words, known)
    *thoughts, start = (hint.text for hint in hint_ladder(grid, route, [], words))
    failed = telling_starts(grid)
    if not failed or len(failed.starts) < 2:  # ruling out one start of a dozen is not worth two hints
        return [start, *_for_the_bites(grid, route, 2, words, known)]
    question, reason = thoughts
    first_bite = bite_name(route.replay(grid)[0], words)
    return [
        question,
        f"{reason} {words('hints_elsewhere')}",
        words("hints_start_and_bite", stop=words.stop(route.start), bite=first_bite),
    ]


def _for_the_bites(grid: Grid, route: Solution, count: int, words: Words, known: Sequence[Sign]) -> list[str]:
    """Two or three hints, about the first choice where a sign helps, or else nothing but moves."""
    bites = route.replay(grid)
    positions = list(accumulate(route.eat[:-1], Position.bite, initial=Position.start(grid, route.start)))
    made = _first_trap(positions, known, is_deep=True)
    if made is None and count == 3:  # the start was no hint, so there is room to ask about a plainer trap
        made = _first_trap(positions[: _MOST_BITES_GIVEN + 1], known, is_deep=False)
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
    if count == 2:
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
    return hints + [words("hints_no_more")] * (count - len(hints))
