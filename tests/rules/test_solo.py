import pytest

from kameleo_cards.rules.examples import LOSING_PLAY, TEACHING_GRID, WINNING_PLAY
from kameleo_cards.rules.grid import Grid, GridError, Kind
from kameleo_cards.rules.notation import NotationError, parse_grid, parse_kind, parse_stop
from kameleo_cards.rules.solo import IllegalMove, Position


def test_the_ring_runs_clockwise_and_counts_from_the_left_and_the_top():
    assert ", ".join(map(str, TEACHING_GRID.shape.stops)) == (
        "top 1, top 2, top 3, right 1, right 2, bottom 3, bottom 2, bottom 1, left 2, left 1"
    )


def test_the_first_worked_example_is_lost_with_the_beetle_left():
    assert (str(TEACHING_GRID), str(LOSING_PLAY)) == ("CFF/CAB", "bottom 2: A C F")
    position = Position.start(TEACHING_GRID, LOSING_PLAY.start)
    for kind, stop in zip(LOSING_PLAY.eat, ["bottom 1", "left 1", "top 2"], strict=True):
        position = position.bite(kind)
        assert str(position.stop) == stop
    assert position.is_lost
    assert not position.is_won
    assert [TEACHING_GRID.insects[cell] for cell in position.remaining] == [Kind.BEETLE]


def test_the_second_worked_example_is_won():
    assert str(WINNING_PLAY) == "bottom 3: B A C F"
    assert [(str(bite.stop), len(bite.cells)) for bite in WINNING_PLAY.replay(TEACHING_GRID)] == [
        ("bottom 3", 1),
        ("bottom 2", 1),
        ("bottom 1", 2),
        ("left 1", 2),
    ]


def test_neither_insects_nor_gaps_block_the_tongue():
    position = Position.start(parse_grid("AB.A/CCFF"), parse_stop("left 1"))
    assert position.prey(Kind.ANT) == {(0, 0), (0, 3)}
    assert str(position.bite(Kind.ANT).stop) == "top 2"


def test_illegal_moves_are_refused_with_the_reason():
    with pytest.raises(IllegalMove, match="left 3 is not a stop here"):
        Position.start(TEACHING_GRID, parse_stop("left 3"))
    with pytest.raises(IllegalMove, match="no ant to bite: at top 3 the chameleon faces 1 beetle and 1 fly"):
        Position.start(TEACHING_GRID, parse_stop("top 3")).bite(Kind.ANT)


@pytest.mark.parametrize("text", ["", "wasp", "ant fly", "."])
def test_an_unreadable_move_is_a_different_error(text):
    with pytest.raises(NotationError):
        parse_kind(text)


@pytest.mark.parametrize("rows", [(), ("AB",), ("AB", "C"), ("AX", "BC"), ("A.", "B."), ("AAA", "AAB")])
def test_a_bad_grid_cannot_be_built(rows):
    with pytest.raises(GridError):
        Grid(rows)
