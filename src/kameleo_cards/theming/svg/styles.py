"""CSS worked out as a browser does and written as attributes, since resvg knows only a little of it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from kameleo_cards.support.text import quoted
from kameleo_cards.theming.svg import known
from kameleo_cards.theming.svg.features import Doubts
from kameleo_cards.theming.svg.gradients import blend_in_oklab, is_newer_colour
from kameleo_cards.theming.svg.parts import by_id
from kameleo_cards.theming.svg.values import pixels, transform_from_css

_MARKERS = ("marker-start", "marker-mid", "marker-end")
_EFFECTS = {"filter": "filter", "mask": "mask", "clip-path": "clipPath"}
_KEYWORDS = {
    word.lower(): word
    for word in (
        *("currentColor", "sRGB", "linearRGB", "geometricPrecision"),
        *("crispEdges", "optimizeSpeed", "optimizeQuality"),
    )
}
_URL = re.compile(r"url\(\s*(['\"]?)(.*?)\1\s*\)\s*(.*)", re.IGNORECASE | re.DOTALL)
_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")


def apply_styles(root: Element, doubts: Doubts) -> None:
    named = by_id(root)
    newer_stops = set()
    for element, from_attributes, from_css in _declarations(root, doubts):
        for name in from_attributes:
            del element.attrib[name]
        element.attrib.pop("style", None)
        for name, value in from_attributes.items():
            if value.strip():
                _set(element, name, value.strip(), doubts)
        for name, value in from_css:
            _set_from_css(element, name, value, element is root, doubts)
        _drop_missing_effects(element, named)
        _write_style(element, doubts)
        if is_newer_colour((from_attributes | dict(from_css)).get("stop-color", "")):
            newer_stops.add(element)
    for gradient in [*root.iter("linearGradient"), *root.iter("radialGradient")]:
        if newer_stops.intersection(gradient.findall("stop")):
            blend_in_oklab(gradient)
    for sheet in root.iter("style"):
        sheet.text = None


def _declarations(
    root: Element, doubts: Doubts
) -> Iterator[tuple[Element, dict[str, str], list[tuple[str, str]]]]:
    """Each element, the properties among its attributes, and what CSS gives it, weakest first."""
    declared: dict[Element, list[tuple[str, str]]] = {}
    if any(_uses_css(element) for element in root.iter()):
        from kameleo_cards.theming.svg.cascade import cascade  # slow to import

        declared = cascade(root, doubts)
    for element in root.iter():
        for name in (*known.ONLY_IN_STYLES, "background-color", "marker"):
            element.attrib.pop(name, None)  # a browser ignores these as attributes
        properties = {name: value for name, value in element.items() if name in known.PROPERTIES}
        yield element, properties, declared.get(element, [])


def _uses_css(element: Element) -> bool:
    if element.tag == "style" or "style" in element.attrib:
        return True
    return any("var(" in value for value in element.attrib.values())


def _set_from_css(element: Element, name: str, value: str, is_outer: bool, doubts: Doubts) -> None:
    if name == "marker":
        for marker in _MARKERS:
            _set(element, marker, value, doubts)
    elif name in ("background", "background-color"):
        if is_outer:  # no other element has a background
            _set(element, "background-color", "transparent" if value == "none" else value, doubts)
    elif name == "transform":
        if not element.tag.endswith(("Gradient", "pattern")) and (transform := transform_from_css(value)):
            element.set(name, transform)
        else:
            doubts[element].append(quoted(f"{name}: {value}"))
    elif name == "backdrop-filter" and element.tag == "div":
        element.set(name, value)  # for the warning to name
    elif name in known.PROPERTIES:
        _set(element, name, value, doubts)
    elif is_outer and name in ("width", "height") and (pixels(value) or value in ("100%", "auto")):
        element.set(name, value)
    elif re.fullmatch(known.OF_TEXT, name):
        _add_to_style(element, name, value)
    elif not re.fullmatch(known.WITHOUT_EFFECT, name):
        doubts[element].append(quoted(f"{name}: {value}"))


def _set(element: Element, name: str, value: str, doubts: Doubts) -> None:
    """As in a browser, a colour that cannot be read leaves the one before it standing."""
    if (plain := _plain(name, value)) is None:
        doubts[element].append(quoted(f"{name}: {value}"))
    else:
        element.set(name, plain)


@lru_cache(maxsize=10_000)
def _plain(name: str, value: str) -> str | None:
    if name == "transform":
        return "scale(1)" if value == "none" else value
    if link := _URL.fullmatch(value):
        if not link[2].startswith("#"):
            return None
        fallback = _colour(name, link[3].lower()) if link[3] and name in known.PAINTS else link[3]
        return None if fallback is None else f"url({unquote(link[2])}) {fallback}".strip()
    value = value.lower()
    return _colour(name, value) if name in known.COLOURS else _KEYWORDS.get(value, value)


def _colour(name: str, value: str) -> str | None:
    if value == "currentcolor":
        return "inherit" if name == "color" else _KEYWORDS[value]
    if value == "inherit" or _HEX.fullmatch(value):
        return value
    if name in known.PAINTS and value in ("none", "context-fill", "context-stroke"):
        return value
    from kameleo_cards.theming.svg.colours import in_srgb  # slow to import

    return in_srgb(value)


def _drop_missing_effects(element: Element, named: dict[str, Element]) -> None:
    """A browser draws the shape without them, where resvg would leave the shape out."""
    for name, tag in _EFFECTS.items():
        if link := re.fullmatch(r"url\(#([^)]*)\)", element.get(name, "")):
            effect = named.get(link[1])
            if effect is None or effect.tag != tag:
                del element.attrib[name]


def _write_style(element: Element, doubts: Doubts) -> None:
    """resvg reads a few properties only from a style."""
    for name in (*sorted(known.ONLY_IN_STYLES), "image-rendering"):
        if value := element.attrib.pop(name, None):
            _add_to_style(element, name, value)
            if not re.fullmatch(known.PROPERTIES[name], value):
                doubts[element].append(quoted(f"{name}: {value}"))


def _add_to_style(element: Element, name: str, value: str) -> None:
    element.set("style", f"{element.get('style', '')}{name}:{value};")
