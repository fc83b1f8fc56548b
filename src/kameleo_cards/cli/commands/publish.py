from pathlib import Path
from typing import Annotated

import typer

from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import default_name, open_deck
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.cli.terminal import say
from kameleo_cards.printing.options import Look
from kameleo_cards.printing.vendors.publish import Target, publish_deck
from kameleo_cards.support.text import counted, visible
from kameleo_cards.support.workers import all_cores


def command(
    target: Annotated[
        Target,
        typer.Option(
            "--for", case_sensitive=False, help="The Game Crafter, MakePlayingCards or Tabletop Simulator."
        ),
    ],
    catalogue: options.Catalogue = DEFAULT_DECK,
    output: options.Output = None,
    cards: options.Cards = None,
    levels: options.Levels = None,
    language: print_options.Language = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For tts: where you will host the pictures.")
    ] = None,
) -> None:
    """Make a folder for a card printer or Tabletop Simulator.

    \b
    Examples:
      kameleo-cards publish --for mpc --cards 1-3
      kameleo-cards publish expert --for tts --cards X1-X3 --base-url https://example.org/kameleo
    """
    look = Look.parse(language=language)
    folder = Path(output) if output else options.OUTPUT_FOLDER / default_name(catalogue, target)
    deck = open_deck(catalogue).select(cards, levels or ())
    with showing_progress() as progress:
        published = publish_deck(deck, target, folder, look, base_url, all_cores(), progress)
    for name in published.kept:
        say(
            visible(f"warning: {folder / name} is from an earlier run, but was edited, so it is kept"),
            err=True,
        )
    say(f"Wrote {visible(str(folder))}: {counted(len(deck.cards), 'card')} in {len(published.files)} files.")
