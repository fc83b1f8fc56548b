"""Grids and lists of bites, in each of the forms that YAML may give them."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from kameleo_cards.catalogue.drafts import Entry, Row, Rows
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Place
from kameleo_cards.catalogue.yaml_reader.records import is_absent, read_text
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Items, Node, Text
from kameleo_cards.support.codes import Code

_PIECE = re.compile(r"[^/\n\s][^/\n]*")
# Far more than any grid or solution needs.
_LONGEST_TEXT = 2000
_MOST_PIECES = 40


def read_rows(node: Node, what: str, source: Source, log: Log) -> Rows:
    errors, room = log.errors, _MOST_PIECES
    rows: list[Row] = []
    for item in node.items if isinstance(node, Items) else [node]:
        is_list = isinstance(item, Items) and what == "row"
        parts = item.items if isinstance(item, Items) and is_list else [item]
        found = (_pieces(part, "cell" if is_list else what, source, log) for part in parts[: room + 1])
        pieces = tuple(islice(chain.from_iterable(found), room + 1))
        if (room := room - max(len(parts), len(pieces), 1)) < 0:
            _refuse_length(node, log)
            return Rows((), node.place, is_whole=False)
        rows += [Row(pieces, item.place)] if is_list else [Row((piece,), piece.place) for piece in pieces]
    return Rows(tuple(rows), node.place, log.errors == errors)


def _refuse_length(node: Node, log: Log) -> None:
    log.error(Code.GRID_TOO_LARGE, node, "this is far too long for 16 insects: shorten it")


def _pieces(node: Node, what: str, source: Source, log: Log) -> Iterator[Entry]:
    if is_absent(node):
        log.error(Code.UNKNOWN_INSECT, node, f"this {what} is empty: fill it in, or remove it")
    elif text := read_text(node, what, log):
        if len(text.value) > _LONGEST_TEXT:
            _refuse_length(text, log)
            return
        for line in _lines(text, source):
            for piece in _PIECE.finditer(line.text):
                yield Entry(piece[0], Place(line.place.line, line.place.column + piece.start()))


def _lines(node: Text, source: Source) -> list[Entry]:
    """The lines as they stand in the file. YAML would run them together unless they follow a `|`."""
    quoted = node.style in ("'", '"')
    if node.line == node.end_line and node.style not in ("|", ">"):
        return [Entry(node.value, Place(node.line, node.column + quoted))]
    last = min(node.end_line, node.line + _LONGEST_TEXT)
    lines = []
    for number in range(node.line + (node.style in ("|", ">")), last + 1):
        first_column = node.column if number == node.line else 1
        text = source.line(number)[
            first_column - 1 : node.end_column - 1 if number == node.end_line else None
        ]
        lines.append(Entry(_unadorned(text, quoted), Place(number, first_column)))
    if last < node.end_line or _bare("".join(line.text for line in lines)) != _bare(node.value):
        return [Entry(node.value, Place(node.line, node.column))]  # escapes or an anchor: trust YAML
    return lines


def _unadorned(line: str, quoted: bool) -> str:
    line = line.partition("#")[0]
    return re.sub("['\"]", " ", line) if quoted else line


def _bare(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)
