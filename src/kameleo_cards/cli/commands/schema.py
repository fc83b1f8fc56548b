from kameleo_cards.catalogue.schema import json_schema
from kameleo_cards.cli.terminal import say_json


def command() -> None:
    """Print a JSON Schema of the catalogue, for editors.

    \b
    Example:
      kameleo-cards schema > catalogue.schema.json
    """
    say_json(json_schema())
