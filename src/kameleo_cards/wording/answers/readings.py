"""An answer as people type it, and every way in which it can be read.

'a beetle' is one bite or two, 'CC' is a bite of two or two bites, and in '1 beetle 2 ant' the numbers count
either insects or bites. Most writers keep to one habit, so each doubt is settled once for the whole answer.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from kameleo_cards.rules.grid import TOKENS_PER_KIND, Kind, Stop
from kameleo_cards.rules.notation import NotationError, doubtful_names, sure_names
from kameleo_cards.support.text import quoted
from kameleo_cards.wording.answers.vocabulary import (
    Distance,
    Insect,
    Number,
    Token,
    is_numbering,
    is_preamble,
    tokens_of,
)
from kameleo_cards.wording.typed_names import find_reversed_stops, find_stops, kind_names, plain, read_stop

_LONGEST_ANSWER = 2000


class MissingStart(NotationError):
    """An answer names no start, and its card gives none."""


class TypedBite(NamedTuple):
    kind: Kind
    insects: int | None = None
    """How many, where the answer says so."""

    def __str__(self) -> str:
        return self.kind.value if self.insects is None else f"{self.kind.value} x{self.insects}"


class Reading(NamedTuple):
    start: Stop
    bites: tuple[TypedBite, ...]
    is_likely: bool = True
    """An unlikely one is worth mentioning only if it wins."""

    def __str__(self) -> str:
        """A form that can be typed back, and has no other reading."""
        return f"{self.start}: {', '.join(map(str, self.bites))}"


class _NumberedBite(NamedTuple):
    """A bite, and the numbers that stand between it and the next."""

    bite: TypedBite
    numbers: tuple[Number, ...] = ()


class _Listing(NamedTuple):
    opening: tuple[Number, ...]
    """The numbers before the first bite."""
    entries: tuple[_NumberedBite, ...]

    @property
    def gaps(self) -> list[tuple[Number, ...]]:
        """The numbers before each bite, and then those after the last."""
        return [self.opening, *(entry.numbers for entry in self.entries)]

    def with_gaps(self, gaps: Sequence[tuple[Number, ...]]) -> "_Listing":
        entries = (_NumberedBite(entry.bite, gap) for entry, gap in zip(self.entries, gaps[1:], strict=True))
        return _Listing(gaps[0], tuple(entries))


def read_answer(text: str, theme_names: Mapping[str, Kind], given_start: Stop | None = None) -> list[Reading]:
    """The readings as a start and bites, the plainest first. Raises NotationError if there is none."""
    line = plain_answer(text)
    splits = _splits_at_stop(line)
    readings = [
        Reading(start, bites, is_likely)
        for start, rest in splits
        for bites, is_likely in _lists_of_bites(rest, theme_names)
    ]
    if given_start and (not splits or _may_open_with_beetles(line)):
        readings += [
            Reading(given_start, bites, is_likely and not splits)
            for bites, is_likely in _lists_of_bites(line, theme_names)
        ]
    elif not splits:
        raise MissingStart(f"{quoted(text)} does not begin with a stop: write it as 'bottom 3: B A C F'")
    if not readings:
        raise _stray_number(text)
    return list(dict.fromkeys(readings))


def read_bites(plain_text: str, theme_names: Mapping[str, Kind]) -> list[tuple[TypedBite, ...]]:
    """At least one reading of a text that has no stop, the plainest first."""
    if readings := [bites for bites, _ in _lists_of_bites(plain_text, theme_names)]:
        return readings
    raise _stray_number(plain_text.strip())


def plain_answer(text: str) -> str:
    line = plain(re.sub(r"[\r\n]+", ", ", text))
    if len(line) > _LONGEST_ANSWER:
        raise NotationError(
            f"the answer is over {_LONGEST_ANSWER:,} characters: give only the stops and the bites"
        )
    return line


def may_be_beetles(stop: re.Match[str]) -> bool:
    """'b2' is both bottom 2 and two beetles."""
    return re.fullmatch(r"b\W*\d+", stop[0]) is not None


def _stray_number(text: str) -> NotationError:
    return NotationError(
        f"in {quoted(text)}, a number belongs to no kind: give each bite one at most, "
        "as in '2 ants' or 'ants x2'"
    )


def _splits_at_stop(line: str) -> list[tuple[Stop, str]]:
    """Either number of '3 bottom 1 beetle' may be the stop's. A colon after the side settles it."""
    stops = [
        found
        for found in (*find_stops(line)[:1], *find_reversed_stops(line)[:1])
        if is_preamble(line[: found.start()])
    ]
    if len(stops) > 1 and line[stops[1].end() :].lstrip().startswith(":"):
        del stops[0]
    return [(read_stop(found[0]), line[found.end() :]) for found in stops]


