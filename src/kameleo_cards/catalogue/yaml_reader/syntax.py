"""YAML's own complaints, retold as a cause and a cure."""

import re

import yaml

from kameleo_cards.catalogue.problems import TOP, Place, Unreadable
from kameleo_cards.catalogue.yaml_reader.limits import place_of, too_deep
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

CURLY_QUOTES = "“”„‘’‚"
QUOTE_IT = 'put the whole value in "straight quotes"'

_VALUE = re.compile(r"[ ]*(?:- +)*(?:[\w-]+ *:(?:[ \t]+|$))?(.*)")
_TAB_INDENT = re.compile(r" *\t")
_TIGHT_COLON = re.compile(r"[ ]*(?:- +)*[A-Za-z]\w*(:)\S")
_QUOTED_OR_COMMENT = re.compile(r"""(?<!\w)(?:"[^"]*"|'[^']*')|(?<=\s)(#.*)""")
_ANCHOR = re.compile(r"&\w[^\s,\]}]*|\*\w[\w.-]*(?![^\s,\]}])")


def explain(error: yaml.YAMLError, source: Source) -> Unreadable:
    problem = getattr(error, "problem", None) or "it cannot be read"
    context = getattr(error, "context", None) or ""
    found, begun = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
    place = place_of(found) if found else TOP
    if "nesting depth" in problem:  # the parser reads ahead, and can meet its own limit before ours
        return too_deep(place)
    start = place_of(begun) if begun else place
    return Unreadable(Code.YAML_SYNTAX, *_diagnose(problem, context, place, start, source))


def _hash_in_brackets(start: Place, end: Place, source: Source) -> Place | None:
    """The first comment between the two that was meant as text: it stands for a value, or hides a bracket."""
    first = start.line
    while first > 1 and not source.line(first).partition("#")[0].strip():  # at the file's end, look back
        first -= 1
    for number in range(first, end.line + 1):
        line = source.line(number)
        for match in _QUOTED_OR_COMMENT.finditer(line):
            if comment := match[1]:
                is_value = line[: match.start()].rstrip().endswith(":") and comment[1:2].isalnum()
                if is_value or sum(map(comment.count, "]}")) > sum(map(comment.count, "[{")):
                    return Place(number, match.start() + 1)
    return None


def _diagnose(problem: str, context: str, place: Place, start: Place, source: Source) -> tuple[Place, str]:
    if tab := _TAB_INDENT.match(source.line(place.line)):
        message = "this line is indented with a tab: indent with spaces only"
        if "block scalar" in context:
            message += ", and write '.' for an empty cell at the start of a row"
        return Place(place.line, tab.end()), message
    if "escape" in problem or "hexdecimal" in problem:
        return place, "a backslash in double quotes starts an escape: double it, or use 'single quotes'"
    if "quoted scalar" in context:
        return start, "this quote is never closed: end the value with the same straight quote"
    is_in_name = context.endswith(("an anchor", "an alias"))
    if is_in_name and (anchor := _ANCHOR.match(source.line(start.line), start.column - 1)):
        return start, (
            f"the name of an anchor takes only plain letters (a to z), digits, - and _: rename "
            f"{quoted(anchor[0])} wherever it is used, or if it is text, {QUOTE_IT}"
        )
    if "simple key" in context:
        place = start
    value = _VALUE.match(source.line(place.line))
    text, value_place = (value[1], Place(place.line, value.start(1) + 1)) if value else ("", place)
    if any(quote in text for quote in CURLY_QUOTES[:4]) or text.startswith(tuple(CURLY_QUOTES)):
        return value_place, f"curly quotes do not count as quotes in YAML: {QUOTE_IT}"
    if "flow" in context:
        if hash_place := _hash_in_brackets(start, place, source):
            return (
                hash_place,
                f"an unquoted # starts a comment, which hides the rest of this line: {QUOTE_IT}",
            )
        return start, "this bracket is not closed, or a comma is missing in it: mend that, or quote the text"
    for line in (place.line, place.line - 1):
        if colon := _TIGHT_COLON.match(source.line(line)):
            return Place(line, colon.end(1)), "a key needs a space after its colon: add one"
    if "mapping values" in problem:
        if place.column >= value_place.column:
            return place, f"a colon inside a value looks like a second key: {QUOTE_IT}"
        return place, "this key is out of line: indent it as far as the keys beside it"
    if text and text[0] in "*&!@`%[]{}|>?,-\"'" and place.column >= value_place.column:
        return value_place, f"a leading {text[0]} has a meaning of its own in YAML: {QUOTE_IT}"
    return place, (
        f"this is not valid YAML ({problem}): check that each key ends in a colon, "
        "and that this line is indented as far as those it belongs with"
    )
