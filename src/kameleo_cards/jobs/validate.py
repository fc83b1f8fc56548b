"""A catalogue, checked and graded."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.deck import WHOLE_DECK, DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.language import (
    Language,
    chosen_language,
    find_language,
    load_language,
    read_chosen_language,
)
from kameleo_cards.jobs.options.request import Maybe, Request, Switch, Takes
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.puzzles.solving.figures import figures_json
from kameleo_cards.support.json_data import Json


class Validated(NamedTuple):
    report: Report
    ok: bool
    language: Language
    """The one that was checked."""

    def json(self) -> Json:
        return {
            "ok": self.ok,
            "cards": list(map(_card_json, self.report.cards)),
            "problems": list(map(asdict, self.report.problems)),
            "notes": list(map(asdict, self.report.notes)),
            "omitted_problems": self.report.omitted,
        }


def _card_json(card: Card) -> Json:
    figures = figures_json(
        card.grid, card.solutions, card.winning_starts, card.odds, card.level, card.solution
    )
    return {
        "id": card.id,
        "title": card.title,
        **figures,
        "given_start": card.given_start and str(card.given_start),
        "course_chapter": card.course_chapter,
    }


class Validate(Request):
    catalogue = Takes(DeckOptions, only=WHOLE_DECK)

    language = Maybe(
        read_chosen_language, "CODE|FILE", "Check it in this language too, such as a file of your own."
    )
    strict = Switch("Fail on warnings too.")

    @property
    def is_about_look(self) -> bool:
        """Whether only a theme or a language was named, so that the default deck is just a sample."""
        return "deck" not in self.given and bool({"theme", "language"} & self.given.keys())

    def run(self, host: Host) -> Validated:
        report = self.catalogue.report(host, partial(find_language, is_printed=self.language is None))
        language: Language = report.language_file or report.language
        if self.language is not None:
            language = chosen_language(self.language, report.theme, report)
            report = report.also(_untold_problems(language, report))
        if not report.errors and (report.theme or isinstance(language, Path)):
            report = report.also(_overlong_phrases(language, report))
        return Validated(report, not (report.problems if self.strict else report.errors), language)


# These import the art and the themes only when they run, since a plain catalogue needs neither.


def _untold_problems(language: Language, report: Report) -> list[Problem]:
    from kameleo_cards.jobs.options.style import words_for

    _, problems = words_for(language, load_theme(report.theme))
    told = (*report.notes, *report.problems)
    return [problem for problem in problems if problem not in told]


def _overlong_phrases(language: Language, report: Report) -> list[Problem]:
    from kameleo_cards.art.style import Style
    from kameleo_cards.jobs.running.rehearsal import overlong_phrases

    loaded = load_theme(report.theme)
    words, _ = load_language(language, loaded)
    # With no title, the box shows the tagline.
    return overlong_phrases(report.deck(), Style(loaded.theme_in(words.language), loaded.words(words)))
