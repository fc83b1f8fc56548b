from kameleo_cards.cli.running import write
from kameleo_cards.jobs.overview import Overview


def command(job: Overview) -> None:
    """Make one picture of a deck and how its odds rise.

    \b
    Examples:
      kameleo-cards overview
      kameleo-cards overview expert -o expert.png
    """
    write(job)
