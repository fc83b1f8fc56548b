"""A short chain of single deductions that settles one start.

The deductions are the four rules, taken one stop or one insect at a time, and with what any player sees
for free: once a bite is certain, whatever clashes with it is crossed off. They reach just what the rules do.

For example, start at top 2 of this grid. With seven insects, the places 0 to 6 run from there to bottom 4:

          0 1 2
        F F C .  3
        . . . A  4
        F C A .  5
              6

Places 0 and 1 face no two of a kind, so no bite jumps over place 2, where the ant must be eaten. None jumps
over place 6 either, and that ant is all that it faces. So the start is ruled out:

>>> from kameleo_cards.puzzles.reasoning.four_rules import walks
>>> from kameleo_cards.rules.grid import Grid
>>> top_1, top_2, *others = walks(Grid(("FFC.", "...A", "FCA.")))
>>> [(deduction.move.idea.name, deduction.move.place) for deduction in Prover(top_2).prove(0)]
[('SURE_BITE', 2), ('BLOCKED', 6)]

The prover makes every deduction that it can (a *trace*), and then drops those that the end can do without.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kameleo_cards.puzzles.reasoning.four_rules import Walk, members


class Idea(Enum):
    WALK = auto()
    """Make the next bites, for as long as there is no choice."""
    ONLY_STOP = auto()
    """An insect can be eaten at one place only, so the bite there takes it."""
    SURE_BITE = auto()
    """No bite jumps over a place, so what every bite there takes is eaten nowhere else."""
    TOGETHER = auto()
    """Insects that cannot have been eaten earlier are taken by any bite of their kind."""
    DEAD_END = auto()
    """No bite is left at a place, so none may land on it."""
    UNREACHABLE = auto()
    """No bite lands on a place, so none is made there."""
    SUPPOSE = auto()
    """A bite is crossed off because making it leads to a contradiction."""
    OUT_OF_REACH = auto()
    """No bite that is left eats some insect, so the start is ruled out."""
    BLOCKED = auto()
    """No bite is left at a place, and none jumps over it, so the start is ruled out."""


class Move(NamedTuple):
    """An idea to try at a place. Where it has an effect, it makes a Deduction."""

    idea: Idea
    place: int = 0
    subject: int = 0
    """An insect, a group of them, or the candidate that is supposed."""
    refutation: tuple["Move", ...] = ()


class State(NamedTuple):
    live: int
    place: int = 0
    """How far the walk is known for certain, and what it has eaten by then."""
    eaten: int = 0
    promised: int = 0
    """The set of places at which a deduction has said that you must stop and eat."""


class Deduction(NamedTuple):
    move: Move
    before: State
    after: State
    premises: int
    """The candidates that had to be crossed off first."""
    is_end: bool = False
    """Whether it settles the start, as won or as ruled out."""
    within: Sequence["Deduction"] = ()
    """For a supposition, the proof that refutes it."""

    @property
    def crossed(self) -> int:
        return self.before.live & ~self.after.live


Proof = list[Deduction]

# A short proof is sought in each of these orders.
_ORDERS: tuple[Callable[[Move], tuple[int, int]], ...] = (
    lambda move: (move.idea.value, move.place),
    lambda move: (move.place, move.idea.value),
    lambda move: (move.idea is not Idea.WALK, -move.place),
    lambda move: (move.idea not in (Idea.WALK, Idea.TOGETHER), move.idea.value),
)


class Prover:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.all = walk.candidates
        self.length = len(walk.stops)
        # The candidates that bite at each place, that jump over it, and that land on it.
        self.at = [self.all.at[stop] & walk.everything for stop in walk.stops]
        self.over = [self.all.jumping_over[stop] & walk.everything for stop in walk.stops]
        self.landing = [0] * (self.length + 1)
        for _, onto, bites in walk.hops:
            self.landing[onto] |= bites
        self.opening = State(walk.everything & ~self._illegal(0, 0))
        moves = list(self._moves())
        self._orders = [sorted(moves, key=order) for order in _ORDERS]
        self._endings = [Move(Idea.OUT_OF_REACH, subject=insect) for insect in range(self.length)]
        self._endings += [Move(Idea.BLOCKED, place) for place in range(1, self.length)]

    def prove(self, most_suppositions: int) -> Proof:
        """A proof that settles the start or, where none is found, the deductions that make a bite sure."""
        trace = self._trace(self.opening, self._orders[0])
        if _settles(trace):
            return self._shortest(self.opening)
        certain = _needed(trace, lambda deduction: deduction.move.idea in (Idea.ONLY_STOP, Idea.SURE_BITE))
        for _ in range(most_suppositions):
            supposition = self._best_supposition(trace[-1].after if trace else self.opening)
            if not supposition:
                break
            trace += [supposition, *self._trace(supposition.after, self._orders[0])]
            if _settles(trace):
                return self._pruned(trace, self.opening)
        return self.replay(certain, self.opening)

    def replay(self, moves: Sequence[Move], state: State) -> Proof:
        """The deductions that these moves make, up to the first that settles the start.

        After a contradiction, the only move that is left to make is to point it out.
        """
        proof = []
        for move in moves:
            if deduction := self._contradiction(state) or self._apply(move, state):
                proof.append(deduction)
                state = deduction.after
                if deduction.is_end:
                    break
        return proof

    def borrow(self, proof: Proof, start: int) -> Proof | None:
        """Another start's proof, about the same stops and insects, if it holds here too."""
        moves = []
        for deduction in proof:
            move = deduction.move
            if move.idea not in (Idea.WALK, Idea.OUT_OF_REACH):
                move = move._replace(place=(move.place + start - self.walk.start) % self.all.stops)
            moves.append(move)
        if not set(moves) <= {*self._orders[0], *self._endings}:
            return None
        borrowed = self.replay(moves, self.opening)
        return borrowed if _settles(borrowed) else None

    def place_of(self, candidate: int) -> int:
        return (self.all.stop_of[candidate] - self.walk.start) % self.all.stops

    def taking(self, state: State, candidate: int) -> State:
        """The state once this bite is taken as made, and all that clashes with it is crossed off."""
        place = self.place_of(candidate)
        eaten = self.all.insects_of[candidate]
        clashing = self.over[place]
        for passed in range(place, place + eaten.bit_count()):
            clashing |= self.at[passed]
        for insect in members(eaten):
            clashing |= self.all.eating[insect]
        return state._replace(
            live=state.live & ~clashing | 1 << candidate, promised=state.promised | 1 << place
        )

    def legal(self, place: int, eaten: int) -> int:
        """The candidates at a place that take all that is left of their kind, once `eaten` are gone."""
        return self.at[place] & ~self._illegal(place, eaten)

    def earlier_eaters(self, place: int, insect: int) -> int:
        return self.all.eating[insect] & sum(self.at[:place])

    def _illegal(self, place: int, eaten: int) -> int:
        groups = {group & ~eaten for _, group in self.all.board.groups[self.walk.stops[place]]}
        return sum(1 << bite for bite in members(self.at[place]) if self.all.insects_of[bite] not in groups)

    def _moves(self) -> Iterator[Move]:
        yield Move(Idea.WALK)
        for place, stop in enumerate(self.walk.stops):
            for _, group in self.all.board.groups[stop]:
                yield from (Move(Idea.ONLY_STOP, place, insect) for insect in members(group))
                if place and group.bit_count() > 1:
                    yield Move(Idea.TOGETHER, place, group)
            yield Move(Idea.SURE_BITE, place)
            if place:
                yield from (Move(idea, place) for idea in (Idea.DEAD_END, Idea.UNREACHABLE))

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

    def _contradiction(self, state: State) -> Deduction | None:
        """The end of the proof, if no bite is left where the chameleon is, or where it must stop."""
        if not state.live & self.at[state.place]:
            return self._walk(Move(Idea.WALK), state)
        for place in members(state.promised):
            if not state.live & self.at[place]:
                return self._apply(Move(Idea.BLOCKED, place), state)
        return None

    def _end_of(self, state: State) -> Deduction | None:
        if contradiction := self._contradiction(state):
            return contradiction
        can_eat_all = all(state.live & eaters for eaters in self.all.eating)
        if can_eat_all and all(state.live & (at | over) for at, over in zip(self.at, self.over, strict=True)):
            return None
        return next(filter(None, (self._apply(move, state) for move in self._endings)), None)

    def _shortest(self, state: State) -> Proof:
        return min((self._pruned(self._trace(state, moves), state) for moves in self._orders), key=_weight)

    def _pruned(self, trace: Proof, state: State) -> Proof:
        """The trace without any deduction that it can do without and still settle the start."""
        moves = _needed(trace, lambda deduction: deduction.is_end)
        while True:
            shorter = (self.replay(moves[:at] + moves[at + 1 :], state) for at in range(len(moves)))
            best = min(filter(_settles, shorter), key=_weight, default=None)
            if best is None:
                return self.replay(moves, state)
            moves = [deduction.move for deduction in best]

    def _best_supposition(self, state: State) -> Deduction | None:
        """The supposition whose failure settles most, and of those the earliest."""

        def undecided_without(candidate: int) -> tuple[int, int]:
            return self.walk.settle(state.live ^ 1 << candidate).bit_count(), self.place_of(candidate)

        refuted = [bite for bite in members(state.live) if self.walk.is_refuted(state.live, bite)]
        if not refuted:
            return None
        best = min(refuted, key=undecided_without)
        refutation = tuple(deduction.move for deduction in self._shortest(self.taking(state, best)))
        return self._suppose(Move(Idea.SUPPOSE, self.place_of(best), best, refutation), state)

    def _apply(self, move: Move, state: State) -> Deduction | None:
        idea, place, subject, _ = move
        live = state.live
        if idea is Idea.WALK:
            return self._walk(move, state)
        if idea is Idea.SUPPOSE:
            return self._suppose(move, state)
        if idea is Idea.OUT_OF_REACH or idea is Idea.BLOCKED:
            premises = (self.at[place] | self.over[place]) if place else self.all.eating[subject]
            return None if live & premises else Deduction(move, state, state, premises, is_end=True)
        crossed, premises = self._crossing(move, live)
        if not crossed & live:
            return None
        after = state._replace(live=live & ~crossed)
        if idea not in (Idea.ONLY_STOP, Idea.SURE_BITE):
            return Deduction(move, state, after, premises)
        after = after._replace(promised=after.promised | 1 << place)
        left_here = after.live & self.at[place]
        if left_here.bit_count() == 1:
            after = self.taking(after, left_here.bit_length() - 1)
            gone = self.at[place] & ~live
            premises |= (gone & self.all.eating[subject]) if idea is Idea.ONLY_STOP else gone
        return Deduction(move, state, after, premises)

    def _crossing(self, move: Move, live: int) -> tuple[int, int]:
        """What a rule crosses off, and its premises. Both are empty if it does not apply."""
        idea, place, subject, _ = move
        here = self.at[place]
        if idea is Idea.DEAD_END:
            return (0, 0) if live & here else (self.landing[place], here)
        if idea is Idea.UNREACHABLE:
            return (0, 0) if live & self.landing[place] else (here, self.landing[place])
        if idea is Idea.ONLY_STOP:
            eaters = self.all.eating[subject]
            applies = live & eaters and not live & eaters & ~here
            return (here & ~eaters | self.over[place], eaters & ~here) if applies else (0, 0)
        if idea is Idea.SURE_BITE:
            if live & self.over[place] or not live & here:
                return 0, 0
            elsewhere = 0
            for insect in members(self.surely_eaten(place, live)):
                elsewhere |= self.all.eating[insect] & ~here
            return elsewhere, self.over[place] | here & ~live
        leavers = premises = 0
        for insect in members(self.surely_there(place, subject, live)):
            leavers |= next(view.leavers for view in self.all.views[insect] if view.eaters & here)
            premises |= self.earlier_eaters(place, insect)
        return leavers, premises

    def surely_eaten(self, place: int, live: int) -> int:
        """The insects that every live candidate at this place eats."""
        insects = self.all.board.full
        for candidate in members(live & self.at[place]):
            insects &= self.all.insects_of[candidate]
        return insects

    def surely_there(self, place: int, group: int, live: int) -> int:
        """The insects of a group that no live candidate eats before this place."""
        return sum(1 << insect for insect in members(group) if not live & self.earlier_eaters(place, insect))

    def _walk(self, move: Move, state: State) -> Deduction | None:
        after = state
        premises = 0
        while after.place < self.length:
            legal = self.legal(after.place, after.eaten)
            premises |= legal & ~after.live
            options = after.live & legal
            if options.bit_count() > 1:
                after = after._replace(live=after.live & ~self.at[after.place] | options)
                return Deduction(move, state, after, premises) if after.place > state.place else None
            if not options:
                break
            candidate = options.bit_length() - 1
            eaten = self.all.insects_of[candidate]
            live = self.taking(after, candidate).live
            after = State(live, after.place + eaten.bit_count(), after.eaten | eaten, after.promised)
        return Deduction(move, state, after, premises, is_end=True)

    def _suppose(self, move: Move, state: State) -> Deduction | None:
        if not state.live >> move.subject & 1:
            return None
        within = self.replay(move.refutation, self.taking(state, move.subject))
        if not _settles(within) or within[-1].after.place == self.length:
            return None
        premises = 0
        for deduction in within:
            premises |= deduction.premises
        after = state._replace(live=state.live ^ 1 << move.subject)
        return Deduction(move, state, after, premises, within=within)


def _settles(proof: Proof) -> bool:
    return bool(proof) and proof[-1].is_end


def _needed(trace: Proof, is_wanted: Callable[[Deduction], bool]) -> list[Move]:
    """The moves of the wanted deductions, of those that they rest on, and of every walk."""
    needed = []
    premises = 0
    for deduction in reversed(trace):
        if is_wanted(deduction) or deduction.crossed & premises or deduction.move.idea is Idea.WALK:
            needed.append(deduction.move)
            premises |= deduction.premises
    return needed[::-1]


def _weight(proof: Proof) -> tuple[int, int]:
    """A lighter proof has fewer steps to tell, and then less to remember."""
    steps = sum(1 + len(deduction.within) for deduction in proof)
    return steps, sum(deduction.premises.bit_count() for deduction in proof)
