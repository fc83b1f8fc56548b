from typing import Annotated

import typer

from kameleo_cards.catalogue.writer import STARTER
from kameleo_cards.cli.decks import save
from kameleo_cards.support.files import check_output, refuse_existing


def command(
    file: Annotated[str, typer.Argument(metavar="FILE.yaml", help="The file to create.")],
) -> None:
    """Write a short, commented catalogue to start from.

    \b
    Example:
      kameleo-cards new my-deck.yaml
    """
    path = check_output(file, ".yaml")
    refuse_existing(path, "choose another name")
    save(path, STARTER.read_bytes(), "edit it, then check it with validate and print it with export.")
