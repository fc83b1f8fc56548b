from kameleo_cards.cli.running import write
from kameleo_cards.jobs.new import New


def command(job: New) -> None:
    """Write a commented catalogue, theme or language to start from.

    \b
    Examples:
      kameleo-cards new my-deck.yaml
      kameleo-cards new --theme my-theme
      kameleo-cards new --language it
      kameleo-cards new --theme my-theme --language it
    """
    write(job)
