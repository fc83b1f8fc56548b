import json
import re
from itertools import product
from pathlib import Path

import pypdfium2
import pytest

from kameleo_cards.catalogue.sets import in_set


def answer(run, moves, *more):
    """To classic card 1, in a deck of its own, so that the other 59 need not be solved each time."""
    Path("one.yaml").write_text("cards: [{grid: CFF/CAB}]")
    return run("answer", "one.yaml", "--card", 1, "--moves", moves, *more)


@pytest.mark.parametrize(
    "moves",
    [
        "bottom 3: B A C F",
        "b3 bacf",
        "B3,B,A,C,F",
        "Bottom-3 -> beetle → ant; caterpillars, flies!",
        "Start at bottom3, then eat the scarab beetle, 1 ant, 2 caterpillars and 2 flies.",
        "start: bottom 3\n1. beetle\n2. ant\n3) C x2\n4) fly ×2",
        "bas\xa03 : scarabee, fourmi, chenilles, mouches",
        "unten 3: Käfer, Ameise, 2x Raupe, Fliegen",
        "right 1 / F / B / A / C",
        "bottom 3: a beetle, ant, caterpillars, flies",
        "b3 a beetle, an ant, two caterpillars and both flies",
        "bottom 3: B A CC FF",
        "b3 baccff",
        "b3 (1) B, A x1, 3: 2 C 2, F",
        "bottom 3: 1 beetle 2 ant 3 caterpillar 4 fly",
        "1 bottom 3 2 beetle 3 ant 4 caterpillar 5 fly",
        "Départ en bas 3, puis le scarabée, une fourmi, chenilles et mouches",
        "à droite 1 : F B A C",
        "unten 3: Kaefer, Ameise, zwei Raupen und Fliegen",
        "b3 beetle, ant, caterpillars (2), 2 flies",
        "b3 b a c f x" + " " * 9 + "2",
        "b3 🪲🐜🐛🪰",
    ],
)
def test_a_winning_answer_as_people_type_it(run, moves):
    result = answer(run, moves)
    assert (result.exit_code, result.stdout) == (0, "It wins, in 4 bites.\n")


@pytest.mark.parametrize(
    ("moves", "bite", "told"),
    [
        (
            "bottom 3: B C",
            2,
            "Bite 2 (caterpillar) goes wrong: at bottom 2 the chameleon faces 1 ant and 1 fly",
        ),
        (
            "bottom 2: A C F",
            4,
            "gets stuck after 3 bites, with 1 insect left: at top 2 the chameleon faces nothing",
        ),
        ("bottom 3: B A", 3, "stops short after 2 bites"),
        ("bottom 3", 1, "stops short after 0 bites"),
        ("bottom 3: B A C F F", 5, "already eaten"),
        ("bottom 3: B A 1 C F", 3, "takes all of its kind, not 1"),
        ("b3 beetle, ant, caterpillars (3), flies (2)", 3, "3 caterpillars are too many, since at bottom 1"),
        ("bottom 3: B 2", 1, "2 beetles are too many"),
        ("bottom 3: B A 2 C", 4, "stops short after 3 bites"),
        ("left 3: C", None, "not a stop here"),
    ],
)
def test_a_wrong_answer_is_told_where(run, moves, bite, told):
    result, marked = answer(run, moves), json.loads(answer(run, moves, "--json").stdout)
    assert result.exit_code == 1
    assert told in result.stdout
    assert (marked["wins"], marked["bite"]) == (False, bite)


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("B A C F", "begin with a stop"),
        ("B A C F", "add --give-start"),
        ("", "begin with a stop"),
        ("b3 betle", "did you mean 'beetle'"),
        ("b3 2", "no kind"),
        ("b3 3 B 2", "no kind"),
        ("b3 B z2 A", "not a kind"),
        ("C b3 B A C F", "begin with a stop"),
        pytest.param("b3 bacf" + "," * 2000 + "a", "over 2,000 characters", id="long"),
    ],
)
def test_what_cannot_be_read_is_not_marked(run, moves, told):
    result = answer(run, moves)
    assert result.exit_code == 2
    assert told in result.stderr


def test_a_doubled_letter_may_still_be_two_bites(run):
    assert run("answer", "logic", "--card", "L7", "--moves", "l3 ffbab").stdout == "It wins, in 5 bites.\n"


def test_readings_that_fail_differently_are_shown(run):
    result, marked = (answer(run, "b3 a beetle, caterpillars", *flags) for flags in ([], ["--json"]))
    assert (result.exit_code, marked.exit_code) == (2, 2)
    assert "bottom 3: B, C\n    Bite 2 (caterpillar) goes wrong" in result.stdout
    assert "bottom 3: A, B, C\n    Bite 1 (ant) goes wrong" in result.stdout
    assert [reading["bite"] for reading in json.loads(marked.stdout)["readings"]] == [2, 1]


def test_readings_that_fail_alike_get_one_verdict(run):
    result = answer(run, "b3 C, a beetle, FF")
    assert result.exit_code == 1
    assert result.stdout.startswith("Bite 1 (caterpillar) goes wrong")


def test_each_set_has_its_own_answer(run, classic):
    assert [str(in_set(number, classic.card(1)).grid) for number in (1, 2, 5)] == [
        "CFF/CAB",
        "FF/BC/AC",
        "FCC/FAB",
    ]
    moves = str(in_set(3, classic.card(1)).solution)
    assert [answer(run, moves, "--set", number).exit_code for number in (2, 3, 4)] == [1, 0, 1]


def test_a_miscounted_move_is_pointed_out(run):
    result = answer(run, "b3 B b2 A b1 C l2 F", "--json")
    marked = json.loads(result.stdout)
    assert result.exit_code == 1
    assert marked["message"].startswith("Move 3 is miscounted")
    assert marked["readings"][0]["moves"] == "bottom 3: B, bottom 2: A, bottom 1: C, left 2: F"


def test_a_given_start_turns_with_its_set(run):
    Path("given.yaml").write_text("cards: [{grid: CFF/CAB, given_start: bottom 3}]")
    command = ("answer", "given.yaml", "--card", 1, "--moves")
    assert run(*command, "B A C F").exit_code == 0
    assert run(*command, "b3 B", "--set", 2).stdout.startswith("This card gives its start: begin at left 3")


def test_give_start_is_the_start_that_the_key_prints(run):
    Path("three.yaml").write_text(
        "cards:\n"
        "  - {grid: CFF/CAB, solution: {start: bottom 3, eat: [beetle, ant, caterpillar, fly]}}\n"
        "  - {grid: ACA/FFF/BCB}\n"
        "  - {grid: BAB/CCC, given_start: right 1}\n"
    )
    run("worksheets", "three.yaml", "--give-start", "--sets", 2, "-o", "sheets.pdf")
    key = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("sheets-key.pdf"))
    routes = re.findall(r"((?:top|right|bottom|left) \d): ([a-z, ]+)\.", " ".join(key.split()))
    for (number, card), (start, bites) in zip(product((1, 2), (1, 2, 3)), routes, strict=True):
        command = ("answer", "three.yaml", "--card", card, "--set", number, "--give-start", "--moves")
        elsewhere = "top 1" if start != "top 1" else "top 2"
        assert run(*command, bites).exit_code == 0
        assert f"begin at {start}, not at {elsewhere}" in run(*command, f"{elsewhere}: {bites}").stdout


def test_with_give_start_another_winning_start_does_not_win(run):
    result = answer(run, "bottom 3: B A C F", "--give-start")
    assert result.exit_code == 1
    assert result.stdout.startswith("This card gives its start")
