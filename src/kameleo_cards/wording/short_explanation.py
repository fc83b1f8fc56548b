"""How to solve a card, as a friend would tell it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby, islice
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.chapters import SPARE_TRIES, Chapter, signs_for
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.reasoning.summary import (
    Choice,
    FailedStarts,
    choices_to_tell,
    failed_starts,
    losing_starts,
    traps_by_reason,
)
from kameleo_cards.puzzles.reasoning.tries import Try, tries
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Bite, Position, Solution
from kameleo_cards.wording.naming import bite_name, stop_names
from kameleo_cards.wording.reasons import bite_names, reason, whole_route, why_starts_fail, why_traps_fail
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, words_in

_SMALL_GRID = 9
_WORDS_FOR_A_SMALL_GRID, _WORDS_FOR_A_LARGE_GRID = 280, 500
"""Starts that take a try are told only while the whole stays within these."""
_MOST_TRIES_TOLD = 10


class Stage(StrEnum):
    OPENING = "opening"
    GLANCE = "glance"
    WIN = "win"
    OTHERS = "others"
    ROUTE = "route"


class Paragraph(NamedTuple):
    part: Stage
    text: str
    failure: Try | None = None
    """For its picture. If one of several starts is shown, it is the first."""
    first_number: int = 1
    """Of the failure's bites."""
    is_trap: bool = False
    starts: tuple[Stop, ...] = ()
    """Those that share the failure, if there are several."""


class ShortExplanation(NamedTuple):
    grid: Grid
    solution: Solution | None
    paragraphs: list[Paragraph]

    def parts(self) -> dict[Stage, list[Paragraph]]:
        """Those that have something to tell."""
        parts: dict[Stage, list[Paragraph]] = {}
        for paragraph in self.paragraphs:
            parts.setdefault(paragraph.part, []).append(paragraph)
        return parts


class _GridFacts(NamedTuple):
    """What is known of a grid with a free start, before any of it is put into words."""

    analysis: Analysis
    solution: Solution | None
    won: list[Choice]
    """One for each bite of the solution."""
    losing: list[Stop]
    chapter: Chapter | None


def heading_of(part: Stage, words: Words) -> str:
    return "" if part is Stage.OPENING else words(f"short_{part}_title")


def explain_grid(
    analysis: Analysis, solution: Solution | None, words: Words, chapter: Chapter | None = None
) -> ShortExplanation:
    """`solution` is the win to tell, if there is one. In the last chapter, every start is told."""
    grid = analysis.grid
    if analysis.given_start and solution:
        return explain_win(grid, solution, words, chapter)
    losing = losing_starts(grid)
    won = choices_to_tell(grid, solution) if solution else []
    facts = _GridFacts(analysis, solution, won, losing, chapter)
    failed = failed_starts(grid, losing)
    told = failed if chapter else _worth_telling(failed, facts, words)
    return ShortExplanation(grid, solution, _paragraphs(facts, told, words))


def _worth_telling(failed: Sequence[FailedStarts], facts: _GridFacts, words: Words) -> list[FailedStarts]:
    """All that show at a glance, and each of the others that the length still allows."""
    is_small = len(facts.analysis.grid.insects) <= _SMALL_GRID
    most = _WORDS_FOR_A_SMALL_GRID if is_small else _WORDS_FOR_A_LARGE_GRID
    languages = words, words_in(DEFAULT_LANGUAGE)  # English too, since some scripts have no spaces to count

    def fits(groups: Sequence[FailedStarts]) -> bool:
        return all(
            length_of(_paragraphs(facts, groups, language), language) <= most for language in languages
        )

    told = [group for group in failed if not group.example.bites]
    for group in failed[len(told) :]:
        if fits([*told, group]):
            told.append(group)
    return told


def _paragraphs(facts: _GridFacts, groups: Sequence[FailedStarts], words: Words) -> list[Paragraph]:
    """The whole explanation, with reasons for these groups of starts."""
    analysis, solution, won, losing, chapter = facts
    grid = analysis.grid
    at_a_glance = [_failed(Stage.GLANCE, group, words) for group in groups if not group.example.bites]
    others = [_failed(Stage.OTHERS, group, words) for group in groups if group.example.bites]
    untold = [stop for stop in losing if not any(stop in group.starts for group in groups)]
    if chapter and len(untold) <= SPARE_TRIES:
        others += [paragraph for start in untold for paragraph in _try_by_try(grid, start, words)]
        untold = []
    told = [
        Paragraph(Stage.OPENING, f"{_verdict(analysis, solution, words)} {_walk(grid, words, chapter)}"),
        *at_a_glance,
        *_win(won, words),
        *others,
        *_remaining_starts(analysis, solution, untold, words),
    ]
    return _with_route(told, won, words, chapter)


def explain_win(
    grid: Grid, solution: Solution, words: Words, chapter: Chapter | None = None
) -> ShortExplanation:
    """From one start that can win."""
    won = choices_to_tell(grid, solution, signs_for(chapter))
    verdict = words("tell_solved", stops=words.stop(solution.start))
    opening = Paragraph(Stage.OPENING, f"{verdict} {_walk(grid, words, chapter)}")
    return ShortExplanation(grid, solution, _with_route([opening, *_win(won, words)], won, words, chapter))