def _may_open_with_beetles(line: str) -> bool:
    """Whether what looks like a start may be a bite: in 'b2 A' and 'b1 a1', but not in 'b2: A' or 'b1 A'."""
    first = next(iter(find_stops(line)), None)
    if first is None or not may_be_beetles(first):
        return False
    after = line[first.end() :]
    if after.lstrip().startswith(":"):
        return False
    return not first[0].endswith("1") or any(map(str.isdigit, after))


def _lists_of_bites(
    text: str, theme_names: Mapping[str, Kind]
) -> Iterator[tuple[tuple[TypedBite, ...], bool]]:
    """Each reading of the bites, and whether it is likely."""
    yield from _readings(tokens_of(text, kind_names(sure_names(theme_names))))
    if doubtful_names(theme_names):  # a pupil may have copied the name that the sheet prints
        yield from _readings(tokens_of(text, kind_names(theme_names)))


def _readings(tokens: Sequence[Token]) -> Iterator[tuple[tuple[TypedBite, ...], bool]]:
    for has_articles, joins_letters in product((True, False), (False, True)):
        listing = _listing(tokens, has_articles, joins_letters)
        for counted in (*_without_numbering(listing), listing):
            for counts_follow in (False, True):
                bites = _with_counts(counted, counts_follow)
                if bites is None or (counts_follow and _is_stray_one(counted, bites)):
                    continue
                is_possible = all((bite.insects or 0) <= TOKENS_PER_KIND for bite in bites)
                yield bites, is_possible and (not counts_follow or _has_brackets(counted))
        for bites in _in_numbered_order(listing):
            yield bites, len(bites) > 2  # '2 ants 1 fly' is rather a pair of counts
        if bites := _in_mixed_habits(listing):
            yield bites, False


def _listing(tokens: Sequence[Token], has_articles: bool, joins_letters: bool) -> _Listing:
    """With `has_articles`, 'a beetle' is one bite, and with `joins_letters`, so is 'CC'."""
    opening: list[Number] = []
    entries: list[_NumberedBite] = []
    for token in tokens:
        if not isinstance(token, Insect):
            if entries:
                entries[-1] = _NumberedBite(entries[-1].bite, (*entries[-1].numbers, token))
            else:
                opening.append(token)
        elif token.repeats_letter and joins_letters:
            entries[-1] = _NumberedBite(TypedBite(token.kind, (entries[-1].bite.insects or 1) + 1))
        elif not (token.may_be_article and has_articles):
            entries.append(_NumberedBite(TypedBite(token.kind)))
    return _Listing(tuple(opening), tuple(entries))


def _without_numbering(listing: _Listing) -> Iterator[_Listing]:
    """The listing without numbers that count its bites in order: from 1, or from 2 if the start is 1."""
    for first_gap, first_number, choose in product((0, 1), (1, 2), (min, max)):
        if len(listing.entries) < 2 and (first_gap, first_number) != (0, 1):  # one number is no series
            continue
        gaps = listing.gaps
        for index in range(len(listing.entries)):
            gap = gaps[first_gap + index]
            ordinal = first_number + index
            places = [at for at, number in enumerate(gap) if number.value == ordinal and not number.is_factor]
            if not places:
                break
            place = choose(places)  # a count beside it may be the same number
            gaps[first_gap + index] = gap[:place] + gap[place + 1 :]
        else:
            yield listing.with_gaps(gaps)


