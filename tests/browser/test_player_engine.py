"""The player's copy of the rules and of the reasoning must choose as the Python does, ties included."""

import json
from itertools import pairwise, product
from random import Random

import pytest

from kameleo_cards.puzzles.reasoning.advice import first_mistake, telling_starts, telling_trap
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.signs import ALL_SIGNS, sightings, sure_stops, walk
from kameleo_cards.puzzles.reasoning.summary import choice_at, traps_by_reason
from kameleo_cards.puzzles.reasoning.tries import one_try, safe_bites
from kameleo_cards.puzzles.solving.chances import best_start, chance_of_winning, hinted_bite
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import LONGEST_LINE, MOST_INSECTS, SHORTEST_LINE, Grid, Shape
from kameleo_cards.rules.solo import Position
from tests.browser.modules import (
    bite_data,
    cells_data,
    page_with_modules,
    position_data,
    signs_data,
    solution_data,
    stop_data,
)
from tests.oracle import random_grid

SHAPES = [Shape(*sides) for sides in product(range(SHORTEST_LINE, LONGEST_LINE + 1), repeat=2)]
SIGN_ORDERS = sorted({ALL_SIGNS, *(chapter.signs for chapter in Chapter)})
LATIN_SQUARE = Grid(("ABCF", "BFAC", "CAFB", "FCBA"))

DESCRIBE_GAMES = """(grid, printed, games) => games.map(({ start, eat, known }) => {
    const history = player.replay(grid, start, eat);
    const position = history.at(-1);
    const bites = player.bitesAt(position);
    const facts = {
        position,
        bites,
        left: player.countLeft(position),
        isWon: player.isWon(position),
        isLost: player.isLost(position),
        canWin: player.canWin(position),
        walk: player.walkOf(position),
        sureStops: player.sureStops(position),
        sightings: player.sightings(position, known),
        safeBites: player.safeBites(position),
        oneTry: player.oneTry(position, known),
        mistake: player.firstMistake(history, known),
    };
    if (!facts.canWin || facts.isWon) return facts;
    const hinted = player.hintedBite(position, printed);
    const { winners, traps, isForced } = player.choiceAt(position, hinted, known);
    const trapGroups = player.trapsByReason(traps);
    const tellingTrap = player.tellingTrap(position, known);
    return { ...facts, hinted, winners, isForced, trapGroups, tellingTrap };
})"""
DESCRIBE_STARTS = """grid => ({
    best: [...Array(grid.stopCount).keys()].map(stop => player.bestStart(grid, stop)),
    telling: player.tellingStarts(grid),
})"""


@pytest.fixture(scope="module")
def ask(browser):
    """Calls a JavaScript function with a grid and other data. Positions come back without their grid."""
    paths = (f"engine/{name}.js" for name in ("rules", "signs", "tries", "chances", "advice"))
    with page_with_modules(browser, *paths) as page:

        def call(function, grid, *others):
            script = f"""text => {{
                const [rows, ...others] = JSON.parse(text);
                const answer = ({function})(player.parseGrid(rows), ...others);
                return JSON.stringify(answer, (key, value) => key === "grid" ? undefined : value);
            }}"""
            return json.loads(page.evaluate(script, json.dumps([grid.rows, *others])))

        yield call


def seeded_grid(chance, shape, insects):
    return random_grid(chance, *shape, gaps=max(shape.area - insects, 0))


def solvable_grid(chance, shape, insects):
    while not analyse(grid := seeded_grid(chance, shape, insects)).solution:
        pass
    return grid


def every_game(grid):
    """One history for each position that play can reach."""
    waiting, games = [[Position.start(grid, stop)] for stop in grid.shape.stops], {}
    while waiting:
        history = waiting.pop()
        position = history[-1]
        if position not in games:
            games[position] = history
            waiting += [[*history, position.bite(kind)] for kind in position.legal_bites]
    return list(games.values())


def some_games(grid, chance):
    """Games from a few starts, won if they can be, at every stage and with every bite that was on offer."""
    for stop in [*analyse(grid).winning_starts[:2], chance.choice(grid.shape.stops)]:
        history = [Position.start(grid, stop)]
        yield history
        while onward := [history[-1].bite(kind) for kind in history[-1].legal_bites]:
            yield from ([*history, position] for position in onward)
            if not (winnable := list(filter(chance_of_winning, onward))):
                break
            history = [*history, chance.choice(winnable)]


def game_data(history, known):
    grid, eat = history[0].grid, []
    for before, after in pairwise(history):
        row, column = min(before.remaining - after.remaining)
        eat.append(grid.rows[row][column])
    return {"start": stop_data(grid, history[0].stop), "eat": eat, "known": signs_data(known)}


def stops_data(grid, stops):
    return [stop_data(grid, stop) for stop in stops]


def bites_data(grid, bites):
    return [bite_data(grid, bite) for bite in bites]


def sighting_data(grid, sighting):
    sign, stops, cells = sighting
    return {"sign": sign.name.lower(), "stops": stops_data(grid, stops), "cells": cells_data(grid, cells)}


