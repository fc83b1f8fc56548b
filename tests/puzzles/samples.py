"""Random grids with few enough insects for the oracle to play every game."""

from random import Random

from hypothesis import strategies as st

from tests import oracle


def small_grids(count):
    chance = Random(23)
    for _ in range(count):
        rows, columns = chance.choice([(2, 3), (3, 3), (3, 4), (4, 3), (4, 4), (2, 5)])
        insects = chance.randint(max(rows, columns) + 1, min(9, rows * columns))
        yield oracle.random_grid(chance, rows, columns, gaps=rows * columns - insects)


@st.composite
def sparse_grids(draw):
    rows, columns = draw(st.integers(2, 4)), draw(st.integers(3, 4))
    insects = draw(st.integers(5, min(9, rows * columns)))
    return oracle.random_grid(Random(draw(st.integers(0, 10**6))), rows, columns, rows * columns - insects)
