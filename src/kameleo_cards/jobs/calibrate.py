"""The sheet that measures a printer."""

from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.lengths import paper_name
from kameleo_cards.jobs.looks import Drawing
from kameleo_cards.jobs.paper import OnBothSides
from kameleo_cards.jobs.writing import Made
from kameleo_cards.products.calibration import calibration_pdf


class Calibrate(OnBothSides, Drawing):
    default_name = "calibration"

    def make(self, host: Host) -> Made:
        return self.printed(calibration_pdf(self.press, self.style(None, host), paper_name(self.paper)))
