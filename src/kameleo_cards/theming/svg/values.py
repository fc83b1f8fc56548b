"""Numbers, lengths and transforms, as SVG and CSS write them."""

import math
import re

NUMBER = r"[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?"
LENGTH = rf"{NUMBER}(?:px|mm|cm|in|pt|pc|em|%)?"
DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_PIXELS = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_FACTORS = {"": 1, "%": 0.01}
_TRANSFORMS: dict[str, tuple[str, dict[str, float], tuple[int, ...]]] = {
    # CSS's name: SVG's form, the units, and how many values it takes
    "matrix": ("matrix({})", {"": 1}, (6,)),
    "translate": ("translate({})", _PIXELS, (1, 2)),
    "translatex": ("translate({} 0)", _PIXELS, (1,)),
    "translatey": ("translate(0 {})", _PIXELS, (1,)),
    "scale": ("scale({})", _FACTORS, (1, 2)),
    "scalex": ("scale({} 1)", _FACTORS, (1,)),
    "scaley": ("scale(1 {})", _FACTORS, (1,)),
    "rotate": ("rotate({})", DEGREES, (1,)),
    "skewx": ("skewX({})", DEGREES, (1,)),
    "skewy": ("skewY({})", DEGREES, (1,)),
}
_CALL = re.compile(r"(\w+)\s*\(([^()]*)\)")


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def pixels(text: str) -> float | None:
    """None unless it is a length that depends on nothing else."""
    return _measure(text, _PIXELS)


def _measure(text: str, units: dict[str, float]) -> float | None:
    match = re.fullmatch(rf"({NUMBER})(.*)", text.strip().lower())
    return float(match[1]) * units[match[2]] if match and match[2] in units else None


def transform_from_css(text: str) -> str | None:
    """As an attribute would say it, or None if none can."""
    if text.lower() == "none":
        return "scale(1)"
    if _CALL.sub("", text).strip():
        return None
    steps = []
    for name, inside in _CALL.findall(text.lower()):
        form, units, counts = _TRANSFORMS.get(name, ("", {}, ()))
        values = [_measure(part, units) for part in inside.split(",")]
        if None in values or len(values) not in counts:
            return None
        lacks_unit = any(re.fullmatch(NUMBER, part.strip()) and float(part) for part in inside.split(","))
        if lacks_unit and units in (_PIXELS, DEGREES):
            return None
        steps.append(form.format(" ".join(map(str, values))))
    return " ".join(steps)


def turns(transform: str) -> bool:
    """Whether it may rotate, skew or mirror."""
    for name, inside in _CALL.findall(transform):
        values = numbers(inside)
        if name == "matrix" and len(values) == 6:
            across, rise, lean, down = values[:4]
            if min(across, down) < 0 or abs(rise) + abs(lean) > 0.02 * (across + down):
                return True
        elif name == "scale":
            if min(values, default=1) < 0:
                return True
        elif name != "translate" and any(values[:1]):
            return True
    return False


def stretch(transform: str) -> float:
    """How many times longer it makes things, taking the mean of the two directions."""
    area = 1.0
    for name, inside in _CALL.findall(transform):
        values = numbers(inside)
        if name == "matrix" and len(values) == 6:
            area *= values[0] * values[3] - values[1] * values[2]
        elif name == "scale" and values:
            area *= values[0] * values[-1]
    return math.sqrt(abs(area))
