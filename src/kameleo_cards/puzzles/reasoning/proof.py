"""A short chain of single deductions that settles one start.

The deductions are the four rules, taken one stop or one insect at a time, and with what any player sees
for free: once a bite is certain, whatever clashes with it is crossed off. They reach just what the rules do.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.four_rules import Walk, members


class Idea(Enum):
    WALK = auto()
    """Make the next bites, for as long as there is no choice."""
    ONLY_STOP = auto()
    SURE_BITE = auto()
    TOGETHER = auto()
    DEAD_END = auto()
    UNREACHABLE = auto()
    SUPPOSE = auto()
    OUT_OF_REACH = auto()
    BLOCKED = auto()


class Move(NamedTuple):
    idea: Idea
    step: int = 0
    subject: int = 0
    """An insect, a group of them, or the candidate that is supposed."""
    refutation: tuple["Move", ...] = ()


class State(NamedTuple):
    live: int
    step: int = 0
    """How far the walk is known for certain, and what it has eaten by then."""
    eaten: int = 0


class Deduction(NamedTuple):
    move: Move
    before: State
    after: State
    premises: int
    """The candidates that had to be crossed off first."""
    is_end: bool = False
    within: Sequence["Deduction"] = ()

    @property
    def crossed(self) -> int:
        return self.before.live & ~self.after.live


Proof = list[Deduction]

# A short proof is sought in each of these orders.
_ORDERS: tuple[Callable[[Move], tuple[int, int]], ...] = (
    lambda move: (move.idea.value, move.step),
    lambda move: (move.step, move.idea.value),
    lambda move: (move.idea is not Idea.WALK, -move.step),
    lambda move: (move.idea not in (Idea.WALK, Idea.TOGETHER), move.idea.value),
)


class Prover:
    def __init__(self, walk: Walk) -> None:
        self.walk, self.all, self.length = walk, walk.candidates, len(walk.steps)
        self.at = [self.all.at[stop] & walk.everything for stop in walk.steps]
        self.over = [self.all.jumping_over[stop] & walk.everything for stop in walk.steps]
        self.landing = [0] * (self.length + 1)
        for _, onto, bites in walk.hops:
            self.landing[onto] |= bites
        self.opening = State(walk.everything & ~self._illegal(0, 0))
        moves = list(self._moves())
        self._orders = [sorted(moves, key=order) for order in _ORDERS]
        self._endings = [Move(Idea.OUT_OF_REACH, subject=insect) for insect in range(self.length)]
        self._endings += [Move(Idea.BLOCKED, step) for step in range(1, self.length)]

    def prove(self, most_suppositions: int) -> Proof:
        """It ends with an end, or else holds only what is certain."""
        trace = self._trace(self.opening, self._orders[0])
        if trace and trace[-1].is_end:
            return self._shortest(self.opening)
        certain = self._needed(trace, lambda it: it.move.idea in (Idea.WALK, Idea.ONLY_STOP, Idea.SURE_BITE))
        for _ in range(most_suppositions):
            state = trace[-1].after if trace else self.opening
            if not (supposition := self._best_supposition(state)):
                break
            trace += [supposition, *self._trace(supposition.after, self._orders[0])]
            if trace[-1].is_end:
                return self._pruned(trace, self.opening)
        return self.replay([it.move for it in certain], self.opening)

    def replay(self, moves: Sequence[Move], state: State) -> Proof:
        """Those of the moves that have an effect, up to the first end."""
        proof = []
        for move in moves:
            if deduction := self._apply(move, state):
                proof.append(deduction)
                state = deduction.after
                if deduction.is_end:
                    break
        return proof

    def borrow(self, proof: Proof, start: int) -> Proof | None:
        """Another start's proof, about the same stops and insects, if it holds here too."""
        moves = [
            move if move.idea in (Idea.WALK, Idea.OUT_OF_REACH) else move._replace(step=step)
            for move in (deduction.move for deduction in proof)
            for step in [(move.step + start - self.walk.start) % self.all.stops]
        ]
        if set(moves) <= {*self._orders[0], *self._endings}:
            borrowed = self.replay(moves, self.opening)
            if borrowed and borrowed[-1].is_end:
                return borrowed
        return None

    def step_of(self, candidate: int) -> int:
        return (self.all.bites[candidate][0] - self.walk.start) % self.all.stops

    def taking(self, state: State, candidate: int) -> State:
        """With this bite taken as made."""
        step, eaten = self.step_of(candidate), self.all.bites[candidate][1]
        clashing = self.over[step]
        for passed in range(step, step + eaten.bit_count()):
            clashing |= self.at[passed]
        for insect in members(eaten):
            clashing |= self.all.eating[insect]
        return state._replace(live=state.live & ~clashing | 1 << candidate)

    def legal(self, step: int, eaten: int) -> int:
        return self.at[step] & ~self._illegal(step, eaten)

    def earlier_eaters(self, step: int, insect: int) -> int:
        return self.all.eating[insect] & sum(self.at[:step])

    def _illegal(self, step: int, eaten: int) -> int:
        groups = {group & ~eaten for _, group in self.all.board.groups[self.walk.steps[step]]}
        return sum(1 << it for it in members(self.at[step]) if self.all.bites[it][1] not in groups)

    def _moves(self) -> Iterator[Move]:
        yield Move(Idea.WALK)
        for step, stop in enumerate(self.walk.steps):
            for _, group in self.all.board.groups[stop]:
                yield from (Move(Idea.ONLY_STOP, step, insect) for insect in members(group))
                if step and group.bit_count() > 1:
                    yield Move(Idea.TOGETHER, step, group)
            yield Move(Idea.SURE_BITE, step)
            if step:
                yield from (Move(idea, step) for idea in (Idea.DEAD_END, Idea.UNREACHABLE))

    def _trace(self, state: State, moves: Sequence[Move]) -> Proof:
        """Deduce in this order, again and again, until the start is settled or nothing more follows."""
        trace: Proof = []
        if end := self._end_of(state):
            return [end]
        found = -1
        while found < len(trace):
            found = len(trace)
            for move in moves:
                if deduction := self._apply(move, state):
                    trace.append(deduction)
                    state = deduction.after
                    if deduction.is_end:
                        return trace
                    if end := self._end_of(state):
                        return [*trace, end]
        return trace

    def _end_of(self, state: State) -> Deduction | None:
        if all(state.live & it for it in self.all.eating) and all(
            state.live & (at | over) for at, over in zip(self.at, self.over, strict=True)
        ):
            return None
        return next(filter(None, (self._apply(move, state) for move in self._endings)), None)

    def _shortest(self, state: State) -> Proof:
        return min((self._pruned(self._trace(state, moves), state) for moves in self._orders), key=_weight)

    def _needed(self, trace: Proof, is_wanted: Callable[[Deduction], bool]) -> Proof:
        needed: Proof = []
        premises = 0
        for deduction in reversed(trace):
            if is_wanted(deduction) or deduction.crossed & premises or deduction.move.idea is Idea.WALK:
                needed.append(deduction)
                premises |= deduction.premises
        return needed[::-1]

    def _pruned(self, trace: Proof, state: State) -> Proof:
        """Without any deduction that the end can do without."""
        proof = self._needed(trace, lambda deduction: deduction.is_end)
        while True:
            moves = [deduction.move for deduction in proof]
            shorter = (self.replay(moves[:at] + moves[at + 1 :], state) for at in range(len(moves)))
            if not (valid := [it for it in shorter if it and it[-1].is_end]):
                return self.replay(moves, state)
            proof = min(valid, key=_weight)

    def _best_supposition(self, state: State) -> Deduction | None:
        """The one whose failure settles most, and of those the earliest."""
        refuted = [it for it in members(state.live) if self.walk.is_refuted(state.live, it)]
        if not refuted:
            return None
        best = min(
            refuted, key=lambda it: (self.walk.settle(state.live ^ 1 << it).bit_count(), self.step_of(it))
        )
        refutation = tuple(deduction.move for deduction in self._shortest(self.taking(state, best)))
        return self._apply(Move(Idea.SUPPOSE, self.step_of(best), best, refutation), state)

    def _apply(self, move: Move, state: State) -> Deduction | None:
        (idea, step, subject, _), live = move, state.live
        if idea is Idea.WALK:
            return self._walk(move, state)
        if idea is Idea.SUPPOSE:
            return self._suppose(move, state)
        if idea is Idea.OUT_OF_REACH or idea is Idea.BLOCKED:
            premises = self.at[step] | self.over[step] if step else self.all.eating[subject]
            return None if live & premises else Deduction(move, state, state, premises, is_end=True)
        if not (found := self._crossing(move, live)) or not found[0] & live:
            return None
        after = state._replace(live=live & ~found[0])
        if idea in (Idea.ONLY_STOP, Idea.SURE_BITE) and (own := after.live & self.at[step]).bit_count() == 1:
            after, premises = self.taking(after, own.bit_length() - 1), self.at[step] & ~live
            if idea is Idea.ONLY_STOP:
                premises &= self.all.eating[subject]
            return Deduction(move, state, after, found[1] | premises)
        return Deduction(move, state, after, found[1])

    def _crossing(self, move: Move, live: int) -> tuple[int, int] | None:
        """What a rule crosses off, and its premises. None if it does not apply."""
        idea, step, subject, _ = move
        here = self.at[step]
        if idea is Idea.DEAD_END:
            return None if live & here else (self.landing[step], here)
        if idea is Idea.UNREACHABLE:
            return None if live & self.landing[step] else (here, self.landing[step])
        if idea is Idea.ONLY_STOP:
            eaters = self.all.eating[subject]
            applies = live & eaters and not live & eaters & ~here
            return (here & ~eaters | self.over[step], eaters & ~here) if applies else None
        if idea is Idea.SURE_BITE:
            if live & self.over[step] or not live & here:
                return None
            elsewhere = 0
            for insect in members(self.surely_eaten(step, live)):
                elsewhere |= self.all.eating[insect] & ~here
            return elsewhere, self.over[step] | here & ~live
        leavers = premises = 0
        for insect in members(self.surely_there(step, subject, live)):
            leavers |= next(view.leavers for view in self.all.views[insect] if view.eaters & here)
            premises |= self.earlier_eaters(step, insect)
        return leavers, premises

    def surely_eaten(self, step: int, live: int) -> int:
        insects = self.all.board.full
        for candidate in members(live & self.at[step]):
            insects &= self.all.bites[candidate][1]
        return insects

    def surely_there(self, step: int, group: int, live: int) -> int:
        return sum(1 << insect for insect in members(group) if not live & self.earlier_eaters(step, insect))

    def _walk(self, move: Move, state: State) -> Deduction | None:
        after, premises = state, 0
        while after.step < self.length:
            legal = self.legal(after.step, after.eaten)
            premises |= legal & ~after.live
            if (options := after.live & legal).bit_count() > 1:
                after = after._replace(live=after.live & ~self.at[after.step] | options)
                return Deduction(move, state, after, premises) if after.step > state.step else None
            if not options:
                break
            candidate = options.bit_length() - 1
            eaten = self.all.bites[candidate][1]
            after = State(
                self.taking(after, candidate).live, after.step + eaten.bit_count(), after.eaten | eaten
            )
        return Deduction(move, state, after, premises, is_end=True)

    def _suppose(self, move: Move, state: State) -> Deduction | None:
        if not state.live >> move.subject & 1:
            return None
        within = self.replay(move.refutation, self.taking(state, move.subject))
        if not (within and within[-1].is_end) or within[-1].after.step == self.length:
            return None
        premises = 0
        for deduction in within:
            premises |= deduction.premises
        return Deduction(
            move, state, state._replace(live=state.live ^ 1 << move.subject), premises, False, within
        )


def _weight(proof: Proof) -> tuple[int, int]:
    """Fewer steps first, and then less to remember."""
    steps = sum(1 + len(deduction.within) for deduction in proof)
    return steps, sum(deduction.premises.bit_count() for deduction in proof)
