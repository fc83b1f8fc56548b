"""How a grid is reasoned out, start by start, in the game's own terms and in no language."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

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
    """The walk ends before that stop."""
    PASSED = auto()
    SKIPPED = auto()
    """No bite that is left lands on that stop, or is made there."""
    BARRED = auto()
    """The chameleon may stop there, but earlier steps rule out each bite that eats this insect."""
    EATEN = auto()
    SAVED = auto()
    """It must be left for another stop."""
    OFF_LIMITS = auto()
    """Like BARRED, but said of the step's own stop."""


class Excuse(NamedTuple):
    """Why one insect cannot be eaten at `stop` or, if there are `cells`, why those cannot be eaten now."""

    why: Why
    stop: Stop
    see: Citations
    cells: frozenset[Cell] = frozenset()


class Sketch(NamedTuple):
    """What is known after a step, for its picture."""

    here: Stop
    eaten: frozenset[Cell]
    closed: frozenset[Stop]
    """The stops of the walk where no bite can be made."""
    planned: tuple[Bite, ...]


@dataclass(frozen=True, slots=True)
class Step:
    """A deduction as it is told. Two steps are equal if they would be told in the same words."""

    idea: Idea
    stop: Stop = field(compare=False)
    sketch: Sketch = field(compare=False)
    cells: frozenset[Cell] = frozenset()
    """The insects that it is about."""
    bites: tuple[tuple[Bite, Citations], ...] = ()
    """The bites that are made, supposed or left possible."""
    barred: tuple[Bite, ...] = ()
    """The bites that it rules out, as far as later steps need to know."""
    see: Citations = ()
    see_too: Citations = ()
    excuses: tuple[Excuse, ...] = ()
    ending: Ending | None = None
    is_supposing: bool = False
    contradicts: Citations = ()
    """If no bite is left at its stop, the step which said that one must be made there."""

    @property
    def sole_bite(self) -> Bite | None:
        if len(self.bites) != 1:
            return None
        ((bite, _),) = self.bites
        return bite


class Case(NamedTuple):
    """Starts that share their steps."""

    starts: tuple[Stop, ...]
    verdict: Verdict
    steps: tuple[Step, ...]
    choice: Position | None = None
    """For an open start, where its first choice is."""

    @property
    def good_bites(self) -> list[Bite]:
        if not self.choice:
            return []
        winning = winning_bites(self.choice)
        return [bite for bite in self.choice.bites if bite.kind in winning]


def explain(analysis: Analysis, only: Stop | None = None) -> list[Case]:
    """The starts that fail come first, the quickest first."""
    grid = analysis.grid
    cases = []
    provers = [Prover(walk) for walk in walks(grid) if only in (None, grid.shape.stops[walk.start])]
    one_for_each_candidate = len(provers[0].all.stop_of)
    most_suppositions = one_for_each_candidate if analysis.solutions == 1 else _MOST_SUPPOSITIONS
    proofs = {prover: prover.prove(most_suppositions) for prover in provers}
    waiting = sorted(provers, key=lambda prover: len(proofs[prover]))
    while waiting:
        first, *others = waiting
        case = _StepMaker(grid, first).case(proofs[first])
        alike = [first]
        if case.verdict is Verdict.RULED_OUT:
            for other in others:
                proof = other.borrow(proofs[first], first.walk.start)
                if proof and _StepMaker(grid, other).case(proof).steps == case.steps:
                    alike.append(other)
        waiting = [prover for prover in waiting if prover not in alike]
        starts = sorted(prover.walk.start for prover in alike)
        cases.append(case._replace(starts=tuple(grid.shape.stops[start] for start in starts)))
    order = [Verdict.RULED_OUT, Verdict.OPEN, Verdict.SOLVED]
    return sorted(cases, key=lambda case: (order.index(case.verdict), bool(case.good_bites), len(case.steps)))


def length_of(cases: list[Case]) -> int:
    """How many steps there are, if each start is told separately."""
    return sum(len(case.starts) * len(case.steps) for case in cases)


