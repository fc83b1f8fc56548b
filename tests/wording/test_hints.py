"""Hints are true from any position, and never make winning less likely."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from kameleo_cards.puzzles.solving.chances import chance_of_winning, hinted_route
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.hints import Rung, hint_ladder
from kameleo_cards.wording.words import words_in
from tests import oracle
from tests.listener import (
    bites_in,
    can_win,
    check_failing_starts,
    check_reason,
    check_trap,
    eat,
    safe_kinds,
    sentences_of,
    stops_in,
)


@cache
def chance(position):
    """The careful player's, by its definition."""
    if position.is_won:
        return Fraction(1)
    safe = safe_kinds(position)
    return sum((chance(position.bite(kind)) for kind in safe), Fraction(0)) / max(1, len(safe))


def ladder(card, history):
    hints = hint_ladder(card.grid, card.solution, history, words_in("en"))
    return {hint.rung: hint.text.replace("\N{NO-BREAK SPACE}", " ") for hint in hints}


def test_the_solvers_chance_is_the_careful_players(classic):
    for card in classic.cards[:4]:
        for stop in card.grid.shape.stops:
            start = Position.start(card.grid, stop)
            for position in (start, *map(start.bite, start.legal_bites)):
                assert chance_of_winning(position) == oracle.play_out(position)[1]


@pytest.mark.parametrize("name", ["classic", "expert", "logic"])
def test_no_hint_on_any_bundled_card_lowers_the_chance_of_winning(request, name):
    for card in request.getfixturevalue(name).cards:
        (start,) = stops_in(ladder(card, [])[Rung.MOVE])
        history, eaten = [Position.start(card.grid, start)], []
        assert chance_of_winning(history[0]) >= 1 / card.odds, card.id
        while not history[-1].is_won:
            (bite,) = bites_in(ladder(card, history)[Rung.MOVE])
            history.append(eat(history[-1], bite))
            eaten.append(bite[0])
            assert chance_of_winning(history[-1]) >= chance_of_winning(history[-2]), card.id
        route = hinted_route(card.grid, card.solution)
        assert route == (start, tuple(eaten))
        assert hinted_route(card.grid, route) == route


def test_the_first_card_is_won_for_certain_from_its_hinted_start(classic):
    card = classic.cards[0]
    assert chance(Position.start(card.grid, card.solution.start)) == Fraction(1, 4)
    assert chance(Position.start(card.grid, *stops_in(ladder(card, [])[Rung.MOVE]))) == 1


def check_while_it_can_be_won(card, history, hints):
    assert list(hints) in ([Rung.MOVE], list(Rung))
    if history:
        assert chance(eat(history[-1], *bites_in(hints[Rung.MOVE]))) >= chance(history[-1])
    if Rung.REASON in hints:
        if history:
            check_trap(history[-1], hints[Rung.REASON])
        else:
            check_failing_starts(card.grid, hints[Rung.REASON])
        assert hints[Rung.QUESTION].endswith("?")
        assert set(stops_in(hints[Rung.QUESTION])) <= set(stops_in(hints[Rung.REASON]))


def check_when_it_is_lost(card, history, hints):
    wrong = next(number for number, position in enumerate(history) if not can_win(position))
    blame, reason, *now = sentences_of(hints[Rung.REASON])
    if wrong:
        before = history[wrong - 1]
        assert blame == f"Bite {wrong}, at {before.stop}, went wrong."
        assert before.bite(*check_trap(before, reason)) == history[wrong]
        assert can_win(eat(before, *bites_in(hints[Rung.MOVE])))
    else:
        assert blame == "Your start went wrong."
        assert "sooner or later" in reason or check_failing_starts(card.grid, reason) == [history[0].stop]
        assert can_win(Position.start(card.grid, *stops_in(hints[Rung.MOVE])))
    for sentence in now:
        number, seen = re.fullmatch(r"After bite (\d+), (.*)\.", sentence).groups()
        check_reason(history[int(number)], seen)


def test_hints_are_true_in_every_position_of_random_games(classic, logic):
    dice, lost = Random(1), 0
    for card in 3 * (*classic.cards[:20], *logic.cards[:20]):
        check_while_it_can_be_won(card, [], ladder(card, []))
        start = dice.choice([card.solution.start, dice.choice(card.grid.shape.stops)])
        history = [Position.start(card.grid, start)]
        while not history[-1].is_won:
            check = check_while_it_can_be_won if can_win(history[-1]) else check_when_it_is_lost
            check(card, history, ladder(card, history))
            if history[-1].is_lost:
                lost += 1
                break
            history.append(history[-1].bite(dice.choice(history[-1].legal_bites)))
    assert lost > 30
