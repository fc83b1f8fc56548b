"""Making a product's files from one state of a deck, with the command line's own jobs."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pypdfium2

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.publish import Publish
from kameleo_cards.jobs.running.reading import read_job
from kameleo_cards.jobs.running.saved_printer import Settings
from kameleo_cards.jobs.running.with_saved_printer import as_options, make_with_saved
from kameleo_cards.jobs.worksheets import Worksheets
from kameleo_cards.studio.asking import Options
from kameleo_cards.studio.prints.products import Product
from kameleo_cards.support.text import counted


class PrintedFile(NamedTuple):
    name: str
    data: bytes
    page_sizes: Sequence[tuple[float, float]] = ()
    """In points. A playable page has none."""
    page_word: str = "page"
    """A folded book's file has sides, with two of the book's pages on each."""


class Printout(NamedTuple):
    files: Sequence[PrintedFile]
    summary: str
    warnings: tuple[str, ...]
    used: Settings
    """What the saved printer gave."""
    left_out: Settings
    problems: tuple[Problem, ...] = ()
    """Those that only showed while drawing, such as of a theme in the chosen language."""


class Recipe(NamedTuple):
    """All that the files depend on, so that they can be made again. Its methods are not safe in threads."""

    product: Product
    deck: Deck
    options: Options
    theme: Path | None
    """The folder of the theme that was chosen."""
    saved: Settings

    def make(self) -> Printout:
        reports: list[Report] = []
        printed = self._run(Host(checked=reports.append))
        problems = (problem for report in reports for problem in (*report.notes, *report.problems))
        return printed._replace(problems=tuple(problems))

    def _run(self, host: Host) -> Printout:
        given = {**self.product.fixed, **self.options, "deck": self.deck, "theme": self.theme}
        job = read_job(self.product.form.job_type, given, self.saved)
        if isinstance(job, Publish):
            return _playable_page(job, self.deck, host)
        made, used, left_out, job = make_with_saved(job, self.saved, host)
        endings = {job.suffix: made.data, **made.beside}
        is_folded_book = isinstance(job, Worksheets) and job.booklet and not job.reading_order
        page_word = "side" if is_folded_book else "page"
        files = [
            PrintedFile(job.default_name + ending, pdf, _page_sizes(pdf), page_word)
            for ending, pdf in endings.items()
        ]
        warnings = made.warnings
        if left_out:
            warnings = (
                f"the saved {as_options(left_out)} does not suit this print, and is left out",
                *warnings,
            )
        return Printout(files, made.summary, warnings, used, left_out)


def _page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def _playable_page(job: Publish, deck: Deck, host: Host) -> Printout:
    """Only the page, since the files beside it serve to install a hosted copy."""
    with TemporaryDirectory() as folder:
        done = job.but(output=Path(folder, "site")).run(host)
        page = (done.path / "index.html").read_bytes()
    cards = counted(len(job.catalogue.select(deck).cards), "card")
    summary = (
        f"{cards} to play in a browser.\nOpen the file, send it, or put it on a site. It needs no network."
    )
    return Printout([PrintedFile(f"{job.catalogue.file_name()}.html", page)], summary, done.warnings, {}, {})
