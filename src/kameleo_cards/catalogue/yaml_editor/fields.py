"""One field of a form, written over the value that was typed, in that value's own manner."""

import re

from kameleo_cards.catalogue.forms import row_form
from kameleo_cards.catalogue.schema import CARD, CATALOGUE, SOLUTION
from kameleo_cards.catalogue.yaml_editor.aliases import written_out
from kameleo_cards.catalogue.yaml_editor.keys import add_key, is_like_json, remove_key, replace_value
from kameleo_cards.catalogue.yaml_editor.spans import MERGE, Pair, Sort, Span, Splice, YamlText
from kameleo_cards.catalogue.yaml_text import bites_text, in_quotes, row_text, scalar
from kameleo_cards.rules.grid import GAP

_NOTHING = '""'
_ROW_OR_COMMENT = re.compile(r"""#.*|[^\s/#'"](?:[^\n/#'"]*[^\s/#'"])?""")


def set_deck_field(document: YamlText, name: str, value: str) -> list[Splice]:
    return _set(document, document.root, name, value, list(CATALOGUE.keys))


def set_card_field(document: YamlText, card: Span, name: str, value: str) -> list[Splice]:
    """An empty value removes the key."""
    if name not in SOLUTION.keys:
        return _set(document, card, name, value, list(CARD.keys))
    own = card.own("solution")
    if own and own.value.meant.sort is Sort.MAPPING:
        if not value and [pair.name for pair in own.value.pairs] == [name]:
            return _clear(document, card, "solution", list(CARD.keys))
        return _set(document, own.value, name, value, list(SOLUTION.keys))
    # There is no solution yet, or one that another card lends.
    lent = card.find("solution")
    pairs = [f"{name}: {_on_one_line(name, value, is_json=False)}"]
    if lent and lent.sort is Sort.MAPPING:
        pairs.insert(0, f"{MERGE}: {written_out(lent)}")
    return _put(document, card, "solution", f"{{{', '.join(pairs)}}}", list(CARD.keys))


def _set(document: YamlText, mapping: Span, name: str, value: str, order: list[str]) -> list[Splice]:
    """`value` is as the form holds it, and `order` tells where a new key goes among the others."""
    if not value:
        return _clear(document, mapping, name, order)
    own = mapping.own(name)
    if own and name == "grid" and own.value.sort is Sort.LIST:
        return _set_rows(document, own, value.split("/"))
    if own and name == "grid" and (rows := _set_rows_of_text(document, own.value, value.split("/"))):
        return rows
    if own and own.value.style == "|" and (block := _as_block(document, own.value, name, value)):
        return replace_value(document, own, block)
    return _put(document, mapping, name, _on_one_line(name, value, is_like_json(mapping)), order)


def _put(document: YamlText, mapping: Span, name: str, text: str, order: list[str]) -> list[Splice]:
    """`text` is YAML already. An alias becomes a merge that has this key too, and anything else goes."""
    if own := mapping.own(name):
        return replace_value(document, own, text)
    if mapping.sort is Sort.MAPPING:
        return add_key(document, mapping, name, text, order)
    merged = f"{MERGE}: {document.typed(mapping)}, " if mapping.meant.sort is Sort.MAPPING else ""
    space = " " if mapping.start == mapping.end else ""  # after a dash alone
    return [Splice(mapping.start, mapping.end, f"{space}{{{merged}{name}: {text}}}")]


def _clear(document: YamlText, mapping: Span, name: str, order: list[str]) -> list[Splice]:
    own = mapping.own(name)
    if own and sum(pair.name in (name, MERGE) for pair in mapping.pairs) == 1:
        return remove_key(document, mapping, own)
    return _put(document, mapping, name, _NOTHING, order)  # or another value would show through


def _on_one_line(name: str, value: str, is_json: bool) -> str:
    if is_json or not value:
        return in_quotes(value)
    if name == "grid":
        return row_text(value, spaced=False)
    return bites_text(value) if name == "eat" else scalar(value)


def _as_block(document: YamlText, old: Span, name: str, value: str) -> str | None:
    """After a | sign, as the old value is. None if the new one cannot stand there."""
    lines = value.split("/" if name == "grid" else "\n")
    are_plain = all(line and line.isprintable() and line == line.strip() for line in lines)
    if not (old.value.strip() and are_plain):
        return None
    if name == "grid" and all(row_text(line, spaced=False) == line for line in lines):
        lines = [row_text(line, spaced=_is_spaced(old.value)) for line in lines]
    margin = min(map(document.margin, _lines_of_block(document, old)), key=len)
    return "|" + "".join(f"\n{margin}{line}" for line in lines)


def _lines_of_block(document: YamlText, block: Span) -> list[int]:
    """Where each line with text on it starts."""
    starts = (place + 1 for place in range(block.start, block.end) if document.text[place] == "\n")
    return [start for start in starts if document.text[start : document.line_end(start)].strip()]


def _set_rows(document: YamlText, pair: Pair, rows: list[str]) -> list[Splice]:
    """Row by row if they are as many as before, so that each keeps its comment."""
    grid = pair.value
    if len(rows) == len(grid.children) and all("\n" not in document.typed(row) for row in grid.children):
        return [
            Splice(old.start, old.end, f"{' ' if old.start == old.end else ''}{_row_like(old, row)}")
            for old, row in zip(grid.children, rows, strict=True)
            if row_form(" ".join(_words_of(old))) != row
        ]
    texts = [_row_like(grid.children[0] if grid.children else grid, row) for row in rows]
    if grid.in_brackets:
        return replace_value(document, pair, f"[{', '.join(texts)}]")
    if grid.anchor:  # it stands on the key's line
        indent = document.margin(grid.children[0].start)
        return replace_value(document, pair, "".join(f"\n{indent}- {text}" for text in texts))
    indent = " " * document.column(grid.start)
    return replace_value(document, pair, f"\n{indent}".join(f"- {text}" for text in texts))


def _set_rows_of_text(document: YamlText, grid: Span, rows: list[str]) -> list[Splice]:
    """Only the rows that change, in a grid that is one piece of text. Nothing if that cannot be done."""
    if grid.sort is not Sort.TEXT or grid.anchor:
        return []
    start = document.line_end(grid.start) if grid.is_block_text else grid.start
    typed = list(_ROW_OR_COMMENT.finditer(document.text, start, grid.end))
    typed = [found for found in typed if not found[0].startswith("#")]
    if len(typed) != len(rows) or "\t" in document.typed(grid) or "\\" in document.typed(grid):
        return []
    changed = [(old, row) for old, row in zip(typed, rows, strict=True) if row_form(old[0]) != row]
    if not all(row.replace(GAP, "").replace(" ", "").isalpha() for _, row in changed):
        return []
    return [
        Splice(old.start(), old.end(), " ".join(row) if _is_spaced(old[0]) and " " not in row else row)
        for old, row in changed
    ]


def _words_of(row: Span) -> list[str]:
    return [span.meant.value for span in row.meant.walk()]


def _row_like(old: Span, row: str) -> str:
    text = row_text(row, spaced=old.sort is Sort.LIST or _is_spaced(old.value))
    return in_quotes(text) if old.style == '"' and not text.startswith('"') else text


def _is_spaced(rows: str) -> bool:
    return len(rows.strip().partition("\n")[0].partition("#")[0].split()) > 1
