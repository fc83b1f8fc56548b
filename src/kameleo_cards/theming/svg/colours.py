"""Any CSS colour as sRGB, since resvg draws black for each that it does not know."""

import math
from typing import TYPE_CHECKING, Any

import tinycss2  # type: ignore[import-untyped]
from tinycss2 import color4

from kameleo_cards.theming.svg.calculation import calculated

if TYPE_CHECKING:
    from coloraide import Color

Tokens = list[Any]

_SYSTEM = {"canvas": "white", "canvastext": "black", "field": "white", "fieldtext": "black"}
_SPACES = {"rgb": "srgb", "rgba": "srgb", "hsla": "hsl", "xyz": "xyz-d65"}
"""coloraide's name for each that CSS names otherwise."""
_SCALES = {"rgb": (255, 255, 255), "hsl": (1, 100, 100), "hwb": (1, 100, 100)}
"""From coloraide's channels to the numbers that CSS writes."""


def in_srgb(text: str) -> str | None:
    """As #rrggbbaa, clipped to sRGB as browsers do, or None if it cannot be read. `text` is in lower case."""
    token = tinycss2.parse_one_component_value(_SYSTEM.get(text, text), skip_comments=True)
    simple = color4.parse_color(token)
    if isinstance(simple, color4.Color) and simple.space == "srgb":
        channels = [*simple.to("srgb").coordinates, simple.alpha]
    else:
        try:
            colour = _colour(token).convert("srgb")
        except (ValueError, IndexError, ArithmeticError):
            return None
        channels = [*colour.coords(nans=False), colour.alpha(nans=False)]
    return "#" + bytes(math.floor(255 * min(max(channel or 0, 0), 1) + 0.5) for channel in channels).hex()


def _colour(token: Any) -> "Color":
    from coloraide import Color  # slow to import, and most pictures have only sRGB

    if token.type in ("ident", "hash"):
        return Color(_SYSTEM.get(token.serialize(), token.serialize()))
    if token.type != "function":
        raise ValueError("no colour")
    arguments = [part for part in token.arguments if part.type not in ("whitespace", "comment")]
    if token.name == "light-dark":  # paper is light
        return _colour(arguments[0])
    if token.name == "color-mix":
        return _mixed(*_between_commas(arguments))
    channels: dict[str, float] = {}
    if arguments[0].serialize() == "from":
        origin, arguments = _colour(arguments[1]), arguments[2:]
        channels = _channels(origin, token.name, arguments[0].serialize())
    words = [_word(part, channels) for part in arguments]
    if channels and "/" not in words:
        words += ["/", str(channels["alpha"])]
    if words[0].startswith("--"):
        raise ValueError("a space that only coloraide has")
    return Color(f"{token.name}({' '.join(words)})")


def _word(token: Any, channels: dict[str, float]) -> str:
    if token.type == "function" or token.serialize() in channels:
        number, unit = calculated(token, channels)
        return f"{number:f}{unit}"
    return str(token.serialize())


def _channels(origin: "Color", function: str, first_word: str) -> dict[str, float]:
    """What the letters stand for in a colour such as `rgb(from teal b g r)`."""
    space = first_word if function == "color" else function
    colour = origin.convert(_SPACES.get(space, space))
    if function == "color":
        letters = "xyz" if space.startswith("xyz") else "rgb"
    else:
        letters = function.removeprefix("ok")[:3]
    scales = _SCALES.get(function[:3], (1, 1, 1))
    values = [value * scale for value, scale in zip(colour.coords(nans=False), scales, strict=True)]
    return {**dict(zip(letters, values, strict=True)), "alpha": colour.alpha(nans=False)}


def _mixed(*parts: Tokens) -> "Color":
    method = ["in", "oklab"]
    if parts[0][0].serialize() == "in":
        method, parts = [token.serialize() for token in parts[0]], parts[1:]
    (one, share), (other, rest) = map(_ingredient, parts)
    if share is None:
        share = 0.5 if rest is None else 1 - rest
    total = 1 if rest is None else share + rest
    hue = method[2] if len(method) > 2 else "shorter"
    mix = one.mix(other, 1 - share / total, space=_SPACES.get(method[1], method[1]), hue=hue)
    return mix.set("alpha", mix.alpha(nans=False) * min(total, 1))


def _ingredient(tokens: Tokens) -> tuple["Color", float | None]:
    (colour,) = (token for token in tokens if token.type != "percentage")
    return _colour(colour), next((token.value / 100 for token in tokens if token.type == "percentage"), None)


def _between_commas(tokens: Tokens) -> list[Tokens]:
    parts: list[Tokens] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
