import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings

import kameleo_cards
from kameleo_cards.puzzles.reasoning.clues import first_clue
from kameleo_cards.puzzles.reasoning.explanation import Verdict, explain
from kameleo_cards.puzzles.reasoning.four_rules import walks
from kameleo_cards.puzzles.reasoning.proof import Prover
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.wording.telling import ProofTeller, first_hint
from kameleo_cards.wording.words import languages, words_in
from tests import oracle
from tests.paper import overlapping, read_pages
from tests.player import boards_in
from tests.puzzles.reasoning.test_reasoning import REFERENCE, left_by_the_rules, sparse_grids
from tests.sight import see

RULES = {"no-way", "all-of-a-kind", "only-stop", "sure-bite", "suppose"}


def explained(run, *arguments):
    return json.loads(run("explain", *arguments, "--json").stdout)


@settings(max_examples=40)
@given(sparse_grids())
def test_whatever_is_told_is_true_of_every_real_solution(grid):
    analysis = analyse(grid)
    cases, left = explain(analysis), left_by_the_rules(grid)
    assert sorted(start for case in cases for start in case.starts) == sorted(grid.shape.stops)
    for case, start in ((it, stop) for it in cases for stop in it.starts):
        games = [
            set(Solution(start, eat).replay(grid)) for eat in oracle.play_out(Position.start(grid, start))[0]
        ]
        assert case.verdict is Verdict.OPEN or len(games) == (case.verdict is Verdict.SOLVED)
        assert left[start] or case.verdict is Verdict.RULED_OUT
        for step in (step for step in case.steps if not step.is_supposing):
            is_assumed = step.idea.name == "SUPPOSE" and not step.ending
            for game in [] if is_assumed else games:
                assert set(step.sketch.planned) <= game and not set(step.barred) & game
                assert not step.sketch.closed & {bite.stop for bite in game}
    for language in languages():
        teller = ProofTeller(grid, words_in(language))
        for passage in teller.passages(cases):
            assert all(re.fullmatch(r"[^a-z{}][^{}]*[.!]", line.text) for line in passage.lines)


@pytest.mark.parametrize("grid", [row[0] for row in REFERENCE[1:7]])
def test_no_step_can_be_left_out(grid):
    for prover in map(Prover, walks(kameleo_cards.solve(grid).grid)):
        moves = [deduction.move for deduction in prover.prove(99)]
        assert prover.replay(moves, prover.opening)[-1].is_end
        for at in range(len(moves)):
            assert not any(it.is_end for it in prover.replay(moves[:at] + moves[at + 1 :], prover.opening))


@pytest.mark.parametrize(("grid", "reasoning", "ruled_out"), [(g, r, n) for g, _, r, n in REFERENCE[1:]])
def test_the_json_settles_every_start_and_shows_suppositions_as_such(run, grid, reasoning, ruled_out):
    told, found = explained(run, "--grid", grid), kameleo_cards.solve(grid)
    assert told["reasoning"] == reasoning and list(told["starts"]) == list(map(str, found.grid.shape.stops))
    for stop, start in told["starts"].items():
        assert start["verdict"] == ("solved" if stop == str(found.solution.start) else "ruled-out")
        assert start["steps"] and {step["rule"] for step in start["steps"]} <= RULES
        for number, step in enumerate(start["steps"], 1):
            cited = re.findall(r"\d+", " ".join(re.findall(r"\(steps? [^)]*\)", step["text"])))
            assert all(0 < int(it) < number for it in cited) and "candidate" not in step["text"]
    plain = [it for it in told["starts"].values() if all(step["rule"] != "suppose" for step in it["steps"])]
    assert sum(start["verdict"] == "ruled-out" for start in plain) == ruled_out
    assert (len(plain) == len(told["starts"])) == (reasoning == "direct")


def test_following_the_words_alone_wins(run):
    told = explained(run, "expert", "--card", "X3")["starts"]
    ((start, winning),) = [(stop, it) for stop, it in told.items() if it["verdict"] == "solved"]
    walked = [it["text"] for it in winning["steps"] if "no choice" in it["text"] and not it["supposing"]]
    bites = re.findall(r"the (?:\d )?([abcf])\w+ at", " ".join(walked))
    assert "You won!" in run("play", "expert", "--card", "X3", input="\n".join([start, *bites])).stdout


