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
    """They hinge on the wall beside the tab."""

    def halves(self) -> list["Net"]:
        """Each takes one lid, which makes it lower as well as narrower."""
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
        x, y = self.panels[1][1].centre
        return Box.around((x, y + end * (self.height + self.depth) / 2), self.width, self.depth)

    def cutout(self) -> Cutout:
        return Cutout([*self._edge(_UP), *reversed(self._edge(_DOWN))], self._folds(), on_colour=True)

    def _width_of(self, wall: Wall) -> float:
        return {Wall.TAB: _GLUE_TAB, Wall.SIDE: self.depth}.get(wall, self.width)

    @property
    def _flap(self) -> float:
        return min(self.depth + 4, 0.3 * self.width)

    def _reach(self, end: int) -> float:
        return self.depth + _TUCK if end in self.lids else self._flap

    def _edge(self, end: int) -> list[Point]:
        """The cut along one end, from the tab to the far side."""
        points: list[Point] = []
        for index, (wall, box) in enumerate(self.panels):
            left, right, rise = box.left, box.right, [(box.right, 0.0)]
            if wall is Wall.TAB:
                rise = [(left, -2 * TAPER), *rise]
            elif wall is Wall.SIDE:
                rise = [(left + TAPER, self._flap), (right - TAPER, self._flap), *rise]
            elif index == 1 and end in self.lids:
                tuck = [(x, self.depth + _TUCK) for x in (left + 2 * TAPER, right - 2 * TAPER)]
                rise = [(left, self.depth), *tuck, (right, self.depth), *rise]
            points += [(x, box.centre[1] + end * (self.height / 2 + out)) for x, out in rise]
        return points

    def _folds(self) -> list[Fold]:
        folds = [(box.at(0, 0), box.at(0, 1)) for _, box in self.panels[1:]]
        for end in (_UP, _DOWN):
            hinges = [box for wall, box in self.panels if wall is Wall.SIDE]
            hinges += [self.panels[1][1], self.lid(end)] * (end in self.lids)
            folds += [(box.at(0, end == _DOWN), box.at(1, end == _DOWN)) for box in hinges]
        return folds
