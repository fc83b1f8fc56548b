"""The sheet that measures a printer."""

from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.lengths import paper_name
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob, how_to_print, printed
from kameleo_cards.products.calibration import calibration_pdf
from kameleo_cards.products.fixed_size import at_a_fixed_size


class Calibrate(PdfJob):
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)
    printing = Takes(PressOptions, only=("paper", "flip", "back_offset"))

    default_name = "calibration"

    def make(self, host: Host) -> Made:
        press = self.printing.press
        with at_a_fixed_size():
            pdf = calibration_pdf(press, self.styling.style(None, host), paper_name(press.paper))
        return printed(pdf, "", how_to_print(press))
