"""Points, sizes and boxes."""

from typing import NamedTuple

Point = tuple[float, float]


def towards(start: Point, end: Point, share: float) -> Point:
    (x, y), (end_x, end_y) = start, end
    return x + share * (end_x - x), y + share * (end_y - y)


def moved(point: Point, direction: Point, distance: float) -> Point:
    (x, y), (right, down) = point, direction
    return x + right * distance, y + down * distance


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g}x{round(self.height, 1):g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, margin: float) -> "Size":
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def at_most(self, other: "Size") -> "Size":
        return Size(min(self.width, other.width), min(self.height, other.height))

    def fits_in(self, other: "Size") -> bool:
        return self.width <= other.width + 1e-6 and self.height <= other.height + 1e-6


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, width, height)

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

    def origin_to_centre_in(self, room: "Box", scale: float = 1) -> Point:
        """Where to put the origin so that this box, at this scale, lies in the middle of the room."""
        (x, y), (own_x, own_y) = room.centre, self.centre
        return x - own_x * scale, y - own_y * scale

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.left + sides, self.top + ends, self.width - 2 * sides, self.height - 2 * ends)

    def top_strip(self, height: float) -> "Box":
        return Box(self.left, self.top, self.width, height)

    def bottom_strip(self, height: float) -> "Box":
        return self.without_top(self.height - height)

    def left_strip(self, width: float) -> "Box":
        return Box(self.left, self.top, width, self.height)

    def without_top(self, height: float) -> "Box":
        return Box(self.left, self.top + height, self.width, self.height - height)

    def without_bottom(self, height: float) -> "Box":
        return self.top_strip(self.height - height)

    def without_left(self, width: float) -> "Box":
        return Box(self.left + width, self.top, self.width - width, self.height)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        return self.top_strip(height), self.without_top(height)

    def split_bottom(self, height: float) -> tuple["Box", "Box"]:
        return self.bottom_strip(height), self.without_bottom(height)

    def split_left(self, width: float) -> tuple["Box", "Box"]:
        return self.left_strip(width), self.without_left(width)

    def tiles(self, columns: int, rows: int = 1) -> list["Box"]:
        """Equal parts, in reading order."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.left + column * width, self.top + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]
