"""The board as text. Letters and arrows say everything, and colour only helps."""

from typing import TYPE_CHECKING

from kameleo_cards.cli.terminal import paint
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import GAP, Cell, Grid, Kind, Side, Stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.text import with_plain_spaces

if TYPE_CHECKING:  # it loads the YAML library, which `solve` does not need
    from kameleo_cards.wording.words import Words

LEGEND = "A ant, B beetle, C caterpillar, F fly, x eaten, . gap, o stop, an arrow for the chameleon"

_COLOURS = {Kind.ANT: "red", Kind.BEETLE: "bright_blue", Kind.CATERPILLAR: "green", Kind.FLY: "yellow"}
_LEVEL_COLOURS = {Level.EASY: "green", Level.MEDIUM: "yellow", Level.HARD: "red", Level.EXPERT: "magenta"}
_FACING = {Side.TOP: "v", Side.RIGHT: "<", Side.BOTTOM: "^", Side.LEFT: ">"}


def painted_level(level: Level) -> str:
    return paint(level, _LEVEL_COLOURS[level])


def board_text(grid: Grid, position: Position | None = None, words: "Words | None" = None) -> str:
    """The sides are named in English, unless there are `words`."""
    insects, columns = grid.insects, range(grid.shape.columns)

    def name(side: Side, number: int | str = "") -> str:
        text = words(f"stop_{side}", number=number) if words else f"{side} {number}"
        return with_plain_spaces(text).strip()

    margin = 2 + max(len(name(Side.TOP)), len(name(Side.BOTTOM)), len(name(Side.LEFT, 1)))

    def stop(side: Side, index: int) -> str:
        occupied = position is not None and position.stop == Stop(side, index + 1)
        return paint(_FACING[side], "cyan", bold=True) if occupied else "o"

    def cell(at: Cell) -> str:
        if at not in insects:
            return GAP
        if position is not None and at not in position.remaining:
            return "x"
        return paint(insects[at].value, _COLOURS[insects[at]], bold=True)

    def across(label: str, items: list[str]) -> str:
        return f"{label:>{margin}}     {'  '.join(items)}"

    def grid_row(row: int) -> str:
        line = [stop(Side.LEFT, row), *(cell((row, column)) for column in columns), stop(Side.RIGHT, row)]
        return f"{name(Side.LEFT, row + 1):>{margin}}  {'  '.join(line)}  {name(Side.RIGHT, row + 1)}"

    numbers = [str(column + 1) for column in columns]
    return "\n".join(
        [
            across(name(Side.TOP), numbers),
            across("", [stop(Side.TOP, column) for column in columns]),
            *map(grid_row, range(grid.shape.rows)),
            across("", [stop(Side.BOTTOM, column) for column in columns]),
            across(name(Side.BOTTOM), numbers),
        ]
    )
