"""A tuck box laid flat, in one piece or two: pure geometry, round the origin."""

from dataclasses import dataclass
from enum import Enum, auto

from kameleo_cards.art.geometry import Box, Point, Size
from kameleo_cards.printing.cuts import Cutout, Fold

TAPER = 2.5
_GLUE_TAB = 9.0
_TUCK = 13.0
_UP, _DOWN = -1, 1


class Wall(Enum):
    TAB = auto()
    BACK = auto()
    SIDE = auto()
    FRONT = auto()


@dataclass(frozen=True, slots=True)
class Net:
    width: float
    height: float
    depth: float
    walls: tuple[Wall, ...] = (Wall.TAB, Wall.BACK, Wall.SIDE, Wall.FRONT, Wall.SIDE)
    lids: tuple[int, ...] = (_UP, _DOWN)
    """The ends that have a lid."""

    def halves(self) -> list["Net"]:
        """The box in two pieces. Each has one lid, so that it is lower as well as narrower."""
        return [
            Net(self.width, self.height, self.depth, (Wall.TAB, face, Wall.SIDE), (end,))
            for face, end in ((Wall.BACK, _UP), (Wall.FRONT, _DOWN))
        ]

    @property
    def size(self) -> Size:
        return Size(sum(map(self._width_of, self.walls)), self.height + self._reach(_UP) + self._reach(_DOWN))

    @property
    def panels(self) -> list[tuple[Wall, Box]]:
        rest = Box.around((0, (self._reach(_UP) - self._reach(_DOWN)) / 2), self.size.width, self.height)
        panels = []
        for wall in self.walls:
            box, rest = rest.split_left(self._width_of(wall))
            panels.append((wall, box))
        return panels

    def lid(self, end: int) -> Box:
        x, y = self._lid_wall.centre
        return Box.around((x, y + end * (self.height + self.depth) / 2), self.width, self.depth)

    def cutout(self) -> Cutout:
        return Cutout([*self._edge(_UP), *reversed(self._edge(_DOWN))], self._folds(), on_colour=True)

    def _width_of(self, wall: Wall) -> float:
        return {Wall.TAB: _GLUE_TAB, Wall.SIDE: self.depth}.get(wall, self.width)

    @property
    def _lid_wall(self) -> Box:
        """The wall beside the tab, on which the lids hinge."""
        _, box = self.panels[1]
        return box

    @property
    def _flap(self) -> float:
        return min(self.depth + 4, 0.3 * self.width)

    def _reach(self, end: int) -> float:
        return self.depth + _TUCK if end in self.lids else self._flap

    def _edge(self, end: int) -> list[Point]:
        """The cut along one end, from the tab to the far side."""
        points: list[Point] = []
        for wall, box in self.panels:
            left, right = box.left, box.right
            corners = []  # each is an x, and how far it stands out from the end of the wall
            if wall is Wall.TAB:
                corners = [(left, -2 * TAPER)]
            elif wall is Wall.SIDE:
                corners = [(left + TAPER, self._flap), (right - TAPER, self._flap)]
            elif box == self._lid_wall and end in self.lids:
                tuck = [(x, self.depth + _TUCK) for x in (left + 2 * TAPER, right - 2 * TAPER)]
                corners = [(left, self.depth), *tuck, (right, self.depth)]
            _, middle = box.centre
            points += [(x, middle + end * (self.height / 2 + out)) for x, out in (*corners, (right, 0))]
        return points

    def _folds(self) -> list[Fold]:
        folds = [(box.at(0, 0), box.at(0, 1)) for _, box in self.panels[1:]]
        for end, down in ((_UP, 0), (_DOWN, 1)):
            hinges = [box for wall, box in self.panels if wall is Wall.SIDE]
            if end in self.lids:
                hinges += [self._lid_wall, self.lid(end)]
            folds += [(box.at(0, down), box.at(1, down)) for box in hinges]
        return folds
