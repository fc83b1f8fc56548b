"""The options that say how things are drawn: the theme, the language, the ink and the size of a card."""

from pathlib import Path

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.host import QUIET, Host
from kameleo_cards.jobs.options.lengths import CARD_SIZES, read_card_size
from kameleo_cards.jobs.options.request import Maybe, Option, OptionGroup, Switch, Topic
from kameleo_cards.jobs.options.theme import THEME, load_theme, theme_folder
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import blaming
from kameleo_cards.support.text import listed
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, language_code, languages, words_in

THEME_AND_LANGUAGE = ("theme", "language")


def _read_language(given: object) -> str | Path:
    text = read_path(given)
    return Path(text) if Path(text).suffix.lower() in (".yaml", ".yml") else language_code(text)


class StyleOptions(OptionGroup):
    topic = Topic.LOOK

    theme = THEME
    language = Maybe(
        _read_language,
        "CODE|FILE",
        f"The printed words: {', '.join(languages())}, or a .yaml file of your own.",
    )
    low_ink = Switch("Black line art on white, for any printer.")
    card_size = Option(read_card_size, "SIZE", f"{', '.join(CARD_SIZES)}, or WxH.", default="poker")

    def style(self, deck: Deck | None = None, host: Host = QUIET) -> Style:
        """An option comes before what the deck says. What is wrong with a theme or language is told first."""
        loaded = load_theme(theme_folder(self.theme, deck.theme if deck else None))
        words, problems = self.words(deck.language if deck else DEFAULT_LANGUAGE, loaded)
        if deck is None or deck.theme != loaded.folder:  # or they were found with the deck's own
            problems = (*loaded.problems, *problems)
        if problems:
            report = Report.of(problems)
            host.checked(report)
            with blaming(self._at_fault(problems)):
                report.deck()  # raises if any is an error
        theme, words = loaded.theme_in(words.language), loaded.words(words)
        title = _printed_title(deck, theme.name, words) if deck else None
        return Style(theme, words, self.card_size, self.low_ink, deck_title=title)

    def _at_fault(self, problems: tuple[Problem, ...]) -> str | None:
        if any(problem.severity == "error" and problem.file == str(self.language) for problem in problems):
            return "language"
        return None if self.theme is None else "theme"

    def words(self, stated: str, loaded: LoadedTheme) -> tuple[Words, tuple[Problem, ...]]:
        """In the language that was chosen, or else the `stated` one; and their problems and notes."""
        if isinstance(self.language, Path):
            from kameleo_cards.theming.phrases import read_language

            log = Log(str(self.language))
            words = read_language(self.language, loaded.theme.typeface, log)
            problems = (*log.notes(), *log.problems())
        else:
            words, problems = words_in(self.language or stated), ()
        return words, (*problems, *_missing_genders(loaded, words))


def _printed_title(deck: Deck, game: str, words: Words) -> str | None:
    """A bundled deck's own title is the game's name and a phrase. Any other title stays as it was typed."""
    key = f"player_deck_{deck.path.stem}"
    is_bundled = deck.path in bundled_decks().values()
    if is_bundled and deck.title == f"{JUNGLE.name} {words_in(DEFAULT_LANGUAGE)(key)}":
        return f"{game} {words(key)}"
    return deck.title


def _missing_genders(loaded: LoadedTheme, words: Words) -> tuple[Problem, ...]:
    names = [name for name, noun in loaded.nouns.items() if noun.lacks_article(words)]
    if not names:
        return ()
    log = Log(str(loaded.files[0]))
    log.warning(
        Code.MISSING_PHRASE,
        TOP,
        f"the names of {listed(names, 'and')} have no gender in {words.language}, so they get no article: "
        "add one, as in 'gender: f'",
    )
    return log.problems()
