"""The two-player game: a round on one card, and the match to three cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from random import Random
from typing import TypeVar

from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.solo import IllegalMove, Position

CARDS_TO_WIN = 3

Card = TypeVar("Card")


class Player(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Player":
        return Player(1 - self)


@dataclass(frozen=True, slots=True)
class Round:
    """One player places the chameleon, the other bites first, and then they take turns."""

    grid: Grid
    placer: Player
    position: Position | None = None
    bites: int = 0

    @property
    def turn(self) -> Player:
        return self.placer if self.position is None or self.bites % 2 else self.placer.other

    @property
    def is_draw(self) -> bool:
        return self.position is not None and self.position.is_won

    @property
    def winner(self) -> Player | None:
        """Whoever cannot bite while insects remain loses."""
        return self.turn.other if self.position is not None and self.position.is_lost else None

    @property
    def is_over(self) -> bool:
        return self.is_draw or self.winner is not None

    def place(self, stop: Stop) -> "Round":
        if self.position is not None:
            raise IllegalMove("the chameleon is already placed")
        return replace(self, position=Position.start(self.grid, stop))

    def bite(self, kind: Kind) -> "Round":
        if self.position is None:
            raise IllegalMove("the chameleon must be placed first")
        return replace(self, position=self.position.bite(kind), bites=self.bites + 1)


@dataclass(frozen=True, slots=True)
class Match:
    placer: Player = Player.FIRST
    cards_kept: tuple[int, int] = (0, 0)

    @property
    def winner(self) -> Player | None:
        return next((player for player in Player if self.cards_kept[player] >= CARDS_TO_WIN), None)

    def deal(self, grid: Grid) -> Round:
        if self.winner is not None:
            raise IllegalMove("the match is over")
        return Round(grid, self.placer)

    def after(self, played: Round) -> "Match":
        """The winner keeps the card and the loser places next. After a draw, the other player places."""
        if not played.is_over:
            raise IllegalMove("the round is not over")
        winner = played.winner
        if winner is None:
            return Match(played.placer.other, self.cards_kept)
        first, second = self.cards_kept
        return Match(winner.other, (first + 1, second) if winner is Player.FIRST else (first, second + 1))


def draw_pile(cards: Sequence[Card], chance: Random, first: Card | None = None) -> Iterator[Card]:
    """Cards at random, without end. None comes up again until the pile is used up."""
    if first is not None:
        yield first
    pile = [card for card in cards if card != first]
    while True:
        chance.shuffle(pile)
        yield from pile
        pile = list(cards)
