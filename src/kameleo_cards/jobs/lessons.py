"""A unit of lessons: the pupils' pages, and the teacher's beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card, Deck, SelectionError
from kameleo_cards.catalogue.sets import MOST_SETS, distinct_sets, repeat_warnings
from kameleo_cards.jobs.options.chapters import CHAPTER, check_chapters, missing_chapters
from kameleo_cards.jobs.options.deck import PRINTED_DECK, DeckOptions, read_deck
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Option, Switch, Takes, Topic
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.jobs.running.deck_jobs import DeckJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import printed
from kameleo_cards.products.lessons.assemble import (
    pupils_handouts,
    pupils_pdf,
    teachers_pdf,
    two_sided_ranges,
)
from kameleo_cards.products.lessons.title import unit_title
from kameleo_cards.products.lessons.unit import Lesson, Unit, lessons_of
from kameleo_cards.support.errors import named
from kameleo_cards.support.text import counted, file_safe, listed, shortened

_KEY = "-key.pdf"
_HOW_TO_HAND_OUT = "Print on one side. The lesson plans and the keys are for you alone."
_MOST_RANGES_LISTED = 20


class CourseOptions(DeckOptions):
    deck = Option(read_deck, "CATALOGUE", DeckOptions.deck.help, default="course", is_argument=True)


class _Selection(NamedTuple):
    unit: Unit
    warnings: list[str]
    """About cards that fit no lesson, and chosen chapters that have no card."""


class Lessons(DeckJob):
    catalogue = Takes(CourseOptions, only=PRINTED_DECK)
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)
    printing = Takes(PressOptions, only=("paper", "margin", "scale"))

    chapter = CHAPTER
    ending = Switch("With chosen chapters: add the check, the progress chart and the certificate.")
    # The check takes as many sets again, which answer and explain must still accept.
    sets = Option(
        read_whole_number(1, MOST_SETS // 2),
        "N",
        "Versions of each sheet, so that neighbours cannot copy.",
        default=1,
    )
    copies = Option(
        read_whole_number(1, 100),
        "N",
        "How many of each sheet. A lesson has three sheets, and a pupil needs one of them.",
        default=1,
    ).under(Topic.SHEETS)

    @property
    def default_name(self) -> str:
        """It tells the options that change the pages, so that one unit does not replace another."""
        details = [str(chapter) for chapter in sorted(set(self.chapter))]
        if self.chapter and self.ending:
            details.append("ending")
        for name in filter(None, (self.styling.theme, self.styling.language)):
            details.append(file_safe(Path(name).resolve().stem))
        if self.sets > 1:
            details.append(f"{self.sets}sets")
        if self.copies > 1:
            details.append(f"{self.copies}copies")
        return self.catalogue.file_name("lessons", *details)

    @property
    def companions(self) -> list[str]:
        return [_KEY]

    def make_from(self, whole: Deck, host: Host) -> Made:
        unit, warnings = self._selection(whole)
        style, press = self.styling.style(whole, host), self.printing.press
        style = replace(style, low_ink=True, deck_title=unit_title(whole, style))
        handouts = pupils_handouts(unit, style, press, self.copies)
        with host.progress() as progress:
            pupils = pupils_pdf(handouts, style, press, progress)
            teachers = teachers_pdf(unit, style, press, progress)
        made = printed(pupils, self._about(unit), *_advice(unit, two_sided_ranges(handouts)))
        return made._replace(beside={_KEY: teachers.data}, warnings=(*warnings, *_repeats(unit, whole)))

    def select(self, whole: Deck) -> Deck:
        return replace(whole, cards=tuple(self._selection(whole).unit.cards))

    def _selection(self, deck: Deck) -> _Selection:
        possible = lessons_of(deck.cards)
        if not possible:
            name = shortened(deck.path.name)
            raise SelectionError(
                f"no card in {name} has a chapter and exactly one solution: use the bundled deck course, "
                "give cards a given_start, or make some with generate --chapter"
            )
        chapters = [lesson.chapter for lesson in possible]
        check_chapters(self.chapter, chapters, deck)
        chosen = [lesson for lesson in possible if not self.chapter or lesson.chapter in self.chapter]
        return _Selection(
            Unit(chosen, self.sets, has_ending=self.ending or not self.chapter),
            [*_left_out(deck, possible), *missing_chapters(self.chapter, chapters, "lesson")],
        )

    def _about(self, unit: Unit) -> str:
        what = f"{counted(len(unit.lessons), 'lesson')} with {counted(len(unit.cards), 'puzzle')}"
        if self.sets > 1:
            what += f" in {self.sets} sets"
        if self.copies > 1:
            what += f", with {self.copies} copies of each sheet,"
        return what


def _advice(unit: Unit, two_sided: Sequence[range]) -> Iterator[str]:
    yield _HOW_TO_HAND_OUT
    if two_sided:
        pages = listed((f"{run[0]}-{run[-1]}" for run in two_sided), "and")
        yield f"To save paper, print pages {pages} of the pupils' file on both sides, in a separate run."
    if not unit.has_ending:
        yield f"The check, the progress chart and the certificate are left out: {named('ending')} adds them."


def _left_out(deck: Deck, possible: Sequence[Lesson]) -> Iterator[str]:
    used = {card.id for lesson in possible for card in lesson.cards}
    unused = [card for card in deck.cards if card.id not in used]
    if ambiguous := [card for card in unused if card.solutions > 1]:
        ids = _ids(ambiguous, deck)
        yield f"left out {counted(len(ambiguous), 'card')} with more than one solution: {ids}"
    if unplaced := [card for card in unused if card.solutions == 1]:
        verb = "fits" if len(unplaced) == 1 else "fit"
        yield (
            f"left out {counted(len(unplaced), 'card')} that {verb} no chapter: {_ids(unplaced, deck)}. "
            "A chapter is worked out from the grid and its start, so try a given_start or change the grid; "
            "solve GRID --start STOP shows the chapter"
        )


def _repeats(unit: Unit, deck: Deck) -> Iterator[str]:
    yield from repeat_warnings(unit.cards, unit.sets)
    if not unit.has_ending:
        return
    if seen := [card for card in unit.check_cards if distinct_sets(card) < unit.check_sets[-1]]:
        yield f"the check repeats a sheet's version of {_ids(seen, deck)}: ask for fewer {named('sets')}"


def _ids(cards: Sequence[Card], deck: Deck) -> str:
    """Three or more that follow each other in the deck are told as a range."""
    wanted = {card.id for card in cards}
    ranges: list[str] = []
    for is_wanted, run in groupby((card.id for card in deck.cards), key=wanted.__contains__):
        if is_wanted:
            ids = list(map(shortened, run))
            ranges += [f"{ids[0]}-{ids[-1]}"] if len(ids) > 2 else ids
    if len(ranges) > _MOST_RANGES_LISTED:
        ranges[_MOST_RANGES_LISTED:] = ["others"]
    return listed(ranges, "and")
