"""Answers told as a child tells them."""

import pytest

from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.notation import NotationError, parse_grid, parse_stop
from kameleo_cards.wording.answers.marking import mark


def verdict(moves, theme_names=None):
    (replay,) = mark(moves, theme_names or {}, parse_grid("B.B/BAB"), parse_stop("right 2"))
    return replay.message


@pytest.mark.parametrize(
    "moves",
    [
        "I ate the ant then two beetles and then two more beetles",
        "ant -> beetle -> beetle. I won!",
        "ant, 2 more beetles, beetles",
        "I started at right 2, took the ant, 2 B and another 2 B",
        "J'ai mangé la fourmi, deux scarabées, puis encore deux scarabées. J'ai gagné !",
        "la fourmi, deux scarabées et deux scarabées de plus",
        "Ich habe die Ameise gefressen, dann zwei Käfer und noch zwei Käfer. Gewonnen!",
        "Comí la hormiga, dos escarabajos y dos escarabajos más. ¡Gané!",
    ],
)
def test_a_sentence_wins(moves):
    assert verdict(moves) == "It wins, in 3 bites."


@pytest.mark.parametrize("moves", ["ant, beetles, 2 more", "ant, 2 more then beetles", "ant i2 beetles"])
def test_a_word_that_may_stand_for_a_bite_or_a_stop_is_not_skipped(moves):
    with pytest.raises(NotationError, match="is not a kind"):
        verdict(moves)


@pytest.mark.parametrize("name", ["more", "won"])
def test_a_name_from_a_theme_is_no_filler(name):
    assert verdict(f"{name} beetles beetles", {name: Kind.ANT}) == "It wins, in 3 bites."


def test_a_count_that_is_too_high_is_called_too_many():
    assert verdict("2 ants 2 beetles 2 beetles") == (
        "Bite 1 (ant) goes wrong: 2 ants are too many, "
        "since at right 2 the chameleon faces 1 ant and 2 beetles."
    )
