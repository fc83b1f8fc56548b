"""A catalogue's text cut into its cards, so that some can be changed and the rest stay as they were typed."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import yaml

from kameleo_cards.catalogue.yaml_reader.limits import events
from kameleo_cards.catalogue.yaml_reader.text import Source


class Outline(NamedTuple):
    """Joined in this order, the parts are the text again."""

    head: str
    cards: list[str]
    """Each with the comments above it. In a list in brackets, without the comma after it."""
    tail: str
    indent: int | None
    """Of the dashes. None for a list in brackets."""

    def text(self) -> str:
        return self.head + ("," if self.indent is None else "").join(self.cards) + self.tail


def outline_of(text: str) -> Outline | None:
    """For a valid catalogue whose lines end in line feeds. None if its list of cards is only an alias."""
    text = text if text.endswith("\n") else f"{text}\n"
    lines = [f"{line}\n" for line in text.split("\n")[:-1]]
    found = _list_of_cards(events(Source(text).text))
    if found is None:
        return None
    opening, items = found
    starts = [0, *accumulate(map(len, lines))]
    if opening.flow_style:
        return _in_brackets(text, starts, opening, items)
    firsts = [_dash_line(lines, first.start_mark.line) for first, _ in items]
    indent = len(lines[firsts[0]]) - len(lines[firsts[0]].lstrip())
    lasts = [_last_line(last) for _, last in items]
    cuts = [
        _with_comments(lines, first, above, indent) for first, above in zip(firsts, [0, *lasts], strict=False)
    ]
    end = lasts[-1] + 1
    while end < len(lines) and re.match(rf"\s{{{indent + 1},}}#", lines[end]):
        end += 1
    cards = [text[starts[first] : starts[last]] for first, last in pairwise([*cuts, end])]
    return Outline(text[: starts[cuts[0]]], cards, text[starts[end] :], indent)


def _list_of_cards(stream: Iterator[Any]) -> tuple[Any, list[tuple[Any, Any]]] | None:
    """The event that opens it, and each card's first event and the last that stands for some text."""
    next(event for event in stream if isinstance(event, yaml.MappingStartEvent))
    while not isinstance(key := next(stream), yaml.MappingEndEvent):
        _skip(key, stream)
        value = next(stream)
        if getattr(key, "value", "").strip().lower() == "cards" and isinstance(
            value, yaml.SequenceStartEvent
        ):
            items = []
            while not isinstance(first := next(stream), yaml.SequenceEndEvent):
                items.append((first, _skip(first, stream)))
            return value, items
        _skip(value, stream)
    return None


def _skip(first: Any, stream: Iterator[Any]) -> Any:
    """Past one value. A list or mapping without brackets ends only where the next thing begins."""
    last = first
    if isinstance(first, yaml.CollectionStartEvent):
        while not isinstance(event := next(stream), yaml.CollectionEndEvent):
            last = _skip(event, stream)
        last = event if first.flow_style else last
    return last


def _last_line(event: Any) -> int:
    end = event.end_mark
    return int(end.line - (end.column == 0))


def _dash_line(lines: list[str], line: int) -> int:
    return next(at for at in range(line, -1, -1) if lines[at].lstrip().startswith("-"))


def _with_comments(lines: list[str], first: int, above: int, indent: int) -> int:
    """Blank lines and comments go with the card below them, unless they are indented as part of the last."""
    while first > above + 1 and re.match(rf"\s*$|\s{{0,{indent}}}#", lines[first - 1]):
        first -= 1
    return first


def _in_brackets(text: str, starts: list[int], opening: Any, items: list[tuple[Any, Any]]) -> Outline:
    def offset(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    cards, at = [], offset(opening.end_mark)
    for _, last in items:
        after = re.compile(r"(?:(?:\s|#.*+)*+(?=,))?").match(text, offset(last.end_mark))
        assert after
        cards.append(text[at : after.end()])
        at = after.end() + 1
    return Outline(text[: offset(opening.end_mark)], cards, text[at - 1 :], None)
