"""A puzzle's traps and losing starts, and the tries that they take.

This is `signs.py` and `tries.py` again on bit masks, quick enough to search with. A test holds
the two together. A player who knows n signs knows the first n.
"""

from collections.abc import Iterable, Iterator

from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS
from kameleo_cards.puzzles.solving.board import Board, can_win

Spot = tuple[int, int]
"""A position: the insects left, and the stop."""

_OUT_OF_REACH, _EMPTY_STOP, _ONE_MEAL = 1, 2, 3
_NO_SIGN = len(ALL_SIGNS) + 1


class Obstacles:
    """On a grid with several solutions, the traps are those along the first. An unsolvable grid has none."""

    def __init__(self, board: Board, given_start: int | None) -> None:
        self._board, self._winnable = board, board.winnable()
        self._signs_needed: dict[Spot, int] = {}
        self.has_given_start = given_start is not None
        stops = range(len(board.lines)) if given_start is None else [given_start]
        starts = [(board.full, stop) for stop in stops]
        self.winning_starts = list(filter(self._can_win, starts))
        self.losing_starts = [start for start in starts if start not in self.winning_starts]
        self._route: list[Spot] = []
        self.traps: list[Spot] = []
        """The positions that they lead to."""
        if self.winning_starts:
            self._follow(self.winning_starts[0])

    @property
    def choices(self) -> int:
        """How many stops on the way to the win face more than one kind."""
        groups = self._board.groups
        return sum(sum(1 for _, group in groups[stop] if left & group) > 1 for left, stop in self._route)

    def extra_tries(self, signs_known: int, enough: int) -> int:
        """How many more than one each they take, in all. Counting stops once that is over `enough`."""
        return self.extra_tries_of((*self.traps, *self.losing_starts), signs_known, enough)

    def extra_tries_of(self, spots: Iterable[Spot], signs_known: int, enough: int) -> int:
        extra = 0
        for spot in spots:
            extra += self.tries(spot, signs_known, enough - extra + 1) - 1
            if extra > enough:
                break
        return extra

    def tries(self, spot: Spot, signs_known: int, enough: int) -> int:
        """Of a lost position that is not stuck. Counting stops once they are over `enough`."""
        if signs_known and self.signs_needed(spot) <= signs_known:
            return 1
        total = 0
        for after in self.safe_bites(spot):
            total += self.tries(after, signs_known, enough - total)
            if total > enough:
                break
        return max(total, 1)

    def safe_bites(self, spot: Spot) -> Iterator[Spot]:
        """Where the bites lead that are not stuck at once."""
        left, stop = spot
        lines = self._board.lines
        for _, group in self._board.groups[stop]:
            if eaten := left & group:
                rest, onto = left ^ eaten, (stop + eaten.bit_count()) % len(lines)
                if rest & lines[onto] or not rest:
                    yield rest, onto

    def signs_needed(self, spot: Spot) -> int:
        """How many signs a player must know to see one here. More than there are, if none shows."""
        if spot not in self._signs_needed:
            self._signs_needed[spot] = self._first_sign(*spot)
        return self._signs_needed[spot]

    def _first_sign(self, left: int, stop: int) -> int:
        lines, groups = self._board.lines, self._board.groups
        first, reached, longest_jump = _NO_SIGN, 0, 0
        meals: list[int] = []
        for ahead in range(left.bit_count()):
            here = (stop + ahead) % len(lines)
            faced = left & lines[here]
            reached |= faced
            biggest_bite = faced.bit_count()
            if biggest_bite > 1:
                biggest_bite = max([(faced & group).bit_count() for _, group in groups[here]])
            if longest_jump <= ahead:
                if not faced:
                    first = _EMPTY_STOP
                elif any(faced & meal == faced for meal in meals):
                    first = min(first, _ONE_MEAL)
                elif biggest_bite == faced.bit_count():
                    meals.append(faced)
            longest_jump = max(longest_jump, ahead + biggest_bite)
        return first if reached == left else _OUT_OF_REACH

    def _can_win(self, spot: Spot) -> bool:
        left, stop = spot
        return can_win(self._winnable, stop, left)

    def _follow(self, spot: Spot) -> None:
        while options := list(self.safe_bites(spot)):
            self._route.append(spot)
            self.traps += [option for option in options if not self._can_win(option)]
            spot = next(filter(self._can_win, options))
