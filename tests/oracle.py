"""The measures worked out the slow and obvious way, by playing every game on the rules engine."""

from fractions import Fraction
from itertools import permutations
from operator import ne

from kameleo_cards.rules.grid import Grid, GridError
from kameleo_cards.rules.solo import Position, Solution


def play_out(position, habit=None):
    """Every winning sequence from a position, and the careful player's chance. A habit is max or min."""
    if position.is_won:
        return [()], Fraction(1)
    bites = [(kind, position.bite(kind)) for kind in position.legal_bites]
    safe = [(kind, after) for kind, after in bites if not after.is_lost]
    if habit and safe:
        size = habit(len(position.prey(kind)) for kind, _ in safe)
        safe = [(kind, after) for kind, after in safe if len(position.prey(kind)) == size]
    sequences = []
    chance = Fraction(0)
    for kind, after in safe:
        endings, onward = play_out(after, habit)
        sequences += [(kind, *ending) for ending in endings]
        chance += onward / len(safe)
    return sequences, chance


def winning_games(grid, start):
    sequences, _ = play_out(Position.start(grid, start))
    return [set(Solution(start, eat).replay(grid)) for eat in sequences]


def outcomes(grid):
    """Every position that play can reach, and whether it can be won."""
    known = {}

    def can_win(position):
        if position not in known:
            after = [can_win(position.bite(kind)) for kind in position.legal_bites]
            known[position] = position.is_won or any(after)
        return known[position]

    for stop in grid.shape.stops:
        can_win(Position.start(grid, stop))
    return known


def grade(grid):
    """The number of solutions, the winning starts, the odds and the default solution."""
    stops = grid.shape.stops
    games = {stop: play_out(Position.start(grid, stop)) for stop in stops}
    solutions = [Solution(stop, eat) for stop, (sequences, _) in games.items() for eat in sequences]
    chance = sum(chance for _, chance in games.values()) / len(stops)
    winning_starts = tuple(dict.fromkeys(solution.start for solution in solutions))

    def preference(solution):
        return len(solution.eat), stops.index(solution.start), list(map(str, solution.eat))

    default = min(solutions, key=preference, default=None)
    return len(solutions), winning_starts, 1 / chance if chance else None, default


def round_value(game, player):
    """1, 0 or -1 for this player, when both play perfectly from a placed chameleon."""
    if game.is_draw:
        return 0
    if game.is_over:
        return 1 if game.winner is player else -1
    values = [round_value(game.bite(kind), player) for kind in game.position.legal_bites]
    return max(values) if game.turn is player else min(values)


def fewest_differences(grids):
    """The fewest cells in which two of these grids differ, under any rotation and renaming."""
    fewest = 25
    for index, grid in enumerate(grids):
        for _ in range(4):
            grid = grid.turned()
            others = [str(other) for other in grids[:index] if other.shape == grid.shape]
            for order in permutations("ABCF"):
                text = str(grid).translate(str.maketrans("ABCF", "".join(order)))
                for other in others:
                    fewest = min(fewest, sum(map(ne, text, other)))
    return fewest


def random_grid(chance, rows, columns, gaps=0):
    while True:
        cells = chance.sample("ABCF" * 4, rows * columns - gaps) + ["."] * gaps
        chance.shuffle(cells)
        try:
            return Grid(tuple("".join(cells[row * columns :][:columns]) for row in range(rows)))
        except GridError:
            continue