def explain_loss(grid: Grid, start: Stop, words: Words) -> ShortExplanation:
    """From one start that cannot win, with a sentence for each way to go on."""
    verdict = words("tell_ruled_out", stops=words.stop(start))
    paragraphs = [Paragraph(Stage.OPENING, f"{verdict} {_walk(grid, words)}")]
    failures = list(islice(tries(Position.start(grid, start)), _MOST_TRIES_TOLD + 1))
    if len(failures) == 1:
        paragraphs.append(_failed(Stage.OPENING, FailedStarts((start,), failures[0]), words))
    else:
        paragraphs += [_one_way(Stage.OPENING, failure, words) for failure in failures[:_MOST_TRIES_TOLD]]
        closing = "short_every_way" if len(failures) <= _MOST_TRIES_TOLD else "short_more_ways"
        paragraphs.append(Paragraph(Stage.OPENING, words(closing)))
    return ShortExplanation(grid, None, paragraphs)


def _one_way(part: Stage, failure: Try, words: Words) -> Paragraph:
    text = words("trap_fails_at_once", bites=with_stops(failure.bites, words), reason=reason(failure, words))
    return Paragraph(part, text, failure)


def _try_by_try(grid: Grid, start: Stop, words: Words) -> Iterator[Paragraph]:
    yield Paragraph(Stage.OTHERS, words("tell_ruled_out", stops=words.stop(start)))
    for failure in islice(tries(Position.start(grid, start)), _MOST_TRIES_TOLD):
        yield _one_way(Stage.OTHERS, failure, words)._replace(is_trap=True)


def length_of(paragraphs: Sequence[Paragraph], words: Words) -> int:
    """In words, with the headings."""
    headings = [heading_of(part, words) for part in {paragraph.part for paragraph in paragraphs}]
    return sum(len(text.split()) for text in (*headings, *(paragraph.text for paragraph in paragraphs)))


def _verdict(analysis: Analysis, solution: Solution | None, words: Words) -> str:
    if solution is None:
        return words("tell_none")
    return words.counted("short_solutions", analysis.solutions, stop=words.stop(solution.start))


def _walk(grid: Grid, words: Words, chapter: Chapter | None = None) -> str:
    """As much about the walk as the signs that are known need."""
    known = signs_for(chapter)
    sentences = [words("short_walk", count=len(grid.insects))] if known else []
    if Sign.EMPTY_STOP in known:
        sentences.append(words("short_sure_stops"))
    return " ".join([*sentences, words("short_not_stuck")])


def _failed(part: Stage, group: FailedStarts, words: Words) -> Paragraph:
    starts = group.starts if len(group.starts) > 1 else ()
    return Paragraph(part, why_starts_fail(group, words), group.example, starts=starts)


def _win(won: Sequence[Choice], words: Words) -> Iterator[Paragraph]:
    """The bites in turn. At a choice, the traps come first, and then the bite that is left."""
    sentences: list[str] = []
    for is_forced, run in groupby(enumerate(won, 1), key=lambda numbered: numbered[1].is_forced):
        if is_forced:
            sentences.append(
                words("short_forced", bites=with_stops([choice.bite for _, choice in run], words))
            )
            continue
        for number, choice in run:
            if choice.traps:
                sentences.append(words("short_choice", stop=words.stop(choice.bite.stop)))
                yield Paragraph(Stage.WIN, " ".join(sentences))
                yield from _traps(choice, number, words)
                sentences = []
            sentences.append(decision(choice, words))
    if won:
        yield Paragraph(Stage.WIN, " ".join([*sentences, words("tell_won")]))


def with_stops(bites: Sequence[Bite], words: Words) -> str:
    named = (words("tell_bite", prey=bite_name(bite, words), stop=words.stop(bite.stop)) for bite in bites)
    return words.listed(named, "and")


def decision(choice: Choice, words: Words) -> str:
    stop, bite = words.stop(choice.bite.stop), bite_name(choice.bite, words)
    if len(choice.winners) == 1:
        return words("short_so_eat", bite=bite)
    return words("short_several_win", stop=stop, bites=bite_names(choice.winners, words, "or"), bite=bite)


def _traps(choice: Choice, number: int, words: Words) -> Iterator[Paragraph]:
    for alike in traps_by_reason(choice.traps):
        bite, failure = alike[0]
        shown = failure.after(bite) if failure else None
        yield Paragraph(Stage.WIN, why_traps_fail(alike, words), shown, number, is_trap=True)


def explain_choice(choice: Choice, words: Words) -> str:
    """Why the hinted bite is the one to make."""
    if choice.is_forced:
        return words("hint_forced", bite=bite_name(choice.bite, words))
    traps = [paragraph.text for paragraph in _traps(choice, 1, words)]
    return " ".join([*traps, decision(choice, words)])


def _remaining_starts(
    analysis: Analysis, solution: Solution | None, untold: Sequence[Stop], words: Words
) -> Iterator[Paragraph]:
    others = [stop for stop in analysis.winning_starts if solution and stop != solution.start]
    if len(analysis.winning_starts) == len(analysis.grid.shape.stops):
        yield Paragraph(Stage.OTHERS, words("short_any_start"))
    elif others:
        yield Paragraph(Stage.OTHERS, words("short_also_win", stops=stop_names(others, words)))
    if untold:
        yield Paragraph(Stage.OTHERS, words("short_untold", stops=stop_names(untold, words)))


def _with_route(
    told: list[Paragraph], won: Sequence[Choice], words: Words, chapter: Chapter | None
) -> list[Paragraph]:
    """A long explanation of a course card has no words to spare for saying the bites again."""
    if not won:
        return told
    bites = [choice.bite for choice in won]
    in_full = [*told, Paragraph(Stage.ROUTE, whole_route(bites, words))]
    if chapter and length_of(in_full, words) > _WORDS_FOR_A_SMALL_GRID:
        return [*told, Paragraph(Stage.ROUTE, words("short_route_as_above", stop=words.stop(bites[0].stop)))]
    return in_full
