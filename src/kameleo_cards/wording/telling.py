"""An explanation in a player's words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.clues import Clue, first_clue
from kameleo_cards.puzzles.reasoning.explanation import Case, Citations, Ending, Excuse, Step, Verdict, Why
from kameleo_cards.puzzles.reasoning.proof import Idea
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Cell, Grid, Kind, Stop
from kameleo_cards.rules.solo import Bite, Position
from kameleo_cards.wording.words import Words, sentence

_RULES = {
    Idea.ONLY_STOP: "only-stop",
    Idea.SURE_BITE: "sure-bite",
    Idea.TOGETHER: "all-of-a-kind",
    Idea.SUPPOSE: "suppose",
}


class Line(NamedTuple):
    label: str
    """The step's number, or its start."""
    text: str
    start: Stop
    step: Step


class Passage(NamedTuple):
    """A heading and what is told under it."""

    heading: str
    lines: list[Line]
    closing: str = ""


def rule_of(step: Step) -> str:
    """Which of the four rules a step rests on. Bites that leave no choice are sure ones."""
    if step.idea is Idea.WALK and step.ending is not Ending.STUCK:
        return _RULES[Idea.SURE_BITE]
    return _RULES.get(step.idea, "no-way")


def first_hint(grid: Grid, start: Stop, words: Words, position: Position | None = None) -> str:
    """For a card with one solution. In mid-game there may be nothing to say but the next move."""
    clue = first_clue(grid, start, position)
    return ProofTeller(grid, words).clue(clue) if clue else ""


