"""Names whatever an SVG shows that is not in `known`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.svg import known
from kameleo_cards.theming.svg.outer import page_size
from kameleo_cards.theming.svg.parts import applied, by_id, copied
from kameleo_cards.theming.svg.values import numbers, turns

Doubts = defaultdict[Element, list[str]]
"""What each element uses that was dropped or guessed at while it was rewritten."""

_MOST_NAMED = 5
_REMARKS = {
    "text": "has live text, which is set in Fira Sans: convert it to outlines",
    "flowRoot": "has flowed text, which is left out: convert it to outlines",
    "foreignObject": "has a part written in HTML, which is left out: export it as a PNG",
}
_EMBEDDED_TEXT = "has live text in a picture within it, which is left out: convert that to outlines"
_BACKGROUND_BLUR = "has a background blur, which is left out: remove that effect, or export it as a PNG"


def remarks_on(root: Element, doubts: Doubts, is_embedded: bool) -> list[str]:
    remarks = []
    features = list(_outer_features(root))
    for element, is_turned in _shown(root):
        if _is_background_blur(element):
            remarks.append(_BACKGROUND_BLUR)
        elif element.tag == "text" and is_embedded:  # resvg sets no text in an <image>
            remarks.append(_EMBEDDED_TEXT)
        elif element.tag in _REMARKS:
            remarks.append(_REMARKS[element.tag])
        elif element.tag not in known.ELEMENTS:
            features.append(f"<{element.tag[:30]}>")
        else:
            features += [*doubts.get(element, ()), *_unknown_attributes(element)]
            if is_turned and _has_direction(element):
                features.append("a shadow or blur on a turned or mirrored shape")
    if features := list(dict.fromkeys(features)):
        if len(features) > _MOST_NAMED:
            features[_MOST_NAMED:] = ["more"]
        remarks.append(doubt_about(features))
    return remarks


def doubt_about(features: list[str]) -> str:
    return (
        f"uses {listed(features, 'and')}, which may not look as in a browser: "
        "look at a card, and if it is wrong, export the picture as a PNG"
    )


def _is_background_blur(element: Element) -> bool:
    """Figma writes one as an empty <div> with a `backdrop-filter`."""
    if element.tag != "foreignObject" or len(element) != 1 or "".join(element.itertext()).strip():
        return False
    return len(element[0]) == 0 and "blur(" in element[0].get("backdrop-filter", "")


def _shown(root: Element) -> Iterator[tuple[Element, bool]]:
    """Each element that bears on the picture, and whether it is turned. Hidden and unused ones do not."""
    named = by_id(root)
    waiting = [(root, False)]
    seen: set[tuple[Element, bool]] = set()
    while waiting:
        element, is_turned = waiting.pop()
        is_turned = is_turned or turns(element.get("transform", ""))
        if (element, is_turned) in seen or _is_blank(element):
            continue
        seen.add((element, is_turned))
        yield element, is_turned
        if element.tag in known.ELEMENTS:
            children = [child for child in element if child.tag not in known.BY_REFERENCE]
            parts = [*children, *copied(element, named), *applied(element, named)]
            waiting += [(part, is_turned) for part in reversed(parts)]


def _is_blank(element: Element) -> bool:
    if element.tag in ("text", "flowRoot") and not "".join(element.itertext()).strip():
        return True
    is_hidden = element.get("display") == "none" and element.tag not in known.BY_REFERENCE
    return is_hidden or element.tag in known.UNSEEN


def _unknown_attributes(element: Element) -> Iterator[str]:
    own = known.ELEMENTS[element.tag]
    for name, value in element.items():
        if pattern := own.get(name) or known.PROPERTIES.get(name):
            if value.strip() and not re.fullmatch(pattern, value.strip()):
                yield quoted(f"{name}: {value}")
        elif name in known.ATTRIBUTES:
            if name in known.NOT_FOLLOWED.get(element.tag, ()):
                yield f"{quoted(name)} on <{element.tag}>"
        elif not re.fullmatch(f"{known.OF_TEXT}|{known.WITHOUT_EFFECT}", name):
            yield quoted(name)


def _has_direction(step: Element) -> bool:
    """resvg filters along the picture's axes, and a browser along the shape's."""
    if step.tag not in ("feOffset", "feDropShadow", "feGaussianBlur"):
        return False
    usual = "2" if step.tag == "feDropShadow" else "0"
    is_moved = any(numbers(f"{step.get('dx', usual)} {step.get('dy', usual)}"))
    return is_moved or len(set(numbers(step.get("stdDeviation", "")))) > 1


def _outer_features(root: Element) -> Iterator[str]:
    if not page_size(root):
        for name in ("transform", "clip-path", "mask", "filter"):
            if root.get(name, "none") != "none":
                yield f"a {name} on a picture of no stated size"
