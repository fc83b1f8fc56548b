"""An answer that names the stops in order, with or without the bites, as pupils number them on a sheet.

The chief doubt is that 'b2' is both bottom 2 and two beetles. It is settled once for the whole answer,
and by how that is written where possible: a miscounted stop often gets further when it is misread as a bite.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from kameleo_cards.rules.grid import Kind, Stop
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.wording.answers.readings import TypedBite, may_be_beetles, plain_answer, read_bites
from kameleo_cards.wording.typed_names import find_reversed_stops, find_stops, read_stop

Bites = tuple[TypedBite, ...]

_LAST_NUMBER = re.compile(r"(?<![\dx×*])(?<![x×*] )(\d+)(?:st|nd|rd|th)?\W*$")
_FIRST_NUMBER = re.compile(r"^\W*(\d+)(?:st|nd|rd|th)?")
_LAST_LABEL = re.compile(r"(?<![\d(\[x×*])(?<![x×*] )\d+ ?[.)] ?$")
_COUNTED_LETTER = re.compile(r"\b[acf]\d")
_SMALL_B_AND_NUMBER = re.compile(r"\bb\W*\d+")
_KIND_LETTERS = re.compile(r"\b[abcf]+(?![^\W\dx])")
_CAPITAL_KIND_LETTERS = re.compile(r"\b[ABCF]+(?![^\W\dx])")


class Visit(NamedTuple):
    stop: Stop
    meanings: tuple[Bites, ...] = ()
    """Each way to read the bites between this stop and the next. A bare stop has none."""

    @property
    def fewest_bites(self) -> int:
        return min(map(len, self.meanings), default=0)

    def __str__(self) -> str:
        if not self.meanings:
            return str(self.stop)
        return f"{self.stop}: {', '.join(map(str, self.meanings[0]))}"


class Route(NamedTuple):
    visits: tuple[Visit, ...]
    is_likely: bool = True
    """An unlikely one is worth mentioning only if it wins."""
    is_clear: bool = False
    """Its stops and bites take turns, and the way that they are written shows which are which."""

    @property
    def takes_turns(self) -> bool:
        """Whether each stop has one bite. The last may have none, as where the chameleon lands."""
        return self.has_single_bites and all(visit.meanings for visit in self.visits[:-1])

    @property
    def has_single_bites(self) -> bool:
        return all(visit.fewest_bites <= 1 for visit in self.visits)

    @property
    def has_no_bites(self) -> bool:
        return not any(visit.meanings for visit in self.visits)

    @property
    def start(self) -> Stop:
        return self.visits[0].stop

    def __str__(self) -> str:
        return ", ".join(map(str, self.visits))


def read_routes(text: str, theme_names: Mapping[str, Kind], given_start: Stop | None) -> list[Route]:
    """Every way to read two stops or more. Raises NotationError if there surely are some, but no reading."""
    line = plain_answer(text)
    routes: list[Route] = []
    errors = []
    for stops in _choices_of_stops(line):
        is_sure = not all(map(may_be_beetles, stops[1:]))
        try:
            found = list(_routes(line, stops, theme_names, given_start))
        except NotationError as error:
            if is_sure:
                errors.append(error)
            continue
        for route in found:
            if route.takes_turns and (is_sure or _bites_look_unlike_stops(text, line, stops)):
                routes.append(route._replace(is_clear=True))
            elif is_sure:
                routes.append(route)
            elif not _skips_some_bites(route):  # the B2 of 'b3 B2 A1' is a wrong count, and no stop
                is_likely = route.is_likely and _is_in_one_style(line, stops, route)
                routes.append(route._replace(is_likely=is_likely))
    if errors and not routes:
        raise errors[0]
    return list(dict.fromkeys(route for route in routes if len(route.visits) > 1))


def _choices_of_stops(line: str) -> Iterator[list[re.Match[str]]]:
    """Those of the matches that are stops, by each habit of writing a b."""
    if found := find_stops(line):
        first, *others = found
        joined = [stop for stop in others if not may_be_beetles(stop) or _is_joined(stop)]
        yield [first, *joined]
        yield [first, *(stop for stop in others if not may_be_beetles(stop))]
        yield _without_counts_after_stops(line, [first, *joined])
        if not _is_joined(first) and _is_initial(first):
            yield found
    if found := find_reversed_stops(line):
        yield found


def _is_joined(stop: re.Match[str]) -> bool:
    return stop[0].isalnum()


def _is_initial(stop: re.Match[str]) -> bool:
    return re.fullmatch(r"[a-z]\W*\d+", stop[0]) is not None


def _without_counts_after_stops(line: str, found: Sequence[re.Match[str]]) -> list[re.Match[str]]:
    """In 'b3 b1 b2 a1', stops and bites take turns."""
    stops = [found[0]]
    for stop in found[1:]:
        follows_a_bite = any(map(str.isalpha, line[stops[-1].end() : stop.start()]))
        if follows_a_bite or not may_be_beetles(stop):
            stops.append(stop)
    return stops


def _bites_look_unlike_stops(text: str, line: str, stops: Sequence[re.Match[str]]) -> bool:
    """Whether the start is an initial too, and the bites are names, or capitals among small letters.

    `text` is the answer as it was typed, and `line` is in lower case.
    """
    if not _is_initial(stops[0]):
        return False
    if not any(map(_KIND_LETTERS.search, _texts_around(line, stops))):
        return True
    has_small_stops = len(_SMALL_B_AND_NUMBER.findall(text)) == sum(map(may_be_beetles, stops))
    return has_small_stops and _CAPITAL_KIND_LETTERS.search(text) is not None


def _texts_around(line: str, stops: Sequence[re.Match[str]]) -> list[str]:
    starts, ends = [stop.start() for stop in stops], [stop.end() for stop in stops]
    return [line[end:start] for end, start in zip([0, *ends], [*starts, None], strict=True)]


def _skips_some_bites(route: Route) -> bool:
    return not route.has_no_bites and not all(visit.meanings for visit in route.visits[:-1])


def _is_in_one_style(line: str, stops: Sequence[re.Match[str]], route: Route) -> bool:
    """Whether each b looks like the start, and like no bite, and has one bite at most."""
    return _is_initial(stops[0]) and route.has_single_bites and not _COUNTED_LETTER.search(line)


def _routes(
    line: str, found: Sequence[re.Match[str]], theme_names: Mapping[str, Kind], given_start: Stop | None
) -> Iterator[Route]:
    ordinals, texts = _without_numbering(_texts_around(line, found))
    opening, *meanings = (_meanings(text, theme_names) for text in texts)
    stops = [read_stop(stop[0]) for stop in found]

    def in_order(bites: Sequence[tuple[Bites, ...]]) -> tuple[Visit, ...]:
        return tuple(visit for _, visit in sorted(zip(ordinals, map(Visit, stops, bites), strict=True)))

    if not opening:
        yield Route(in_order(meanings))
    if given_start and opening:
        yield Route((Visit(given_start, opening), *in_order(meanings)))
    if given_start and not opening and not any(meanings):  # it may just as well be another start
        yield Route((Visit(given_start), *in_order(meanings)), is_likely=False)
    if opening and not meanings[-1]:  # 'beetle at b3, ant at b2'
        yield Route(in_order([opening, *meanings[:-1]]))


def _without_numbering(texts: Sequence[str]) -> tuple[list[int], list[str]]:
    """Each stop's place in the order, and the texts around the stops without the numbers that gave it."""
    if ordinals := _ordinals(_LAST_NUMBER, texts[:-1]):
        return ordinals, [*(_LAST_NUMBER.sub("", text) for text in texts[:-1]), texts[-1]]
    ordinals = _ordinals(_FIRST_NUMBER, texts[1:])
    has_bites = any(character.isalpha() for text in texts[1:] for character in _FIRST_NUMBER.sub("", text))
    if ordinals and (ordinals == sorted(ordinals) or not has_bites):  # or else they count insects
        return ordinals, [texts[0], *(_FIRST_NUMBER.sub("", text) for text in texts[1:])]
    return list(range(len(texts) - 1)), [*(_LAST_LABEL.sub("", text) for text in texts[:-1]), texts[-1]]


def _ordinals(pattern: re.Pattern[str], texts: Sequence[str]) -> list[int]:
    """A number from each text, if they make a series: from 1, or from 2 when the start is left out."""
    numbers = [int(match[1]) for match in map(pattern.search, texts) if match]
    series = (list(range(first, first + len(texts))) for first in (1, 2))
    return numbers if len(numbers) > 1 and sorted(numbers) in series else []


def _meanings(text: str, theme_names: Mapping[str, Kind]) -> tuple[Bites, ...]:
    meanings = read_bites(text, theme_names)
    meanings += [_runs_as_bites(bites) for bites in meanings]
    return tuple(sorted(filter(None, dict.fromkeys(meanings)), key=len))  # a stop has one bite, as a rule


def _runs_as_bites(bites: Bites) -> Bites:
    """Read 'C C' as one bite of two."""
    joined: list[TypedBite] = []
    for bite, group in groupby(bites):
        run = list(group)
        joined += [TypedBite(bite.kind, len(run))] if len(run) > 1 and bite.insects is None else run
    return tuple(joined)
