"""Which declarations of an SVG's style sheets and `style` attributes reach each element."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2  # type: ignore[import-untyped]

from kameleo_cards.support.text import quoted
from kameleo_cards.theming.svg import known
from kameleo_cards.theming.svg.features import Doubts
from kameleo_cards.theming.svg.parts import by_id, copied

_HARMLESS_RULES = ("font-face", "charset", "keyframes")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
_BY_PLACE = re.compile(r"[>+~:]|[^,\s]\s+[^,\s]")
_FOR_DARK_SCREENS = re.compile(r"\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)\s*")
_MOST_SUBSTITUTIONS = 50


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def cascade(root: Element, doubts: Doubts) -> dict[Element, list[tuple[str, str]]]:
    """Names and values, weakest first, with variables filled in there and in the attributes."""
    from_sheets = _from_sheets(root, doubts)
    has_copies = root.find(".//use") is not None
    result = {}
    waiting: list[tuple[Element, dict[str, str]]] = [(root, {})]
    while waiting:
        element, variables = waiting.pop()
        declared = [*from_sheets.get(element, ()), *_from_attribute(element.get("style", ""))]
        declared.sort(key=lambda declaration: declaration.is_important)
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            variables = variables | own
            if has_copies and element is not root:  # a copy inherits from where it is used
                doubts[root].append("CSS variables together with <use>")
        for name, value in element.items():
            if name in known.PROPERTIES:
                element.set(name, _filled(value, variables))
        result[element] = [
            (name, _filled(value, variables)) for name, value, _ in declared if name not in own
        ]
        waiting += [(child, variables) for child in element]
    return result


def _filled(value: str, variables: dict[str, str]) -> str:
    """A variable that has no value stays as it is written, and so is warned of."""
    for _ in range(_MOST_SUBSTITUTIONS):
        if not (use := _VARIABLE.search(value)) or not (filling := variables.get(use[1], use[2])):
            break
        value = value[: use.start()] + filling.strip() + value[use.end() :]
    return value


def _from_sheets(root: Element, doubts: Doubts) -> dict[Element, list[_Declaration]]:
    if not (rules := list(_rules(root, doubts))):
        return {}
    import cssselect2  # type: ignore[import-untyped]  # slow to import

    matcher = cssselect2.Matcher()
    for rule in rules:
        declarations = _parsed(rule.content)
        selectors = tinycss2.serialize(rule.prelude).strip()
        if any(token.type == "{} block" for token in rule.content):
            doubts[root].append("nested CSS rules")
        try:
            for selector in cssselect2.compile_selector_list(rule.prelude):
                if not selector.pseudo_element:
                    matcher.add_selector(selector, (selectors, declarations))
        except cssselect2.SelectorError:
            doubts[root].append(f"the selector {quoted(selectors)}")
    named = by_id(root)
    originals = {original for use in root.iter("use") for original in copied(use, named)}
    repeated = {part for original in originals for part in original.iter()}
    result: defaultdict[Element, list[_Declaration]] = defaultdict(list)
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        for *_, (selectors, declarations) in matcher.match(wrapper):
            result[element] += declarations
            if element in repeated and _BY_PLACE.search(selectors):  # a copy has another place
                doubts[element].append(f"the selector {quoted(selectors)} together with <use>")
    return result


def _rules(root: Element, doubts: Doubts) -> Iterator[Any]:
    for sheet in root.iter("style"):
        if sheet.get("type", "").strip().lower() not in ("", "text/css"):
            continue
        if sheet.get("media", "").strip().lower() not in ("", "all", "screen"):
            doubts[root].append("a style sheet for some media only")
            continue
        for rule in tinycss2.parse_stylesheet(sheet.text or "", skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                yield rule
            elif rule.type == "at-rule" and not _is_harmless(rule):
                doubts[root].append(quoted(f"@{rule.at_keyword}"))


def _is_harmless(rule: Any) -> bool:
    if rule.lower_at_keyword == "media":
        return bool(_FOR_DARK_SCREENS.fullmatch(tinycss2.serialize(rule.prelude)))
    return rule.lower_at_keyword in _HARMLESS_RULES


@lru_cache(maxsize=1000)
def _from_attribute(style: str) -> list[_Declaration]:
    """Inkscape gives each of thousands of shapes a long style, so each declaration is parsed only once."""
    can_be_split = not re.search(r"[\\{\[]|/\*|\([^)]*;|'[^';]*;[^']*'|\"[^\";]*;[^\"]*\"", style)
    pieces = style.split(";") if can_be_split else [style]
    return [declaration for piece in pieces for declaration in _from_text(piece)]


@lru_cache(maxsize=10_000)
def _from_text(text: str) -> list[_Declaration]:
    return _parsed(text)


def _parsed(source: Any) -> list[_Declaration]:
    declarations = []
    for node in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if node.type == "declaration":
            name = node.name if node.name.startswith("--") else node.lower_name
            if value := tinycss2.serialize(node.value).strip():
                declarations.append(_Declaration(name, value, node.important))
    return declarations