class ProofTeller:
    def __init__(self, grid: Grid, words: Words, citing: bool = True) -> None:
        self._grid, self._words, self._insects, self._citing = grid, words, grid.insects, citing

    def opening(self, analysis: Analysis) -> str:
        words, count = self._words, analysis.solutions
        found = words("tell_none" if not count else "tell_one" if count == 1 else "tell_many", count=count)
        return f"{found} {words('tell_walk', count=len(self._insects), others=len(self._insects) - 1)}"

    def passages(self, cases: Sequence[Case]) -> Iterator[Passage]:
        """Starts that run into nothing without a single choice share a heading, with a line each."""
        words = self._words
        forced = [it for it in cases if [(x.idea, x.ending) for x in it.steps] == [(Idea.WALK, Ending.STUCK)]]
        if len(forced) < 2:
            forced = []
        else:
            lines = [
                Line(f"{words.stop(it.starts[0])}:", self._short_walk(it.steps[0]), it.starts[0], it.steps[0])
                for it in forced
            ]
            yield Passage(words("tell_forced", stops=self.stops(it.starts[0] for it in forced)), lines)
        for case in (case for case in cases if case not in forced):
            lines = [
                Line(f"{number}.", self.step(step), case.starts[0], step)
                for number, step in enumerate(case.steps, 1)
            ]
            yield Passage(self._heading(case), lines, self.closing(case))

    def closing(self, case: Case) -> str:
        if not case.choice:
            return ""
        words, position = self._words, case.choice
        if not (good := case.good_bites):
            return words("tell_open_loses")
        options = (self._prey(position.prey(kind), position.stop) for kind in position.legal_bites)
        winning = (self._prey(bite.cells, bite.stop) for bite in good)
        choice = words("tell_choice", stop=words.stop(position.stop), bites=words.listed(options, "or"))
        if len(good) == len(position.legal_bites):
            return f"{choice} {words('tell_all_win')}"
        return f"{choice} {words('tell_some_win', bites=words.listed(winning, 'or'))}"

    def step(self, step: Step) -> str:
        tell = {
            Idea.WALK: self._walk,
            Idea.ONLY_STOP: self._only_stop,
            Idea.TOGETHER: self._together,
            Idea.SUPPOSE: self._supposition,
            Idea.SURE_BITE: self._sure_bite,
            Idea.BLOCKED: self._sure_bite,
            Idea.DEAD_END: self._dead_end,
            Idea.UNREACHABLE: self._unreachable,
            Idea.OUT_OF_REACH: self._out_of_reach,
        }[step.idea]
        return " ".join(map(sentence, tell(step)))

    def clue(self, clue: Clue) -> str:
        if clue.cell:
            return self._words("clue_only_stop", prey=self.insect(clue.cell), stop=self.stops(clue.stops))
        if len(clue.stops) == 1 and clue.are_good:
            return self._words("clue_start", stop=self.stops(clue.stops))
        return self._words(
            "clue_starts" if clue.are_good else "clue_not_starts", stops=self.stops(clue.stops)
        )

    def stops(self, stops: Iterable[Stop], conjunction: str = "or") -> str:
        return self._words.listed(map(self._words.stop, stops), conjunction)

    def insect(self, cell: Cell) -> str:
        """With no more of its place than is needed to find it."""
        alike = [other for other, kind in self._insects.items() if kind is self._insects[cell]]
        in_row, in_column = (sum(other[axis] == cell[axis] for other in alike) for axis in (0, 1))
        place = "row" if in_row == 1 else "column" if in_column == 1 else "cell"
        name = self._words(f"the_{self._insects[cell]}")
        return (
            name
            if len(alike) == 1
            else self._words(f"in_{place}", prey=name, row=cell[0] + 1, column=cell[1] + 1)
        )

    def _heading(self, case: Case) -> str:
        words, verdict = self._words, case.verdict.name.lower()
        heading = words(f"tell_{verdict}", stops=self.stops(case.starts))
        if len(case.starts) > 1 or (case.verdict is Verdict.OPEN and not case.steps):
            return heading
        last = self._grid.shape.clockwise(case.starts[0], len(self._insects) - 1)
        return f"{heading} {words('tell_last_stop', stop=words.stop(last))}"

    def _walk(self, step: Step) -> Iterator[str]:
        words, stop = self._words, self._words.stop(step.stop)
        if step.bites:
            bites = (
                self._bite(bite, eaten) + self._see(see) for (bite, see), eaten in self._with_eaten(step)
            )
            yield words("tell_walk_on", bites=words.listed(bites, "and"))
        if step.ending is Ending.WON:
            yield words("tell_won")
        elif step.ending:
            yield words(
                "tell_stuck_barred" if step.excuses else "tell_stuck", stop=stop, why=self._excuses(step)
            )
        else:
            yield words("tell_now_at", stop=stop)

    def _short_walk(self, step: Step) -> str:
        bites = self._words.listed(
            (self._bite(bite, eaten) for (bite, _), eaten in self._with_eaten(step)), "and"
        )
        return self._words("tell_short_walk", bites=bites, stop=self._words.stop(step.stop))

    def _with_eaten(self, step: Step) -> Iterator[tuple[tuple[Bite, Citations], frozenset[Cell]]]:
        eaten = step.sketch.eaten - step.cells
        for bite in step.bites:
            yield bite, eaten
            eaten |= bite[0].cells

    def _only_stop(self, step: Step) -> Iterator[str]:
        words, stop = self._words, self._words.stop(step.stop)
        (first, see), *others = step.bites
        yield words("tell_only_stop", prey=self.insect(*step.cells), stop=stop, why=self._excuses(step))
        if not others and len(first.cells) > 1:
            yield words("tell_stop_and_eat_all", bite=self._prey(first.cells, first.stop) + self._see(see))
        elif not others and see:
            yield words("tell_stop_and_eat_alone", see=self._see(see))
        else:
            yield words("tell_stop_and_eat")
        if step.barred:
            yield words("tell_no_jump", bites=words.listed(map(self._bite, step.barred), "or"), stop=stop)

    def _together(self, step: Step) -> Iterator[str]:
        words, kind = self._words, self._insects[min(step.cells)]
        names = {"stop": words.stop(step.stop), "kinds": words(f"{kind}_plural")}
        if len(step.cells) > 1 and step.cells == self._of_kind(kind, step.stop):
            yield words("tell_together_all", count=len(step.cells), see=self._see(step.see), **names)
        else:
            yield words(
                "tell_together", prey=self._prey(step.cells, step.stop), see=self._see(step.see), **names
            )
        if not step.bites:
            yield words(
                "tell_together_barred" if step.see_too else "tell_together_late",
                see=self._see(step.see_too),
                **names,
            )
        elif len(step.bites) == 1 and (size := len(step.bites[0][0].cells)) > 1:
            yield words("tell_together_jumps", stop=words.stop(self._grid.shape.clockwise(step.stop, size)))

    def _supposition(self, step: Step) -> Iterator[str]:
        bite = step.barred[0] if step.ending else step.bites[0][0]
        yield self._words("tell_refuted" if step.ending else "tell_suppose", bite=self._bite(bite))

    def _sure_bite(self, step: Step) -> Iterator[str]:
        words, stop = self._words, self._words.stop(step.stop)
        yield words("tell_must_stop", stop=stop, see=self._see(step.see))
        if not step.cells:
            yield words("tell_blocked", why=self._excuses(step))
            return
        prey = self._prey(step.cells, step.stop) + self._see(step.see_too)
        yield words(
            "tell_sure_bite_since" if step.excuses else "tell_sure_bite", prey=prey, why=self._excuses(step)
        )
        yield words.counted("tell_save", len(step.cells))

    def _dead_end(self, step: Step) -> Iterator[str]:
        words = self._words
        yield words("tell_dead_end", stop=words.stop(step.stop), why=self._excuses(step))
        hops = dict.fromkeys((len(bite.cells), words.stop(bite.stop)) for bite in step.barred)
        listed = words.listed(
            [words("tell_hop", count=count, stop=stop) for count, stop in hops] or [""], "or"
        )
        yield words("tell_do_not" if hops else "tell_do_not_land", bites=listed)

    def _unreachable(self, step: Step) -> Iterator[str]:
        yield self._words("tell_unreachable", stop=self._words.stop(step.stop), see=self._see(step.see))

    def _out_of_reach(self, step: Step) -> Iterator[str]:
        yield self._words("tell_out_of_reach", prey=self.insect(*step.cells), why=self._excuses(step))

    def _excuses(self, step: Step) -> str:
        words, parts = self._words, []
        for why, group in groupby(sorted(step.excuses, key=lambda it: it.why.value), lambda it: it.why):
            items = (self._excused(excuse, step.stop) + self._see(excuse.see) for excuse in group)
            listed = words.listed(items, "or" if why in (Why.BEYOND, Why.BARRED, Why.OFF_LIMITS) else "and")
            parts.append(words(f"why_{why.name.lower()}", these=listed))
        return f"{words('why_between')} ".join(parts)

    def _excused(self, excuse: Excuse, seen_from: Stop) -> str:
        stop = self._words.stop(excuse.stop)
        if not excuse.cells:
            return stop
        prey = self._prey(excuse.cells, seen_from)
        return self._words("why_saved_for", prey=prey, stop=stop) if excuse.why is Why.SAVED else prey

    def _bite(self, bite: Bite, eaten: frozenset[Cell] = frozenset()) -> str:
        return self._words(
            "tell_bite", prey=self._prey(bite.cells, bite.stop, eaten), stop=self._words.stop(bite.stop)
        )

    def _prey(self, cells: frozenset[Cell], stop: Stop, eaten: frozenset[Cell] = frozenset()) -> str:
        """Seen from a stop, all of a kind need no place."""
        kind: Kind = self._insects[min(cells)]
        if cells != self._of_kind(kind, stop) - eaten:
            return self._words.listed(map(self.insect, sorted(cells)), "and")
        if len(cells) == 1:
            return self._words(f"the_{kind}")
        return self._words("tell_several", count=len(cells), kinds=self._words(f"{kind}_plural"))

    def _of_kind(self, kind: Kind, stop: Stop) -> set[Cell]:
        return {cell for cell in self._grid.shape.line(stop) if self._insects.get(cell) is kind}

    def _see(self, steps: Citations) -> str:
        key = "tell_see_one" if len(steps) == 1 else "tell_see_many"
        return f" {self._words(key, steps=', '.join(map(str, steps)))}" if steps and self._citing else ""
