"""Puzzles for a pencil: sheets with a key, or a book."""

from dataclasses import replace

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.sets import MOST_SETS, distinct_sets
from kameleo_cards.jobs.options.deck import FromCards
from kameleo_cards.jobs.options.press import InMargins, OnBothSides, OnSheets
from kameleo_cards.jobs.options.request import Maybe, Option, Switch
from kameleo_cards.jobs.options.style import Drawing
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.lessons.book import book_pdf
from kameleo_cards.products.lessons.puzzles import ARRANGEMENTS
from kameleo_cards.products.lessons.solutions import key_pdf
from kameleo_cards.products.lessons.worksheets import Lesson, worksheets_pdf
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import counted, listed, quoted, shortened

_KEY = "-key.pdf"


def _read_per_page(given: object) -> int:
    if str(given).strip() not in map(str, ARRANGEMENTS):
        raise OptionError(f"{quoted(str(given))} is not {listed(ARRANGEMENTS)}")
    return int(str(given))


class Worksheets(FromCards, OnBothSides, InMargins, Drawing):
    per_page = Maybe(_read_per_page, "1|2|4|6", "Puzzles a page. By default, as many as fit, up to four.")
    sets = Option(read_whole_number(1, MOST_SETS), "N", "Versions, each turned and renamed.", default=1)
    give_start = Switch("Mark where to start.")
    booklet = Switch("A book to fold and staple, with hints and solutions, printed on both sides.")
    copies: Option[int] = OnSheets.options()["copies"]
    colour = Switch("In colour, instead of black alone.")

    @property
    def default_name(self) -> str:
        return self.named_after_deck("book" if self.booklet else "worksheets")

    @property
    def companions(self) -> list[str]:
        return [] if self.booklet else [_KEY]

    def make(self, host: Host) -> Made:
        deck = self.open_deck(host)
        style = replace(self.style(deck, host), low_ink=not self.colour)
        lesson = Lesson(deck, style, self.press, self.sets, self.per_page, self.give_start)
        what = f"{self.sets} sets of " * (self.sets > 1) + counted(len(deck.cards), "puzzle")
        with host.progress() as progress:
            if self.booklet:
                made = self.printed(book_pdf(lesson, self.copies, progress), f"a book of {what}")
            else:
                made = self.printed(worksheets_pdf(lesson, self.copies, progress), f"an example and {what}")
                made = made._replace(beside={_KEY: key_pdf(lesson, progress).data})
        return made._replace(warnings=self._repeats(deck))

    @property
    def _advice(self) -> str:
        if self.booklet:
            return f"{super()._advice}\nFold each book's sheets together in half, and staple the fold."
        return "\nPrint on one side. The key is for you alone."

    def _repeats(self, deck: Deck) -> tuple[str, ...]:
        scarce = [(distinct_sets(card), card.id) for card in deck.cards if self.sets > 1]
        if not (short := sorted(it for it in scarce if it[0] < self.sets)):
            return ()
        (fewest, name), *others = short
        more = f", and {counted(len(others), 'more card')} also repeat" * bool(others)
        repeat = f"so set {fewest + 1} repeats set 1{more}"
        return (f"card {shortened(name)} has only {fewest} distinct versions, {repeat}",)
