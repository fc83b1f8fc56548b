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
from kameleo_cards.rules.notation import read_cells
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

_PIECE = re.compile(r"[^/\n\s][^/\n]*")
_LIKE_CELLS = re.compile(r"[ABCF.#,/\s]*", re.IGNORECASE)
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
        _warn_of_lost_cells(text, source, log)
        for line in _lines(text, source):
            for piece in _PIECE.finditer(line.text):
                place = Place(line.place.line, line.place.column + piece.start())
                yield _with_outer_tabs(Entry(piece[0].rstrip(), place), source)


def _with_outer_tabs(row: Entry, source: Source) -> Entry:
    """YAML drops them, but in a row pasted from a spreadsheet they are cells."""
    (line, column), text = row.place, row.text
    before, after = source.tabs_round(line, column, column + len(text) - 1)
    return Entry("\t" * before + text + "\t" * after, Place(line, column - before))


def _warn_of_lost_cells(node: Text, source: Source, log: Log) -> None:
    if node.loose_anchor and _LIKE_CELLS.fullmatch(node.loose_anchor) and node.loose_anchor.isupper():
        log.warning(Code.TEXT_CUT, node, "a word with a leading & is an anchor, not insects: remove the &")
    last = node.end_line - (node.end_column == 1)
    for number in range(node.line, min(last, node.line + _MOST_PIECES) + 1):
        line = source.line(number)
        start = node.end_column - 1 if number == node.end_line else 0
        at = start + len(_uncommented(line[start : start + _LONGEST_TEXT]))
        comment, is_glued = line[at:], bool(line[:at][-1:].strip())
        if not comment.startswith("#") or (
            start and line[start:at].strip()
        ):  # none, or one on something else
            continue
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
    is_slip = before[-1:].strip() and not read_cells(re.sub(r"\s#.*|[#/]", " ", after))[1]
    return line if mark and is_slip else before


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
    if last < node.end_line or _bare("\n".join(line.text for line in lines)) != _bare(node.value):
        return [Entry(node.value, Place(node.line, node.column))]  # escapes or an anchor: trust YAML
    return lines


def _unadorned(line: str, quoted: bool) -> str:
    line = _uncommented(line)
    return re.sub("['\"]", " ", line) if quoted else line


def _bare(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)
