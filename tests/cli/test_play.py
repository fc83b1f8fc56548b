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


def test_a_hint_gives_only_the_next_step(play):
    hints = re.findall("Hint: (.*)", play("hint,b3,hint,b,h,restart,b2,hint"))
    assert hints == [
        "start at bottom 3.",
        "bite the beetle.",
        "bite the ant.",
        "this position is already lost. Try undo or restart.",
    ]


def test_following_hints_wins_from_another_start(play):
    moves = "top 1"
    while "You won!" not in (shown := play(f"{moves},hint")):
        moves += "," + re.findall(r"Hint: bite the (\w+)", shown)[-1]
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
