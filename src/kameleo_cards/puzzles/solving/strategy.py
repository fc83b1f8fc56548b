"""The two-player game solved: duel values, and computer players built on them."""

from enum import IntEnum, StrEnum
from random import Random

from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.rules.duel import Round
from kameleo_cards.rules.grid import Grid, Kind, Stop
from kameleo_cards.rules.solo import Position


class Outcome(IntEnum):
    LOSS = -1
    DRAW = 0
    WIN = 1

    def __str__(self) -> str:
        return self.name.lower()


class Strength(StrEnum):
    GENTLE = "gentle"
    PERFECT = "perfect"


def duel_values(grid: Grid) -> dict[Stop, Outcome]:
    """What each stop is worth to the player who places there, under perfect play."""
    return {stop: value_of_reaching(Position.start(grid, stop)) for stop in grid.shape.stops}


def value_of_reaching(position: Position) -> Outcome:
    """What a position is worth to the player who has just moved."""
    board = Board(position.grid)
    known = {0: 0}  # with nothing left, the round is drawn

    def value_to_biter(left: int, stop: int) -> int:
        if left not in known:
            best = -1
            for _, group in board.groups[stop]:
                eaten = left & group
                if eaten and best < 1:
                    onto = (stop + eaten.bit_count()) % len(board.lines)
                    best = max(best, -value_to_biter(left ^ eaten, onto))
            known[left] = best
        return known[left]

    return Outcome(-value_to_biter(board.mask(position.remaining), board.shape.stops.index(position.stop)))


def _moves(game: Round) -> dict[Stop | Kind, Position]:
    if game.position is None:
        return {stop: Position.start(game.grid, stop) for stop in game.grid.shape.stops}
    return {kind: game.position.bite(kind) for kind in game.position.legal_bites}


def best_moves(game: Round) -> tuple[list[Stop | Kind], Outcome]:
    """The moves of a perfect player, and what they are worth to that player."""
    values = {move: value_of_reaching(position) for move, position in _moves(game).items()}
    best = max(values.values())
    return [move for move, value in values.items() if value is best], best


def choose_move(game: Round, strength: Strength, chance: Random) -> Stop | Kind:
    """The gentle player takes a win that is one bite away, and otherwise moves at random."""
    if strength is Strength.PERFECT:
        best, _ = best_moves(game)
        return chance.choice(best)
    moves = _moves(game)
    return chance.choice([move for move, position in moves.items() if position.is_lost] or list(moves))
