"""The whole check of a catalogue: have it read, solve it, and compare its cards."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.cells import read_grid
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Entry, Reader, Rows, card_id
from kameleo_cards.catalogue.fields import (
    read_chapter,
    read_given_start,
    read_level,
    read_printed,
    read_solution,
)
from kameleo_cards.catalogue.forms import draft_of
from kameleo_cards.catalogue.language_for_checks import LanguageFinder, bundled_language
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Place, Unreadable
from kameleo_cards.catalogue.readers import reader_for
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import MOST_BYTES, bundled_decks, locate, read_bytes
from kameleo_cards.catalogue.theme_for_checks import ThemeFinder, ThemeForChecks, no_theme
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.obstacles import Obstacles
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.puzzles.solving.disguises import analyse_twins
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.puzzles.solving.solver import Analysis, analyse
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Solution
from kameleo_cards.support.batches import batched
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted, shortened
from kameleo_cards.support.workers import Progress, Workers, no_progress

_GRIDS_PER_TASK = 10
_GRIDS_WORTH_PROCESSES = 40


class _Stated(NamedTuple):
    """A card as far as it was understood, before it is solved."""

    draft: CardDraft
    id: str
    title: str | None
    level: Level | None
    grid: Grid | None
    solution: Solution | None
    given_start: Stop | None
    chapter: Chapter | None

    @property
    def log(self) -> Log:
        return self.draft.log

    @property
    def has_unreadable_start(self) -> bool:
        """Such a card is not known to be any one puzzle, so it is neither compared nor graded."""
        is_stated = self.draft.given_start is not None or self.draft.has_reported_start
        return is_stated and self.given_start is None

    def place_of(self, part: Entry | Rows | None) -> Place:
        return (part or self.draft).place


def check(
    catalogue: str | os.PathLike[str],
    jobs: int = 1,
    progress: Progress = no_progress,
    *,
    data: bytes | None = None,
    reader: Reader | None = None,
    find_theme: ThemeFinder = no_theme,
    find_language: LanguageFinder = bundled_language,
) -> Report:
    """Never raises for anything in the file: every fault becomes a problem in the report.

    With `data`, no file is opened, and `catalogue` is only its name.
    """
    path = locate(catalogue)
    log = Log(str(path))
    opened = None
    draft = DeckDraft()
    try:
        data = read_bytes(path) if data is None else data
        if len(data) > MOST_BYTES:
            message = "the file is larger than 10 MB: split it into several decks"
            raise Unreadable(Code.TOO_LARGE, TOP, message)
        opened = (reader or reader_for(path, data))(data, log)
        draft = opened.draft()
    except Unreadable as fault:
        log.error(fault.code, fault.place, str(fault))
    theme = find_theme(draft.theme, path, log)
    title = read_printed(draft.title, "title", theme.typeface, log)
    language = find_language(draft, path, theme.folder, log)
    stated = [_understand(card, position, theme) for position, card in enumerate(draft.cards, 1)]
    if path not in bundled_decks().values():  # those were not written in any theme's words
        for card in draft.cards:
            theme.warn_of_doubts(card.grid, card.log)
            theme.warn_of_doubts(card.eat, card.log)
    _check_ids(stated)
    _check_twins(stated)
    analyses = _solve([card.grid for card in stated if card.grid], jobs, progress)
    cards = tuple(filter(None, [_finish(card, analyses[card.grid]) for card in stated if card.grid]))
    report = Report(
        path=path,
        line=opened.line if opened else None,
        title=title,
        language=language.code,
        cards=cards,
        problems=tuple(map(theme.retold, log.problems())),
        errors=log.count("error"),
        warnings=log.count("warning"),
        theme=theme.folder,
        notes=log.notes(),
        language_file=language.file,
    )
    return report.also((*theme.problems, *language.problems))


def stated_look(path: Path) -> tuple[str, str]:
    """The theme and the language that a catalogue names, found without checking its cards."""
    try:
        draft = draft_of(path, read_bytes(path)[:MOST_BYTES])
    except Unreadable:
        return "", ""
    theme, language = (entry.text.strip() if entry else "" for entry in (draft.theme, draft.language))
    return theme, language


def _understand(card: CardDraft, position: int, theme: ThemeForChecks) -> _Stated:
    card.grid = theme.in_letters(card.grid)
    card.eat = theme.in_letters(card.eat)
    name = card_id(read_printed(card.id, "id", theme.typeface, card.log), position)
    title = read_printed(card.title, "title", theme.typeface, card.log)
    level = read_level(card.level, card.log)
    grid = None
    if card.grid:
        grid = card.log.once(("grid", card.grid), partial(read_grid, card.grid, theme.spellings, card.log))
    start = read_given_start(card.given_start, grid, card.log)
    chapter = read_chapter(card.course_chapter, card.log)
    solution = read_solution(card, grid, start, theme.spellings)
    return _Stated(card, name, title, level, grid, solution, start, chapter)


def _check_ids(cards: list[_Stated]) -> None:
    first_with: dict[str, _Stated] = {}
    for card in cards:
        first = first_with.setdefault(card.id, card)
        if first is not card:
            card.log.error(
                Code.REPEATED_ID,
                card.place_of(card.draft.id),
                f"the card {card.log.name_of(first.place_of(first.draft.id))} also has the id "
                f"{quoted(card.id)}: give one another id (a card without one takes its position)",
            )


def _check_twins(cards: list[_Stated]) -> None:
    first_with: dict[str, _Stated] = {}
    for card in cards:
        if card.grid is None or card.has_unreadable_start:
            continue
        first = first_with.setdefault(twin_key(card.grid, card.given_start), card)
        if first is not card:
            card.log.warning(
                Code.TWINS,
                card.place_of(card.draft.grid),
                f"this is a twin of card {shortened(first.id)}, the same puzzle but for turning "
                "and the names of the kinds: change one of them",
            )


def _solve(grids: list[Grid], jobs: int, progress: Progress) -> dict[Grid, Analysis]:
    distinct = dict.fromkeys(grids)
    twins = defaultdict(list)
    for grid in distinct:
        twins[twin_key(grid)].append(grid)
    batches = batched(list(twins.values()), _GRIDS_PER_TASK)
    analyses = {}
    with Workers(min(jobs, len(twins) // _GRIDS_WORTH_PROCESSES + 1)) as workers:
        for analysis in chain.from_iterable(workers.map(_analyse_all, batches)):
            analyses[analysis.grid] = analysis
            progress("Solving", len(analyses), len(distinct))
    return analyses


def _analyse_all(families: Sequence[list[Grid]]) -> list[Analysis]:
    return [analysis for twins in families for analysis in analyse_twins(twins)]


def _finish(stated: _Stated, analysis: Analysis) -> Card | None:
    if not analysis.solutions:
        stated.log.error(
            Code.UNSOLVABLE,
            stated.place_of(stated.draft.grid),
            f"{analysis.grid} is unsolvable from every stop: swap two insects or change one, and try again",
        )
        return None
    if stated.has_unreadable_start:
        return None
    if stated.given_start:
        if stated.given_start not in analysis.winning_starts:
            stated.log.error(
                Code.GIVEN_START,
                stated.place_of(stated.draft.given_start),
                f"{analysis.grid} cannot be won from {stated.given_start}: "
                f"give a start that can win, which is {listed(analysis.winning_starts)}",
            )
            return None
        analysis = analyse(analysis.grid, stated.given_start)
    card = Card.of(stated.id, analysis)
    _check_chapter(stated, card)
    if stated.level not in (None, card.level):
        stated.log.warning(
            Code.LEVEL_DIFFERS,
            stated.place_of(stated.draft.level),
            f"the level says {stated.level}, but odds of {format_odds(card.odds)} make it {card.level}: "
            f"it is printed as {stated.level} unless you change or remove it",
        )
    if stated.log.errors:
        return None
    return replace(
        card,
        title=stated.title,
        level=stated.level or card.level,
        solution=stated.solution or card.solution,
        course_chapter=stated.chapter,
    )


def _check_chapter(stated: _Stated, card: Card) -> None:
    if stated.chapter is None or card.chapter is stated.chapter:
        return
    stated.log.warning(
        Code.CHAPTER_DIFFERS,
        stated.place_of(stated.draft.course_chapter),
        f"the chapter says {stated.chapter}, but {_chapter_advice(card, stated.chapter)}",
    )


def _chapter_advice(card: Card, stated_chapter: Chapter) -> str:
    """Why the card is not of that chapter, and what to do. The start comes first: the rest depends on it."""
    needs_start = stated_chapter is not Chapter.FIND_THE_START
    if needs_start and card.given_start is None:
        return "the card has no given_start, which that chapter needs: add one, or remove the chapter"
    if not needs_start and card.given_start:
        return "in that chapter the player finds the start: remove given_start, or change the chapter"
    if card.chapter:
        return (
            f"it belongs to chapter {card.chapter} ({card.chapter.title}): "
            "it is printed as stated unless you change or remove it"
        )
    remedy = "change the grid, or remove the chapter"
    if card.solutions > 1:
        return f"it has {card.solutions:,} solutions, and a card of the course has one: {remedy}"
    if needs_start:
        return f"some trap takes more than one try to rule out (explain shows the traps): {remedy}"
    if Obstacles(Board(card.grid), None).traps:
        return f"its traps and losing starts take too many tries to rule out (explain shows them): {remedy}"
    return f"it has no trap, and a card of that chapter has one: {remedy}"