def test_starts_that_fall_for_one_reason_are_told_once(run):
    shown = run("explain", "--grid", "FFC./...A/FCA.").stdout
    assert "You cannot win from top 2, top 3 or top 4." in shown and shown.count("You win from") == 1


def test_grids_with_many_solutions_or_none(run):
    many = explained(run, "--grid", "CFF/CAB", "--start", "top 2")
    assert many["reasoning"] is None and list(many["starts"]) == ["top 2"]
    start = many["starts"]["top 2"]
    assert start["verdict"] == "open" and "can only be reached from right 1" in start["steps"][0]["text"]
    assert "the ant or the fly" in start["choice"]
    none = explained(run, "--grid", "AABC/ABFC/AFCC")["starts"].values()
    assert all(it["verdict"] == "ruled-out" or "cannot win" in it["choice"] for it in none)


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        ("", 2, "either --card or --grid"),
        ("--card 1 --grid AB/CF", 2, "either --card or --grid"),
        ("expert --grid AB/CF", 2, "needs no catalogue"),
        ("--card 1 --start up", 2, "not a stop"),
        ("--card 1 --start top9", 1, "not on the ring"),
        ("--card 1 --json -o a.pdf", 2, "choose one"),
        ("--card 1 --paper a6 -o a.pdf", 1, "larger --paper"),
    ],
)
def test_wrong_requests(run, arguments, status, told):
    result = run("explain", *arguments.split())
    assert result.exit_code == status and told in result.stderr and not any(Path().iterdir())


@pytest.mark.parametrize(
    ("language", "paper"), list(zip(languages(), ["a5", "a4", "letter", "a4"], strict=True))
)
def test_the_pdf_has_every_step_and_nothing_collides(run, language, paper):
    arguments = ["expert", "--card", "X20", "--language", language]
    run("explain", *arguments, "--paper", paper, "-o", "x.pdf")
    pages = read_pages(Path("x.pdf").read_bytes())
    printed = "".join(text for page in pages for text in page.texts).replace(" ", "")
    for start in explained(run, *arguments)["starts"].values():
        assert len(start["steps"]) == 1 or all(
            it["text"].replace(" ", "") in printed for it in start["steps"]
        )
    for page in pages:
        assert not overlapping(page.labels) and max(it.box[3] for it in page.labels) < page.height / 2 - 6.5


def test_each_step_has_a_picture_of_the_grid(run):
    arguments = ["--grid", "FFC./...A/FCA.", "--start", "right 1"]
    run("explain", *arguments, "-o", "x.pdf")
    (scene,) = see(Path("x.pdf").read_bytes())
    steps = explained(run, *arguments)["starts"]["right 1"]["steps"]
    last = [text for text in scene.texts if text.name.startswith(f"{len(steps)}. ")]
    assert len(scene.named("chameleon")) == len(steps) and last
    assert boards_in(scene.within(-999, -999, 999, -55))[0].rows == ("FFC.", "...A", "FCA.")


def test_a_first_hint_is_true_and_is_no_move(expert):
    for card in expert.cards:
        clue, bites = first_clue(card.grid, card.solution.start), card.solution.replay(card.grid)
        if clue.cell:
            assert [(bite.stop,) for bite in bites[1:] if clue.cell in bite.cells] == [clue.stops]
        else:
            assert (card.solution.start in clue.stops) == clue.are_good and len(clue.stops) > 1


def test_play_and_the_kit_give_the_reason_first(run, expert):
    card = expert.card("X1")
    reason = first_hint(card.grid, card.solution.start, words_in("en")).replace("\xa0", " ")
    hints = re.findall("Hint: (.*)", run("play", "expert", input="hint\nhint\n").stdout)
    assert hints == [reason, f"start at {card.solution.start}."]
    pages = read_pages(kameleo_cards.kit(expert, cards="X1", part=["thinking", "hints"]).read_bytes())
    assert pages[0].texts[0] == "Four ways of thinking" and reason in " ".join(pages[1].texts)
