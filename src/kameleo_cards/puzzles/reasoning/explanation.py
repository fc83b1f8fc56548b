"""How a grid is reasoned out, start by start, in the game's own terms and in no language."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, cast

from kameleo_cards.puzzles.reasoning.four_rules import members, walks
from kameleo_cards.puzzles.reasoning.proof import Deduction, Idea, Proof, Prover, State
from kameleo_cards.puzzles.solving.solver import Analysis, winning_bites
from kameleo_cards.rules.grid import Cell, Grid, Stop
from kameleo_cards.rules.solo import Bite, Position

_MOST_SUPPOSITIONS = 2
"""On a grid without a single solution. More would be a search, told at length."""

Citations = tuple[int, ...]
"""The numbers of earlier steps, from 1."""


class Verdict(StrEnum):
    RULED_OUT = "ruled-out"
    SOLVED = "solved"
    OPEN = "open"


class Ending(Enum):
    STUCK = auto()
    WON = auto()
    REFUTED = auto()


class Why(Enum):
    """Why an insect cannot be eaten at a stop."""

    BEYOND = auto()
    PASSED = auto()
    SKIPPED = auto()
    BARRED = auto()
    EATEN = auto()
    SAVED = auto()
    OFF_LIMITS = auto()


class Excuse(NamedTuple):
    """The first four are about the stops of one insect, and the others about the insects of one stop."""

    why: Why
    stop: Stop
    see: Citations
    cells: frozenset[Cell] = frozenset()


class Sketch(NamedTuple):
    """What is known after a step, for its picture."""

    here: Stop
    eaten: frozenset[Cell]
    closed: frozenset[Stop]
    """Those of the walk where no bite can be made."""
    planned: tuple[Bite, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """Steps of one deduction are equal if they would be told in the same words."""

    idea: Idea
    stop: Stop = field(compare=False)
    sketch: Sketch = field(compare=False)
    cells: frozenset[Cell] = frozenset()
    """The insects that it is about."""
    bites: tuple[tuple[Bite, Citations], ...] = ()
    """Those that are made, supposed or left possible."""
    barred: tuple[Bite, ...] = ()
    """Those that it rules out, as far as later steps need to know."""
    see: Citations = ()
    see_too: Citations = ()
    excuses: tuple[Excuse, ...] = ()
    ending: Ending | None = None
    is_supposing: bool = False


class Case(NamedTuple):
    """Starts that share their steps."""

    starts: tuple[Stop, ...]
    verdict: Verdict
    steps: tuple[Step, ...]
    choice: Position | None = None
    """For an open start, where its first choice is."""

    @property
    def good_bites(self) -> list[Bite]:
        position = self.choice
        return (
            [Bite(position.stop, it, position.prey(it)) for it in winning_bites(position)] if position else []
        )


def explain(analysis: Analysis, only: Stop | None = None) -> list[Case]:
    """The starts that fail come first, the quickest first."""
    grid, cases = analysis.grid, []
    provers = [Prover(walk) for walk in walks(grid) if only in (None, grid.shape.stops[walk.start])]
    most = len(provers[0].all.bites) if analysis.solutions == 1 else _MOST_SUPPOSITIONS
    proofs = {prover: prover.prove(most) for prover in provers}
    waiting = sorted(provers, key=lambda prover: len(proofs[prover]))
    while waiting:
        first, *others = waiting
        case, alike = _StepMaker(grid, first).case(proofs[first]), [first]
        for other in others if case.verdict is Verdict.RULED_OUT else ():
            proof = other.borrow(proofs[first], first.walk.start)
            if proof and _StepMaker(grid, other).case(proof).steps == case.steps:
                alike.append(other)
        waiting = [prover for prover in waiting if prover not in alike]
        starts = sorted(prover.walk.start for prover in alike)
        cases.append(case._replace(starts=tuple(grid.shape.stops[start] for start in starts)))
    order = [Verdict.RULED_OUT, Verdict.OPEN, Verdict.SOLVED]
    return sorted(cases, key=lambda case: (order.index(case.verdict), bool(case.good_bites), len(case.steps)))


def length_of(cases: list[Case]) -> int:
    """The steps of all the starts."""
    return sum(len(case.starts) * len(case.steps) for case in cases)


class _StepMaker:
    """Turns one proof into steps, remembering which step crossed each candidate off."""

    def __init__(self, grid: Grid, prover: Prover) -> None:
        self._grid, self._prover, self._all = grid, prover, prover.all
        self._cells, self._start = list(grid.insects), grid.shape.stops[prover.walk.start]
        self._steps: list[Step] = []
        self._crossed: list[tuple[int, int]] = []
        self._saved: dict[Cell, tuple[Stop, Citations]] = {}

    def case(self, proof: Proof) -> Case:
        self._tell(proof, is_supposing=False)
        steps, last = tuple(self._steps), proof[-1].after if proof else self._prover.opening
        if proof and proof[-1].is_end:
            return Case(
                (self._start,), Verdict.SOLVED if steps[-1].ending is Ending.WON else Verdict.RULED_OUT, steps
            )
        left = frozenset(self._cells) - self._cells_of(last.eaten)
        return Case((self._start,), Verdict.OPEN, steps, Position(self._grid, self._stop(last.step), left))

    def _tell(self, proof: Proof, is_supposing: bool) -> None:
        for index, deduction in enumerate(proof):
            if deduction.move.idea is Idea.SUPPOSE:
                self._tell_supposition(deduction)
            else:
                used = 0
                for later in proof[index + 1 :]:
                    used |= later.premises
                self._add(self._step(deduction, used, is_supposing), deduction.crossed)

    def _tell_supposition(self, deduction: Deduction) -> None:
        bite, outside = self._bite(deduction.move.subject), (list(self._crossed), dict(self._saved))
        supposed = deduction.within[0].before
        step = Step(Idea.SUPPOSE, bite.stop, self._sketch(supposed), bite.cells, ((bite, ()),))
        self._add(step, deduction.before.live & ~supposed.live)
        self._tell(list(deduction.within), is_supposing=True)
        self._crossed, self._saved = outside
        sketch = self._sketch(deduction.after)
        self._add(
            Step(Idea.SUPPOSE, bite.stop, sketch, bite.cells, barred=(bite,), ending=Ending.REFUTED),
            deduction.crossed,
        )

    def _add(self, step: Step, crossed: int) -> None:
        number = len(self._steps) + 1
        self._crossed.append((number, crossed))
        cells = step.bites[0][0].cells if step.idea is Idea.ONLY_STOP and len(step.bites) == 1 else step.cells
        if step.idea in (Idea.ONLY_STOP, Idea.SURE_BITE, Idea.SUPPOSE) and not step.ending:
            self._saved = dict.fromkeys(cells, (step.stop, (number,))) | self._saved
        told = tuple(bite for bite in step.sketch.planned if bite.cells & self._saved.keys())
        self._steps.append(replace(step, sketch=step.sketch._replace(planned=told)))

    def _step(self, deduction: Deduction, used: int, is_supposing: bool) -> Step:
        prover, (idea, at, subject, _), before, after = self._prover, *deduction[:3]
        here, see = prover.at[at], self._see(deduction.premises)
        ending = Ending.STUCK if deduction.is_end else None
        step = Step(idea, self._stop(at), self._sketch(after), ending=ending, is_supposing=is_supposing)
        if idea is Idea.WALK:
            return self._walked(step, before, after)
        if idea is Idea.OUT_OF_REACH:
            excuses = tuple(self._excuses(subject, before))
            return replace(step, stop=self._start, cells=self._cells_of(1 << subject), excuses=excuses)
        if idea is Idea.ONLY_STOP:
            return replace(
                step,
                cells=self._cells_of(1 << subject),
                bites=self._cited(after.live & here, self._see(here & self._all.eating[subject])),
                barred=self._bites(deduction.crossed & used & prover.over[at]),
                excuses=tuple(it for it in self._excuses(subject, before) if it.stop != step.stop),
            )
        if idea is Idea.TOGETHER:
            there = prover.surely_there(at, subject, before.live)
            whole = sum(1 << it for it in members(here) if self._all.bites[it][1] & there == there)
            bites = self._cited(after.live & whole, ())
            return replace(step, cells=self._cells_of(there), bites=bites, see=see, see_too=self._see(whole))
        if idea in (Idea.SURE_BITE, Idea.BLOCKED):
            cells = self._cells_of(prover.surely_eaten(at, before.live) * (idea is Idea.SURE_BITE))
            excuses, jumps = self._unavailable(at, before), self._see(prover.over[at])
            cited = {number for excuse in excuses for number in excuse.see}
            also = self._see(sum(1 << it for it in members(here) if not self._is_excused(it, excuses)))
            also = tuple(number for number in also if number not in cited)
            return replace(step, cells=cells, see=jumps, see_too=also, excuses=excuses)
        if idea is Idea.DEAD_END:
            return replace(
                step, excuses=self._unavailable(at, before), barred=self._bites(deduction.crossed & used)
            )
        return replace(step, see=see)

    def _walked(self, step: Step, before: State, after: State) -> Step:
        prover, at, eaten = self._prover, before.step, before.eaten
        bites: list[tuple[Bite, Citations]] = []
        while at < after.step:
            made = after.live & prover.at[at]
            bites += self._cited(made, self._see(prover.legal(at, eaten) & ~made))
            insects = self._all.bites[made.bit_length() - 1][1]
            at, eaten = at + insects.bit_count(), eaten | insects
        step = replace(
            step, stop=self._stop(at), bites=tuple(bites), cells=self._cells_of(eaten & ~before.eaten)
        )
        if at == prover.length:
            return replace(step, ending=Ending.WON)
        excuses = self._unavailable(at, after) if step.ending else ()
        return replace(step, excuses=tuple(excuse for excuse in excuses if excuse.why is not Why.EATEN))

    def _unavailable(self, step: int, state: State) -> tuple[Excuse, ...]:
        """The insects in a stop's line that cannot be eaten there, by reason."""
        prover, here = self._prover, self._stop(step)
        found: dict[tuple[Why, Stop, int], tuple[int, Citations]] = {}
        for _, group in self._all.board.groups[prover.walk.steps[step]]:
            for insect in members(group):
                eaters, saved = (
                    prover.at[step] & self._all.eating[insect],
                    self._saved.get(self._cells[insect]),
                )
                if state.eaten >> insect & 1:
                    why, stop, see = Why.EATEN, here, cast(Citations, ())
                elif state.live & eaters & (prover.legal(step, state.eaten) if step == state.step else -1):
                    continue
                elif saved and saved[0] != here:
                    why, (stop, see) = Why.SAVED, saved
                else:
                    why, stop, see = Why.OFF_LIMITS, here, self._see(eaters)
                insects, cited = found.get((why, stop, group), (0, ()))
                found[why, stop, group] = insects | 1 << insect, tuple(sorted({*cited, *see}))
        return tuple(
            Excuse(why, stop, see, self._cells_of(it)) for (why, stop, _), (it, see) in found.items()
        )

    def _is_excused(self, candidate: int, excuses: tuple[Excuse, ...]) -> bool:
        return any(excuse.cells & self._bite(candidate).cells for excuse in excuses)

    def _excuses(self, insect: int, state: State) -> Iterator[Excuse]:
        prover = self._prover
        for stop, eaters, _ in prover.walk.views[insect]:
            step, name = (stop - prover.walk.start) % self._all.stops, self._grid.shape.stops[stop]
            if step >= prover.length:
                yield Excuse(Why.BEYOND, name, ())
            elif step < state.step:
                yield Excuse(Why.PASSED, name, ())
            else:
                is_skipped = not state.live & (prover.at[step] | prover.landing[step])
                yield Excuse(Why.SKIPPED if is_skipped else Why.BARRED, name, self._see(eaters))

    def _see(self, premises: int) -> Citations:
        return tuple(number for number, crossed in self._crossed if crossed & premises)

    def _sketch(self, state: State) -> Sketch:
        prover, ahead = self._prover, range(state.step, self._prover.length)
        sure = (state.live & prover.at[step] for step in ahead if not state.live & prover.over[step])
        return Sketch(
            self._stop(state.step),
            self._cells_of(state.eaten),
            frozenset(self._stop(step) for step in ahead if not state.live & prover.at[step]),
            self._bites(sum(bites for bites in sure if bites.bit_count() == 1)),
        )

    def _cited(self, candidates: int, see: Citations) -> tuple[tuple[Bite, Citations], ...]:
        return tuple((bite, see) for bite in self._bites(candidates))

    def _bites(self, candidates: int) -> tuple[Bite, ...]:
        return tuple(map(self._bite, sorted(members(candidates), key=self._prover.step_of)))

    def _bite(self, candidate: int) -> Bite:
        stop, insects = self._all.bites[candidate]
        cells = self._cells_of(insects)
        return Bite(self._grid.shape.stops[stop], self._grid.insects[min(cells)], cells)

    def _cells_of(self, insects: int) -> frozenset[Cell]:
        return frozenset(self._cells[insect] for insect in members(insects))

    def _stop(self, step: int) -> Stop:
        return self._grid.shape.clockwise(self._start, step)