def try_data(grid, failure):
    return failure and {
        "bites": bites_data(grid, failure.bites),
        "end": position_data(failure.end),
        "sighting": failure.sighting and sighting_data(grid, failure.sighting),
    }


def trap_data(grid, trap):
    return trap and {"bite": bite_data(grid, trap.bite), "failure": try_data(grid, trap.failure)}


def mistake_data(grid, mistake):
    return mistake and {
        "number": mistake.number,
        "before": mistake.before and position_data(mistake.before),
        "bite": mistake.bite and bite_data(grid, mistake.bite),
        "after": position_data(mistake.after),
        "failure": try_data(grid, mistake.failure),
    }


def describe_game(history, known, printed):
    position = history[-1]
    grid, can_win = position.grid, bool(chance_of_winning(position))
    facts = {
        "position": position_data(position),
        "bites": bites_data(grid, position.bites),
        "left": len(position.remaining),
        "isWon": position.is_won,
        "isLost": position.is_lost,
        "canWin": can_win,
        "walk": stops_data(grid, walk(position)),
        "sureStops": stops_data(grid, sure_stops(position)),
        "sightings": [sighting_data(grid, sighting) for sighting in sightings(position, known)],
        "safeBites": bites_data(grid, safe_bites(position)),
        "oneTry": None if can_win else try_data(grid, one_try(position, known)),
        "mistake": mistake_data(grid, first_mistake(history, known)),
    }
    if not can_win or position.is_won:
        return facts
    choice = choice_at(position, hinted_bite(position, printed), known)
    return facts | {
        "hinted": bite_data(grid, choice.bite),
        "winners": bites_data(grid, choice.winners),
        "isForced": choice.is_forced,
        "trapGroups": [[trap_data(grid, trap) for trap in group] for group in traps_by_reason(choice.traps)],
        "tellingTrap": trap_data(grid, telling_trap(position, known)),
    }


def assert_games_agree(ask, grid, histories, chance):
    printed = analyse(grid).solution
    games = [(history, chance.choice(SIGN_ORDERS)) for history in histories]
    questions = [game_data(*game) for game in games]
    answers = ask(DESCRIBE_GAMES, grid, solution_data(grid, printed), questions)
    for game, question, answer in zip(games, questions, answers, strict=True):
        assert answer == describe_game(*game, printed), f"{grid}: {question}"


def assert_starts_agree(ask, grid):
    answer, telling = ask(DESCRIBE_STARTS, grid), telling_starts(grid)
    assert answer["best"] == [stop_data(grid, best_start(grid, stop)) for stop in grid.shape.stops], grid
    assert answer["telling"] == (
        telling and {"starts": stops_data(grid, telling.starts), "example": try_data(grid, telling.example)}
    ), grid


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_stops_have_the_same_names_and_lines(ask, shape):
    grid = seeded_grid(Random(1), shape, MOST_INSECTS)
    describe = "(grid, stops) => stops.map(stop => [player.stopPlace(grid, stop), player.lineOf(grid, stop)])"
    assert ask(describe, grid, stops_data(grid, shape.stops)) == [
        [stop._asdict(), cells_data(grid, shape.line(stop))] for stop in shape.stops
    ]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_reachable_position_agrees(ask, shape):
    chance = Random(str(shape))
    for insects in (6, 8):
        grid = solvable_grid(chance, shape, insects)
        assert_games_agree(ask, grid, every_game(grid), chance)


@pytest.mark.parametrize("shape", [shape for shape in SHAPES if shape.area >= 12], ids=str)
def test_games_on_full_grids_agree(ask, shape):
    chance = Random(str(shape))
    grid = solvable_grid(chance, shape, MOST_INSECTS)
    assert_games_agree(ask, grid, some_games(grid, chance), chance)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_advice_on_the_start_agrees(ask, shape):
    chance = Random(str(shape))
    for insects in (7, 10, 12, 14, MOST_INSECTS):
        assert_starts_agree(ask, seeded_grid(chance, shape, insects))


def test_ties_agree_on_the_costliest_grid(ask):
    """Its games are the longest and its bites the most alike, so rounded chances would show here."""
    chance = Random(1)
    assert_starts_agree(ask, LATIN_SQUARE)
    assert_games_agree(ask, LATIN_SQUARE, some_games(LATIN_SQUARE, chance), chance)


def test_the_same_letters_in_another_shape_are_searched_afresh(ask):
    for rows in (("ABCF", "ABCF", "AAFF"), ("ABC", "FAB", "CFA", "AFF")):
        assert_starts_agree(ask, Grid(rows))


def test_a_bite_of_a_kind_that_is_not_faced_is_refused(ask):
    bite = """grid => {
        try { return player.afterBite(player.startAt(grid, 0), "B"); } catch (error) { return error.message; }
    }"""
    assert ask(bite, Grid(("AB", "A."))) == "there is no B to bite at stop 0"
