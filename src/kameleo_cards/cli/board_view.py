"""The board as text. Letters and arrows say everything, and colour only helps."""

from kameleo_cards.cli.terminal import paint
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import GAP, Cell, Grid, Kind, Side, Stop
from kameleo_cards.rules.solo import Position

LEGEND = "A ant, B beetle, C caterpillar, F fly, x eaten, . gap, o stop, an arrow for the chameleon"

_COLOURS = {Kind.ANT: "red", Kind.BEETLE: "bright_blue", Kind.CATERPILLAR: "green", Kind.FLY: "yellow"}
_LEVEL_COLOURS = {Level.EASY: "green", Level.MEDIUM: "yellow", Level.HARD: "red", Level.EXPERT: "magenta"}
_FACING = {Side.TOP: "v", Side.RIGHT: "<", Side.BOTTOM: "^", Side.LEFT: ">"}


def painted_level(level: Level) -> str:
    return paint(level, _LEVEL_COLOURS[level])


def board_text(grid: Grid, position: Position | None = None) -> str:
    insects, columns = grid.insects, range(grid.shape.columns)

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
        return f"{label:>8}     {'  '.join(items)}"

    def grid_row(row: int) -> str:
        line = [stop(Side.LEFT, row), *(cell((row, column)) for column in columns), stop(Side.RIGHT, row)]
        return f"  left {row + 1}  {'  '.join(line)}  right {row + 1}"

    numbers = [str(column + 1) for column in columns]
    return "\n".join(
        [
            across(Side.TOP, numbers),
            across("", [stop(Side.TOP, column) for column in columns]),
            *map(grid_row, range(grid.shape.rows)),
            across("", [stop(Side.BOTTOM, column) for column in columns]),
            across(Side.BOTTOM, numbers),
        ]
    )
