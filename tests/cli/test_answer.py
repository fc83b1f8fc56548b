import json

import pytest

from kameleo_cards.catalogue.sets import in_set


def answer(run, moves, *more):
    return run("answer", "--card", 1, "--moves", moves, *more)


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
        ("left 3: C", None, "not on the ring"),
    ],
)
def test_a_wrong_answer_is_told_where(run, moves, bite, told):
    result, marked = answer(run, moves), json.loads(answer(run, moves, "--json").stdout)
    assert result.exit_code == 1 and told in result.stdout
    assert (marked["wins"], marked["bite"]) == (False, bite)


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("B A C F", "begin with a stop"),
        ("", "begin with a stop"),
        ("b3 betle", "did you mean 'beetle'"),
        ("b3 B 2", "no kind"),
    ],
)
def test_what_cannot_be_read_is_not_marked(run, moves, told):
    result = answer(run, moves)
    assert result.exit_code == 2 and told in result.stderr


def test_each_set_has_its_own_answer(run, classic):
    assert [str(in_set(number, classic.card(1)).grid) for number in (1, 2, 5)] == [
        "CFF/CAB",
        "FF/BC/AC",
        "FCC/FAB",
    ]
    moves = str(in_set(3, classic.card(1)).solution)
    assert [answer(run, moves, "--set", number).exit_code for number in (2, 3, 4)] == [1, 0, 1]
