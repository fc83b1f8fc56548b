"""The whole check of a catalogue: read it, solve it, and compare its cards."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, read_deck
from kameleo_cards.catalogue.problems import CatalogueError, Log, Problem, Unreadable
from kameleo_cards.catalogue.source import Source, locate, read_bytes
from kameleo_cards.catalogue.tree import parse
from kameleo_cards.game.grid import Grid
from kameleo_cards.puzzles.levels import format_odds
from kameleo_cards.puzzles.solver import Analysis, analyse
from kameleo_cards.puzzles.twins import twin_key
from kameleo_cards.support.batches import batched
from kameleo_cards.support.text import quoted, shortened
from kameleo_cards.support.workers import Progress, Workers, no_progress

_GRIDS_PER_TASK = 10
_GRIDS_WORTH_PROCESSES = 40


@dataclass(frozen=True, slots=True)
class Report:
    path: Path
    source: Source | None
    title: str | None
    language: str
    cards: tuple[Card, ...]
    """The cards that have no error."""
    problems: tuple[Problem, ...]

    @property
    def errors(self) -> int:
        return sum(problem.severity == "error" for problem in self.problems)

    def deck(self) -> Deck:
        if self.errors:
            raise CatalogueError(self.problems)
        return Deck(self.path, self.title, self.language, self.cards, self.problems)


def check(catalogue: str | os.PathLike[str], jobs: int = 1, progress: Progress = no_progress) -> Report:
    """Never raises for anything in the file: every fault becomes a problem in the report."""
    path = locate(catalogue)
    log = Log(str(path))
    source, draft = None, DeckDraft()
    try:
        source = Source(read_bytes(path), log)
        draft = read_deck(parse(source, log), source, log)
    except Unreadable as fault:
        log.error(fault.code, fault.place, str(fault))
    _check_ids(draft.cards)
    _check_twins(draft.cards)
    analyses = _solve([card.grid for card in draft.cards if card.grid], jobs, progress)
    cards = [_finish(card, analyses[card.grid]) for card in draft.cards if card.grid]
    problems = sorted(
        dict.fromkeys(log.problems), key=lambda problem: (problem.line or 0, problem.column or 0)
    )
    return Report(path, source, draft.title, draft.language, tuple(filter(None, cards)), tuple(problems))


def _check_ids(cards: list[CardDraft]) -> None:
    first_with: dict[str, CardDraft] = {}
    for card in cards:
        if (first := first_with.setdefault(card.id, card)) is not card:
            card.log.error(
                "repeated-id",
                card.places["id"],
                f"the card on line {first.places['id'].line} also has the id {quoted(card.id)}: "
                "give one another id (a card without one takes its position)",
            )


def _check_twins(cards: list[CardDraft]) -> None:
    first_with: dict[str, CardDraft] = {}
    for card in cards:
        if card.grid and (first := first_with.setdefault(twin_key(card.grid), card)) is not card:
            card.log.warning(
                "twins",
                card.places["grid"],
                f"this is a twin of card {shortened(first.id)}, the same puzzle but for turning "
                "and the names of the kinds: change one of them",
            )


def _solve(grids: list[Grid], jobs: int, progress: Progress) -> dict[Grid, Analysis]:
    distinct = list(dict.fromkeys(grids))
    batches = batched(distinct, _GRIDS_PER_TASK)
    analyses = {}
    with Workers(min(jobs, len(distinct) // _GRIDS_WORTH_PROCESSES + 1)) as workers:
        results: Iterator[Analysis] = chain.from_iterable(workers.map(_analyse_all, batches))
        for analysis in results:
            analyses[analysis.grid] = analysis
            progress("Solving", len(analyses), len(distinct))
    return analyses


def _analyse_all(grids: Sequence[Grid]) -> list[Analysis]:
    return [analyse(grid) for grid in grids]


def _finish(draft: CardDraft, analysis: Analysis) -> Card | None:
    if not analysis.solutions:
        draft.log.error(
            "unsolvable",
            draft.places["grid"],
            f"{analysis.grid} is unsolvable from every stop: swap two insects or change one, and try again",
        )
        return None
    card = Card.of(draft.id, analysis)
    if draft.level not in (None, card.level):
        draft.log.warning(
            "level-differs",
            draft.places["level"],
            f"the level says {draft.level}, but odds of {format_odds(card.odds)} make it {card.level}: "
            f"it is printed as {draft.level} unless you change or remove it",
        )
    if draft.log.has_errors:
        return None
    return replace(
        card, title=draft.title, level=draft.level or card.level, solution=draft.solution or card.solution
    )
