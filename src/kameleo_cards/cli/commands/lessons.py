from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.lessons import Lessons


def command(job: Lessons, saved: SavedPrinter, watching: Watching) -> None:
    """Make six lessons for a class, with plans and keys.

    Each chapter gets a page that shows its idea, and three sheets. A check, a progress chart and a
    certificate end the whole unit; --ending adds them to single chapters. The teacher's pages are a file
    of their own, FILE-key.pdf.

    \b
    Examples:
      kameleo-cards lessons
      kameleo-cards lessons --chapter 3 --sets 4 --copies 12
    """
    saved.write(job, watching)
