"""Hints as a ladder: a question that points at a sign, then the reason, then the move."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.advice import Mistake, first_mistake, telling_starts, telling_trap
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, Sign
from kameleo_cards.puzzles.reasoning.summary import FailedStarts, Trap, choice_at
from kameleo_cards.puzzles.reasoning.tries import one_try
from kameleo_cards.puzzles.solving.chances import best_start, hinted_bite
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.wording.naming import bite_name
from kameleo_cards.wording.reasons import about_sign, reason, why_starts_fail, why_traps_fail
from kameleo_cards.wording.short_explanation import explain_choice
from kameleo_cards.wording.words import Words


class Rung(StrEnum):
    QUESTION = "question"
    REASON = "reason"
    MOVE = "move"


class Hint(NamedTuple):
    rung: Rung
    text: str


def hint_ladder(
    grid: Grid,
    printed: Solution,
    history: Sequence[Position],
    words: Words,
    known: Sequence[Sign] = ALL_SIGNS,
) -> list[Hint]:
    """For a game that is not yet won. `history` holds its positions, and is empty before the start."""
    if mistake := first_mistake(history, known):
        reason_text = _why_lost(mistake, history, words, known)
        return [Hint(Rung.REASON, reason_text), Hint(Rung.MOVE, _way_back(grid, printed, mistake, words))]
    if history:
        return _for_a_bite(history[-1], printed, words, known)
    return _for_the_start(grid, printed, words)


def why(
    printed: Solution,
    history: Sequence[Position],
    words: Words,
    was_told_the_move: bool,
    known: Sequence[Sign] = ALL_SIGNS,
) -> str:
    """Why a game is lost. In one that is not, it gives nothing away unless a hint already has."""
    if mistake := first_mistake(history, known):
        return _why_lost(mistake, history, words, known)
    if history and was_told_the_move:
        return explain_choice(choice_at(history[-1], hinted_bite(history[-1], printed), known), words)
    return words("hint_can_win")


def _for_the_start(grid: Grid, printed: Solution, words: Words) -> list[Hint]:
    move = Hint(Rung.MOVE, words("clue_start", stop=words.stop(best_start(grid, printed.start))))
    if not (failed := telling_starts(grid)):
        return [move]
    question = about_sign("ask_start", failed.example, words)
    return [Hint(Rung.QUESTION, question), Hint(Rung.REASON, why_starts_fail(failed, words)), move]


def _for_a_bite(position: Position, printed: Solution, words: Words, known: Sequence[Sign]) -> list[Hint]:
    move = Hint(Rung.MOVE, words("hint_eat", bite=bite_name(hinted_bite(position, printed), words)))
    if not ((trap := telling_trap(position, known)) and trap.failure):
        return [move]
    question = about_sign("ask_bite", trap.failure, words)
    return [Hint(Rung.QUESTION, question), Hint(Rung.REASON, why_traps_fail([trap], words)), move]


def _why_lost(mistake: Mistake, history: Sequence[Position], words: Words, known: Sequence[Sign]) -> str:
    """Names the move that went wrong. If one try does not show why, the first sign since then is added."""
    if mistake.before is None or mistake.bite is None:
        start = mistake.after.stop
        sentences = [words("hint_wrong_start")]
        if mistake.failure:
            sentences.append(why_starts_fail(FailedStarts((start,), mistake.failure), words))
        else:
            sentences.append(words("start_fails_later", stop=words.stop(start)))
    else:
        sentences = [
            words("hint_wrong_bite", number=mistake.number, stop=words.stop(mistake.bite.stop)),
            why_traps_fail([Trap(mistake.bite, mistake.failure)], words),
        ]
    if not mistake.failure:
        sentences += islice(_signs_seen(history, words, known), 1)
    return " ".join(sentences)


def _signs_seen(history: Sequence[Position], words: Words, known: Sequence[Sign]) -> Iterator[str]:
    for number, position in enumerate(history):
        if (seen := one_try(position, known)) and not seen.bites:
            yield words("hint_after", number=number, reason=reason(seen, words))


def _way_back(grid: Grid, printed: Solution, mistake: Mistake, words: Words) -> str:
    if mistake.before is None:
        return words("hint_start_again", stop=words.stop(best_start(grid, printed.start)))
    bite = bite_name(hinted_bite(mistake.before, printed), words)
    return words("hint_go_back", stop=words.stop(mistake.before.stop), bite=bite)
