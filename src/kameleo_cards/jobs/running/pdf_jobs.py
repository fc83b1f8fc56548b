"""Jobs that write a PDF, and what they tell the user about printing it."""

from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.running.file_jobs import Done, FileJob, Made
from kameleo_cards.jobs.running.leftovers import leftovers_beside, warning_about
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.marks import feeding_advice
from kameleo_cards.printing.press import Press
from kameleo_cards.support.text import counted
from kameleo_cards.wording.words import words_in


class PdfJob(FileJob):
    suffix = ".pdf"

    def run(self, host: Host) -> Done:
        done = super().run(host)
        if leftovers := leftovers_beside(done.path.parent, self.stem_of(done.path), done.beside):
            return done._replace(warnings=(*done.warnings, warning_about(leftovers, done.path)))
        return done


def printed(pdf: Pdf, what: str, *advice: str) -> Made:
    """`what` is on its pages, and may be empty. Each piece of advice gets a line."""
    pages = counted(pdf.pages, "page")
    return Made(pdf.data, "\n".join([f"{what} on {pages}." if what else f"{pages}.", *advice]))


def how_to_print(press: Press, has_folds: bool = True) -> str:
    return f"Print at 100% (actual size), {feeding_advice(press, words_in('en'), has_folds)}."
