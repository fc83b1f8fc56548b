"""The player's copy of the two-player game must agree with the Python, and resume only a sound match."""

import json
from itertools import product
from random import Random

import pytest

from kameleo_cards.puzzles.solving.strategy import best_moves, value_of_reaching
from kameleo_cards.rules.duel import CARDS_TO_WIN, Match, Player, Round
from kameleo_cards.rules.grid import Grid
from tests.browser.modules import page_with_modules, position_data, stop_data
from tests.oracle import random_grid

# Rows, columns and gaps.
SIZES = [(2, 2, 0), (2, 3, 0), (3, 2, 1), (3, 3, 0), (3, 3, 2), (2, 5, 1), (3, 4, 3), (4, 4, 7), (5, 5, 15)]
GRIDS = [random_grid(Random(seed), *size) for seed, size in product(range(3), SIZES)]

# Every move that a computer might make, found by giving it evenly spread numbers for chance.
DEFINE_CHOICES = """() => {
    window.choices = (round, strength) => {
        const chances = player.legalMoves(round).map((_, index, all) => (index + 0.5) / all.length);
        return [...new Set(chances.map(chance => player.chooseMove(round, strength, () => chance)))];
    };
}"""
DESCRIBE_ROUNDS = """text => {
    const [rows, placer, games] = JSON.parse(text);
    const dealt = player.dealRound({ placer }, player.parseGrid(rows));
    return JSON.stringify(games.map(moves => {
        const round = moves.reduce(player.afterMove, dealt);
        const facts = {
            position: round.position && { stop: round.position.stop, remaining: round.position.remaining },
            value: round.position && player.valueOfReaching(round.position),
            turn: player.turnOf(round),
            winner: player.roundWinner(round),
            isOver: player.isRoundOver(round),
        };
        if (facts.isOver) return facts;
        return { ...facts, perfect: choices(round, "perfect"), gentle: choices(round, "gentle") };
    }));
}"""
# The worst that can befall the perfect computer, over all its own choices and all replies.
WORST_RESULTS = """rows => [0, 1].map(computer => {
    const worst = round => {
        const winner = player.roundWinner(round);
        if (player.isRoundOver(round)) return winner === null ? 0 : winner === computer ? 1 : -1;
        const isComputers = player.turnOf(round) === computer;
        const moves = isComputers ? choices(round, "perfect") : player.legalMoves(round);
        return Math.min(...moves.map(move => worst(player.afterMove(round, move))));
    };
    return worst(player.dealRound(player.NEW_MATCH, player.parseGrid(rows)));
})"""

CARDS = [{"id": "1", "grid": ["AB", "BA"]}, {"id": "2", "grid": ["CFF", "CAB"]}]
SAVED = {
    "deck": "mine",
    "opponent": "gentle",
    "placer": 1,
    "cardsKept": [2, 1],
    "drawn": ["AB/BA", "CFF/CAB"],
    "moves": [6, "A"],
}
RELOAD = """([saved, cards]) => {
    const deck = { name: "mine", cards };
    const duel = player.unpackDuel(saved, { deck, data: { decks: [deck] } });
    return duel && player.packDuel(duel);
}"""


@pytest.fixture(scope="module")
def page(browser):
    paths = ("engine/rules.js", "engine/duel.js", "engine/opponent.js", "screens/duel-state.js")
    with page_with_modules(browser, *paths) as page:
        page.evaluate(DEFINE_CHOICES)
        yield page


def following(game):
    """The round after each legal move, by that move as the JavaScript writes it."""
    if game.position is None:
        return {stop_data(game.grid, stop): game.place(stop) for stop in game.grid.shape.stops}
    return {kind.value: game.bite(kind) for kind in game.position.legal_bites}


def reachable(dealt):
    """Every round that can follow, each with one way to reach it."""
    found, waiting = {}, [([], dealt)]
    while waiting:
        moves, game = waiting.pop()
        if game not in found:
            found[game] = moves
            waiting += [([*moves, move], after) for move, after in following(game).items()]
    return found


