"""The options that name a catalogue, and choose among its cards."""

import os
from functools import partial
from pathlib import Path

from kameleo_cards.catalogue.check import check, stated_look
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.language_for_checks import LanguageFinder
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.sets import MOST_SETS
from kameleo_cards.catalogue.source import DEFAULT_DECK, bundled_decks, locate
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.language import (
    LANGUAGE,
    files_for,
    find_language,
    is_file_name,
    load_language,
    overridden_language,
    stated_file,
)
from kameleo_cards.jobs.options.request import Many, Maybe, Option, OptionGroup, Topic
from kameleo_cards.jobs.options.theme import THEME, find_theme_and_own_names, load_theme, theme_folder
from kameleo_cards.jobs.options.values import read_choice, read_path, read_text, read_whole_number
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.support.errors import blaming
from kameleo_cards.support.text import listed
from kameleo_cards.theming.folder import locate_theme
from kameleo_cards.wording.own_names import OwnNames
from kameleo_cards.wording.own_stops import stop_patterns
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in

WHOLE_DECK = ("theme", "deck")
"""For a job that has no use for a choice of cards."""
PRINTED_DECK = (*WHOLE_DECK, "language")
"""For such a job that prints."""


def read_deck(given: object) -> Deck | str:
    return given if isinstance(given, Deck) else read_path(given)


def read_id(given: object) -> str:
    return given.id if isinstance(given, Card) else read_text(given)


def path_of(deck: Deck | str) -> Path:
    return deck.path if isinstance(deck, Deck) else locate(deck)


SET = Option(read_whole_number(1, MOST_SETS), "N", "The set of worksheets that it is from.", default=1)
SEED = Maybe(read_whole_number(0), "N", "The same number gives the same result.")


class DeckOptions(OptionGroup):
    topic = Topic.CARDS

    theme = THEME
    deck = Option(
        read_deck,
        "CATALOGUE",
        f"A YAML file or a spreadsheet, or a bundled deck: {listed(bundled_decks())}.",
        default=DEFAULT_DECK,
        is_argument=True,
    )
    level = Many(read_choice(Level), "LEVEL", f"Only {listed(Level)}.")
    cards = Many(read_id, "IDS", "Only these ids and ranges, as in 1-10,15.")
    language = LANGUAGE

    @property
    def path(self) -> Path:
        return path_of(self.deck)

    def file_name(self, *details: str) -> str:
        """For an output that is named after the deck."""
        return "-".join([self.path.stem, *filter(None, details)])

    def report(self, host: Host, find_language: LanguageFinder = find_language) -> Report:
        with host.progress() as progress:
            report = check(
                self.path,
                host.cores,
                progress,
                find_theme=partial(find_theme_and_own_names, chosen=self.theme),
                find_language=find_language if self.language is None else overridden_language,
            )
        if report.errors and not report.cards:
            from kameleo_cards.theming.recognising import mistaken_for_catalogue  # it loads the art

            if mistake := mistaken_for_catalogue(report.path):
                return Report.of([mistake])  # instead of an error for each key of a theme or a language
        return report

    def open(self, host: Host) -> Deck:
        """Checked, and with only the cards that were asked for."""
        return self.select(self.open_whole(host))

    def open_whole(self, host: Host) -> Deck:
        return self.deck if isinstance(self.deck, Deck) else self.deck_in(self.report(host), host)

    def deck_in(self, report: Report, host: Host) -> Deck:
        """The report's deck, once its problems are told."""
        host.checked(report)
        with blaming(self._at_fault(report)):
            return report.deck()

    def _at_fault(self, report: Report) -> str | None:
        """A mistake inside the catalogue is no option's."""
        if report.line is None:
            return "deck"
        errors = (problem for problem in report.problems if problem.severity == "error")
        in_theme = () if self.theme is None else load_theme(report.theme).problems
        return "theme" if any(problem in in_theme for problem in errors) else None

    def select(self, deck: Deck) -> Deck:
        cards = self.cards if "cards" in self.given else None  # an empty list must not mean every card
        return deck.select(cards, self.level)

    def own_names(self, deck: Deck) -> OwnNames:
        folder, english = theme_folder(self.theme, deck.theme), words_in(DEFAULT_LANGUAGE)
        if folder is None and deck.language_file is None:  # which needs none of the art
            return OwnNames(english, {}, {}, [english, words_in(deck.language)])
        loaded = load_theme(folder)
        own, _ = load_language(deck.language_file or deck.language, loaded)
        themed = [loaded.words(english), loaded.words(own)]
        return OwnNames(themed[0], loaded.names_in([own, english]), stop_patterns(themed), themed)

    def files_read(self, language: object) -> list[Path]:
        """The catalogue, the files of its theme, and where its language or the chosen one may be."""
        stated_theme, stated_language = stated_look(self.path)
        own_theme = locate_theme(stated_theme, self.path.parent) if stated_theme else None
        folder = theme_folder(self.theme, own_theme)
        files = [self.path, *(load_theme(folder).files if folder else ())]
        chosen = str(language or "")
        if is_file_name(chosen):
            files.append(Path(chosen))
        if is_file_name(stated_language):
            files.append(stated_file(stated_language, self.path))
        for theme in filter(None, (folder, own_theme)):
            for code in (chosen, stated_language):
                places = files_for(code, theme)
                files += [file for file in places if os.path.lexists(file)] or places[:1]
        return list(dict.fromkeys(files))
