"""A card may give its start and state its chapter, wherever a card can be."""

import json
import re
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.sets import in_set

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
