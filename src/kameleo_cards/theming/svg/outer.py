"""The outer element, which a browser treats as a box on a web page and not as a part of the drawing."""

from collections.abc import Collection
from xml.etree.ElementTree import Element, SubElement, tostring

from kameleo_cards.theming.svg.page import NAMESPACE, Page, ViewBox
from kameleo_cards.theming.svg.values import numbers, pixels

_OF_THE_BOX = ("transform", "transform-origin", "opacity", "filter", "clip-path", "mask", "style")


def page_size(root: Element) -> tuple[float, float] | None:
    width, height = (max(0, pixels(root.get(side, "")) or 0) for side in ("width", "height"))
    if width and height:
        return width, height
    box = numbers(root.get("viewBox", ""))[2:]
    if len(box) != 2 or min(box) <= 0:
        return None
    scale = width / box[0] or height / box[1] or 1
    return box[0] * scale, box[1] * scale


def as_page(root: Element, linked: Collection[Page]) -> Page:
    has_text = root.find(".//text") is not None
    has_filter = root.find(".//filter") is not None or any(page.has_filter for page in linked)
    if not (size := page_size(root)):
        root.set("xmlns", NAMESPACE)
        return Page(tostring(root, "unicode"), None, has_text, has_filter)
    width, height = size
    whole = {"width": str(width), "height": str(height)}
    page = Element("svg", whole, overflow="visible")
    if ground := root.attrib.pop("background-color", None):
        SubElement(page, "rect", whole, fill=ground, color=root.get("color", "black"))
    box = SubElement(page, "g", {key: root.attrib.pop(key) for key in _OF_THE_BOX if key in root.attrib})
    if "transform" in box.attrib:
        box.attrib.setdefault("transform-origin", "50% 50%")
    root.attrib.update(whole, x="0", y="0", overflow="hidden")
    box.append(root)
    return Page(tostring(page, "unicode"), ViewBox(0, 0, width, height), has_text, has_filter)
