"""What stops, insects and bites are called in a sentence."""

from collections.abc import Iterable

from kameleo_cards.rules.grid import Cell, Grid, Stop
from kameleo_cards.rules.solo import Bite
from kameleo_cards.wording.words import Words


def stop_names(stops: Iterable[Stop], words: Words, conjunction: str = "or") -> str:
    return words.listed(map(words.stop, stops), conjunction)


def insect_name(grid: Grid, cell: Cell, words: Words) -> str:
    """With no more of its place than is needed to find it: 'the ant', 'the ant in row 2'."""
    (row, column), kind = cell, grid.insects[cell]
    others = [other for other, its_kind in grid.insects.items() if its_kind is kind and other != cell]
    if not others:
        return words(f"the_{kind}")
    if all(other_row != row for other_row, _ in others):
        key = "in_row"
    elif all(other_column != column for _, other_column in others):
        key = "in_column"
    else:
        key = "in_cell"
    return words.about(kind, key, prey=words(f"the_{kind}"), row=row + 1, column=column + 1)


def bite_name(bite: Bite, words: Words) -> str:
    """As it is seen from its stop: 'the ant', 'the 2 flies'."""
    if len(bite.cells) == 1:
        return words(f"the_{bite.kind}")
    return words.about(bite.kind, "tell_several", count=len(bite.cells), kinds=words(f"{bite.kind}_plural"))
