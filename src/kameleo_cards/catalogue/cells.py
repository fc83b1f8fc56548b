"""Grids and lists of bites, in each of the forms that a catalogue may write them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Log, Place
from kameleo_cards.catalogue.source import Source
from kameleo_cards.catalogue.tree import Items, Node, Text
from kameleo_cards.catalogue.values import is_absent, read_text
from kameleo_cards.game.grid import GAP, Grid, Kind, grid_faults
from kameleo_cards.game.notation import read_cells

_PIECE = re.compile(r"[^/\n\s][^/\n]*")
_LONGEST_TEXT = 2000  # far more than any grid or solution needs


class _Piece(NamedTuple):
    """One line of insects and where it begins."""

    text: str
    place: Place


def read_grid(node: Node, source: Source, log: Log) -> Grid | None:
    problems = len(log.problems)
    rows: list[tuple[str, Place]] = []
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Items):
            cells = [piece for cell in item.items for piece in _pieces(cell, "cell", source, log)]
            rows.append(("".join(_letters(cell, log) for cell in cells), Place(item.line, item.column)))
        else:
            rows += [(_letters(row, log), row.place) for row in _pieces(item, "row", source, log)]
    if len(log.problems) > problems:
        return None
    letters = tuple(row for row, _ in rows)
    faults = list(grid_faults(letters))
    for fault in faults:
        log.error(fault.code, node if fault.row is None else rows[fault.row][1], str(fault))
    return None if faults else Grid(letters)


def read_bites(node: Node, source: Source, log: Log) -> list[tuple[Kind, Place]] | None:
    problems = len(log.problems)
    bites = []
    for item in node.items if isinstance(node, Items) else [node]:
        for piece in _pieces(item, "bite", source, log):
            letters = _letters(piece, log)
            if GAP in letters:
                log.error(
                    "unknown-insect", piece.place, "a gap cannot be eaten: name an insect, or remove it"
                )
            bites += [(Kind(letter), piece.place) for letter in letters.replace(GAP, "")]
    return None if len(log.problems) > problems else bites


def _letters(piece: _Piece, log: Log) -> str:
    letters, errors = read_cells(piece.text)
    for error in errors:
        log.error("unknown-insect", Place(piece.place.line, piece.place.column + error.offset), str(error))
    return letters


def _pieces(node: Node, what: str, source: Source, log: Log) -> Iterator[_Piece]:
    if is_absent(node):
        log.error("unknown-insect", node, f"this {what} is empty: fill it in, or remove it")
    elif text := read_text(node, what, log):
        if len(text.value) > _LONGEST_TEXT:
            log.error("grid-too-large", text, "this is far too long for 16 insects: shorten it")
            return
        for line in _lines(text, source):
            for piece in _PIECE.finditer(line.text):
                yield _Piece(piece[0], Place(line.place.line, line.place.column + piece.start()))


def _lines(node: Text, source: Source) -> list[_Piece]:
    """The lines as they stand in the file. YAML would run them together unless they follow a `|`."""
    quoted = node.style in ("'", '"')
    if node.line == node.end_line and node.style not in ("|", ">"):
        return [_Piece(node.value, Place(node.line, node.column + quoted))]
    last = min(node.end_line, node.line + _LONGEST_TEXT)
    lines = []
    for number in range(node.line + (node.style in ("|", ">")), last + 1):
        first_column = node.column if number == node.line else 1
        text = source.line(number)[
            first_column - 1 : node.end_column - 1 if number == node.end_line else None
        ]
        lines.append(_Piece(_unadorned(text, quoted), Place(number, first_column)))
    if last < node.end_line or _bare("".join(line.text for line in lines)) != _bare(node.value):
        return [_Piece(node.value, Place(node.line, node.column))]  # escapes or an anchor: trust YAML
    return lines


def _unadorned(line: str, quoted: bool) -> str:
    line = line.partition("#")[0]
    return re.sub("['\"]", " ", line) if quoted else line


def _bare(text: str) -> str:
    return re.sub(r"#.*|\s", "", text)
