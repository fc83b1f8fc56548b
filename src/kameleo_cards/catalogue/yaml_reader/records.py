"""Reading keys and single values out of the tree, with a problem for each that cannot be read."""

import re
from collections.abc import Iterator
from functools import partial

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.schema import Record
from kameleo_cards.catalogue.yaml_reader.shapes import (
    is_misspelt_among,
    why_not_keys,
    why_not_text,
    why_unknown,
)
from kameleo_cards.catalogue.yaml_reader.syntax import CURLY_QUOTES, QUOTE_IT
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node, Text, key_name
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

# "Bug #3" and "Bug # 3" have lost their end, but "Bug  # a note" is a comment.
_CUT_BY_HASH = re.compile(r"\s+#\S|\s#\s+\d")


def read_record(node: Node, record: Record, log: Log) -> dict[str, Node]:
    """The record's known keys and their values."""
    required = [name for name, key in record.keys.items() if key.required]
    if not isinstance(node, Fields):
        log.error(Code.WRONG_TYPE, node, why_not_keys(node, record))
        return {}
    values: dict[str, Node] = {}
    unknown = []
    for name, key, value in _unrepeated(node, log):
        if name in record.keys:
            values[name] = value
        elif not (record.spare_prefix and name.startswith(record.spare_prefix)):
            unknown.append(name)
            log.error(Code.UNKNOWN_KEY, key, partial(why_unknown, name, record))
    for name in required:
        # A misspelt key has been reported already, and is not reported again as missing.
        if is_absent(values.get(name)) and not is_misspelt_among(unknown, name, record):
            log.error(
                Code.NO_CARDS if name == "cards" else Code.MISSING_KEY,
                node,
                f"{record.name} has no {name}: add one, as in '{name}: {record.keys[name].example}'",
            )
    return values


def _unrepeated(node: Fields, log: Log) -> Iterator[tuple[str, Node, Node]]:
    first_lines: dict[str, int] = {}
    for key, value in node.pairs:
        name = key_name(key)
        if name in first_lines:
            log.error(
                Code.REPEATED_KEY,
                key,
                f"the key {quoted(name)} is already given on line {first_lines[name]}: "
                "remove one, or start a new card with a dash",
            )
        else:
            first_lines[name] = key.line
            yield name, key, value


def is_absent(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and node.is_null)


def read_text(node: Node | None, what: str, log: Log) -> Text | None:
    """A value that must be one piece of text. None if it is left out or is something else."""
    if node is None or is_absent(node):
        return None
    if not isinstance(node, Text):
        log.error(Code.WRONG_TYPE, node, why_not_text(node, what))
        return None
    if not node.style and node.value[0] in CURLY_QUOTES:
        log.error(
            Code.CURLY_QUOTES, node, "curly quotes do not count as quotes in YAML: use straight ones, or none"
        )
        return None
    return node


def _in_curly_quotes(node: Text) -> bool:
    text = node.value
    return not node.style and len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES


def read_entry(node: Node | None, what: str, log: Log) -> Entry | None:
    text = read_text(node, what, log)
    return Entry(text.value, text.place) if text else None


def read_printed(node: Node | None, what: str, source: Source, log: Log) -> Entry | None:
    """An id or a title, in which YAML's words for nothing are words like any other."""
    if not isinstance(node, Text):
        return read_entry(node, what, log)
    _warn_of_surprises(node, what, source, log)
    return Entry(node.value, node.place)


def _warn_of_surprises(node: Text, what: str, source: Source, log: Log) -> None:
    if node.loose_anchor:
        log.warning(
            Code.TEXT_CUT, node, f"a word with a leading & is an anchor and is not printed: {QUOTE_IT}"
        )
    if node.style:
        return
    if _CUT_BY_HASH.match(source.line(node.end_line), node.end_column - 1):
        log.warning(
            Code.TEXT_CUT,
            node,
            f"an unquoted ' #' starts a comment, so the {what} is only {quoted(node.value)}: "
            f"{QUOTE_IT}, or put a space after the # of a comment",
        )
    if _in_curly_quotes(node):
        log.warning(
            Code.CURLY_QUOTES,
            node,
            f"curly quotes do not count as quotes in YAML, so they will be printed with the {what}: "
            "use straight ones, instead of them or round them",
        )
    if node.value in ("null", "~"):
        log.warning(
            Code.NULL_TEXT,
            node,
            f"the {what} will be printed as {quoted(node.value)}: "
            "quote it if you mean that, or remove the key",
        )
