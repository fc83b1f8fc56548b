"""What the Try tab asks: the web player, with one card as it is now, whatever is wrong with it."""

from dataclasses import replace

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.products.player.trial import LostCard, TrialPages
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.studio.asking import DRAWING, Given, Questions, Sent
from kameleo_cards.studio.shelf import Shelf
from kameleo_cards.studio.shown_card import ShownCard, shown_card, stated_grades
from kameleo_cards.studio.stamps import digest_of
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.words import sentence


class Trying:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._pages: TrialPages | None = None
        self._latest: dict[str, bytes] = {}
        """The page that was made last, by its stamp."""
        self.questions: Questions = {"trial": self._trial, "player": self._player}

    def _trial(self, given: Given) -> Json:
        """Makes the page before a frame asks for it, since a frame could not show a refusal."""
        page = self._page(given)
        stamp = digest_of(page)
        self._latest = {stamp: page}
        return {"stamp": stamp}

    def _player(self, given: Given) -> Sent:
        return Sent(self._latest.get(given.text("stamp")) or self._page(given), "text/html")

    def _page(self, given: Given) -> bytes:
        snapshot, key = self._shelf.deck(given).snapshot(), given.whole("card")
        shown = shown_card(snapshot, key)
        card = _card_on_trial(shown, snapshot.shown_id(key))
        with DRAWING:
            if self._pages is None or not self._pages.suits(shown.style):
                self._pages = TrialPages(shown.style)
            return self._pages.page(card, shown.style.deck_name, shown.has_unknown_start)


def _card_on_trial(shown: ShownCard, card_id: str) -> Card | LostCard:
    """The card as it would be printed, or else with whatever it states that can be used."""
    if shown.card:
        return shown.card
    form, grid = shown.form, _readable_grid(shown)
    analysis = analyse(grid, shown.given_start)
    if not analysis.solutions:
        return LostCard(card_id, form.title, grid, shown.given_start)
    card = Card.of(card_id, analysis)
    level, chapter = stated_grades(form)
    return replace(card, title=form.title, level=level or card.level, course_chapter=chapter)


def _readable_grid(shown: ShownCard) -> Grid:
    if not shown.form.grid:
        raise KameleoError("this card has no grid yet")
    try:
        return parse_grid(shown.form.grid)
    except KameleoError as error:
        raise KameleoError(f"{sentence(retelling(shown.words)(str(error)))}.") from None
