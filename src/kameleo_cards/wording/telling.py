"""The whole proof by the four rules, step by step, in a player's words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.explanation import Case, Citations, Ending, Excuse, Step, Verdict, Why
from kameleo_cards.puzzles.reasoning.proof import Idea
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Cell, Grid, Kind, Stop
from kameleo_cards.rules.solo import Bite
from kameleo_cards.wording.naming import bite_name, insect_name, stop_names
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


def _is_forced(case: Case) -> bool:
    return [(step.idea, step.ending) for step in case.steps] == [(Idea.WALK, Ending.STUCK)]


class ProofTeller:
    def __init__(self, grid: Grid, words: Words) -> None:
        self._grid = grid
        self._words = words
        self._insects = grid.insects

    def opening(self, analysis: Analysis) -> str:
        words = self._words
        key = {0: "tell_none", 1: "tell_one"}.get(analysis.solutions, "tell_many")
        found = words(key, count=analysis.solutions)
        return f"{found} {words('tell_walk', count=len(self._insects), others=len(self._insects) - 1)}"

    def passages(self, cases: Sequence[Case]) -> Iterator[Passage]:
        """The starts that win come first, and a solved one before those that take trying."""
        winning = [case for case in cases if case.verdict is Verdict.SOLVED]
        winning += [case for case in cases if case.good_bites]
        yield from map(self._passage, winning)
        yield from self._failures([case for case in cases if case not in winning])

    def _failures(self, cases: Sequence[Case]) -> Iterator[Passage]:
        """Starts that run into nothing without a single choice share a heading, with a line each."""
        forced = [case for case in cases if _is_forced(case)]
        if len(forced) < 2:
            forced = []
        else:
            lines = [self._short_walk(case.starts[0], case.steps[0]) for case in forced]
            yield Passage(self._words("tell_forced", stops=self._stops(line.start for line in lines)), lines)
        yield from (self._passage(case) for case in cases if case not in forced)

    def _passage(self, case: Case) -> Passage:
        lines = [
            Line(f"{number}.", self.step(step), case.starts[0], step)
            for number, step in enumerate(case.steps, 1)
        ]
        return Passage(self._heading(case), lines, self.closing(case))

    def closing(self, case: Case) -> str:
        if not case.choice:
            return ""
        words = self._words
        position = case.choice
        good = case.good_bites
        if not good:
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
            Idea.BLOCKED: self._contradiction if step.contradicts else self._sure_bite,
            Idea.DEAD_END: self._dead_end,
            Idea.UNREACHABLE: self._unreachable,
            Idea.OUT_OF_REACH: self._out_of_reach,
        }[step.idea]
        return " ".join(map(sentence, tell(step)))

    def _insect(self, cell: Cell) -> str:
        return insect_name(self._grid, cell, self._words)

    def _about(self, cells: frozenset[Cell], key: str, /, **values: object) -> str:
        """A phrase that agrees with these insects, which are of one kind."""
        return self._words.about(self._insects[min(cells)], key, **values)

    def _stops(self, stops: Iterable[Stop]) -> str:
        return stop_names(stops, self._words)

    def _heading(self, case: Case) -> str:
        words = self._words
        heading = words(f"tell_{case.verdict.name.lower()}", stops=self._stops(case.starts))
        if len(case.starts) > 1 or (case.verdict is Verdict.OPEN and not case.steps):
            return heading
        last = self._grid.shape.clockwise(case.starts[0], len(self._insects) - 1)
        return f"{heading} {words('tell_last_stop', stop=words.stop(last))}"

    def _walk(self, step: Step) -> Iterator[str]:
        words = self._words
        stop = words.stop(step.stop)
        if step.bites:
            bites = (bite + self._see(see) for bite, see in self._bites_made(step))
            yield words("tell_walk_on", bites=words.listed(bites, "and"))
        if step.ending is Ending.WON:
            yield words("tell_won")
        elif step.ending:
            key = "tell_stuck_barred" if step.excuses else "tell_stuck"
            yield words(key, stop=stop, why=self._excuses(step))
        else:
            yield words("tell_now_at", stop=stop)

    def _short_walk(self, start: Stop, step: Step) -> Line:
        words = self._words
        bites = words.listed((bite for bite, _ in self._bites_made(step)), "and")
        text = words("tell_short_walk", bites=bites, stop=words.stop(step.stop))
        return Line(f"{words.stop(start)}:", text, start, step)

    def _bites_made(self, step: Step) -> Iterator[tuple[str, Citations]]:
        eaten = step.sketch.eaten - step.cells
        for bite, see in step.bites:
            yield self._bite(bite, eaten), see
            eaten |= bite.cells

    def _only_stop(self, step: Step) -> Iterator[str]:
        words = self._words
        stop = words.stop(step.stop)
        (first, see), *others = step.bites
        prey = self._insect(*step.cells)
        yield self._about(step.cells, "tell_only_stop", prey=prey, stop=stop, why=self._excuses(step))
        if not others and len(first.cells) > 1:
            yield words("tell_stop_and_eat_all", bite=self._prey(first.cells, first.stop) + self._see(see))
        elif not others and see:
            yield self._about(step.cells, "tell_stop_and_eat_alone", see=self._see(see))
        else:
            yield self._about(step.cells, "tell_stop_and_eat")
        if step.barred:
            yield words("tell_no_jump", bites=words.listed(map(self._bite, step.barred), "or"), stop=stop)

    def _together(self, step: Step) -> Iterator[str]:
        words = self._words
        kind = self._insects[min(step.cells)]
        names = {"stop": words.stop(step.stop), "kinds": words(f"{kind}_plural")}
        see = self._see(step.see)
        if len(step.cells) > 1 and step.cells == self._of_kind(kind, step.stop):
            yield words.about(kind, "tell_together_all", count=len(step.cells), see=see, **names)
        else:
            yield words.about(kind, "tell_together", prey=self._prey(step.cells, step.stop), see=see, **names)
        if not step.bites:
            key = "tell_together_barred" if step.see_too else "tell_together_late"
            yield words.about(kind, key, see=self._see(step.see_too), **names)
        elif step.sole_bite and len(step.sole_bite.cells) > 1:
            landing = self._grid.shape.clockwise(step.stop, len(step.sole_bite.cells))
            yield words("tell_together_jumps", stop=words.stop(landing))

    def _supposition(self, step: Step) -> Iterator[str]:
        if step.sole_bite:
            yield self._words("tell_suppose", bite=self._bite(step.sole_bite))
        else:
            yield self._words("tell_refuted", bite=self._bite(step.barred[0]))

    def _sure_bite(self, step: Step) -> Iterator[str]:
        words = self._words
        stop = words.stop(step.stop)
        yield words("tell_must_stop", stop=stop, see=self._see(step.see))
        if not step.cells:
            yield words("tell_blocked", why=self._excuses(step))
            return
        prey = self._prey(step.cells, step.stop) + self._see(step.see_too)
        key = "tell_sure_bite_since" if step.excuses else "tell_sure_bite"
        yield words(key, prey=prey, why=self._excuses(step))
        key = "tell_save_one" if len(step.cells) == 1 else "tell_save_many"
        yield self._about(step.cells, key, count=len(step.cells))

    def _contradiction(self, step: Step) -> Iterator[str]:
        stop, see = self._words.stop(step.stop), self._see(step.contradicts)
        yield self._words("tell_clash", stop=stop, see=see, why=self._excuses(step))

    def _dead_end(self, step: Step) -> Iterator[str]:
        words = self._words
        yield words("tell_dead_end", stop=words.stop(step.stop), why=self._excuses(step))
        hops = dict.fromkeys((len(bite.cells), words.stop(bite.stop)) for bite in step.barred)
        phrases = [words("tell_hop", count=count, stop=stop) for count, stop in hops]
        if phrases:
            yield words("tell_do_not", bites=words.listed(phrases, "or"))
        else:
            yield words("tell_do_not_land")

    def _unreachable(self, step: Step) -> Iterator[str]:
        yield self._words("tell_unreachable", stop=self._words.stop(step.stop), see=self._see(step.see))

    def _out_of_reach(self, step: Step) -> Iterator[str]:
        prey = self._insect(*step.cells)
        yield self._about(step.cells, "tell_out_of_reach", prey=prey, why=self._excuses(step))

    def _excuses(self, step: Step) -> str:
        words = self._words
        parts = []
        in_order = sorted(step.excuses, key=lambda excuse: excuse.why.value)
        for why, group in groupby(in_order, lambda excuse: excuse.why):
            items = (self._excused(excuse, step.stop) + self._see(excuse.see) for excuse in group)
            listed = words.listed(items, "or" if why in (Why.BEYOND, Why.BARRED, Why.OFF_LIMITS) else "and")
            if why is Why.BARRED:
                parts.append(self._about(step.cells, "why_barred", these=listed))
            else:
                parts.append(words(f"why_{why.name.lower()}", these=listed))
        return f"{words('why_between')} ".join(parts)

    def _excused(self, excuse: Excuse, seen_from: Stop) -> str:
        stop = self._words.stop(excuse.stop)
        if not excuse.cells:
            return stop
        prey = self._prey(excuse.cells, seen_from)
        if excuse.why is Why.SAVED:
            return self._about(excuse.cells, "why_saved_for", prey=prey, stop=stop)
        return prey

    def _bite(self, bite: Bite, eaten: frozenset[Cell] = frozenset()) -> str:
        prey = self._prey(bite.cells, bite.stop, eaten)
        return self._words("tell_bite", prey=prey, stop=self._words.stop(bite.stop))

    def _prey(self, cells: frozenset[Cell], stop: Stop, eaten: frozenset[Cell] = frozenset()) -> str:
        """The insects' names. If they are all that the stop sees of their kind, no row or column is said."""
        kind = self._insects[min(cells)]
        if cells != self._of_kind(kind, stop) - eaten:
            return self._words.listed(map(self._insect, sorted(cells)), "and")
        return bite_name(Bite(stop, kind, cells), self._words)

    def _of_kind(self, kind: Kind, stop: Stop) -> set[Cell]:
        return {cell for cell in self._grid.shape.line(stop) if self._insects.get(cell) is kind}

    def _see(self, steps: Citations) -> str:
        """' (steps 2, 3)', to follow what those steps showed."""
        if not steps:
            return ""
        return " " + self._words.counted("tell_see", len(steps), steps=", ".join(map(str, steps)))
