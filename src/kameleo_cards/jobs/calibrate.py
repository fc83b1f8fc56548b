"""The sheet that measures a printer."""

from kameleo_cards.jobs.options.lengths import paper_name
from kameleo_cards.jobs.options.press import OnBothSides
from kameleo_cards.jobs.options.style import Drawing
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.products.calibration import calibration_pdf


class Calibrate(OnBothSides, Drawing):
    default_name = "calibration"

    def make(self, host: Host) -> Made:
        return self.printed(calibration_pdf(self.press, self.style(None, host), paper_name(self.paper)))
