"""Reading keys and single values out of the tree, with a problem for each that cannot be read."""

import re
import unicodedata
from collections.abc import Iterator

from kameleo_cards.catalogue.problems import Log
from kameleo_cards.catalogue.schema import Record
from kameleo_cards.catalogue.source import Source
from kameleo_cards.catalogue.syntax import CURLY_QUOTES, QUOTE_IT
from kameleo_cards.catalogue.tree import Fields, Node, Text, key_name
from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.lettering.setting import Slot
from kameleo_cards.support.text import closest, listed, quoted, suggestion

# "Bug #3" and "Bug # 3" have lost their end, but "Bug  # a note" is a comment.
_CUT_BY_HASH = re.compile(r"\s+#\S|\s#\s+\d")
_MOST_CHARACTERS_NAMED = 5


def read_record(node: Node, record: Record, log: Log) -> dict[str, Node]:
    """The record's known keys and their values."""
    required = [name for name, key in record.keys.items() if key.required]
    if not isinstance(node, Fields):
        example = f"{required[0]}: {record.keys[required[0]].example}"
        log.error("wrong-type", node, f"{record.name} is made of keys, as in '{example}': add the key")
        return {}
    values: dict[str, Node] = {}
    unknown = []
    for name, key, value in _unrepeated(node, log):
        if name in record.keys:
            values[name] = value
        elif not (record.spare_prefix and name.startswith(record.spare_prefix)):
            hint = suggestion(name, record.keys)
            unknown.append(name)
            spare = f", and ignores any that begin with {record.spare_prefix}" if record.spare_prefix else ""
            log.error(
                "unknown-key",
                key,
                f"unknown key {quoted(name)}{hint}: {record.name} takes {listed(record.keys, 'and')}{spare}",
            )
    for name in required:
        # A misspelt key has been reported already, and is not reported again as missing.
        if is_absent(values.get(name)) and not any(closest(word, record.keys) == name for word in unknown):
            log.error(
                "no-cards" if name == "cards" else "missing-key",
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
                "repeated-key",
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
        log.error("wrong-type", node, f"the {what} must be plain text: if it is, {QUOTE_IT}")
        return None
    if not node.style and node.value[0] in CURLY_QUOTES:
        log.error(
            "curly-quotes", node, "curly quotes do not count as quotes in YAML: use straight ones, or none"
        )
        return None
    return node


def _in_curly_quotes(node: Text) -> bool:
    text = node.value
    return not node.style and len(text) > 1 and text[0] in CURLY_QUOTES and text[-1] in CURLY_QUOTES


def as_typed(node: Text) -> str:
    # Text of this length is refused anyway, and normalising a long run of accents takes quadratic time.
    text = node.value.strip(" \t\n\xa0")[:1000]
    return unicodedata.normalize("NFC", re.sub(r"[\t\n]+", " ", text))


def read_printed_text(node: Node | None, what: str, slot: Slot, source: Source, log: Log) -> str | None:
    """An id or a title: kept as typed, and sure to print."""
    if not isinstance(node, Text):
        read_text(node, what, log)
        return None
    _warn_of_surprises(node, what, source, log)
    text = as_typed(node)
    if missing := FIRA_SANS[slot.font].unprintable(text)[:_MOST_CHARACTERS_NAMED]:
        names = (f"{quoted(char)} (U+{ord(char):04X})" for char in missing)
        log.error(
            "missing-glyph",
            node,
            f"the font cannot print {listed(names)} in the {what}: use Latin, Greek or Cyrillic letters",
        )
    if not slot.holds(text, FIRA_SANS):
        log.error(
            f"{what}-too-long",
            node,
            f"the {what} {quoted(text)} is too long to print: shorten it to about {slot.about} characters"
            + (", in words that each fit on a line" if slot.lines > 1 else ""),
        )
    return text or None


def _warn_of_surprises(node: Text, what: str, source: Source, log: Log) -> None:
    if node.style:
        return
    if _CUT_BY_HASH.match(source.line(node.end_line), node.end_column - 1):
        log.warning(
            "text-cut",
            node,
            f"an unquoted ' #' starts a comment, so the {what} is only {quoted(node.value)}: "
            f"{QUOTE_IT}, or put a space after the # of a comment",
        )
    if _in_curly_quotes(node):
        log.warning(
            "curly-quotes",
            node,
            f"curly quotes do not count as quotes in YAML, so they will be printed with the {what}: "
            "use straight ones, instead of them or round them",
        )
    if node.value in ("null", "~"):
        log.warning(
            "null-text",
            node,
            f"the {what} will be printed as {quoted(node.value)}: "
            "quote it if you mean that, or remove the key",
        )
