from enum import StrEnum

from kameleo_cards.catalogue.schema import json_schema
from kameleo_cards.cli.terminal import say_json
from kameleo_cards.jobs.options.request import Option, Request
from kameleo_cards.jobs.options.values import read_choice
from kameleo_cards.theming.schema import theme_schema


class Subject(StrEnum):
    CATALOGUE = "catalogue"
    THEME = "theme"


class Schema(Request):
    subject = Option(
        read_choice(Subject),
        "[catalogue|theme]",
        "The kind of file that it describes.",
        "catalogue",
        is_argument=True,
    )


def command(job: Schema) -> None:
    """Print a JSON Schema, for editors.

    \b
    Examples:
      kameleo-cards schema > catalogue.schema.json
      kameleo-cards schema theme > theme.schema.json
    """
    say_json(theme_schema() if job.subject is Subject.THEME else json_schema())
