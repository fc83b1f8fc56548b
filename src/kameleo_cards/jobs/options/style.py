"""The options of jobs that draw."""

from dataclasses import replace
from pathlib import Path

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.lengths import CARD_SIZES, read_card_size
from kameleo_cards.jobs.options.request import Maybe, Option, Switch, Topic
from kameleo_cards.jobs.options.theme import Themed, load_theme
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.host import QUIET, Host
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, language_code, languages, words_in


def _read_language(given: object) -> str | Path:
    text = read_path(given)
    return Path(text) if Path(text).suffix.lower() in (".yaml", ".yml") else language_code(text)


class Drawing(Themed):
    topic = Topic.LOOK
    language = Maybe(
        _read_language,
        "CODE|FILE",
        f"The printed words: {', '.join(languages())}, or a .yaml file of your own.",
    )

    def style(self, deck: Deck | None = None, host: Host = QUIET) -> Style:
        """An option comes before what the deck says. What is wrong with a theme or language is told first."""
        look = load_theme(self.theme_folder(deck.theme if deck else None))
        words, problems = self.words(deck.language if deck else DEFAULT_LANGUAGE, look)
        if deck is None or deck.theme != look.folder:  # or they were found with the deck's own
            problems = (*look.problems, *problems)
        if problems:
            host.checked(report := Report.of(problems))
            report.deck()
        theme, title = look.theme_in(words.language), deck.title if deck else None
        if deck and title and deck.path in bundled_decks().values():
            title = title.replace(JUNGLE.name, theme.name)
        return Style(theme, look.words(words), deck_title=title)

    def words(self, stated: str, look: LoadedTheme) -> tuple[Words, tuple[Problem, ...]]:
        if isinstance(self.language, Path):
            from kameleo_cards.theming.phrases import read_language

            words = read_language(self.language, look.theme.typeface, log := Log(str(self.language)))
            problems = log.problems()
        else:
            words, problems = words_in(self.language or stated), ()
        if bare := [name for name, noun in look.nouns.items() if noun.lacks_article(words)]:
            log = Log(str(look.files[0]))
            message = (
                f"the names of {listed(bare, 'and')} have no gender in {words.language}, so they get "
                "no article"
            )
            log.warning(Code.MISSING_PHRASE, TOP, f"{message}: add one, as in 'gender: f'")
            problems += log.problems()
        return words, problems


class DrawingInInk(Drawing):
    topic = Topic.LOOK
    low_ink = Switch("Black line art on white, for any printer.")

    def style(self, deck: Deck | None = None, host: Host = QUIET) -> Style:
        return replace(super().style(deck, host), low_ink=self.low_ink)


class DrawingCards(DrawingInInk):
    topic = Topic.LOOK
    card_size = Option(read_card_size, "SIZE", f"{', '.join(CARD_SIZES)}, or WxH.", default="poker")

    def style(self, deck: Deck | None = None, host: Host = QUIET) -> Style:
        return replace(super().style(deck, host), size=self.card_size)
