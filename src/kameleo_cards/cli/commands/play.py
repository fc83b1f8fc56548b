from enum import StrEnum
from random import Random

from kameleo_cards.cli.games import Leave, Voice, play_match, play_solo
from kameleo_cards.cli.running import terminal_host
from kameleo_cards.cli.terminal import say
from kameleo_cards.jobs.options.deck import SEED, WHOLE_DECK, DeckOptions, read_id
from kameleo_cards.jobs.options.request import Maybe, Request, Takes
from kameleo_cards.jobs.options.values import read_choice
from kameleo_cards.puzzles.solving.strategy import Strength
from kameleo_cards.rules.duel import draw_pile
from kameleo_cards.support.errors import OptionError


class Opponent(StrEnum):
    HUMAN = "human"
    COMPUTER = "computer"


class Play(Request):
    catalogue = Takes(DeckOptions, only=WHOLE_DECK)

    seed = SEED
    card = Maybe(read_id, "ID", "The card to play, or the first card of a match.")
    duel = Maybe(read_choice(Opponent), "|".join(Opponent), "Play a match for two.")
    strength = Maybe(
        read_choice(Strength), "|".join(Strength), "How well the computer plays. By default, gentle."
    )

    def check(self) -> None:
        if self.strength and self.duel is not Opponent.COMPUTER:
            raise OptionError("--strength is the computer's: use it with --duel computer")


def command(game: Play) -> None:
    """Play a card, or a match for two, in the terminal.

    Alone and without --card you get the first card, or a random one with --seed.

    \b
    Examples:
      kameleo-cards play --card 21
      kameleo-cards play --duel computer --strength perfect
    """
    deck, chance = game.catalogue.open(terminal_host()), Random(game.seed)
    chosen = None if game.card is None else deck.card(game.card)
    voice = Voice(game.catalogue.own_names(deck))
    try:
        if game.duel:
            computer = (game.strength or Strength.GENTLE) if game.duel is Opponent.COMPUTER else None
            # The computer has dice of its own, so that a seed deals the same cards to any opponent.
            play_match(voice, draw_pile(deck.cards, chance, chosen), computer, Random(game.seed))
        else:
            play_solo(voice, chosen or (deck.cards[0] if game.seed is None else chance.choice(deck.cards)))
    except Leave:
        say("Goodbye.")
