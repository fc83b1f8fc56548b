"""Where each value stands in a YAML text, and changing the text by those places."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from kameleo_cards.catalogue.yaml_reader.limits import events
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_text import FIGURES_COMMENT

MERGE = "<<"
_KEYS_OF_INSECTS = ("grid", "eat")
_COMMENT = re.compile(r"(?<![^\s,\[\]{}])#.*")
_COMMA_AHEAD = re.compile(r"(?:\s|#.*+)*+,")


class Sort(Enum):
    TEXT = auto()
    LIST = auto()
    MAPPING = auto()
    ALIAS = auto()


@dataclass(eq=False)
class Span:
    """One value as it is typed, from its anchor to its last character."""

    sort: Sort
    start: int
    end: int
    anchor: str | None = None
    value: str = ""
    style: str = ""
    """Of a text: its quote or block sign, if it has one."""
    in_brackets: bool = False
    children: list["Span"] = field(default_factory=list)
    """A list's items, or a mapping's keys and values in turn."""
    target: "Span | None" = None
    """What an alias repeats."""

    @property
    def meant(self) -> "Span":
        return self.target or self

    @property
    def is_block_text(self) -> bool:
        return self.style in ("|", ">")

    @property
    def pairs(self) -> list["Pair"]:
        children = self.children if self.sort is Sort.MAPPING else []
        return list(map(Pair, children[::2], children[1::2]))

    def own(self, name: str) -> "Pair | None":
        return next((pair for pair in self.pairs if pair.name == name), None)

    def find(self, name: str) -> "Span | None":
        """A key's value as the reader sees it, through aliases and merges."""
        if pair := self.meant.own(name):
            return pair.value.meant
        for merged in (pair.value.meant for pair in self.meant.pairs if pair.name == MERGE):
            for donor in merged.children if merged.sort is Sort.LIST else [merged]:
                if found := donor.find(name):
                    return found
        return None

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Pair(NamedTuple):
    key: Span
    value: Span

    @property
    def name(self) -> str:
        return self.key.meant.value.strip().lower()


class Splice(NamedTuple):
    """Text to put in the place of what stands from `start` to `end`."""

    start: int
    end: int
    text: str = ""


class YamlText:
    """A catalogue that can be read, in which every line ends in a line feed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._anchored: dict[str, Span] = {}
        self._stream = events(Source(text).text)
        start = next(event for event in self._stream if isinstance(event, yaml.MappingStartEvent))
        self.root = self._span(start)

    @property
    def card_list(self) -> Span:
        cards = self.root.find("cards")
        assert cards, "only a catalogue with cards is edited"
        return cards

    def spliced(self, splices: Iterable[Splice]) -> "YamlText":
        """No two may overlap. Those at one place go in in their order."""
        parts, done = [], 0
        for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
            parts += [self.text[done:start], text]
            done = end
        return YamlText("".join(parts) + self.text[done:]) if parts else self

    def typed(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def line_number(self, place: int) -> int:
        return self.text.count("\n", 0, place) + 1

    def line_start(self, place: int) -> int:
        return self.text.rfind("\n", 0, place) + 1

    def line_end(self, place: int) -> int:
        """The place of the line feed."""
        return self.text.index("\n", place)

    def column(self, place: int) -> int:
        return place - self.line_start(place)

    def margin(self, place: int) -> str:
        """The indentation of its line."""
        line = self.text[self.line_start(place) : self.line_end(place)]
        return " " * (len(line) - len(line.lstrip()))

    def comma_after(self, place: int) -> int | None:
        """Its place, if only blanks and comments come before it."""
        found = _COMMA_AHEAD.match(self.text, place)
        return found.end() - 1 if found else None

    def comments(self, start: int, end: int, value: Span) -> list[str]:
        """The author's, between two places round a value. The figures that we write are not among them.

        A # inside a text is no comment, except in a block of insects, where the reader takes it for one.
        """
        bare = list(self.text[start:end])
        for span in value.walk():
            if span.sort is Sort.TEXT and not (span.is_block_text and span in self._insects):
                first = self.line_end(span.start) if span.is_block_text else span.start
                bare[first - start : span.end - start] = "x" * (span.end - first)
        comments = (comment[0].rstrip() for comment in _COMMENT.finditer("".join(bare)))
        return [comment for comment in comments if not FIGURES_COMMENT.fullmatch(comment)]

    @cached_property
    def _insects(self) -> set[Span]:
        """Every part of a grid or a list of bites, wherever an alias has it from."""
        pairs = (pair for span in self.root.walk() for pair in span.pairs)
        waiting = [pair.value for pair in pairs if pair.name in _KEYS_OF_INSECTS]
        found = set()
        while waiting:
            if (span := waiting.pop().meant) not in found:
                found.add(span)
                waiting += span.children
        return found

    def _span(self, event: Any) -> Span:
        start, end = self._place(event.start_mark), self._place(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span(Sort.ALIAS, start, end, target=self._anchored[str(event.anchor)])
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())  # a block of text takes the blank lines after it
            span = Span(Sort.TEXT, start, end, event.anchor, event.value, event.style or "")
        else:
            span = self._collection(event, start)
        if event.anchor:
            self._anchored[event.anchor] = span
        return span

    def _collection(self, opening: Any, start: int) -> Span:
        children = []
        while not isinstance(event := next(self._stream), yaml.CollectionEndEvent):
            children.append(self._span(event))
        closing, end = self._place(event.start_mark), self._place(event.end_mark)
        return Span(
            Sort.LIST if isinstance(opening, yaml.SequenceStartEvent) else Sort.MAPPING,
            start,
            end if opening.flow_style and end > closing else children[-1].end,
            opening.anchor,
            in_brackets=bool(opening.flow_style),
            children=children,
        )

    def _place(self, mark: Any) -> int:
        return self._line_starts[int(mark.line)] + int(mark.column)
