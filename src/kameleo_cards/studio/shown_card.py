"""One card of an open deck, with the look and the words in which the studio shows it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.fields import read_chapter, read_level
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Problem
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.studio.decks.snapshot import Snapshot
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.wording.typed_names import read_stop
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, words_in


class ShownCard(NamedTuple):
    card: Card | None
    """None if the card itself has an error. One of its deck or its theme does not count."""
    problems: tuple[Problem, ...]
    """The card's own, errors first."""
    style: Style
    words: Words
    """English, with the theme's names."""
    form: CardForm
    theme: Path | None
    """The folder that the style comes from."""
    is_theme_broken: bool
    """If so, the style and the words are the built-in ones."""

    @property
    def good(self) -> Card:
        if self.card is None:
            reason = self.problems[0].message if self.problems else "it has no grid"
            raise KameleoError(f"this card cannot be used yet: {reason}")
        return self.card

    @property
    def grid(self) -> Grid | None:
        """Solvable or not. None if it breaks a rule of the board."""
        try:
            return parse_grid(self.form.grid)
        except KameleoError:
            return None

    @property
    def given_start(self) -> Stop | None:
        """Whether it can win or not. None if it is not one of the grid's stops."""
        grid, stop = self.grid, stop_named(self.form.given_start)
        return stop if grid and stop in grid.shape.stops else None

    @property
    def has_unknown_start(self) -> bool:
        return bool(self.form.given_start) and self.given_start is None


def shown_card(snapshot: Snapshot, key: int) -> ShownCard:
    report = snapshot.card_report(key)
    errors = [problem for problem in report.problems if problem.severity == "error"]
    is_theme_broken = is_broken(report.theme)
    theme = None if is_theme_broken else report.theme
    # The deck's title is printed on its cards, and may be what is wrong.
    title = None if any(error.card is None for error in errors) else report.title
    own = [problem for problem in report.problems if problem.card is not None]
    deck = Deck(report.path, title, report.language, (), (), theme, report.language_file)
    if is_theme_broken and report.language_file:  # its letters may need the theme's fonts
        deck = replace(deck, language=DEFAULT_LANGUAGE, language_file=None)
    return ShownCard(
        card=report.cards[0] if report.cards else None,
        problems=tuple(sorted(own, key=lambda problem: problem.severity != "error")),
        style=StyleOptions().style(deck),
        words=load_theme(theme).words(words_in(DEFAULT_LANGUAGE)),
        form=snapshot.card(key),
        theme=theme,
        is_theme_broken=is_theme_broken,
    )


def is_broken(theme: Path | None) -> bool:
    return any(problem.severity == "error" for problem in load_theme(theme).problems)


def stop_named(typed: str) -> Stop | None:
    try:
        return read_stop(typed)
    except KameleoError:
        return None


def stated_grades(form: CardForm) -> tuple[Level | None, Chapter | None]:
    """Each is None if the card does not state it, or it cannot be read."""
    unread = Log("")
    return read_level(Entry(form.level, TOP), unread), read_chapter(Entry(form.course_chapter, TOP), unread)
