"""The single values of a draft, understood, with a problem for each that cannot be."""

import re
from collections.abc import Mapping
from functools import partial

from kameleo_cards.catalogue.cells import read_bites
from kameleo_cards.catalogue.drafts import CardDraft, Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import check_printed
from kameleo_cards.catalogue.schema import chapter_pattern
from kameleo_cards.lettering.fonts import Typeface
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.rules.solo import IllegalMove, Position, Solution, SolutionError
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted, suggestion
from kameleo_cards.wording.typed_names import read_stop


def read_printed(entry: Entry | None, what: str, typeface: Typeface, log: Log) -> str | None:
    text = check_printed(*entry, what, typeface, log) if entry else ""
    return text or None


def read_level(entry: Entry | None, log: Log) -> Level | None:
    if entry:
        try:
            return Level(entry.text.strip().lower())
        except ValueError:
            mistake = f"unknown level {quoted(entry.text)}{suggestion(entry.text, Level)}"
            log.error(Code.UNKNOWN_LEVEL, entry.place, f"{mistake}: use {listed(Level)}")
    return None


def read_chapter(entry: Entry | None, log: Log) -> Chapter | None:
    """By its number, as in 2 or Chapter 2, or by its English name."""
    if entry is None:
        return None
    for chapter in Chapter:
        if re.fullmatch(chapter_pattern(chapter), entry.text.strip()):
            return chapter
    log.error(
        Code.UNKNOWN_CHAPTER,
        entry.place,
        f"there is no chapter {quoted(entry.text)}: use 1 to {len(Chapter)}",
    )
    return None


def read_given_start(entry: Entry | None, grid: Grid | None, log: Log) -> Stop | None:
    if entry is None:
        return None
    try:
        start = read_stop(entry.text)
        return Position.start(grid, start).stop if grid else start
    except (NotationError, IllegalMove) as error:
        log.error(Code.GIVEN_START, entry.place, str(error))
        return None


def read_solution(
    card: CardDraft, grid: Grid | None, given_start: Stop | None, theme_names: Mapping[str, Kind]
) -> Solution | None:
    """A solution that names no start begins at the given one."""
    start_entry = card.start or card.given_start
    start = _read_start(card.start, card.log) if card.start else given_start
    bites = None
    if card.eat:
        bites = card.log.once(("eat", card.eat), partial(read_bites, card.eat, theme_names, card.log))
    if not (grid and start and start_entry and card.eat) or bites is None:
        return None
    if given_start not in (None, start):
        message = (
            f"the solution starts at {start}, but the card gives {given_start}: change one, or remove it"
        )
        card.log.error(Code.SOLUTION_START, start_entry.place, message)
        return None
    solution = Solution(start, tuple(kind for kind, _ in bites))
    try:
        solution.replay(grid)
    except SolutionError as error:
        places = [place for _, place in bites] or [card.eat.place]
        place = start_entry.place if error.bite is None else places[error.bite]
        card.log.error(error.code, place, f"{error}. Mend the solution, or remove it to have one found")
    return solution


def _read_start(entry: Entry, log: Log) -> Stop | None:
    try:
        return read_stop(entry.text)
    except NotationError as error:
        log.error(Code.SOLUTION_START, entry.place, str(error))
        return None
