from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.export import Export


def command(job: Export, saved: SavedPrinter, watching: Watching) -> None:
    """Make a PDF of cards to print and cut out.

    \b
    Examples:
      kameleo-cards export
      kameleo-cards export expert --paper letter --low-ink
      kameleo-cards export --cards 1-10,15 --layout fold -o first.pdf
    """
    saved.write(job, watching)
