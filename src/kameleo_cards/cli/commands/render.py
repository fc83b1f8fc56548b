from kameleo_cards.cli.running import write
from kameleo_cards.jobs.render import Render


def command(job: Render) -> None:
    """Make a PNG of one card.

    \b
    Examples:
      kameleo-cards render --card 1
      kameleo-cards render expert --card X27 --side both --dpi 600 -o hardest.png
    """
    write(job)
