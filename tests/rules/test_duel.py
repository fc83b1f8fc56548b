from itertools import islice
from random import Random

import pytest

from kameleo_cards.rules.duel import Match, Player, Round, draw_pile
from kameleo_cards.rules.examples import LOSING_PLAY, TEACHING_GRID, WINNING_PLAY
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.solo import IllegalMove

FIRST, SECOND = Player


def played(game, play):
    game = game.place(play.start)
    for kind in play.eat:
        game = game.bite(kind)
    return game


def test_placing_is_a_whole_move():
    game = Round(TEACHING_GRID, SECOND)
    assert game.turn is SECOND
    game = game.place(WINNING_PLAY.start)
    assert game.turn is FIRST
    assert game.bite(Kind.BEETLE).turn is SECOND


def test_whoever_cannot_bite_loses_and_places_next():
    game = played(Round(TEACHING_GRID, FIRST), LOSING_PLAY)
    assert game.winner is SECOND
    assert Match().after(game) == Match(FIRST, (0, 1))


def test_a_draw_scores_for_nobody_and_the_other_player_places():
    game = played(Round(TEACHING_GRID, FIRST), WINNING_PLAY)
    assert game.is_draw
    assert game.winner is None
    assert Match().after(game) == Match(SECOND, (0, 0))


def test_three_cards_win_the_match():
    match, winners = Match(), []
    for _ in range(3):
        match = match.after(played(match.deal(TEACHING_GRID), LOSING_PLAY))
        winners.append(match.winner)
    assert winners == [None, None, SECOND]
    with pytest.raises(IllegalMove, match="match is over"):
        match.deal(TEACHING_GRID)


def test_moves_out_of_order_are_refused():
    game = Round(TEACHING_GRID, FIRST)
    with pytest.raises(IllegalMove, match="placed first"):
        game.bite(Kind.ANT)
    with pytest.raises(IllegalMove, match="already placed"):
        game.place(WINNING_PLAY.start).place(WINNING_PLAY.start)
    with pytest.raises(IllegalMove, match="not over"):
        Match().after(game)


def test_no_card_comes_again_until_the_pile_is_used_up():
    drawn = list(islice(draw_pile(list("abcde"), Random(1), first="c"), 15))
    assert drawn[0] == "c"
    assert [sorted(drawn[at : at + 5]) for at in (0, 5, 10)] == [list("abcde")] * 3
