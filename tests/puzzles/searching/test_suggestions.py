import json

import pytest

import kameleo_cards


@pytest.mark.parametrize("grid", ["AABC/ABFC/AFCC", "CFF/CAB", "FFC./...A/FCA.", "AB/BA"])
def test_each_suggestion_is_a_small_change_for_the_better(run, grid):
    solved = json.loads(run("solve", grid, "--suggest", "--json").stdout)
    assert 1 <= len(solved["suggestions"]) <= 5
    for suggestion in solved["suggestions"]:
        found = kameleo_cards.solve(suggestion["grid"])
        assert (float(found.odds), found.solutions) == (suggestion["odds"], suggestion["solutions"])
        assert sum(map(str.__ne__, grid, str(found.grid))) == len(suggestion["changes"]) <= 2
        assert float(found.odds) > (solved["odds"] or 0) or found.solutions == 1 < solved["solutions"]


def test_there_are_none_unless_asked_for(run):
    assert "suggestions" not in json.loads(run("solve", "CFF/CAB", "--json").stdout)
