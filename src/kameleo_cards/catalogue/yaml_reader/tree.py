"""YAML as a tree that keeps what loading would lose: places, text as typed, and repeated keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Place, Unreadable
from kameleo_cards.catalogue.yaml_reader.limits import check_limits, events, place_of
from kameleo_cards.catalogue.yaml_reader.syntax import QUOTE_IT, explain
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.support.codes import Code

_STANDARD_TAG = "tag:yaml.org,2002:"


@dataclass(slots=True, eq=False)
class _Placed:
    line: int
    column: int

    @property
    def place(self) -> Place:
        return Place(self.line, self.column)


@dataclass(slots=True, eq=False)
class Text(_Placed):
    value: str
    style: str
    """Empty for plain text, or the quote or block sign that it was written with."""
    end_line: int
    end_column: int

    @property
    def is_null(self) -> bool:
        return not self.value.strip() or (not self.style and self.value.lower() in ("null", "~"))


@dataclass(slots=True, eq=False)
class Items(_Placed):
    items: list["Node"]


@dataclass(slots=True, eq=False)
class Fields(_Placed):
    pairs: list[tuple["Node", "Node"]]


Node = Text | Items | Fields


def key_name(key: Node) -> str:
    return key.value.strip().lower() if isinstance(key, Text) else ""


def parse(source: Source, log: Log) -> Node | None:
    """The file's one document, or None if it is empty."""
    try:
        check_limits(source.text)
    except yaml.YAMLError as error:
        raise explain(error, source) from None
    return _Builder(events(source.text), log).document()


class _Builder:
    def __init__(self, stream: Iterator[Any], log: Log) -> None:
        self._stream = stream
        self._log = log
        self._anchored: dict[str, Node] = {}
        self._unused_anchors: dict[str, Node] = {}

    def document(self) -> Node | None:
        root = None
        for event in self._stream:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._stream))
                if isinstance(node, Text) and node.is_null:
                    continue
                if root is not None:
                    raise Unreadable(
                        Code.YAML_SYNTAX,
                        place_of(event.start_mark),
                        "this --- starts a second document, and a catalogue is one: "
                        "move its cards into the list above, or into a file of their own",
                    )
                root = node
        for node in self._unused_anchors.values():
            self._log.warning(
                Code.TEXT_CUT, node, f"a word with a leading & is an anchor and is not printed: {QUOTE_IT}"
            )
        return root

    def _node(self, event: Any) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            self._unused_anchors.pop(event.anchor, None)
            return self._anchored[event.anchor]
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        if event.tag and not event.tag.startswith(_STANDARD_TAG):
            self._log.error(
                Code.YAML_SYNTAX, Place(line, column), f"a leading ! makes a YAML tag: {QUOTE_IT}"
            )
        node: Node
        if kind is yaml.ScalarEvent:
            end = event.end_mark
            node = Text(line, column, event.value, event.style or "", end.line + 1, end.column + 1)
        elif kind is yaml.SequenceStartEvent:
            node = Items(line, column, list(self._children()))
        else:
            node = Fields(line, column, self._merged(list(self._pairs())))
        if event.anchor:
            self._anchored[event.anchor] = node
        return node

    def _children(self) -> Iterator[Node]:
        while not isinstance(event := next(self._stream), yaml.CollectionEndEvent):
            yield self._node(event)

    def _pairs(self) -> Iterator[tuple[Node, Node]]:
        for key in self._children():
            event = next(self._stream)
            value = self._node(event)
            if event.anchor and isinstance(event, yaml.ScalarEvent) and key_name(key) in ("id", "title"):
                self._unused_anchors[event.anchor] = value
            yield key, value

    def _merged(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Apply `<<`: a mapping's own keys come first, then those of each merged mapping in turn."""
        own = [pair for pair in pairs if key_name(pair[0]) != "<<"]
        if len(own) == len(pairs):
            return pairs
        taken = {key_name(key) for key, _ in own}
        for merge in (value for key, value in pairs if key_name(key) == "<<"):
            for donor in merge.items if isinstance(merge, Items) else [merge]:
                if isinstance(donor, Fields):
                    own += [pair for pair in donor.pairs if key_name(pair[0]) not in taken]
                    taken.update(key_name(key) for key, _ in donor.pairs)
                else:
                    self._log.error(Code.WRONG_TYPE, merge, "<< merges keys: give it an alias of a card")
        return own
