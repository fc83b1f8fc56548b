import doctest
import json
import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings

import kameleo_cards
from kameleo_cards.puzzles.reasoning import proof
from kameleo_cards.puzzles.reasoning.explanation import Verdict, explain
from kameleo_cards.puzzles.reasoning.four_rules import walks
from kameleo_cards.puzzles.reasoning.proof import Idea, Prover
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.wording.telling import ProofTeller
from kameleo_cards.wording.words import languages, words_in
from tests import oracle
from tests.puzzles.reasoning.test_reasoning import REFERENCE, left_by_the_rules
from tests.puzzles.samples import sparse_grids

RULES = {"no-way", "all-of-a-kind", "only-stop", "sure-bite", "suppose"}


def explained(run, *arguments):
    return json.loads(run("explain", *arguments, "--json").stdout)


def test_the_worked_example_of_a_proof_is_true():
    failed, attempted = doctest.testmod(proof)
    assert attempted
    assert not failed


def assert_true_of_games(case, games):
    assert case.verdict is Verdict.OPEN or len(games) == (case.verdict is Verdict.SOLVED)
    for step, game in product(case.steps, games):
        is_assumed = step.is_supposing or (step.idea is Idea.SUPPOSE and not step.ending)
        if not is_assumed:
            assert set(step.sketch.planned) <= game
            assert not set(step.barred) & game
            assert not step.sketch.closed & {bite.stop for bite in game}


@settings(max_examples=30)
@given(sparse_grids())
def test_whatever_is_told_is_true_of_every_real_solution(grid):
    cases = explain(analyse(grid))
    left = left_by_the_rules(grid)
    assert sorted(start for case in cases for start in case.starts) == sorted(grid.shape.stops)
    for case in cases:
        for start in case.starts:
            assert_true_of_games(case, oracle.winning_games(grid, start))
            assert left[start] or case.verdict is Verdict.RULED_OUT
    for language in languages():
        teller = ProofTeller(grid, words_in(language))
        for passage in teller.passages(cases):
            assert all(re.fullmatch(r"[^a-z{}][^{}]*[.!]", line.text) for line in passage.lines)


@pytest.mark.parametrize("grid", [text for text, *_ in REFERENCE[1:7]])
def test_no_step_can_be_left_out(grid):
    for prover in map(Prover, walks(kameleo_cards.solve(grid).grid)):
        moves = [deduction.move for deduction in prover.prove(99)]
        assert prover.replay(moves, prover.opening)[-1].is_end
        for at in range(len(moves)):
            shorter = prover.replay(moves[:at] + moves[at + 1 :], prover.opening)
            assert not any(deduction.is_end for deduction in shorter)


@pytest.mark.parametrize(("grid", "_", "reasoning", "ruled_out"), REFERENCE[1:])
def test_the_json_settles_every_start_and_shows_suppositions_as_such(run, grid, _, reasoning, ruled_out):
    told = explained(run, "--grid", grid)
    found = kameleo_cards.solve(grid)
    assert told["reasoning"] == reasoning
    assert list(told["starts"]) == list(map(str, found.grid.shape.stops))
    for stop, start in told["starts"].items():
        assert start["verdict"] == ("solved" if stop == str(found.solution.start) else "ruled-out")
        assert start["steps"]
        assert {step["rule"] for step in start["steps"]} <= RULES
        for number, step in enumerate(start["steps"], 1):
            cited = re.findall(r"\d+", " ".join(re.findall(r"\(steps? [^)]*\)", step["text"])))
            assert all(0 < int(earlier) < number for earlier in cited)
            assert "candidate" not in step["text"]
    starts = told["starts"].values()
    plain = [start for start in starts if all(step["rule"] != "suppose" for step in start["steps"])]
    assert sum(start["verdict"] == "ruled-out" for start in plain) == ruled_out
    assert (len(plain) == len(told["starts"])) == (reasoning == "direct")


def test_following_the_words_alone_wins(run):
    told = explained(run, "expert", "--card", "X3")["starts"]
    (start,) = [stop for stop in told if told[stop]["verdict"] == "solved"]
    certain = [step["text"] for step in told[start]["steps"] if not step["supposing"]]
    walked = [text for text in certain if "no choice" in text]
    bites = re.findall(r"the (?:\d )?([abcf])\w+ at", " ".join(walked))
    assert "You won!" in run("play", "expert", "--card", "X3", input="\n".join([start, *bites])).stdout


def test_starts_that_fall_for_one_reason_are_told_once(run):
    shown = run("explain", "--grid", "FFC./...A/FCA.", "--full").stdout
    assert "You cannot win from top 2, top 3 or top 4." in shown
    assert shown.count("You win from") == 1


def test_grids_with_many_solutions_or_none(run):
    many = explained(run, "--grid", "CFF/CAB", "--start", "top 2")
    assert many["reasoning"] is None
    assert list(many["starts"]) == ["top 2"]
    start = many["starts"]["top 2"]
    assert start["verdict"] == "open"
    assert "can only be reached from right 1" in start["steps"][0]["text"]
    assert "the ant or the fly" in start["choice"]
    none = explained(run, "--grid", "AABC/ABFC/AFCC")["starts"].values()
    assert all(start["verdict"] == "ruled-out" or "cannot win" in start["choice"] for start in none)


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        ("", 2, "either --card or --grid"),
        ("--card 1 --grid AB/CF", 2, "either --card or --grid"),
        ("expert --grid AB/CF", 2, "needs no catalogue"),
        ("--card 1 --start up", 2, "not a stop"),
        ("--card 1 --start top9", 1, "not a stop here"),
        ("--card 1 --json -o a.pdf", 2, "choose one"),
        ("--card 1 --paper a6 -o a.pdf", 1, "larger --paper"),
    ],
)
def test_wrong_requests(run, arguments, status, told):
    result = run("explain", *arguments.split())
    assert result.exit_code == status
    assert told in result.stderr
    assert not any(Path().iterdir())


@pytest.mark.parametrize(
    ("grid", "first"), [("FFC./...A/FCA.", "You win from right 1."), ("CFF/CAB", "What if you start at")]
)
def test_the_proof_tells_the_win_first_and_the_json_goes_round_the_ring(run, grid, first):
    shown = run("explain", "--grid", grid, "--full").stdout
    assert shown.index(first) < shown.index("You cannot win from")
    assert next(iter(explained(run, "--grid", grid)["starts"])) == "top 1"
