"""No proof goes on past a contradiction."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, settings

from kameleo_cards.puzzles.reasoning.explanation import Ending, explain
from kameleo_cards.puzzles.reasoning.proof import Idea
from kameleo_cards.puzzles.solving.solver import analyse
from tests.puzzles.samples import sparse_grids


def assert_ends_at_any_contradiction(steps):
    """Once a stop that you must eat at has no bite left, one step may follow, to point that out."""
    promised, outside = set(), set()
    for step, following in pairwise(steps):
        if step.ending is Ending.REFUTED:
            promised = outside
        elif step.ending:
            continue
        elif step.idea is Idea.SUPPOSE:
            promised, outside = promised | {step.stop}, promised
        elif step.idea in (Idea.ONLY_STOP, Idea.SURE_BITE):
            promised = promised | {step.stop}
        if broken := (promised | {step.sketch.here}) & step.sketch.closed:
            assert following.ending is Ending.STUCK
            assert following.stop in broken
            assert not following.bites


def assert_sound(grid):
    for case in explain(analyse(grid)):
        assert_ends_at_any_contradiction(case.steps)
        for step in case.steps:
            assert all(case.steps[number - 1].stop == step.stop for number in step.contradicts)


@settings(max_examples=30)
@given(sparse_grids())
def test_on_seeded_grids(grid):
    assert_sound(grid)


@pytest.mark.parametrize("card", ["L15", "L20", "L22", "L30"])
def test_on_cards_whose_proofs_have_contradictions(logic, card):
    assert_sound(logic.card(card).grid)


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["classic", "expert", "logic"])
def test_on_every_bundled_card(request, deck):
    for card in request.getfixturevalue(deck).cards:
        assert_sound(card.grid)


def test_the_last_step_names_the_step_that_is_contradicted(run):
    told = json.loads(run("explain", "--grid", "CC.AF/.AA../CF.BF", "--start", "right 3", "--json").stdout)
    texts = [step["text"] for step in told["starts"]["right 3"]["steps"]]
    assert texts[1].startswith("You must stop at bottom 1")
    assert texts[-2].endswith("so eat no caterpillars there.")
    assert texts[-1].startswith("That cannot work, since you must eat at bottom 1 (step 2).")
