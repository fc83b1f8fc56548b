"""Filters rewritten so that resvg draws them faster."""

from xml.etree.ElementTree import Element

from kameleo_cards.theming.svg.values import numbers

_HAIR = 0.0001
"""resvg takes a radius of 0 for 1."""


def split_morphology(root: Element) -> None:
    """Growing sideways and then upwards gives the same shape, at a cost of the radius and not its square."""
    for parent in root.iter("filter"):
        parent[:] = [step for child in parent for step in _halves(child)]


def _halves(step: Element) -> list[Element]:
    radii = numbers(step.get("radius", "")) if step.tag == "feMorphology" else []
    if not radii or min(radii) <= 0:
        return [step]
    sideways = Element(step.tag, step.attrib, radius=f"{radii[0]} {_HAIR}")
    upwards = Element(step.tag, step.attrib, radius=f"{_HAIR} {radii[-1]}")
    for key in ("result", "x", "y", "width", "height"):
        sideways.attrib.pop(key, None)
    upwards.attrib.pop("in", None)
    return [sideways, upwards]