class _StepMaker:
    """Turns one proof into steps, remembering which step crossed each candidate off."""

    def __init__(self, grid: Grid, prover: Prover) -> None:
        self._grid = grid
        self._prover = prover
        self._all = prover.all
        self._cells = list(grid.insects)
        self._start = grid.shape.stops[prover.walk.start]
        self._steps: list[Step] = []
        self._crossed: list[tuple[int, int]] = []
        """The number of each step, and the candidates that it crossed off."""
        self._saved: dict[Cell, tuple[Stop, Citations]] = {}
        """The insects that must be left for a certain stop, and the step that says so."""
        self._promised: dict[Stop, int] = {}
        """The stops where a bite must be made, and the first step that says so."""

    def case(self, proof: Proof) -> Case:
        self._tell(proof, is_supposing=False)
        steps = tuple(self._steps)
        if proof and proof[-1].is_end:
            verdict = Verdict.SOLVED if steps[-1].ending is Ending.WON else Verdict.RULED_OUT
            return Case((self._start,), verdict, steps)
        last = proof[-1].after if proof else self._prover.opening
        left = frozenset(self._cells) - self._cells_of(last.eaten)
        return Case((self._start,), Verdict.OPEN, steps, Position(self._grid, self._stop(last.place), left))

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
        bite = self._bite(deduction.move.subject)
        outside = list(self._crossed), dict(self._saved), dict(self._promised)
        supposed = deduction.within[0].before
        step = Step(Idea.SUPPOSE, bite.stop, self._sketch(supposed), bite.cells, ((bite, ()),))
        self._add(step, deduction.before.live & ~supposed.live)
        self._tell(list(deduction.within), is_supposing=True)
        self._crossed, self._saved, self._promised = outside
        sketch = self._sketch(deduction.after)
        refuted = Step(Idea.SUPPOSE, bite.stop, sketch, bite.cells, barred=(bite,), ending=Ending.REFUTED)
        self._add(refuted, deduction.crossed)

    def _add(self, step: Step, crossed: int) -> None:
        number = len(self._steps) + 1
        self._crossed.append((number, crossed))
        cells = step.sole_bite.cells if step.idea is Idea.ONLY_STOP and step.sole_bite else step.cells
        if step.idea in (Idea.ONLY_STOP, Idea.SURE_BITE, Idea.SUPPOSE) and not step.ending:
            self._saved = dict.fromkeys(cells, (step.stop, (number,))) | self._saved
            self._promised.setdefault(step.stop, number)
        told = tuple(bite for bite in step.sketch.planned if bite.cells & self._saved.keys())
        self._steps.append(replace(step, sketch=step.sketch._replace(planned=told)))

    def _step(self, deduction: Deduction, used: int, is_supposing: bool) -> Step:
        """`used` holds the candidates that later deductions need to have been crossed off."""
        prover = self._prover
        idea, place, subject, _ = deduction.move
        before, after = deduction.before, deduction.after
        here = prover.at[place]
        see = self._see(deduction.premises)
        ending = Ending.STUCK if deduction.is_end else None
        step = Step(idea, self._stop(place), self._sketch(after), ending=ending, is_supposing=is_supposing)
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
                barred=self._bites(deduction.crossed & used & prover.over[place]),
                excuses=tuple(other for other in self._excuses(subject, before) if other.stop != step.stop),
            )
        if idea is Idea.TOGETHER:
            there = prover.surely_there(place, subject, before.live)
            whole = sum(1 << bite for bite in members(here) if self._all.insects_of[bite] & there == there)
            bites = self._cited(after.live & whole, ())
            return replace(step, cells=self._cells_of(there), bites=bites, see=see, see_too=self._see(whole))
        if idea is Idea.UNREACHABLE:
            return replace(step, see=see)
        excuses = self._unavailable(place, before)
        if idea is Idea.DEAD_END:
            return replace(step, excuses=excuses, barred=self._bites(deduction.crossed & used))
        if idea is Idea.BLOCKED and step.stop in self._promised:
            return replace(step, excuses=excuses, contradicts=(self._promised[step.stop],))
        if idea is Idea.SURE_BITE:
            step = replace(step, cells=self._cells_of(prover.surely_eaten(place, before.live)))
        cited = {number for excuse in excuses for number in excuse.see}
        unexcused = sum(1 << bite for bite in members(here) if not self._is_excused(bite, excuses))
        also = tuple(number for number in self._see(unexcused) if number not in cited)
        return replace(step, see=self._see(prover.over[place]), see_too=also, excuses=excuses)

    def _walked(self, step: Step, before: State, after: State) -> Step:
        prover = self._prover
        place, eaten = before.place, before.eaten
        bites: list[tuple[Bite, Citations]] = []
        while place < after.place:
            made = after.live & prover.at[place]
            bites += self._cited(made, self._see(prover.legal(place, eaten) & ~made))
            insects = self._all.insects_of[made.bit_length() - 1]
            place += insects.bit_count()
            eaten |= insects
        cells = self._cells_of(eaten & ~before.eaten)
        step = replace(step, stop=self._stop(place), bites=tuple(bites), cells=cells)
        if place == prover.length:
            return replace(step, ending=Ending.WON)
        excuses = self._unavailable(place, after) if step.ending else ()
        return replace(step, excuses=tuple(excuse for excuse in excuses if excuse.why is not Why.EATEN))

    def _unavailable(self, place: int, state: State) -> tuple[Excuse, ...]:
        """Why the insects in a place's line cannot be eaten there: one excuse for each kind and reason."""
        found: dict[tuple[Why, Stop, int], Excuse] = {}
        for _, group in self._all.board.groups[self._prover.walk.stops[place]]:
            for insect in members(group):
                if excuse := self._why_not(insect, place, state):
                    key = excuse.why, excuse.stop, group
                    earlier = found.get(key, excuse)
                    see = tuple(sorted({*earlier.see, *excuse.see}))
                    found[key] = excuse._replace(see=see, cells=earlier.cells | excuse.cells)
        return tuple(found.values())

    def _why_not(self, insect: int, place: int, state: State) -> Excuse | None:
        here = self._stop(place)
        cell = self._cells[insect]
        if state.eaten >> insect & 1:
            return Excuse(Why.EATEN, here, (), frozenset({cell}))
        eaters = self._prover.at[place] & self._all.eating[insect]
        possible = self._prover.legal(place, state.eaten) if place == state.place else eaters
        if state.live & eaters & possible:
            return None
        stop, see = self._saved.get(cell, (here, ()))
        if stop != here:
            return Excuse(Why.SAVED, stop, see, frozenset({cell}))
        return Excuse(Why.OFF_LIMITS, here, self._see(eaters), frozenset({cell}))

    def _is_excused(self, candidate: int, excuses: tuple[Excuse, ...]) -> bool:
        return any(excuse.cells & self._bite(candidate).cells for excuse in excuses)

    def _excuses(self, insect: int, state: State) -> Iterator[Excuse]:
        """For each of the four stops that face an insect, what would keep it from being eaten there."""
        prover = self._prover
        for stop, eaters, _ in prover.walk.views[insect]:
            place = (stop - prover.walk.start) % self._all.stops
            name = self._grid.shape.stops[stop]
            if place >= prover.length:
                yield Excuse(Why.BEYOND, name, ())
            elif place < state.place:
                yield Excuse(Why.PASSED, name, ())
            else:
                is_skipped = not state.live & (prover.at[place] | prover.landing[place])
                yield Excuse(Why.SKIPPED if is_skipped else Why.BARRED, name, self._see(eaters))

    def _see(self, premises: int) -> Citations:
        """The steps that crossed off any of these candidates."""
        return tuple(number for number, crossed in self._crossed if crossed & premises)

    def _sketch(self, state: State) -> Sketch:
        prover = self._prover
        ahead = range(state.place, prover.length)
        sure = (state.live & prover.at[place] for place in ahead if not state.live & prover.over[place])
        return Sketch(
            self._stop(state.place),
            self._cells_of(state.eaten),
            frozenset(self._stop(place) for place in ahead if not state.live & prover.at[place]),
            self._bites(sum(bites for bites in sure if bites.bit_count() == 1)),
        )

    def _cited(self, candidates: int, see: Citations) -> tuple[tuple[Bite, Citations], ...]:
        return tuple((bite, see) for bite in self._bites(candidates))

    def _bites(self, candidates: int) -> tuple[Bite, ...]:
        return tuple(map(self._bite, sorted(members(candidates), key=self._prover.place_of)))

    def _bite(self, candidate: int) -> Bite:
        cells = self._cells_of(self._all.insects_of[candidate])
        return Bite(
            self._grid.shape.stops[self._all.stop_of[candidate]], self._grid.insects[min(cells)], cells
        )

    def _cells_of(self, insects: int) -> frozenset[Cell]:
        return frozenset(self._cells[insect] for insect in members(insects))

    def _stop(self, place: int) -> Stop:
        return self._grid.shape.clockwise(self._start, place)
