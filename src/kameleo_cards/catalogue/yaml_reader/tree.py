"""YAML as a tree that keeps what loading would lose: places, text as typed, and repeated keys."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from kameleo_cards.catalogue.problems import Place, Severity, Unreadable
from kameleo_cards.catalogue.schema import CARD, CATALOGUE, SOLUTION
from kameleo_cards.catalogue.yaml_reader.limits import check_limits, events, place_of
from kameleo_cards.catalogue.yaml_reader.syntax import QUOTE_IT, explain
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.support.codes import Code

_HARMLESS_TAG = re.compile(
    r"tag:yaml\.org,2002:(str|int|float|bool|null|timestamp|seq|map|omap|pairs|set|merge)"
)
_KEY_LINE = re.compile(
    rf"\s*+(?:-\s+)?({'|'.join({*CATALOGUE.keys, *CARD.keys, *SOLUTION.keys})}):\s", re.IGNORECASE
)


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
    loose_anchor: str | None = None
    """An anchor that nothing refers to, and that may have been meant as text."""

    @property
    def is_quoted(self) -> bool:
        return self.style in ("'", '"')

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">")

    @property
    def is_null(self) -> bool:
        return not self.value.strip() or (not self.style and self.value.lower() in ("null", "~"))


@dataclass(slots=True, eq=False)
class Items(_Placed):
    items: list["Node"]


@dataclass(slots=True, eq=False)
class Fields(_Placed):
    pairs: list[tuple["Node", "Node"]]
    remarks: Sequence["Remark"] = ()
    """The remarks on anything inside, so that a card can be named in them."""


Node = Text | Items | Fields


class Remark(NamedTuple):
    """A problem that was met while the tree was built."""

    severity: Severity
    code: Code
    place: Place
    message: str


def key_name(key: Node) -> str:
    return key.value.strip().lower() if isinstance(key, Text) else ""


def parse(source: Source) -> tuple[Node | None, list[Remark]]:
    """The file's one document, or None if it is empty, and every remark on it."""
    try:
        check_limits(source.text)
    except yaml.YAMLError as error:
        raise explain(error, source) from None
    builder = _Builder(source)
    return builder.document(), builder.remarks


class _Builder:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stream = events(source.text)
        self.remarks: list[Remark] = []
        self._anchored: dict[str, Node] = {}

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
        return root

    def _node(self, event: Any) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            if isinstance(repeated := self._anchored[event.anchor], Text):
                repeated.loose_anchor = None
            return repeated
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        remarks_before = len(self.remarks)
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            self._error(Code.YAML_SYNTAX, Place(line, column), f"a leading ! makes a YAML tag: {QUOTE_IT}")
        node: Node
        if kind is yaml.ScalarEvent:
            end = event.end_mark
            node = Text(
                line, column, event.value, event.style or "", end.line + 1, end.column + 1, event.anchor
            )
            if node.end_line > line:
                self._look_for_swallowed_keys(node)
        elif kind is yaml.SequenceStartEvent:
            node = Items(line, column, list(self._children()))
        else:
            node = Fields(line, column, self._merged(list(self._pairs())), self.remarks[remarks_before:])
        if event.anchor:
            self._anchored[event.anchor] = node
        return node

    def _error(self, code: Code, place: Place, message: str) -> None:
        self.remarks.append(Remark("error", code, place, message))

    def _look_for_swallowed_keys(self, node: Text) -> None:
        last_line = node.end_line - 1 if node.is_block else node.end_line
        for number in range(node.line + 1, last_line + 1):
            if _KEY_LINE.match(f"{self._source.line(number)} "):
                message = (
                    f"this quote is not closed until line {node.end_line}, so the keys between are "
                    "read as text: close it on this line"
                    if node.is_quoted
                    else f"line {number} is read as more of this text: if it is a key, indent it less"
                )
                self.remarks.append(Remark("warning", Code.OPEN_QUOTE, node.place, message))
                return

    def _children(self) -> Iterator[Node]:
        while not isinstance(event := next(self._stream), yaml.CollectionEndEvent):
            yield self._node(event)

    def _pairs(self) -> Iterator[tuple[Node, Node]]:
        for key in self._children():
            yield key, self._node(next(self._stream))

    def _merged(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Apply `<<`: a mapping's own keys come first, then those of each merged mapping in turn."""
        own = [(key, value) for key, value in pairs if key_name(key) != "<<"]
        if len(own) == len(pairs):
            return pairs
        taken = {key_name(key) for key, _ in own}
        for merge in (value for key, value in pairs if key_name(key) == "<<"):
            for donor in merge.items if isinstance(merge, Items) else [merge]:
                if isinstance(donor, Fields):
                    own += [(key, value) for key, value in donor.pairs if key_name(key) not in taken]
                    taken.update(key_name(key) for key, _ in donor.pairs)
                else:
                    self._error(Code.WRONG_TYPE, merge.place, "<< merges keys: give it an alias of a card")
        return own
