from typing import Annotated

import typer

from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import default_name, open_deck, output_path, save
from kameleo_cards.cli.print_options import layout_detail, sheet_summary
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.printing.kit.assemble import USUAL_STOCK, Part, kit_pdf
from kameleo_cards.printing.options import (
    DEFAULT_CARD_SIZE,
    DEFAULT_PAPER,
    NO_OFFSET,
    Flip,
    Layout,
    Look,
    Press,
)
from kameleo_cards.support.text import listed


def command(
    catalogue: options.Catalogue = DEFAULT_DECK,
    output: options.Output = None,
    parts: Annotated[
        list[Part] | None,
        typer.Option(
            "--part", metavar="PART", case_sensitive=False, help=f"Only {listed(Part)}. May be repeated."
        ),
    ] = None,
    cards: options.Cards = None,
    levels: options.Levels = None,
    paper: print_options.Paper = DEFAULT_PAPER,
    layout: print_options.Layout = Layout.DUPLEX,
    flip: print_options.Flip = Flip.LONG,
    back_offset: print_options.BackOffset = NO_OFFSET,
    reverse_backs: print_options.ReverseBacks = False,
    card_size: print_options.CardSize = DEFAULT_CARD_SIZE,
    stock: Annotated[
        float, typer.Option(metavar="MM", help="The thickness of one sheet of your card, to size the box.")
    ] = USUAL_STOCK,
    low_ink: print_options.LowInk = False,
    language: print_options.Language = None,
) -> None:
    """Make a PDF of rules, tokens, mats, hints and a box.

    \b
    Examples:
      kameleo-cards kit
      kameleo-cards kit expert --layout fold --language fr
      kameleo-cards kit --part box --stock 0.35
    """
    press = Press.parse(paper, layout, flip, back_offset, reverse_backs)
    look = Look.parse(card_size, low_ink, language)
    path = output_path(output, default_name(catalogue, "kit", layout_detail(layout)), ".pdf", catalogue)
    deck = open_deck(catalogue).select(cards, levels or ())
    chosen = [part for part in Part if part in (parts or Part)]
    with showing_progress() as progress:
        pdf = kit_pdf(deck, press, look, chosen, stock, progress)
    save(path, pdf.data, f"{listed(chosen, 'and')} on {sheet_summary(pdf.pages, press)}")
