"""The options of jobs that start from a catalogue."""

from pathlib import Path

from kameleo_cards.catalogue.check import check, stated_theme
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import DEFAULT_DECK, bundled_decks, locate, read_bytes
from kameleo_cards.jobs.options.request import Many, Maybe, Option, Request, Topic
from kameleo_cards.jobs.options.theme import Themed, load_theme
from kameleo_cards.jobs.options.values import read_choice, read_path, read_text, read_whole_number
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.text import listed
from kameleo_cards.theming.folder import locate_theme
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, words_in


def read_deck(given: object) -> Deck | str:
    return given if isinstance(given, Deck) else read_path(given)


def read_id(given: object) -> str:
    return given.id if isinstance(given, Card) else read_text(given)


def read_whole(path: Path, host: Host) -> tuple[bytes, Deck]:
    """A catalogue's bytes, and the deck that they hold."""
    try:
        data = read_bytes(path)
    except Unreadable:
        data = None  # the check says why
    with host.progress() as progress:
        report = check(path, host.cores, progress, data=data, find_theme=Themed().find_theme)
    host.checked(report)
    return data or b"", report.deck()


class FromDeck(Themed):
    deck = Option(
        read_deck,
        "CATALOGUE",
        f"A YAML file or a spreadsheet, or a bundled deck: {listed(bundled_decks())}.",
        default=DEFAULT_DECK,
        is_argument=True,
    )

    @property
    def source(self) -> Path:
        return self.deck.path if isinstance(self.deck, Deck) else locate(self.deck)

    def named_after_deck(self, *details: str) -> str:
        return "-".join([self.source.stem, *filter(None, details)])

    def report(self, host: Host) -> Report:
        with host.progress() as progress:
            return check(self.source, host.cores, progress, find_theme=self.find_theme)

    def english(self, deck: Deck) -> Words:
        """For the terminal, with the theme's names."""
        folder, words = self.theme_folder(deck.theme), words_in(DEFAULT_LANGUAGE)
        return load_theme(folder).words(words) if folder else words

    def theme_names(self, deck: Deck) -> dict[str, Kind]:
        """What the theme calls the kinds, in any of its languages, in lower case."""
        folder = self.theme_folder(deck.theme)
        if folder is None:
            return {}
        words = self.english(deck)  # a phrase can rename a kind too
        shown = {words(key).lower(): kind for kind in Kind for key in (f"{kind}", f"{kind}_plural")}
        return shown | load_theme(folder).spellings

    def files_read(self) -> list[Path]:
        stated = stated_theme(self.source)
        folder = self.theme_folder(locate_theme(stated, self.source.parent) if stated else None)
        language = Path(self.values.get("language") or "")
        return [
            self.source,
            *(load_theme(folder).files if folder else ()),
            *[language] * bool(language.suffix),
        ]

    def open_deck(self, host: Host) -> Deck:
        if isinstance(self.deck, Deck):
            return self.deck
        report = self.report(host)
        host.checked(report)
        return report.deck()


class OfLevels(Request):
    topic = Topic.CARDS
    level = Many(read_choice(Level), "LEVEL", f"Only {listed(Level)}.")


class Seeded(Request):
    seed = Maybe(read_whole_number(0), "N", "The same number gives the same result.")


class FromCards(FromDeck, OfLevels):
    topic = Topic.CARDS
    cards = Many(read_id, "IDS", "Only these ids and ranges, as in 1-10,15.")

    def open_deck(self, host: Host) -> Deck:
        cards = self.cards if "cards" in self.given else None  # an empty list must not mean every card
        return super().open_deck(host).select(cards, self.level)
