"""Whole games, typed into standard input."""

import re
from pathlib import Path

import pytest


@pytest.fixture
def play(run):
    Path("one.yaml").write_text("cards: [{grid: CFF/CAB, solution: {start: bottom 3, eat: B A C F}}]")

    def type_moves(moves, *flags, deck="one.yaml"):
        result = run("play", deck, *flags, input="".join(f"{move}\n" for move in moves.split(",") if moves))
        assert result.exit_code == 0
        return result.stdout

    return type_moves


def test_a_win_and_its_board(play):
    shown = play("bottom 3,beetle,A,Caterpillars,f")
    assert "  left 2  o  C  A  x  o  right 2\n             o  ^  o\n" in shown
    assert shown.endswith("You won! Every insect is eaten, in 4 bites.\n")


def test_a_loss_can_be_undone_or_restarted(play):
    shown = play("b2,a,c,f,b,undo,undo,undo,undo,undo,t1,restart,b3,b,a,c,f")
    assert "Lost, with 1 insect left: at top 2 the chameleon faces nothing" in shown
    assert "nothing to undo" in shown
    assert "You won!" in shown


def test_a_mistyped_or_illegal_move_asks_again(play):
    shown = play("middle,,top 9,b3,wasp,ant,\x1b[2J,b,a,c,f")
    assert shown.count("Try again:") == 5
    assert "You won!" in shown
    assert "\x1b" not in shown


def hints_in(shown):
    return re.findall("Hint: (.*)", shown)


def test_hints_climb_from_a_question_to_the_reason_to_the_move(play):
    hints = hints_in(play("h,h,h,h,l3,h,h,h,f,h", "--card", "L30", deck="logic"))
    assert hints == [
        "From which starts would top 3 and bottom 3 have to share one meal?",
        "From top 2, top 3, bottom 4 or bottom 3, you must land on both top 3 and bottom 3, "
        "but one meal (the ant) empties both.",
        "Start at left 3.",
        "Start at left 3.",
        "After which bite would left 2 and top 3 have to share one meal?",
        "If you eat the beetle, you must land on both left 2 and top 3, "
        "but one meal (the 2 ants) empties both.",
        "Eat the 2 flies.",
        "After which bite would your walk miss the caterpillar in row 3?",
    ]


def test_where_no_sign_helps_the_hint_is_the_move(play):
    assert hints_in(play("b3,b,a,hint")) == ["Eat the 2 caterpillars."]


def test_in_a_lost_game_hint_and_why_name_the_bite_that_went_wrong(play):
    shown = play("b3,b,f,c,why,hint,hint")
    reason = "Bite 2, at bottom 2, went wrong. If you eat the fly, you must land on both bottom 1 and top 1"
    assert shown.count(reason) == 2
    assert hints_in(shown)[1] == "Go back to bottom 2, and eat the ant."


def test_why_gives_nothing_away_until_a_hint_has(play):
    before, _, after = play("b3,why,hint,hint,hint,why").partition("Hint: Eat the beetle.")
    assert "you can still win" in before
    assert "So eat the beetle." not in before
    assert "So eat the beetle." in after


def test_following_hints_wins_from_another_start(play):
    moves = "top 1"
    while "You won!" not in (shown := play(f"{moves},hint,hint,hint")):
        moves += "," + re.findall(r"Hint: Eat the (?:\d )?(\w+)", shown)[-1]
    assert moves.count(",") >= 4


@pytest.mark.parametrize("flags", [(), ("--duel", "human"), ("--duel", "computer")])
@pytest.mark.parametrize("moves", ["", "top 1", "top 1,quit,top 2"])
def test_the_end_of_input_leaves_cleanly(play, flags, moves):
    assert play(moves, *flags).endswith("Goodbye.\n")


def test_a_match_between_two_people(play):
    draw, placer_loses = "b3,b,a,c,f", "b2,a,c,f"
    shown = play(",".join([draw, "undo", placer_loses, placer_loses, placer_loses]), "--duel", "human")
    assert re.findall(r"Round \d: Player (\d) places", shown) == ["1", "2", "2", "2"]
    assert re.findall(r"Score: Player 1 (\d), Player 2 (\d)", shown) == [
        ("0", "0"),
        ("1", "0"),
        ("2", "0"),
        ("3", "0"),
    ]
    assert shown.endswith("Player 1 wins the match!\n")


@pytest.mark.parametrize("strength", ["gentle", "perfect"])
def test_a_match_against_the_computer_is_played_to_its_end(play, strength):
    flags = ("--duel", "computer", "--strength", strength, "--seed", 3)
    shown = play("top 1,a,b,c,f," * 200, *flags, deck="classic")
    assert re.search(r"(Computer|Player 1) wins the match!\n$", shown)
    cards = re.findall(r"Card (\d+)", shown)
    assert len(set(cards)) == len(cards) >= 3
    assert shown == play("top 1,a,b,c,f," * 200, *flags, deck="classic")


@pytest.mark.parametrize("seed", range(5))
def test_the_perfect_computer_wins_wherever_the_duel_value_says_it_can(play, seed):
    shown = play("top 3,f,c,b,a," * 50, "--duel", "computer", "--strength", "perfect", "--seed", seed)
    assert re.findall("Score: (.*)", shown) == [f"Player 1 0, Computer {cards}" for cards in (1, 2, 3)]
