from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import default_name, open_deck, output_path, save
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.printing.options import Look
from kameleo_cards.printing.overview import overview_png
from kameleo_cards.support.text import counted


def command(
    catalogue: options.Catalogue = DEFAULT_DECK,
    output: options.Output = None,
    cards: options.Cards = None,
    levels: options.Levels = None,
    language: print_options.Language = None,
) -> None:
    """Make one picture of a deck and how its odds rise.

    \b
    Examples:
      kameleo-cards overview
      kameleo-cards overview expert -o expert.png
    """
    look = Look.parse(language=language)
    path = output_path(output, default_name(catalogue, "overview"), ".png", catalogue)
    deck = open_deck(catalogue).select(cards, levels or ())
    with showing_progress() as progress:
        picture = overview_png(deck, look, progress)
    save(path, picture, f"{counted(len(deck.cards), 'card')}.")
