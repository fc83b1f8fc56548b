from kameleo_cards.cli.running import write
from kameleo_cards.jobs.new import New


def command(job: New) -> None:
    """Write a short, commented catalogue or theme to start from.

    \b
    Examples:
      kameleo-cards new my-deck.yaml
      kameleo-cards new --theme my-theme
    """
    write(job)
