from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.kit import Kit


def command(job: Kit, saved: SavedPrinter, watching: Watching) -> None:
    """Make a PDF of rules, tokens, mats, hints and a box.

    \b
    Examples:
      kameleo-cards kit
      kameleo-cards kit expert --layout fold --language fr
      kameleo-cards kit --part box --stock 0.35
    """
    saved.write(job, watching)
