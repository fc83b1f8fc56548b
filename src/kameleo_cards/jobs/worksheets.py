"""Puzzles for a pencil: sheets with a key, or a book."""

from dataclasses import replace

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.hinted import on_hinted_route, with_start_given
from kameleo_cards.catalogue.sets import MOST_SETS, repeat_warnings
from kameleo_cards.jobs.options.chapters import CHAPTER, check_chapters, missing_chapters
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Maybe, Option, Switch, Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.jobs.running.deck_jobs import DeckJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import how_to_print, printed
from kameleo_cards.printing.booklet import PAGES_PER_SHEET
from kameleo_cards.products.worksheets.book import book_pdf
from kameleo_cards.products.worksheets.puzzles import PER_PAGE
from kameleo_cards.products.worksheets.sheets import worksheets_pdf
from kameleo_cards.products.worksheets.solutions import key_pdf
from kameleo_cards.products.worksheets.spec import WorksheetSpec
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.text import counted, listed, quoted
from kameleo_cards.support.workers import Progress

_KEY = "-key.pdf"
_HOW_TO_BIND = "Fold each book's sheets together in half, and staple the fold."
_HOW_TO_READ = "Read it on a screen, or print it on one side."


def _read_per_page(given: object) -> int:
    if str(given).strip() not in map(str, PER_PAGE):
        raise OptionError(f"{quoted(str(given))} is not {listed(PER_PAGE)}")
    return int(str(given))


def _chapters_in(deck: Deck) -> set[int]:
    return {chapter for card in deck.cards if (chapter := card.chapter)}


class Worksheets(DeckJob):
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)
    printing = Takes(PressOptions, only=("paper", "flip", "back_offset", "margin", "scale", "copies"))

    chapter = CHAPTER
    per_page = Maybe(
        _read_per_page,
        "1|2|4|6",
        "How many puzzles on a page. By default, up to four.",
    )
    sets = Option(
        read_whole_number(1, MOST_SETS),
        "N",
        "Versions of each sheet, so that neighbours cannot copy.",
        default=1,
    )
    give_start = Switch("Mark where to start, even if the card does not say.")
    booklet = Switch("A book to fold and staple, with hints and solutions, printed on both sides.")
    reading_order = Switch("The book's pages one by one, for a screen or for printing on one side.")
    no_solutions = Switch("Leave out the key, or the book's solutions.")
    colour = Switch("In colour, instead of black alone.")

    def check(self) -> None:
        if self.reading_order and not self.booklet:
            raise OptionError(f"{named('reading_order')} is for a book: add {named('booklet')}")

    @property
    def default_name(self) -> str:
        if not self.booklet:
            return self.catalogue.file_name("worksheets")
        return self.catalogue.file_name("book", "reading-order" if self.reading_order else "")

    @property
    def companions(self) -> list[str]:
        return [] if self.booklet or self.no_solutions else [_KEY]

    def make_from(self, whole: Deck, host: Host) -> Made:
        deck = self.select(whole)
        missing = tuple(missing_chapters(self.chapter, _chapters_in(deck), "puzzle")) if self.chapter else ()
        if self.give_start:
            deck = replace(deck, cards=tuple(map(with_start_given, deck.cards)))
        elif self.booklet:
            deck = replace(deck, cards=tuple(map(on_hinted_route, deck.cards)))
        style = replace(self.styling.style(deck, host), low_ink=not self.colour)
        spec = WorksheetSpec(deck, style, self.printing.press, self.sets, self.per_page)
        what = counted(len(deck.cards), "puzzle")
        with host.progress() as progress:
            made = self._book(spec, what, progress) if self.booklet else self._sheets(spec, what, progress)
        return made._replace(warnings=(*missing, *repeat_warnings(deck.cards, self.sets)))

    def select(self, whole: Deck) -> Deck:
        deck = super().select(whole)
        if not self.chapter:
            return deck
        is_narrowed = bool(self.catalogue.cards or self.catalogue.level)
        check_chapters(self.chapter, _chapters_in(deck), deck, is_narrowed)
        return replace(deck, cards=tuple(card for card in deck.cards if card.chapter in self.chapter))

    def _book(self, spec: WorksheetSpec, what: str, progress: Progress) -> Made:
        pdf, lengths = book_pdf(
            spec,
            self.printing.copies,
            progress,
            reading_order=self.reading_order,
            solutions=not self.no_solutions,
        )
        advice = [_HOW_TO_READ] if self.reading_order else [how_to_print(spec.press), _HOW_TO_BIND]
        return Made(pdf.data, "\n".join([self._about_books(lengths, what), *advice]))

    def _about_books(self, lengths: list[int], what: str) -> str:
        """Counts the pages that a reader turns and the paper, since a folded book's PDF shows neither."""
        pages = " or ".join(map(str, sorted(set(lengths))))
        if self.reading_order:
            paper = f"{counted(sum(lengths), 'page')} in all" if len(lengths) > 1 else ""
        else:
            paper = f"on {counted(sum(lengths) // PAGES_PER_SHEET, 'sheet')} of paper"
        if len(lengths) == 1:
            return f"a book of {what}, with {pages} pages {paper}".rstrip() + "."
        copies = "1 copy" if self.printing.copies == 1 else f"{self.printing.copies} copies"
        which = f" ({self.sets} sets, {copies} of each)" if self.sets > 1 else ""
        return f"{len(lengths)} books of {what}{which}, with {pages} pages each, {paper}."

    def _sheets(self, spec: WorksheetSpec, what: str, progress: Progress) -> Made:
        sheets = worksheets_pdf(spec, self.printing.copies, progress)
        if self.sets > 1:
            what = f"{self.sets} sets of {what}"
        what = f"an example and {what}"
        if self.printing.copies > 1:
            each = "the example and of every set" if self.sets > 1 else "each page"
            what += f", with {self.printing.copies} copies of {each},"
        if self.no_solutions:
            return printed(sheets, what, "Print on one side.")
        made = printed(sheets, what, "Print on one side. The key is for you alone.")
        return made._replace(beside={_KEY: key_pdf(spec, progress).data})
