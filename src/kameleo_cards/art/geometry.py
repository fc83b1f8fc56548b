"""Points, sizes and boxes."""

from typing import NamedTuple

Point = tuple[float, float]


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g}x{round(self.height, 1):g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, margin: float) -> "Size":
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def fits_in(self, other: "Size") -> bool:
        return self.width <= other.width + 1e-6 and self.height <= other.height + 1e-6


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> list[Point]:
        return [self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)]

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.left + across * self.width, self.top + down * self.height

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.left + sides, self.top + ends, self.width - 2 * sides, self.height - 2 * ends)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        """A strip off the top, and the rest."""
        return self._replace(height=height), Box(
            self.left, self.top + height, self.width, self.height - height
        )

    def split_bottom(self, height: float) -> tuple["Box", "Box"]:
        """A strip off the bottom, and the rest."""
        rest, strip = self.split_top(self.height - height)
        return strip, rest

    def split_left(self, width: float) -> tuple["Box", "Box"]:
        """A strip off the left, and the rest."""
        return self._replace(width=width), Box(self.left + width, self.top, self.width - width, self.height)

    def tiles(self, columns: int, rows: int = 1) -> list["Box"]:
        """Equal parts, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]
