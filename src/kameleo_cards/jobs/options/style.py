"""The options that say how things are drawn: the theme, the language, the ink and the size of a card."""

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.host import QUIET, Host
from kameleo_cards.jobs.options.language import LANGUAGE, Language, chosen_language, load_language
from kameleo_cards.jobs.options.lengths import CARD_SIZES, read_card_size
from kameleo_cards.jobs.options.request import Option, OptionGroup, Switch, Topic
from kameleo_cards.jobs.options.theme import THEME, load_theme, theme_folder
from kameleo_cards.support.errors import blaming
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.theming.mismatches import borrowed_names, guessed_plurals, missing_genders
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, words_in

THEME_AND_LANGUAGE = ("theme", "language")


class StyleOptions(OptionGroup):
    topic = Topic.LOOK

    theme = THEME
    language = LANGUAGE
    low_ink = Switch("Black line art on white, for any printer.")
    card_size = Option(read_card_size, "SIZE", f"{', '.join(CARD_SIZES)}, or WxH.", default="poker")

    def style(self, deck: Deck | None = None, host: Host = QUIET) -> Style:
        """An option comes before what the deck says. What is wrong with a theme or language is told first."""
        loaded = load_theme(theme_folder(self.theme, deck.theme if deck else None))
        language = self._language_for(deck, loaded)
        words, problems = words_for(language, loaded)
        if deck is None or deck.theme != loaded.folder:  # or they were found with the deck's own
            problems = (*loaded.problems, *problems)
        elif self.language is None:
            told = (*deck.warnings, *(problem for problem in problems if problem.severity == "note"))
            problems = tuple(problem for problem in problems if problem not in told)
        if problems:
            report = Report.of(problems)
            host.checked(report)
            with blaming(self._at_fault(problems, language)):
                report.deck()  # raises if any is an error
        theme, words = loaded.theme_in(words.language), loaded.words(words)
        title = _printed_title(deck, theme.name, words) if deck else None
        return Style(theme, words, self.card_size, self.low_ink, deck_title=title)

    def _at_fault(self, problems: tuple[Problem, ...], language: Language) -> str | None:
        if any(problem.severity == "error" and problem.file == str(language) for problem in problems):
            return None if self.language is None else "language"
        return None if self.theme is None else "theme"

    def _language_for(self, deck: Deck | None, loaded: LoadedTheme) -> Language:
        stated = (deck.language_file or deck.language) if deck else DEFAULT_LANGUAGE
        if self.language is None:
            return stated
        return chosen_language(self.language, loaded.folder, deck)


def words_for(language: Language, loaded: LoadedTheme) -> tuple[Words, tuple[Problem, ...]]:
    """With what is wrong with the language, and what the theme lacks for it."""
    words, problems = load_language(language, loaded)
    for find in (borrowed_names, missing_genders, guessed_plurals):
        problems += find(loaded, words)
    return words, problems


def _printed_title(deck: Deck, game: str, words: Words) -> str | None:
    """A bundled deck's own title is the game's name and a phrase. Any other title stays as it was typed."""
    key = f"player_deck_{deck.path.stem}"
    is_bundled = deck.path in bundled_decks().values()
    if is_bundled and deck.title == f"{JUNGLE.name} {words_in(DEFAULT_LANGUAGE)(key)}":
        return f"{game} {words(key)}"
    return deck.title