def _in_numbered_order(listing: _Listing) -> Iterator[tuple[TypedBite, ...]]:
    """The bites sorted by their numbers, if those are out of order, as when copied off the grid."""
    for first_gap, choose in product((0, 1), (min, max)):
        gaps = listing.gaps
        ordinals = []
        for index in range(first_gap, first_gap + len(listing.entries)):
            gap = gaps[index]
            places = [place for place, number in enumerate(gap) if not number.is_factor]
            if not places:
                break
            place = choose(places)  # the other is a count
            ordinals.append(gap[place].value)
            gaps[index] = gap[:place] + gap[place + 1 :]
        if len(ordinals) < len(listing.entries) or ordinals == sorted(ordinals) or min(ordinals) != 1:
            continue
        for counts_follow in (False, True):
            bites = _with_counts(listing.with_gaps(gaps), counts_follow)
            if bites and is_numbering(ordinals, bites):
                yield _in_order(ordinals, bites)


def _in_order(ordinals: Sequence[int], bites: Sequence[TypedBite]) -> tuple[TypedBite, ...]:
    """The bites, sorted by their ordinals. An ordinal that is written twice is a bite of two insects."""
    ordered = []
    for ordinal, bite in sorted(dict(zip(ordinals, bites, strict=True)).items()):
        times = ordinals.count(ordinal)
        ordered.append(bite if times == 1 else TypedBite(bite.kind, times * (bite.insects or 1)))
    return tuple(ordered)


def _in_mixed_habits(listing: _Listing) -> tuple[TypedBite, ...] | None:
    """As in '(1) B, A, 3: 2 C, 2, F': only some bites are numbered, and a count without an x comes first."""
    gaps = listing.gaps
    for index, gap in enumerate(gaps[:-1]):
        factors_behind = [number for number in gap if number.before is Distance.TIMES]
        ahead = [number for number in gap if number not in factors_behind]
        if ahead and ahead[0].value == index + 1 and (ahead[0].is_bracketed or len(ahead) > 1):
            del ahead[0]
        gaps[index] = (*factors_behind, *(number._replace(before=Distance.PARTED) for number in ahead))
    return _with_counts(listing.with_gaps(gaps), counts_follow=False)


def _with_counts(listing: _Listing, counts_follow: bool) -> tuple[TypedBite, ...] | None:
    """Each number goes to the nearer bite, and `counts_follow` settles a tie. None if one is left over."""
    bites = [entry.bite for entry in listing.entries]
    for following, gap in enumerate(listing.gaps):
        for place, number in enumerate(gap):
            if following in (0, len(bites)):
                looks_back = following > 0
            elif len(gap) > 1:
                looks_back = place == 0
            else:
                looks_back = counts_follow if number.before == number.after else number.before < number.after
            owner = following - 1 if looks_back else following
            if not bites or bites[owner].insects is not None:
                return None
            bites[owner] = TypedBite(bites[owner].kind, number.value)
    return tuple(bites)


def _has_brackets(listing: _Listing) -> bool:
    return any(number.is_bracketed for gap in listing.gaps for number in gap)


def _is_stray_one(listing: _Listing, bites: Sequence[TypedBite]) -> bool:
    """Whoever writes a bare 1 after a kind counts every bite, so the 1 of 'B A 1 C F' is not the ant's."""
    numbers = [number for gap in listing.gaps for number in gap]
    is_lone_one = [number.value for number in numbers] == [1] and not numbers[0].is_bracketed
    return is_lone_one and any(bite.insects is None for bite in bites)
