"""The options that name a catalogue, and choose among its cards."""

from functools import partial
from pathlib import Path

from kameleo_cards.catalogue.check import check, stated_theme
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.sets import MOST_SETS
from kameleo_cards.catalogue.source import DEFAULT_DECK, bundled_decks, locate
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Many, Maybe, Option, OptionGroup, Topic
from kameleo_cards.jobs.options.theme import THEME, find_theme, load_theme, theme_folder
from kameleo_cards.jobs.options.values import read_choice, read_path, read_text, read_whole_number
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.errors import blaming
from kameleo_cards.support.text import listed
from kameleo_cards.theming.folder import locate_theme
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, words_in

WHOLE_DECK = ("theme", "deck")
"""For a job that has no use for a choice of cards."""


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

    @property
    def path(self) -> Path:
        return path_of(self.deck)

    def file_name(self, *details: str) -> str:
        """For an output that is named after the deck."""
        return "-".join([self.path.stem, *filter(None, details)])

    def report(self, host: Host) -> Report:
        with host.progress() as progress:
            return check(self.path, host.cores, progress, find_theme=partial(find_theme, chosen=self.theme))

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
        is_in_theme = any(problem.file != str(report.path) for problem in errors)
        return "theme" if self.theme is not None and is_in_theme else None

    def select(self, deck: Deck) -> Deck:
        cards = self.cards if "cards" in self.given else None  # an empty list must not mean every card
        return deck.select(cards, self.level)

    def english(self, deck: Deck) -> Words:
        """For the terminal, with the theme's names."""
        folder, words = theme_folder(self.theme, deck.theme), words_in(DEFAULT_LANGUAGE)
        return load_theme(folder).words(words) if folder else words

    def theme_names(self, deck: Deck) -> dict[str, Kind]:
        """What the theme calls the kinds, in any of its languages, in lower case."""
        folder = theme_folder(self.theme, deck.theme)
        if folder is None:
            return {}
        words = self.english(deck)  # a phrase can rename a kind too
        shown = {words(key).lower(): kind for kind in Kind for key in (f"{kind}", f"{kind}_plural")}
        return shown | load_theme(folder).spellings

    def files_read(self, language: object) -> list[Path]:
        """The catalogue, the files of its theme, and the `language` if that names a file."""
        stated = stated_theme(self.path)
        folder = theme_folder(self.theme, locate_theme(stated, self.path.parent) if stated else None)
        files = [self.path, *(load_theme(folder).files if folder else ())]
        if Path(str(language or "")).suffix:
            files.append(Path(str(language)))
        return files
