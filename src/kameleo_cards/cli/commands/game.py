from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.game import Game


def command(job: Game, saved: SavedPrinter, watching: Watching) -> None:
    """Make a PDF of the whole game: cards and kit.

    Its first page says which pages need card, what to cut, fold and glue, and what can wait.

    \b
    Examples:
      kameleo-cards game
      kameleo-cards game --starter --paper letter --layout fold
    """
    saved.write(job, watching)
