from kameleo_cards.cli.running import write
from kameleo_cards.jobs.convert import Convert


def command(job: Convert) -> None:
    """Write a catalogue as YAML, CSV or xlsx.

    \b
    Examples:
      kameleo-cards convert my-deck.yaml -o my-deck.xlsx
      kameleo-cards convert expert -o expert.csv
    """
    write(job)
