"""How an SVG's parts refer to one another, and how many there are once every reference is followed."""

import re
from xml.etree.ElementTree import Element

from kameleo_cards.support.codes import Code
from kameleo_cards.theming.refusal import Refusal

_MOST_ELEMENTS = 100_000
_MOST_FILTER_STEPS = 300
_FILTER_STEP_WEIGHT = _MOST_ELEMENTS // _MOST_FILTER_STEPS
"""A filter's step counts as this many elements, so that one sum holds both limits."""
_DEEPEST = 100
_REFERENCE = re.compile(r"url\(\s*['\"]?#([^)'\"\s]+)")


def by_id(root: Element) -> dict[str, Element]:
    """The first of each id, as in a browser."""
    return {element.attrib["id"]: element for element in reversed([*root.iter()]) if "id" in element.attrib}


def drop_repeated_ids(root: Element) -> None:
    """resvg would take the last of each."""
    named = by_id(root)
    for element in root.iter():
        if "id" in element.attrib and named[element.attrib["id"]] is not element:
            del element.attrib["id"]


def copied(element: Element, named: dict[str, Element]) -> list[Element]:
    """What it names in its `href`, if that is in this file."""
    link = element.get("href", "").strip()
    if element.tag != "a" and link.startswith("#") and link[1:] in named:
        return [named[link[1:]]]
    return []


def applied(element: Element, named: dict[str, Element]) -> list[Element]:
    """Its paints, filters, masks, clips and markers."""
    names = (name for value in element.attrib.values() for name in _REFERENCE.findall(value))
    return [named[name] for name in names if name in named]


def check_size(root: Element) -> None:
    """Refuses at once what would surely run out of time."""
    named = by_id(root)
    sizes: dict[Element, int] = {}
    begun: set[Element] = set()

    def size(element: Element, depth: int) -> int:
        if depth > _DEEPEST:
            raise Refusal(
                Code.TOO_DEEP, f"is nested over {_DEEPEST} levels deep, or holds itself: flatten it"
            )
        if element not in sizes:
            begun.add(element)
            # A style sheet can easily apply a marker or a pattern to its own shapes, which does no harm.
            effects = [
                part
                for part in applied(element, named)
                if not part.tag.endswith("Gradient") and (part in sizes or part not in begun)
            ]
            weight = _FILTER_STEP_WEIGHT if element.tag.startswith("fe") else 1
            parts = [*element, *copied(element, named), *effects]
            sizes[element] = weight + sum(size(part, depth + 1) for part in parts)
        return sizes[element]

    if size(root, 0) > _MOST_ELEMENTS:
        raise Refusal(Code.TOO_LARGE, "has too many parts or effects: simplify it, or export it as a PNG")
