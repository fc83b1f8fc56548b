"""Reading the keys of a theme or language file, with a problem for each that cannot be read."""

import re
from collections.abc import Collection, Iterator

from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import as_typed
from kameleo_cards.catalogue.yaml_reader.syntax import QUOTE_IT
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node, Text, key_name, parse
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, one_line, quoted, suggestion

MOST_BYTES = 256 * 1024
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,4})?")


class Keys:
    def __init__(self, data: bytes, log: Log) -> None:
        """Raises Unreadable if it is not YAML."""
        self.log, self._source = log, Source(decode(data, log))
        self.root, remarks = parse(self._source)
        for remark in remarks:
            log.add(*remark)

    def table(self, node: Node | None, what: str, known: Collection[str] | None = None) -> dict[str, Node]:
        return {name: value for name, _, value in self.pairs(node, what, known)}

    def pairs(
        self, node: Node | None, what: str, known: Collection[str] | None
    ) -> Iterator[tuple[str, Node, Node]]:
        """Without `known`, the keys are language codes."""
        if not isinstance(node, Fields):
            if node is not None and not (isinstance(node, Text) and node.is_null):
                example = next(iter(known or ["en"]))
                self.log.error(
                    Code.WRONG_TYPE, node, f"{what} is made of keys, as in '{example}: ...': add them"
                )
            return
        seen = set()
        for key, value in node.pairs:
            if (name := key_name(key).replace("color", "colour")) in seen:
                self.log.error(Code.REPEATED_KEY, key, f"the key {quoted(name)} is given twice: remove one")
            elif name in known if known is not None else LANGUAGE_CODE.fullmatch(name):
                yield name, key, value
            elif not name.startswith("x-"):
                self.log.error(Code.UNKNOWN_KEY, key, _why_unknown(name, what, known))
            seen.add(name)

    def text(self, node: Node | None, what: str) -> Entry | None:
        if node is None:
            return None
        if not isinstance(node, Text):
            self.log.error(Code.WRONG_TYPE, node, f"{what} must be plain text: if it is, {QUOTE_IT}")
            return None
        after = self._source.line(node.end_line)[node.end_column - 1 :]
        if not node.style and re.match(r"\s*#\w", after):
            severity = self.log.warning if node.value else self.log.error
            severity(
                Code.TEXT_CUT, node, f"an unquoted # starts a comment, so {what} is cut short: {QUOTE_IT}"
            )
        return Entry(text, node.place) if (text := one_line(as_typed(node.value))) else None


def _why_unknown(name: str, what: str, known: Collection[str] | None) -> str:
    if known is None:
        return f"{quoted(name)} is not a language code: write one such as en or fr"
    takes = f"{what} takes {listed(known, 'and')}" if len(known) < 20 else "use the keys of en.yaml"
    return f"unknown key {quoted(name)}{suggestion(name, known)}: {takes}"
