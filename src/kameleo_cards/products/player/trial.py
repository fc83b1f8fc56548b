"""The player with one card on trial: a page for a frame, which keeps nothing and leads nowhere."""

from typing import NamedTuple

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.player.data import card_data
from kameleo_cards.products.player.fonts import font_rules
from kameleo_cards.products.player.lost_steps import lost_steps, verdict
from kameleo_cards.products.player.marks import start_number
from kameleo_cards.products.player.modules import joined_script
from kameleo_cards.products.player.page import compact_json, whole_page
from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.products.player.pictures import pictures_data
from kameleo_cards.products.player.stylesheet import stylesheet
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.words import Words


class LostCard(NamedTuple):
    """One that cannot be won, or not from its given start."""

    id: str
    title: str | None
    grid: Grid
    given_start: Stop | None


class TrialPages:
    """Makes pages in one theme and language. What they share is slow to make, and is made once."""

    def __init__(self, style: Style) -> None:
        self._theme, self._words = style.theme, style.words
        self._script = joined_script(entry="trial/main.js")
        self._rules = stylesheet(style)
        self._pictures = pictures_data(style)
        self._language = _language_data(style)
        self._characters = set("".join([self._script, self._rules, *style.words.phrases.values()]))
        self._fonts = ""

    def suits(self, style: Style) -> bool:
        return (style.theme, style.words) == (self._theme, self._words)

    def page(self, card: Card | LostCard, deck_title: str, has_unknown_start: bool = False) -> bytes:
        """A card whose given start is not one of its stops is played without it, and the page says so."""
        words = self._words
        data = {
            "card": card_data(card, [words]) if isinstance(card, Card) else _lost_card_data(card, words),
            "deckTitle": deck_title,
            "greeting": words("trial_start_unknown") if has_unknown_start else "",
            "language": self._language,
            "pictures": self._pictures,
        }
        text = compact_json(data)
        css = f"{self._rules}\n{self._fonts_for(text)}"
        return whole_page(
            language=words.language, title=card.id, css=css, data_text=text, script=self._script
        )

    def _fonts_for(self, text: str) -> str:
        """They are made again only for a character that no page has had."""
        if not (self._fonts and self._characters.issuperset(text)):
            self._characters.update(text)
            rules = font_rules(self._theme.typeface, "".join(self._characters), is_local=True)
            self._fonts = "\n".join(rules)
        return self._fonts


def _language_data(style: Style) -> Json:
    """The usual answer to a tap after a win speaks of the next card, and there is none."""
    language = language_data(style, chapters=())
    language["phrases"]["player_already_won"] = language["phrases"]["player_won"]
    return language


def _lost_card_data(card: LostCard, words: Words) -> Json:
    """A `LostCard` of page/trial/types.d.ts."""
    grid, start = card.grid, card.given_start
    return {
        "id": card.id,
        "title": card.title or "",
        "grid": list(grid.rows),
        "level": None,
        "givenStart": start_number(grid, start),
        "chapter": None,
        "signs": [sign.name.lower() for sign in ALL_SIGNS],
        "verdict": verdict(start, words),
        "steps": list(lost_steps(grid, start, words)),
    }
