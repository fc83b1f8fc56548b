"""Puzzles for a pencil: sheets with a key, or a book."""

from dataclasses import replace

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.sets import MOST_SETS, distinct_sets
from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Maybe, Option, Switch, Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob, how_to_print, printed
from kameleo_cards.products.kit.hints import on_hinted_route
from kameleo_cards.products.worksheets.book import book_pdf
from kameleo_cards.products.worksheets.puzzles import ARRANGEMENTS
from kameleo_cards.products.worksheets.sheets import WorksheetSpec, worksheets_pdf
from kameleo_cards.products.worksheets.solutions import key_pdf
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import counted, listed, quoted, shortened

_KEY = "-key.pdf"
_HOW_TO_BIND = "Fold each book's sheets together in half, and staple the fold."
_HOW_TO_HAND_OUT = "Print on one side. The key is for you alone."


def _read_per_page(given: object) -> int:
    if str(given).strip() not in map(str, ARRANGEMENTS):
        raise OptionError(f"{quoted(str(given))} is not {listed(ARRANGEMENTS)}")
    return int(str(given))


class Worksheets(PdfJob):
    catalogue = Takes(DeckOptions)
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)
    printing = Takes(PressOptions, only=("paper", "flip", "back_offset", "margin", "scale", "copies"))

    per_page = Maybe(_read_per_page, "1|2|4|6", "Puzzles a page. By default, as many as fit, up to four.")
    sets = Option(read_whole_number(1, MOST_SETS), "N", "Versions, each turned and renamed.", default=1)
    give_start = Switch("Mark where to start.")
    booklet = Switch("A book to fold and staple, with hints and solutions, printed on both sides.")
    colour = Switch("In colour, instead of black alone.")

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name("book" if self.booklet else "worksheets")

    @property
    def companions(self) -> list[str]:
        return [] if self.booklet else [_KEY]

    def make(self, host: Host) -> Made:
        deck = self.catalogue.open(host)
        if self.give_start or self.booklet:  # once, so that every set has the same route in its disguise
            deck = replace(deck, cards=tuple(map(on_hinted_route, deck.cards)))
        style = replace(self.styling.style(deck, host), low_ink=not self.colour)
        spec = WorksheetSpec(deck, style, self.printing.press, self.sets, self.per_page, self.give_start)
        what = counted(len(deck.cards), "puzzle")
        if self.sets > 1:
            what = f"{self.sets} sets of {what}"
        with host.progress() as progress:
            if self.booklet:
                book = book_pdf(spec, self.printing.copies, progress)
                made = printed(book, f"a book of {what}", how_to_print(spec.press), _HOW_TO_BIND)
            else:
                sheets = worksheets_pdf(spec, self.printing.copies, progress)
                made = printed(sheets, f"an example and {what}", _HOW_TO_HAND_OUT)
                made = made._replace(beside={_KEY: key_pdf(spec, progress).data})
        return made._replace(warnings=self._repeats(deck))

    def _repeats(self, deck: Deck) -> tuple[str, ...]:
        """A warning if some card has fewer versions than there are sets."""
        if self.sets == 1:
            return ()
        scarce = sorted(
            (distinct_sets(card), card.id) for card in deck.cards if distinct_sets(card) < self.sets
        )
        if not scarce:
            return ()
        (fewest, name), *others = scarce
        warning = (
            f"card {shortened(name)} has only {fewest} distinct versions, so set {fewest + 1} repeats set 1"
        )
        return (f"{warning}, and {counted(len(others), 'more card')} also repeat" if others else warning,)
