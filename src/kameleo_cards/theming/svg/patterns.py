"""How fine a picture's patterns are. resvg rounds a tile to whole pixels, which spoils a small one."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from kameleo_cards.theming.svg import known
from kameleo_cards.theming.svg.outer import page_size
from kameleo_cards.theming.svg.page import Page
from kameleo_cards.theming.svg.parts import applied, by_id, copied
from kameleo_cards.theming.svg.values import numbers, pixels, stretch

Pair = tuple[float, float]

_SIDES = ("width", "height")
_USUAL_PAGE = (300, 150)


def finest_tile(root: Element, linked: Mapping[Element, Page]) -> float | None:
    """The shortest side of any tile, in the page's units. `linked` has the SVG in each <image> of one."""
    if root.find(".//pattern") is None and not any(page.finest_tile for page in linked.values()):
        return None
    return min((side for side in _tile_sides(root, linked) if 0 < side < math.inf), default=None)


class _Occurrence(NamedTuple):
    """An element, with what it inherits at one of the places where it is drawn."""

    element: Element
    scale: float
    window: Pair
    """What its percentages are of."""
    fill: str = ""
    stroke: str = ""
    within: frozenset[Element] = frozenset()
    """The elements whose patterns, masks or markers it is a part of."""

    def inside_effect(self, part: Element, scale: float) -> "_Occurrence":
        return _Occurrence(part, scale, self.window, within=self.within | {self.element})


def _tile_sides(root: Element, linked: Mapping[Element, Page]) -> Iterator[float]:
    named = by_id(root)
    seen = set()
    waiting = [_Occurrence(root, 1.0, page_size(root) or _USUAL_PAGE)]
    while waiting:
        place = waiting.pop()
        element = place.element
        if place in seen or element in place.within or element.get("display") == "none":
            continue
        seen.add(place)
        place = _entered(place, is_root=element is root)
        if (page := linked.get(element)) and page.finest_tile and page.view:
            width, height = place.window
            yield page.finest_tile * place.scale * min(width / page.view.width, height / page.view.height)
        for side, content in _patterns_on(place, named):
            yield side
            waiting += content
        children = [child for child in element if child.tag not in known.BY_REFERENCE]
        waiting += [place._replace(element=part) for part in (*children, *copied(element, named))]
        effects = [effect for effect in applied(element, named) if effect.tag in ("mask", "marker")]
        waiting += [place.inside_effect(effect, place.scale) for effect in effects]


def _entered(place: _Occurrence, is_root: bool) -> _Occurrence:
    """With the element's own transform, window and paints."""
    element, scale, window, fill, stroke, within = place
    scale *= stretch(element.get("transform", ""))
    if element.tag in ("svg", "use", "image") and not is_root:
        window = _size(element.attrib, window, "100%")
    if element.tag in ("svg", "symbol"):
        scale, window = _fitted(element.attrib, scale, window)
    return _Occurrence(
        element, scale, window, element.get("fill", fill), element.get("stroke", stroke), within
    )


def _patterns_on(place: _Occurrence, named: dict[str, Element]) -> Iterator[tuple[float, list[_Occurrence]]]:
    """For each pattern that paints a shape, the shorter side of its tile, and what the tile holds."""
    if not (shape := _shape_size(place.element, place.window)):
        return
    paints = applied(Element("g", fill=place.fill, stroke=place.stroke), named)
    for pattern in (paint for paint in paints if paint.tag == "pattern"):
        attributes, content = _inherited(pattern, named)
        tile = _tile(attributes, shape, place.window)
        scale = place.scale * stretch(attributes.get("patternTransform", ""))
        side = min(tile) * scale
        if attributes.get("patternContentUnits") == "objectBoundingBox" and "viewBox" not in attributes:
            scale *= min(shape)
        inner_scale, _ = _fitted(attributes, scale, tile)
        yield side, [place.inside_effect(part, inner_scale) for part in content]


def _inherited(pattern: Element, named: dict[str, Element]) -> tuple[dict[str, str], list[Element]]:
    """Its attributes and content, with what it takes from the patterns that it links to."""
    attributes, content = dict(pattern.attrib), list(pattern)
    for original in copied(pattern, named):
        other_attributes, other_content = _inherited(original, named)
        attributes, content = other_attributes | attributes, content or other_content
    return attributes, content


def _tile(attributes: Mapping[str, str], shape: Pair, window: Pair) -> Pair:
    if attributes.get("patternUnits") == "userSpaceOnUse":
        return _size(attributes, window, "0")
    across, down = _size(attributes, (1, 1), "0")
    return across * shape[0], down * shape[1]


def _fitted(attributes: Mapping[str, str], scale: float, window: Pair) -> tuple[float, Pair]:
    """The scale and the window inside a `viewBox`."""
    box = numbers(attributes.get("viewBox", ""))[2:]
    if len(box) != 2 or min(box) <= 0:
        return scale, window
    choose = max if "slice" in attributes.get("preserveAspectRatio", "") else min
    return scale * choose(window[0] / box[0], window[1] / box[1]), (box[0], box[1])


def _size(attributes: Mapping[str, str], window: Pair, usual: str) -> Pair:
    width, height = (attributes.get(side, usual) for side in _SIDES)
    return _length(width, window[0]), _length(height, window[1])


def _length(text: str, whole: float) -> float:
    """One that cannot be read counts as the whole."""
    if text.strip().endswith("%") and numbers(text):
        return numbers(text)[0] / 100 * whole
    length = pixels(text)
    return whole if length is None else length


def _shape_size(element: Element, window: Pair) -> Pair | None:
    """None for what is no shape. A path counts as filling the window."""
    if element.tag == "rect":
        return _size(element.attrib, window, "0")
    if element.tag in ("circle", "ellipse"):
        across, down = (element.get(name, element.get("r", "0")) for name in ("rx", "ry"))
        return 2 * _length(across, window[0]), 2 * _length(down, window[1])
    return window if element.tag in ("path", "line", "polyline", "polygon", "text") else None
