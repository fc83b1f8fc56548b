from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.worksheets import Worksheets


def command(job: Worksheets, saved: SavedPrinter, watching: Watching) -> None:
    """Make puzzles for a pencil: sheets and a key, or a book.

    The key is a file of its own, FILE-key.pdf. --flip and --back-offset only matter to a folded book.

    \b
    Examples:
      kameleo-cards worksheets --cards 1-8 --sets 4
      kameleo-cards worksheets logic --level medium --give-start --booklet
      kameleo-cards worksheets logic --booklet --reading-order --no-solutions
    """
    saved.write(job, watching)
