from kameleo_cards.cli.running import write
from kameleo_cards.jobs.calibrate import Calibrate


def command(job: Calibrate) -> None:
    """Make one sheet that measures your printer's drift.

    Print it double-sided and hold it to the light: it shows the --back-offset to type, whether the
    flip edge is right, and whether the scale is.

    \b
    Examples:
      kameleo-cards calibrate
      kameleo-cards calibrate --paper letter --flip short
    """
    write(job)
