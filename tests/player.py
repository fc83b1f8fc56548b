"""What a player makes of a Scene: grids, stops and solutions. Nothing here knows how they were laid out."""

import math
from itertools import chain, pairwise
from statistics import fmean
from typing import NamedTuple

from kameleo_cards.rules.grid import Kind, Side, Stop
from tests.sight import INSECTS, Thing, nearest

LETTERS = {**INSECTS, "gap": ".", "eaten": "x", "square": "_"}
_FACING = {0: Side.BOTTOM, 90: Side.LEFT, 180: Side.TOP, 270: Side.RIGHT}


def _lines(values, apart):
    """The middle of each cluster."""
    clusters = [[min(values)]]
    for before, value in pairwise(sorted(values)):
        if value - before > apart:
            clusters.append([])
        clusters[-1].append(value)
    return list(map(fmean, clusters))


class Board:
    """Things that lie in rows and columns."""

    def __init__(self, things):
        apart = things[0].size / 2
        self.xs = _lines([thing.x for thing in things], apart)
        self.ys = _lines([thing.y for thing in things], apart)
        self.pitch = (self.xs[-1] - self.xs[0]) / (len(self.xs) - 1)
        cells = {self.cell(thing): LETTERS[thing.name] for thing in things}
        assert len(cells) == len(things), "two things share a cell"
        assert len(cells) == len(self.xs) * len(self.ys), "a cell is blank"
        self.shape = len(self.ys), len(self.xs)
        self.rows = tuple(
            "".join(cells[row, column] for column in range(len(self.xs))) for row in range(len(self.ys))
        )

    def _index(self, thing):
        return round((thing.y - self.ys[0]) / self.pitch), round((thing.x - self.xs[0]) / self.pitch)

    def cell(self, thing):
        row, column = self._index(thing)
        return (row, column) if 0 <= row < len(self.ys) and 0 <= column < len(self.xs) else None

    def stop(self, thing):
        """The stop that a thing outside the grid stands on."""
        row, column = self._index(thing)
        assert (0 <= row < len(self.ys)) != (0 <= column < len(self.xs)), f"{thing} is on no stop"
        if 0 <= row < len(self.ys):
            return Stop(Side.LEFT if column < 0 else Side.RIGHT, row + 1)
        return Stop(Side.TOP if row < 0 else Side.BOTTOM, column + 1)

    def standing(self, chameleon):
        stop = self.stop(chameleon)
        assert _FACING[chameleon.angle] is stop.side, "the chameleon looks away from the grid"
        return stop

    def is_clockwise(self, arrow):
        x, y = arrow.x - fmean(self.xs), arrow.y - fmean(self.ys)
        angle = math.radians(arrow.angle)
        return x * math.sin(angle) - y * math.cos(angle) > 0


def kind_of(thing):
    return Kind(INSECTS[thing.name])


def _to_the_left(text, things):
    return nearest([thing for thing in things if thing.x < text.x and abs(thing.y - text.y) < 1.5], text)


def _counts(scene):
    """Each insect that has a count beside it."""
    insects = scene.named(*INSECTS)
    return {_to_the_left(text, insects): int(text.name[1:]) for text in scene.texts if text.name[0] == "×"}


class Front(NamedTuple):
    rows: tuple
    tokens: dict


def read_front(scene):
    counts = _counts(scene)
    board = Board([thing for thing in scene.named(*INSECTS, "gap") if thing not in counts])
    return Front(board.rows, {kind_of(insect): count for insect, count in counts.items()})


class Back(NamedTuple):
    rows: tuple
    start: Stop
    stops: dict
    """Each stop of the ring, with its number or None."""
    insects: dict
    """The number on each cell."""
    strip: list
    """The number, kind and count on each chip."""
    steps: int
    """How many arrows there are, all clockwise."""


def read_back(scene):
    heading = min(text.y for text in scene.texts)
    numbers = [text for text in scene.texts if text.name.isdigit() and text.y > heading + 2]
    edge = max(text.y for text in numbers if text.name == "1") - 2.4  # the strip begins with the lowest 1
    above, below = scene.within(-999, -999, 999, edge), scene.within(-999, edge, 999, 999)
    board = Board(above.named(*INSECTS, "gap"))
    on_board = [text for text in numbers if text.y < edge]
    insects = [(board.cell(text), int(text.name)) for text in on_board if board.cell(text)]
    stops = [(board.stop(text), int(text.name)) for text in on_board if not board.cell(text)]
    stops += [(board.stop(stop), None) for stop in above.named("stop")]
    assert len(dict(insects)) == len(insects), "an insect has two numbers"
    assert len(dict(stops)) == len(stops), "a stop is drawn twice"
    counts = _counts(below)
    strip = [
        (int(_to_the_left(insect, numbers).name), kind_of(insect), counts.get(insect, 1))
        for insect in sorted(below.named(*INSECTS), key=lambda insect: (round(insect.y), insect.x))
    ]
    (chameleon,) = above.named("chameleon")
    arrows = above.named("arrow")
    assert all(map(board.is_clockwise, arrows))
    return Back(board.rows, board.standing(chameleon), dict(stops), dict(insects), strip, len(arrows))


def boards_in(scene):
    """Every separate grid in a scene, in reading order."""
    groups = []
    for thing in scene.named(*LETTERS):
        reach = 1.5 * thing.size
        touching = [group for group in groups if any(thing.distance(other) < reach for other in group)]
        groups = [group for group in groups if group not in touching]
        groups.append([thing, *chain.from_iterable(touching)])
    boards = [Board(group) for group in groups if len(group) >= 4]
    return sorted(boards, key=lambda board: (round(board.ys[0]), board.xs[0]))


def middle_of(board):
    return Thing("", fmean(board.xs), fmean(board.ys), board.pitch)