def described(game):
    facts = {
        "position": game.position and position_data(game.position),
        "value": game.position and value_of_reaching(game.position),
        "turn": game.turn,
        "winner": game.winner,
        "isOver": game.is_over,
    }
    if game.is_over:
        return facts
    best, _ = best_moves(game)
    perfect = [move.value if game.position else stop_data(game.grid, move) for move in best]
    options = following(game)
    winning = [move for move, after in options.items() if after.winner is not None]
    return facts | {"perfect": perfect, "gentle": winning or list(options)}


def test_rounds_values_and_both_computers_agree_in_every_reachable_position(page):
    for number, grid in enumerate(GRIDS):
        placer = Player(number % 2)
        games = reachable(Round(grid, placer))
        question = json.dumps([grid.rows, placer, list(games.values())])
        answers = json.loads(page.evaluate(DESCRIBE_ROUNDS, question))
        for (game, moves), answer in zip(games.items(), answers, strict=True):
            assert answer == described(game), (grid, moves)


def test_the_perfect_computer_gets_all_that_a_card_offers_against_any_play(page):
    values = {grid: best_moves(Round(grid, Player.FIRST))[1] for grid in GRIDS}
    assert len(set(values.values())) > 1
    for grid, value in values.items():
        assert page.evaluate(WORST_RESULTS, grid.rows) == [value, -value], grid


def test_the_match_goes_on_as_in_python_after_each_kind_of_round(page):
    grid = Grid(("CFF", "CAB"))
    script = """([rows, match, moves]) => {
        const round = moves.reduce(player.afterMove, player.dealRound(match, player.parseGrid(rows)));
        const after = player.afterRound(match, round);
        return [after.placer, after.cardsKept, player.matchWinner(after)];
    }"""
    for placer, score in product(Player, product((0, CARDS_TO_WIN - 1), repeat=2)):
        match, match_data = Match(placer, score), {"placer": int(placer), "cardsKept": list(score)}
        ends = {
            game.winner: (game, moves) for game, moves in reachable(match.deal(grid)).items() if game.is_over
        }
        assert set(ends) == {*Player, None}
        for game, moves in ends.values():
            after = match.after(game)
            expected = [after.placer, list(after.cards_kept), after.winner]
            assert page.evaluate(script, [grid.rows, match_data, moves]) == expected


@pytest.mark.parametrize("size", [1, 2, 5])
def test_no_card_comes_up_again_until_the_pile_is_used_up(page, size):
    script = """cards => {
        let drawn = [];
        return [...cards, ...cards].map(() => (drawn = player.drawFromPile(cards, drawn, () => 0.6)).at(-1));
    }"""
    cards = list(range(size))
    dealt = page.evaluate(script, cards)
    assert sorted(dealt[:size]) == cards
    assert sorted(dealt[size:]) == cards


def test_a_saved_match_is_resumed_though_other_cards_have_gone(page):
    assert page.evaluate(RELOAD, [SAVED, CARDS]) == SAVED
    assert page.evaluate(RELOAD, [SAVED, CARDS[1:]]) == SAVED | {"drawn": ["CFF/CAB"]}


def test_a_saved_match_that_is_unsound_is_dropped(page):
    faults = {
        "opponent": ["nobody", None],
        "placer": [2, "0"],
        "cardsKept": [[3, 0], [-1, 0], [0.5, 0], [0], ["1", 0], None],
        "drawn": [[], ["AA/BB"], "CFF/CAB"],
        "moves": [[10], [-1], ["A"], [6, 6], [6, "B"], [6, "A", "C", "F", "B"], None],
    }
    unsound = [SAVED | {key: value} for key, values in faults.items() for value in values]
    for saved in [None, 7, "text", [], {}, *unsound]:
        assert page.evaluate(RELOAD, [saved, CARDS]) is None, saved
