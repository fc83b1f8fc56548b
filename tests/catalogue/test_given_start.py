"""A card may give its start and state its chapter, wherever a card can be."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import kameleo_cards
from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.editing import edited
from kameleo_cards.catalogue.schema import json_schema
from kameleo_cards.catalogue.sets import in_set
from tests.catalogue.reading import form_in

DECK = """\
cards:
  - {grid: BAB/CCC, given_start: r1, course_chapter: 2}
  - {grid: BC./AFF/AC., given_start: left 2}
  - {grid: CFF/CAB}
"""


@pytest.fixture
def deck(checked):
    return checked(DECK).deck()


def test_its_measures_are_those_of_that_start(deck, run):
    assert deck.warnings == ()
    assert [(card.solutions, card.winning_starts, card.chapter) for card in deck.cards] == [
        (1, 1, 2),
        (1, 1, 3),
        (24, 9, None),
    ]
    listed = json.loads(run("validate", "deck.yaml", "--json").stdout)["cards"]
    assert [card["given_start"] for card in listed] == ["right 1", "left 2", None]


def test_a_start_that_cannot_win_names_those_that_can(checked):
    (problem,) = checked("cards: [{grid: FFC./...A/FCA., given_start: top 1}]").problems
    assert problem.message.endswith("cannot be won from top 1: give a start that can win, which is right 1")


def test_only_cards_with_the_same_start_are_twins(checked):
    cards = [
        "CFF/CAB, given_start: top 1",
        "CFF/CAB, given_start: top 2",
        "CFF/CAB",
        "BAC/FFC, given_start: b3",
    ]
    report = checked("cards:\n" + "".join(f"- {{grid: {card}}}\n" for card in cards))
    assert [(problem.code, problem.card) for problem in report.problems] == [("twins", "4")]


@pytest.mark.parametrize("start", ["top 9", "any", "[top, 1]"])
def test_a_card_with_an_unreadable_start_is_neither_compared_nor_graded(checked, start):
    unreadable = f"{{grid: CFF/CAB, given_start: {start}, course_chapter: 2, level: hard}}"
    report = checked(f"cards: [{unreadable}, {{grid: CFF/CAB}}, {unreadable}]")
    assert [(problem.severity, problem.card) for problem in report.problems] == [
        ("error", "1"),
        ("error", "3"),
    ]


@pytest.mark.parametrize("typed", ["2", "Chapter 2", "chapter2", "Look ahead"])
def test_a_chapter_is_read_by_number_or_name(checked, typed):
    report = checked(f"cards: [{{grid: BAB/CCC, given_start: r1, course_chapter: {typed}}}]")
    assert report.deck().cards[0].course_chapter == 2


@pytest.mark.parametrize(
    ("card", "chapter", "advice"),
    [
        ("B.B/BAB", 2, "no given_start, which that chapter needs: add one"),
        ("BAB/CCC, given_start: r1", 6, "remove given_start"),
        ("BAB/CCC, given_start: r1", 5, "belongs to chapter 2"),
        ("B.B/BAB", 6, "4 solutions, and a card of the course has one: change the grid"),
        ("AAAB/C.C./CABB, given_start: b3", 5, "more than one try to rule out (explain shows the traps)"),
        ("AABB/.F.F/AC.C", 6, "too many tries to rule out (explain shows them)"),
    ],
)
def test_a_wrong_chapter_is_told_its_cause(checked, card, chapter, advice):
    (problem,) = checked(f"cards: [{{grid: {card}, course_chapter: {chapter}}}]").problems
    assert advice in problem.message


@pytest.mark.parametrize("name", ["new.yaml", "new.csv", "new.xlsx"])
def test_every_format_keeps_them(deck, name):
    assert kameleo_cards.load(kameleo_cards.convert(deck, name)).cards == deck.cards


@pytest.mark.parametrize(
    ("keys", "is_valid"),
    [
        *(
            (f"course_chapter: {chapter}", True)
            for chapter in (
                "2",
                "'2'",
                "'2.0'",
                "Chapter 2",
                "LOOK ahead",
                "'One meal, two stops'",
                "''",
                "~",
            )
        ),
        ("course_chapter: one meal two stops", True),
        *((f"course_chapter: {chapter}", False) for chapter in ("0", "7", "2.5", "Chapter", "Ponds", "[2]")),
        *(
            (f"given_start: {start}", True)
            for start in ("right 1", "R1", "droite 1", "right one", "1 right", "' r1 '", "''", "~")
        ),
        *((f"given_start: {start}", False) for start in ("1", "'1'", "right", "[right, 1]")),
        ("given_start: r1, solution: {eat: BCACC}", True),
        ("Given_Start: r1, solution: {eat: BCACC}", True),
        ("given_start: r1, solution: {start: right one, eat: BCACC}", True),
        ("given_start: r1, solution: {start: r1}", False),
        ("given_start: ~, solution: {eat: BCACC}", False),
        ("given_start: '', solution: {eat: BCACC}", False),
    ],
)
def test_the_schema_and_the_checks_agree(checked, keys, is_valid):
    text = f"cards: [{{grid: BAB/CCC, {keys}}}]"
    assert (not checked(text).errors) == is_valid
    assert jsonschema.Draft7Validator(json_schema()).is_valid(yaml.safe_load(text)) == is_valid


WITHOUT_START = {
    "deck.yaml": "cards:\n- grid: CFF/CAB\n  given_start: {start}\n  solution:\n    eat: {eat}\n",
    "deck.csv": "grid,given start,eat\nCFF/CAB,{start},{eat}\n",
}


@pytest.mark.parametrize("name", WITHOUT_START)
def test_a_solution_may_leave_out_the_given_start(name):
    """It is not the shortest, which would be printed if the stated one were passed over."""
    data = WITHOUT_START[name].format(start="l1", eat="CCAFFB").encode()
    assert str(check(name, data=data).deck().cards[0].solution) == "left 1: C C A F F B"


@pytest.mark.parametrize("name", WITHOUT_START)
@pytest.mark.parametrize(
    ("start", "eat", "code"),
    [("b3", "B A", "solution-short"), ("", "B A C F", "missing-key"), ("b9", "B A C F", "given-start")],
)
def test_a_faulty_solution_without_a_start_has_one_problem(name, start, eat, code):
    report = check(name, data=WITHOUT_START[name].format(start=start, eat=eat).encode())
    assert [problem.code for problem in report.problems] == [code]


@pytest.mark.parametrize("name", WITHOUT_START)
def test_an_edit_leaves_the_start_out(name):
    path, data = Path(name), WITHOUT_START[name].format(start="b3", eat="B A C F").encode()
    old = form_in(path, data)
    new = old._replace(cards=[old.cards[0]._replace(given_start="l1", eat="CCAFFB")])
    saved = edited(path, data, old, new, [0], path.suffix).data
    assert form_in(path, saved).cards[0].start == ""
    assert str(check(name, data=saved).deck().cards[0].solution) == "left 1: C C A F F B"


def test_a_column_called_chapter_or_nearly_ours_is_still_the_authors():
    Path("deck.csv").write_text("grid,chapter,givn start\nCFF/CAB,Ponds,yes\n")
    assert kameleo_cards.load("deck.csv").cards[0].given_start is None


def test_a_set_turns_the_start_with_the_grid(deck):
    for number in range(1, 6):
        card = in_set(number, deck.cards[1])
        assert kameleo_cards.solve(card.grid, card.given_start).solution == card.solution


def test_play_begins_on_it_and_never_goes_behind_it(deck, run):
    shown = run("play", "deck.yaml", input="undo\nb\nrestart\nundo\nb\nc\na\nc\nc\n").stdout
    assert shown.count("nothing to undo") == 2
    assert "Place the chameleon" not in shown
    assert "You won!" in shown


@pytest.mark.parametrize(("card", "reasons"), [(1, set()), (2, {"cannot reach"})])
def test_explanations_and_hints_use_only_the_signs_taught_so_far(deck, run, card, reasons):
    explained = json.loads(run("explain", "deck.yaml", "--card", card, "--json").stdout)
    assert list(explained["starts"]) == [str(deck.card(card).given_start)]
    moves = "".join(f"hint\nhint\nhint\n{kind}\n" for kind in deck.card(card).solution.eat)
    told = " ".join(paragraph["text"] for paragraph in explained["summary"])
    for text in (told, run("play", "deck.yaml", "--card", card, input=moves).stdout):
        assert set(re.findall("cannot reach|must land|one meal|fails later", text)) == reasons
    assert run("explain", "deck.yaml", "--card", card, "--start", "top 1").exit_code == 2
