from typing import Annotated

import typer

from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import default_name, open_deck, output_path, save
from kameleo_cards.printing.options import DEFAULT_CARD_SIZE, Faces, Look
from kameleo_cards.printing.raster import card_png
from kameleo_cards.support.text import file_safe


def command(
    card: Annotated[str, typer.Option(metavar="ID", help="The card's id.")],
    catalogue: options.Catalogue = DEFAULT_DECK,
    output: options.Output = None,
    side: Annotated[
        Faces, typer.Option(case_sensitive=False, help="both puts them side by side.")
    ] = Faces.FRONT,
    dpi: Annotated[int, typer.Option(min=1, metavar="N", help="Pixels to the inch.")] = 300,
    card_size: print_options.CardSize = DEFAULT_CARD_SIZE,
    low_ink: print_options.LowInk = False,
    language: print_options.Language = None,
) -> None:
    """Make a PNG of one card.

    \b
    Examples:
      kameleo-cards render --card 1
      kameleo-cards render expert --card X27 --side both --dpi 600 -o hardest.png
    """
    look = Look.parse(card_size, low_ink, language)
    deck = open_deck(catalogue)
    chosen = deck.card(card)
    path = output_path(output, default_name(catalogue, file_safe(chosen.id), side), ".png", catalogue)
    faces = "front and back" if side is Faces.BOTH else side
    save(path, card_png(deck, chosen, side, dpi, look), f"the {faces} of card {chosen.id}, at {dpi} dpi.")
