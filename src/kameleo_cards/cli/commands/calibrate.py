from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.jobs.calibrate import Calibrate


def command(job: Calibrate, saved: SavedPrinter) -> None:
    """Make a test sheet for lining up fronts and backs.

    Print it double-sided and hold it to the light: it shows whether the flip edge is right, and
    the --back-offset and --scale to save with the printer command.

    \b
    Examples:
      kameleo-cards calibrate
      kameleo-cards calibrate --paper letter --flip short
    """
    saved.write(job)
