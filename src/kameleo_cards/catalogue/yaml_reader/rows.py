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
from kameleo_cards.rules.grid import MOST_INSECTS
from kameleo_cards.rules.notation import read_cells
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

_PIECE = re.compile(r"[^/\n\s][^/\n]*")
_LIKE_CELLS = re.compile(r"[ABCF.#,/\s]*", re.IGNORECASE)
# Far more than any grid or solution needs.
_LONGEST_TEXT = 2000
_MOST_PIECES = 40


def read_rows(node: Node, what: str, source: Source, log: Log) -> Rows:
    """`what` is "row" or "bite". A row may itself be a list of cells."""
    errors_before = log.errors
    room = _MOST_PIECES
    rows: list[Row] = []
    for item in node.items if isinstance(node, Items) else [node]:
        is_list = isinstance(item, Items) and what == "row"
        parts = item.items if isinstance(item, Items) and is_list else [item]
        found = (_pieces(part, "cell" if is_list else what, source, log) for part in parts[: room + 1])
        pieces = tuple(islice(chain.from_iterable(found), room + 1))
        room -= max(len(parts), len(pieces), 1)
        if room < 0:
            _refuse_length(node, log)
            return Rows((), node.place, is_whole=False)
        rows += [Row(pieces, item.place)] if is_list else [Row((piece,), piece.place) for piece in pieces]
    return Rows(tuple(rows), node.place, is_whole=log.errors == errors_before)


def _refuse_length(node: Node, log: Log) -> None:
    log.error(Code.GRID_TOO_LARGE, node, f"this is far too long for {MOST_INSECTS} insects: shorten it")


def _pieces(node: Node, what: str, source: Source, log: Log) -> Iterator[Entry]:
    if is_absent(node):
        log.error(Code.UNKNOWN_INSECT, node, f"this {what} is empty: fill it in, or remove it")
    elif text := read_text(node, what, log):
        if len(text.value) > _LONGEST_TEXT:
            _refuse_length(text, log)
            return
        _warn_of_lost_cells(text, source, log)
        for line in _lines(text, source):
            for piece in _PIECE.finditer(line.text):
                yield _with_outer_tabs(Entry(piece[0].rstrip(), line.place.after(piece.start())), source)


def _with_outer_tabs(row: Entry, source: Source) -> Entry:
    """YAML drops them, but in a row pasted from a spreadsheet they are cells."""
    line, column = row.place
    before, after = source.tabs_round(line, column, column + len(row.text) - 1)
    return Entry("\t" * before + row.text + "\t" * after, Place(line, column - before))


def _warn_of_lost_cells(node: Text, source: Source, log: Log) -> None:
    if node.loose_anchor and _LIKE_CELLS.fullmatch(node.loose_anchor) and node.loose_anchor.isupper():
        log.warning(Code.TEXT_CUT, node, "a word with a leading & is an anchor, not insects: remove the &")
    last = node.end_line - 1 if node.end_column == 1 else node.end_line
    for number in range(node.line, min(last, node.line + _MOST_PIECES) + 1):
        line = source.line(number)
        start = node.end_column - 1 if number == node.end_line else 0
        at = start + len(_uncommented(line[start : start + _LONGEST_TEXT]))
        comment = line[at:]
        is_on_something_else = start and line[start:at].strip()
        if not comment.startswith("#") or is_on_something_else:
            continue
        is_glued = line[:at][-1:].strip()
        if is_glued or (_LIKE_CELLS.fullmatch(comment) and line.strip("# ")):
            log.warning(
                Code.TEXT_CUT,
                Place(number, at + 1),
                f"a # starts a comment, so {quoted(comment)} is not read: "
                "write '.' for a gap, or a space and words for a comment",
            )


def _uncommented(line: str) -> str:
    """A # that is joined to insects on both sides is no comment, but a slip."""
    before, mark, after = line.partition("#")
    if not mark or not before[-1:].strip():
        return before
    _, not_insects = read_cells(re.sub(r"\s#.*|[#/]", " ", after))
    return before if not_insects else line


def _lines(node: Text, source: Source) -> list[Entry]:
    """The lines as they stand in the file. YAML would run them together unless they follow a `|`."""
    if node.line == node.end_line and not node.is_block:
        return [Entry(node.value, node.place.after(1) if node.is_quoted else node.place)]
    first = node.line + 1 if node.is_block else node.line
    last = min(node.end_line, node.line + _LONGEST_TEXT)
    lines = []
    for number in range(first, last + 1):
        column = node.column if number == node.line else 1
        end = node.end_column - 1 if number == node.end_line else None
        text = _uncommented(source.line(number)[column - 1 : end])
        lines.append(Entry(re.sub("['\"]", " ", text) if node.is_quoted else text, Place(number, column)))
    if last < node.end_line or _bare("\n".join(line.text for line in lines)) != _bare(node.value):
        return [Entry(node.value, node.place)]  # escapes or an anchor: trust YAML
    return lines


def _bare(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)
