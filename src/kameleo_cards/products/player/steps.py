"""A card's short explanation, cut into steps that each fit under the board of a phone.

The reasons and their order are those of wording/short_explanation.py. Steps have no page to fit on, so every
start that one try settles is told, and a card has the same steps in every language.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.player.marks import (
    Marks,
    StepData,
    bite_marks,
    cell_numbers,
    choice_marks,
    crossed_marks,
    failed_start_marks,
    failure_marks,
    step,
    stop_numbers,
    walk_marks,
)
from kameleo_cards.puzzles.reasoning.chapters import SPARE_TRIES
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.reasoning.summary import (
    Choice,
    FailedStarts,
    Trap,
    choices_to_tell,
    failed_starts,
    losing_starts,
    traps_by_reason,
)
from kameleo_cards.puzzles.reasoning.tries import Try, tries
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Bite, Position
from kameleo_cards.wording.naming import bite_name, stop_names
from kameleo_cards.wording.reasons import reason, why_starts_fail, why_traps_fail
from kameleo_cards.wording.short_explanation import decision, with_stops
from kameleo_cards.wording.words import Words

_MOST_BITES_NAMED = 3
"""A longer forced run is split, and a longer try is left to the numbers on the board."""
_MOST_STOPS_NAMED = 5
"""More are left to their marks."""


class _Findings(NamedTuple):
    """All that the steps tell, in no language."""

    signs: tuple[Sign, ...]
    choices: list[Choice]
    failed: Sequence[FailedStarts] = ()
    tried: Sequence[tuple[Stop, list[Try]]] = ()
    """Losing starts that take a few tries, with those tries."""
    untold: Sequence[Stop] = ()
    """Losing starts that are only crossed out, with no reason."""
    also_winning: Sequence[Stop] = ()


def explanation_steps(card: Card, words: Words) -> list[StepData]:
    """The last one shows the whole route, numbered."""
    return list(_StepTeller(card, _findings_of(card), words).steps())


@lru_cache(maxsize=4)  # a card is told in one language after another
def _findings_of(card: Card) -> _Findings:
    grid, signs = card.grid, card.signs
    if card.given_start:
        return _Findings(signs, choices_to_tell(grid, card.solution, signs))
    losing = losing_starts(grid)
    failed = failed_starts(grid, losing)
    untold = [stop for stop in losing if not any(stop in group.starts for group in failed)]
    tried = []
    if card.chapter and len(untold) <= SPARE_TRIES:
        tried = [(start, list(tries(Position.start(grid, start)))) for start in untold]
        untold = []
    also_winning = [stop for stop in grid.shape.stops if stop not in losing and stop != card.solution.start]
    return _Findings(signs, choices_to_tell(grid, card.solution), failed, tried, untold, also_winning)


class _StepTeller:
    def __init__(self, card: Card, findings: _Findings, words: Words) -> None:
        self.card, self.findings, self.words = card, findings, words
        self.grid, self.start = card.grid, card.solution.start
        self.route = card.solution.replay(card.grid)

    def steps(self) -> Iterator[StepData]:
        failed = self.findings.failed
        yield from self._opening()
        yield from (failed_starts_step(group, self.words) for group in failed if not group.example.bites)
        yield from self._win()
        yield from (failed_starts_step(group, self.words) for group in failed if group.example.bites)
        yield from self._remaining_starts()
        text = self.words("player_step_route", stop=self.words.stop(self.start))
        yield self._after(0, text, bite_marks(self.grid, self.route))

    def _after(self, bites_made: int, text: str, marks: Marks) -> StepData:
        return step(text, self.grid, self.start, self.route[:bites_made], marks)

    def _before_the_start(self, text: str, marks: Marks) -> StepData:
        return step(text, self.grid, None, (), marks)

    def _opening(self) -> Iterator[StepData]:
        words, signs, stop = self.words, self.findings.signs, self.words.stop(self.start)
        if self.card.given_start:
            verdict = words("tell_solved", stops=stop)
        else:
            verdict = words.counted("short_solutions", self.card.solutions, stop=stop)
        yield self._after(0, verdict, {})
        if signs:
            yield walk_step(Position.start(self.grid, self.start), signs, words)

    def _win(self) -> Iterator[StepData]:
        if not self.card.given_start:
            yield self._after(0, self.words("clue_start", stop=self.words.stop(self.start)), {})
        numbered_choices = list(enumerate(self.findings.choices))
        could_stick = (bites_made for bites_made, choice in numbered_choices if _sticking_bites(choice))
        warning_at = next(could_stick, len(self.route))
        yield from self._choices(numbered_choices[:warning_at])
        if warning_at < len(self.route):
            yield self._sticking_bite(*numbered_choices[warning_at])
        yield from self._choices(numbered_choices[warning_at:])
        yield self._after(len(self.route), self.words("tell_won"), {})

    def _sticking_bite(self, bites_made: int, choice: Choice) -> StepData:
        """Only the first is shown: it stands for all that the later steps pass over."""
        bite = _sticking_bites(choice)[0]
        failure = Try((bite,), choice.position.bite(bite.kind), None)
        return self._after(bites_made, self.words("short_not_stuck"), failure_marks(failure, bites_made + 1))

    def _choices(self, numbered_choices: Sequence[tuple[int, Choice]]) -> Iterator[StepData]:
        for is_forced, numbered in groupby(numbered_choices, lambda pair: pair[1].is_forced):
            run = list(numbered)
            if is_forced:
                yield from self._forced_run(run[0][0], len(run))
            else:
                for bites_made, choice in run:
                    yield from self._choice(bites_made, choice)

    def _forced_run(self, first: int, length: int) -> Iterator[StepData]:
        end = first + length
        for bites_made in range(first, end, _MOST_BITES_NAMED):
            bites = self.route[bites_made : min(bites_made + _MOST_BITES_NAMED, end)]
            text = self.words("short_forced", bites=with_stops(bites, self.words))
            yield self._after(bites_made, text, bite_marks(self.grid, bites, bites_made + 1))

    def _choice(self, bites_made: int, choice: Choice) -> Iterator[StepData]:
        """The traps come first, and then the bite that is left."""
        words, stop = self.words, self.words.stop(choice.bite.stop)
        if choice.traps:
            yield self._after(bites_made, words("short_choice", stop=stop), choice_marks(choice))
        for alike in traps_by_reason(choice.traps):
            yield self._traps(bites_made, alike)
        marks = bite_marks(self.grid, [choice.bite], bites_made + 1)
        yield self._after(bites_made, decision(choice, words), marks)

    def _traps(self, bites_made: int, alike: Sequence[Trap]) -> StepData:
        words, (bite, failure) = self.words, alike[0]
        text = why_traps_fail(alike, words)
        if failure is None:
            cells = [cell for trap in alike for cell in trap.bite.cells]
            return self._after(bites_made, text, {"cells": cell_numbers(self.grid, cells)})
        if len(failure.bites) >= _MOST_BITES_NAMED:
            text = words(
                "player_step_trap_goes_on", bite=bite_name(bite, words), reason=reason(failure, words)
            )
        whole_try = failure.after(bite)
        return self._after(bites_made, text, failure_marks(whole_try, bites_made + 1))

    def _remaining_starts(self) -> Iterator[StepData]:
        words, grid, findings = self.words, self.grid, self.findings
        for start, failures in findings.tried:
            yield from tried_start_steps(grid, start, failures, words)
        if len(findings.also_winning) == len(grid.shape.stops) - 1:
            marks = {"goodStops": stop_numbers(grid, grid.shape.stops)}
            yield self._before_the_start(words("short_any_start"), marks)
        elif findings.also_winning:
            text = words(
                "short_also_win", stops=named_stops(findings.also_winning, "player_step_marked_stops", words)
            )
            yield self._before_the_start(text, {"goodStops": stop_numbers(grid, findings.also_winning)})
        if findings.untold:
            text = words(
                "player_step_untold", stops=named_stops(findings.untold, "player_step_crossed_stops", words)
            )
            yield self._before_the_start(text, crossed_marks(grid, findings.untold))


def _sticking_bites(choice: Choice) -> list[Bite]:
    """Those that the choice leaves unweighed, since they get stuck at once."""
    weighed = [*choice.winners, *(trap.bite for trap in choice.traps)]
    return [bite for bite in choice.position.bites if bite not in weighed]


def walk_step(position: Position, signs: Sequence[Sign], words: Words) -> StepData:
    sentences = [words("short_walk", count=len(position.grid.insects))]
    if Sign.EMPTY_STOP in signs:
        sentences.append(words("short_sure_stops"))
    return step(" ".join(sentences), position.grid, position.stop, (), walk_marks(position))


def failed_starts_step(failed: FailedStarts, words: Words) -> StepData:
    starts, example = failed
    if len(starts) > _MOST_STOPS_NAMED:
        key = "starts_fail_alike" if example.bites else "starts_fail_at_once"
        text = words(key, stops=words("player_step_crossed_stops"), reason=reason(example, words))
    elif len(starts) == 1 and len(example.bites) > _MOST_BITES_NAMED:
        text = words("player_step_start_goes_on", stop=words.stop(starts[0]), reason=reason(example, words))
    else:
        text = why_starts_fail(failed, words)
    return step(text, example.end.grid, None, (), failed_start_marks(failed))


def tried_start_steps(grid: Grid, start: Stop, failures: Sequence[Try], words: Words) -> Iterator[StepData]:
    """A start that takes several tries to rule out, and then each of those."""
    yield step(words("tell_ruled_out", stops=words.stop(start)), grid, None, (), crossed_marks(grid, [start]))
    for failure in failures:
        text = words("player_step_one_way", reason=reason(failure, words))
        yield step(text, grid, start, (), failure_marks(failure))


def named_stops(stops: Sequence[Stop], key_for_many: str, words: Words) -> str:
    return words(key_for_many) if len(stops) > _MOST_STOPS_NAMED else stop_names(stops, words)
