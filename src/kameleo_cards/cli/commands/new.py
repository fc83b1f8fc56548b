from kameleo_cards.cli.running import write
from kameleo_cards.jobs.new import New


def command(job: New) -> None:
    """Write a short, commented catalogue to start from.

    \b
    Example:
      kameleo-cards new my-deck.yaml
    """
    write(job)
