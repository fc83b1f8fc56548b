"""A browser blends a gradient in Oklab if it has a colour of the newer kinds. resvg blends only in sRGB."""

import re
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element

from kameleo_cards.theming.svg.values import numbers

_NEWER_COLOUR = re.compile(r"(lab|lch|color|color-mix)\(|\(\s*from\b", re.IGNORECASE)
_STEPS = 16


def is_newer_colour(text: str) -> bool:
    return bool(_NEWER_COLOUR.search(text))


def blend_in_oklab(gradient: Element) -> None:
    """By adding stops between its own, whose colours are already plain."""
    stops = gradient.findall("stop")
    gradient[:] = [stops[0], *(stop for pair in pairwise(stops) for stop in (*_between(*pair), pair[1]))]


def _between(first: Element, last: Element) -> Iterator[Element]:
    from coloraide import Color  # slow to import

    texts = [stop.get("stop-color", "#000") for stop in (first, last)]
    if not all(text.startswith("#") for text in texts):
        return
    colours = [Color(text) for text in texts]
    for colour, stop in zip(colours, (first, last), strict=True):
        colour["alpha"] *= _share(stop.get("stop-opacity", "1"))
    blend = Color.interpolate(colours, space="oklab", out_space="srgb", premultiplied=False)
    start, end = (_share(stop.get("offset", "0")) for stop in (first, last))
    for step in range(1, _STEPS):
        text = blend(step / _STEPS).to_string(hex=True, fit="clip")
        yield Element("stop", {"offset": str(start + (end - start) * step / _STEPS), "stop-color": text})


def _share(text: str) -> float:
    number = next(iter(numbers(text)), 1) / (100 if "%" in text else 1)
    return min(max(number, 0), 1)
