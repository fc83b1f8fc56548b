from typing import Annotated

import typer

from kameleo_cards.catalogue.source import DEFAULT_DECK, locate
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import default_name, open_deck, output_path, save
from kameleo_cards.cli.print_options import layout_detail, sheet_summary
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.cli.watch import run_or_watch
from kameleo_cards.printing.export import deck_pdf
from kameleo_cards.printing.options import (
    DEFAULT_CARD_SIZE,
    DEFAULT_PAPER,
    NO_OFFSET,
    Flip,
    Layout,
    Look,
    Marks,
    Press,
)
from kameleo_cards.support.text import counted


def command(
    catalogue: options.Catalogue = DEFAULT_DECK,
    output: options.Output = None,
    cards: options.Cards = None,
    levels: options.Levels = None,
    paper: print_options.Paper = DEFAULT_PAPER,
    layout: print_options.Layout = Layout.DUPLEX,
    flip: print_options.Flip = Flip.LONG,
    back_offset: print_options.BackOffset = NO_OFFSET,
    reverse_backs: print_options.ReverseBacks = False,
    card_size: print_options.CardSize = DEFAULT_CARD_SIZE,
    bleed: Annotated[float, typer.Option(metavar="MM", help="Spare ground round each card.")] = 0,
    marks: Annotated[Marks, typer.Option(case_sensitive=False, help="How cuts are marked.")] = Marks.CORNERS,
    low_ink: print_options.LowInk = False,
    language: print_options.Language = None,
    watch: options.Watch = False,
) -> None:
    """Make a PDF of cards to print and cut out.

    \b
    Examples:
      kameleo-cards export
      kameleo-cards export expert --paper letter --low-ink
      kameleo-cards export --cards 1-10,15 --layout fold -o first.pdf
    """
    press = Press.parse(paper, layout, flip, back_offset, reverse_backs, bleed, marks)
    look = Look.parse(card_size, low_ink, language)
    path = output_path(output, default_name(catalogue, layout_detail(layout)), ".pdf", catalogue)

    def export() -> None:
        deck = open_deck(catalogue).select(cards, levels or ())
        with showing_progress() as progress:
            pdf = deck_pdf(deck, press, look, progress)
        save(path, pdf.data, f"{counted(len(deck.cards), 'card')} on {sheet_summary(pdf.pages, press)}")

    run_or_watch(export, locate(catalogue), watch)
