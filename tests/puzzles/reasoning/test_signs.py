"""The three signs and the tries, against their definitions and the reference figures."""

from collections import Counter

import pytest

from kameleo_cards.puzzles.reasoning.signs import Sign, sightings, sure_stops, walk
from kameleo_cards.puzzles.reasoning.summary import choices, failed_starts, losing_starts
from kameleo_cards.puzzles.reasoning.tries import tries
from kameleo_cards.rules.examples import LOSING_PLAY, TEACHING_GRID
from kameleo_cards.rules.notation import parse_grid, parse_stop
from kameleo_cards.rules.solo import Position
from tests import oracle
from tests.puzzles.samples import small_grids


def position_after(grid, start, *kinds):
    position = Position.start(grid, start)
    for kind in kinds:
        position = position.bite(kind)
    return position


def test_no_position_that_can_be_won_shows_a_sign():
    seen = Counter()
    for grid in small_grids(20):
        for position, can_win in oracle.outcomes(grid).items():
            signs = {sighting.sign for sighting in sightings(position)}
            assert not (can_win and signs), position
            seen.update(signs)
    assert min(seen[sign] for sign in Sign) > 100


def test_every_win_lands_on_the_sure_stops_and_bites_only_on_the_walk():
    for grid in small_grids(20):
        for start in grid.shape.stops:
            position = Position.start(grid, start)
            for eaten in oracle.play_out(position)[0]:
                landed = {position_after(grid, start, *eaten[:count]).stop for count in range(len(eaten))}
                assert set(sure_stops(position)) <= landed <= set(walk(position))


def test_the_beetle_of_the_rulebooks_lost_game_is_out_of_reach_after_the_caterpillars():
    position = position_after(TEACHING_GRID, LOSING_PLAY.start, *LOSING_PLAY.eat[:2])
    assert [sighting.cells for sighting in sightings(position, [Sign.OUT_OF_REACH])] == [{(1, 2)}]


def test_one_meal_rules_out_four_starts_at_once():
    grid = parse_grid("CC.AF/.AA../CF.BF")
    groups = [group for group in failed_starts(grid, losing_starts(grid)) if not group.example.bites]
    assert [list(map(str, group.starts)) for group in groups] == [
        ["top 2", "top 3", "bottom 4", "bottom 3"],
        ["right 2"],
        ["left 2"],
    ]
    assert groups[0].example.sighting[:2] == (Sign.ONE_MEAL, (parse_stop("top 3"), parse_stop("bottom 3")))


def test_a_player_who_knows_more_signs_needs_fewer_tries():
    position = position_after(parse_grid("CC.AF/.AA../CF.BF"), parse_stop("top 2"))
    assert len(list(tries(position))) == 1
    assert len(list(tries(position, known=()))) > 1


@pytest.mark.parametrize(
    ("name", "figures"), [("logic", (878, 483, 105, 212, 156)), ("expert", (457, 204, 40, 253, 123))]
)
def test_the_reference_figures(request, name, figures):
    losing = at_a_glance = in_one_try = 0
    traps = []
    for card in request.getfixturevalue(name).cards:
        starts = losing_starts(card.grid)
        losing += len(starts)
        for group in failed_starts(card.grid, starts):
            if group.example.bites:
                in_one_try += len(group.starts)
            else:
                at_a_glance += len(group.starts)
        traps += [trap for choice in choices(card.grid, card.solution) for trap in choice.traps]
    assert (losing, at_a_glance, in_one_try, len(traps), sum(bool(trap.failure) for trap in traps)) == figures
