"""The puzzle on each chapter's idea page, and what the solver and the signs say of it."""

from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.summary import failed_starts, losing_starts, trap_of
from kameleo_cards.puzzles.reasoning.tries import Try
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, Side, Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.naming import bite_name
from kameleo_cards.wording.reasons import bite_names, whole_route, why_starts_fail, why_traps_fail
from kameleo_cards.wording.words import Words

_PUZZLES = {
    Chapter.COUNT_AND_MOVE: (("ABB", ".FC"), Stop(Side.LEFT, 1)),
    Chapter.LOOK_AHEAD: (("AB.", "AFF"), Stop(Side.LEFT, 2)),
    Chapter.LEAVE_NOBODY_BEHIND: ((".AFF", "C.F.", ".C.."), Stop(Side.LEFT, 1)),
    Chapter.SAVE_A_BITE: (("AB.", "CCA"), Stop(Side.LEFT, 2)),
    Chapter.ONE_MEAL_TWO_STOPS: (("BC.", "A.F", ".A."), Stop(Side.TOP, 1)),
    Chapter.FIND_THE_START: ((".FFF", "C...", "CB..", "CAF."), None),
}
"""A given start has two bites, and the wrong one shows the chapter's idea. With a free start, every losing
one shows a sign. The lesson plans refer to these puzzles."""


class IdeaExample(NamedTuple):
    card: Card
    question: str
    failure: Try
    failed_starts: tuple[Stop, ...]
    """Empty if the start is given."""
    why_it_fails: str
    how_to_win: str
    for_the_teacher: tuple[str, ...]
    """The whole answer, line by line, for a page that has no picture of it."""


def example_for(chapter: Chapter, words: Words) -> IdeaExample:
    rows, start = _PUZZLES[chapter]
    card = Card.of("", analyse(Grid(rows), start))
    if start is None:
        return _choosing_a_start(card, words)
    return _choosing_a_bite(card, chapter, words)


def _choosing_a_bite(card: Card, chapter: Chapter, words: Words) -> IdeaExample:
    position = Position.start(card.grid, card.solution.start)
    winner, *later = card.solution.replay(card.grid)
    (loser,) = (bite for bite in position.bites if bite != winner)
    trap = trap_of(position, loser, chapter.signs)
    assert trap.failure
    first = words.counted(
        "lesson_moves", len(winner.cells), bite=bite_name(winner, words), stop=words.stop(later[0].stop)
    )
    why_it_fails, then = why_traps_fail([trap], words), words("lesson_then", bites=bite_names(later, words))
    start = words("clue_start", stop=words.stop(position.stop))
    return IdeaExample(
        card,
        words(
            "lesson_ask_bite", stop=words.stop(position.stop), bites=bite_names(position.bites, words, "or")
        ),
        trap.failure.after(loser),
        (),
        why_it_fails,
        f"{first} {words('lesson_follow')}",
        (f"{start} {why_it_fails}", f"{words('short_so_eat', bite=bite_name(winner, words))} {then}"),
    )


def _choosing_a_start(card: Card, words: Words) -> IdeaExample:
    failed = failed_starts(card.grid, losing_starts(card.grid))
    largest, start = failed[0], words.stop(card.solution.start)
    route = whole_route(card.solution.replay(card.grid), words)
    return IdeaExample(
        card,
        words("lesson_ask_start"),
        largest.example,
        largest.starts,
        why_starts_fail(largest, words),
        words("lesson_last_start", stop=start),
        (*(why_starts_fail(group, words) for group in failed), route),
    )
