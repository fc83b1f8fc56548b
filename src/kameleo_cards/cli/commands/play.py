from enum import StrEnum
from random import Random
from typing import Annotated

import typer

from kameleo_cards.catalogue.source import DEFAULT_DECK
from kameleo_cards.cli import options
from kameleo_cards.cli.decks import open_deck
from kameleo_cards.cli.games import Leave, play_match, play_solo
from kameleo_cards.cli.terminal import say
from kameleo_cards.game.duel import draw_pile
from kameleo_cards.puzzles.strategy import Strength
from kameleo_cards.support.errors import OptionError


class Opponent(StrEnum):
    HUMAN = "human"
    COMPUTER = "computer"


def command(
    catalogue: options.Catalogue = DEFAULT_DECK,
    card: Annotated[
        str | None, typer.Option(metavar="ID", help="The card to play, or to open a match.")
    ] = None,
    duel: Annotated[Opponent | None, typer.Option(case_sensitive=False, help="Play a match for two.")] = None,
    strength: Annotated[
        Strength | None,
        typer.Option(case_sensitive=False, help="How well the computer plays. By default, gentle."),
    ] = None,
    seed: options.Seed = None,
) -> None:
    """Play a card, or a match for two, in the terminal.

    Alone and without --card you get the first card, or a random one with --seed.

    \b
    Examples:
      kameleo-cards play --card 21
      kameleo-cards play --duel computer --strength perfect
    """
    if strength and duel is not Opponent.COMPUTER:
        raise OptionError("--strength is the computer's: use it with --duel computer")
    deck, chance = open_deck(catalogue), Random(seed)
    chosen = None if card is None else deck.card(card)
    try:
        if duel:
            computer = (strength or Strength.GENTLE) if duel is Opponent.COMPUTER else None
            # The computer has dice of its own, so that a seed deals the same cards to any opponent.
            play_match(draw_pile(deck.cards, chance, chosen), computer, Random(seed))
        else:
            play_solo(chosen or (deck.cards[0] if seed is None else chance.choice(deck.cards)))
    except Leave:
        say("Goodbye.")
