"""What the generator is asked for, where it should look, and what is known not to exist."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.search import Pattern
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import LONGEST_LINE, MOST_INSECTS, SHORTEST_LINE, Shape
from kameleo_cards.support.errors import Gathered, KameleoError, OptionError, named
from kameleo_cards.support.text import counted, listed

_Group = TypeVar("_Group", Level, Chapter)

_ALL_SHAPES = tuple(
    Shape(rows, columns)
    for rows in range(SHORTEST_LINE, LONGEST_LINE + 1)
    for columns in range(rows, LONGEST_LINE + 1)
)

# From an exhaustive count of the box's full grids: no varied deck has more cards than this.
# None of them is expert or has only one solution.
_MOST_ON_FULL_GRID = {
    Shape(3, 3): {Level.EASY: 2227, Level.MEDIUM: 0, Level.HARD: 0},
    Shape(3, 4): {Level.EASY: 141_040, Level.MEDIUM: 2617, Level.HARD: 9},
    Shape(4, 4): {Level.EASY: 657_957, Level.MEDIUM: 4342, Level.HARD: 168},
}
# From an exhaustive count of the shapes with up to nine cells, with any gaps and from every start.
_TOO_SMALL = {
    Chapter.LEAVE_NOBODY_BEHIND: (Shape(2, 2), Shape(2, 3)),
    Chapter.SAVE_A_BITE: (Shape(2, 2),),
    Chapter.ONE_MEAL_TWO_STOPS: (Shape(2, 2),),
    Chapter.FIND_THE_START: (Shape(2, 2), Shape(2, 3), Shape(2, 4), Shape(3, 3)),
}


class ImpossibleRequest(KameleoError):
    """The cards asked for do not exist, or could not be found."""


@dataclass(frozen=True, slots=True)
class Brief:
    count: int = 60
    levels: tuple[Level, ...] = ()
    sizes: tuple[Shape, ...] = ()
    gaps: int | None = None
    unique: bool = False
    seed: int = 0
    reasoned: bool = False
    chapters: tuple[Chapter, ...] = ()
    """If any are named, the count is shared among them and not among levels."""

    def __post_init__(self) -> None:
        for size in self.sizes:
            if Shape(*sorted(size)) not in _ALL_SHAPES:
                raise OptionError(
                    f"there is no {size} grid: rows and columns go from {SHORTEST_LINE} to {LONGEST_LINE}",
                    option="size",
                )

    @property
    def quotas(self) -> dict[Level, int]:
        return _shared(self.count, [level for level in Level if level in (self.levels or self._usual_levels)])

    @property
    def chapter_quotas(self) -> dict[Chapter, int]:
        return _shared(self.count, sorted(set(self.chapters)))

    def check_possible(self) -> None:
        """Refuse at once what is known to be impossible."""
        wrong = Gathered()
        if self.gaps is not None:
            with wrong.step():
                self._check_gaps(self.gaps)
        wrong.errors += self._chapter_clashes() if self.chapters else self._level_clashes()
        wrong.raise_any()  # a shortfall would only repeat these
        if self.chapters:
            self._check_chapters()
        else:
            self._check_levels()

    def _chapter_clashes(self) -> Iterator[KameleoError]:
        for option, is_given in (("level", self.levels), ("reasoned", self.reasoned)):
            if is_given:
                yield OptionError(
                    f"{named('chapter')} grades its cards by their traps, so it does not go with "
                    f"{named(option)}: leave one of them out",
                    option=option,
                )
        if self.count < len(set(self.chapters)):
            yield OptionError(
                f"{len(set(self.chapters))} chapters need a card each: choose a higher {named('count')}"
            )

    def _level_clashes(self) -> Iterator[KameleoError]:
        if self._single and Level.EASY in self.quotas:
            yield ImpossibleRequest(
                "no easy card has only one solution (guessing its one start is already too unlikely): "
                f"drop {named(self._single)}, or ask for another {named('level')}"
            )

    def _check_chapters(self) -> None:
        for chapter in self.chapter_quotas:
            if not self.patterns_for(chapter):
                raise self.chapter_shortfall(chapter, 0, "none exists on so small a grid")

    def _check_levels(self) -> None:
        for level, quota in self.quotas.items():
            most = sum(self._most_cards(pattern, level) for pattern in self._patterns())
            if most < quota:
                verdict = f"at most {most:,} exist that are not near copies" if most else "none exists"
                raise self.shortfall(level, most, verdict)

    def hunting_grounds(self, level: Level) -> list[list[Pattern]]:
        """The patterns to try first, and then all that the request allows."""
        allowed = [pattern for pattern in self._patterns() if self._most_cards(pattern, level)]
        if self.reasoned:
            grounds = tuning.REASONED_GROUNDS[level]
            likeliest = [pattern for pattern in allowed if pattern.insects in grounds.get(pattern.shape, ())]
            if likeliest:
                return [likeliest, allowed]
        density = (tuning.UNIQUE_DENSITY if self._single else tuning.DENSITY).get(level, 1.0)
        suitable = []
        for shape in self._shapes() or (tuning.BOX_SHAPES if density == 1 else tuning.ROOMY_SHAPES):
            if options := [pattern for pattern in allowed if pattern.shape == shape]:
                nearest = min(options, key=lambda option: abs(option.insects - density * option.shape.area))
                suitable.append(nearest)
        if not self.sizes and self.gaps is None and density == 1:
            suitable = [pattern for pattern in suitable if not pattern.gaps]
        return [suitable, allowed] if suitable and suitable != allowed else [allowed]

    def patterns_for(self, chapter: Chapter) -> list[Pattern]:
        return [pattern for pattern in self._patterns() if pattern.shape not in _TOO_SMALL.get(chapter, ())]

    def chapter_shortfall(self, chapter: Chapter, available: int, verdict: str) -> ImpossibleRequest:
        wanted = f"{counted(self.chapter_quotas[chapter], 'card')} of chapter {chapter}"
        limits, cures = self._limits("chapter", available)
        message = f"cannot make {wanted}{limits}: {verdict}. Try {listed(cures)}"
        return ImpossibleRequest(message, option=self._at_fault("chapter", available))

    def shortfall(self, level: Level, available: int, verdict: str) -> ImpossibleRequest:
        limits, cures = self._limits("level", available)
        wanted = counted(self.quotas[level], f"{level} card") + limits
        if self._single:
            wanted += f" {'with' if self.gaps is None else 'and'} only one solution"
            if self.reasoned:
                wanted += ", found without a guess"
            cures.append(f"leaving out {named(self._single)}")
        message = f"cannot make {wanted}: {verdict}. Try {listed(cures)}"
        return ImpossibleRequest(message, option=self._at_fault("level", available))

    def _at_fault(self, option: str, available: int) -> str:
        """The count if there are some such cards, or else the narrowest limit, or else `option`."""
        if available:
            return "count"
        if self.gaps is not None and not self._is_too_small():
            return "gaps"
        return "size" if self.sizes else option

    def _is_too_small(self) -> bool:
        """Whether some chapter has no card of these sizes, whatever the gaps."""
        any_gaps = replace(self, gaps=None)
        return not all(map(any_gaps.patterns_for, self.chapters))

    def _limits(self, option: str, available: int) -> tuple[str, list[str]]:
        """The size and gaps asked for, in words, and what could be relaxed, with `option` among it."""
        limits = ""
        cures = [f"a lower {named('count')}"] if available else []
        cures.append(f"another {named(option)}")
        if self.sizes:
            limits += f" of size {listed(self._shapes())}"
            cures.append(f"a larger {named('size')}")
        if self.gaps is not None:
            limits += f" with {counted(self.gaps, 'gap')}"
            cures.append(f"leaving out {named('gaps')}")
        return limits, cures

    @property
    def _usual_levels(self) -> tuple[Level, ...]:
        if self.reasoned:
            return tuple(tuning.REASONED_GROUNDS)
        return (Level.HARD, Level.EXPERT) if self.unique else (Level.EASY, Level.MEDIUM, Level.HARD)

    @property
    def _single(self) -> str:
        """The option that asks for a single solution, if one does."""
        if self.reasoned:
            return "reasoned"
        return "unique" if self.unique else ""

    def _shapes(self) -> tuple[Shape, ...]:
        return tuple(sorted({Shape(*sorted(size)) for size in self.sizes}))

    def _patterns(self) -> list[Pattern]:
        return [
            Pattern(shape, gaps)
            for shape in self._shapes() or _ALL_SHAPES
            for gaps in _possible_gaps(shape)
            if self.gaps in (None, gaps)
        ]

    def _most_cards(self, pattern: Pattern, level: Level) -> int:
        if pattern.gaps or pattern.shape not in _MOST_ON_FULL_GRID:
            return self.count
        return 0 if self._single else _MOST_ON_FULL_GRID[pattern.shape].get(level, 0)

    def _check_gaps(self, gaps: int) -> None:
        if not self.sizes and self._patterns():
            return
        for shape in self._shapes() or [max(_ALL_SHAPES)]:
            possible = _possible_gaps(shape)
            if gaps not in possible:
                raise ImpossibleRequest(
                    f"a {shape} grid takes {possible[0]} to {possible[-1]} gaps, not {gaps} (there are "
                    f"{MOST_INSECTS} insects, and each line needs one): "
                    f"change {named('gaps')} or {named('size')}"
                )


def _shared(count: int, groups: Sequence[_Group]) -> dict[_Group, int]:
    """Evenly. Cards left over go to the first groups, which are the easier ones."""
    share, extra = divmod(count, len(groups))
    quotas = {group: share + (index < extra) for index, group in enumerate(groups)}
    return {group: quota for group, quota in quotas.items() if quota}


def _possible_gaps(shape: Shape) -> range:
    return range(max(0, shape.area - MOST_INSECTS), shape.area - max(shape) + 1)
