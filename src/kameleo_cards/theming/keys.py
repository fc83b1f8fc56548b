"""Reading the keys of a theme or language file, with a problem for each that cannot be read."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import MOST_TYPED, as_typed
from kameleo_cards.catalogue.yaml_reader.records import is_absent
from kameleo_cards.catalogue.yaml_reader.shapes import run_on_key
from kameleo_cards.catalogue.yaml_reader.syntax import QUOTE_IT
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node, Text, key_name, parse
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, listed, one_line, quoted, suggestion

MOST_YAML_BYTES = 256 * 1024
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,4})?")
NEW_LANGUAGE = "kameleo-cards new --language"
ENGLISH_FILE = f"en.yaml, which '{NEW_LANGUAGE} en' writes"

_SYNONYMS = {
    "name": ("title", "label"),
    "credit": ("author", "artist", "attribution", "copyright", "licence", "license"),
    "hunter": ("chameleon", "player", "predator"),
    "kinds": ("insects", "creatures", "tokens"),
    "backdrop": ("image", "picture", "wallpaper"),
    "picture": ("image", "icon", "file", "art"),
    "line_art": ("outline", "lines"),
    "faces": ("facing", "direction", "looks"),
    "words": ("phrases", "text", "texts", "translations"),
}
"""Of a theme's keys."""

Parts = dict[str, dict[str, Node]]
"""The keys of a theme's hunter, its prey and each kind. A part that is left out has none."""


def code_of(language_file: Path) -> str:
    """A file's name is its language's code. Any other name stands for an undetermined language."""
    name = language_file.stem.lower()
    return name.replace("_", "-") if LANGUAGE_CODE.fullmatch(name) else "und"


def language_codes_in(theme: Path) -> list[str]:
    """The codes that name files in a theme's folder."""
    with suppress(OSError, ValueError):
        return sorted(file.stem for file in theme.glob("*.yaml") if LANGUAGE_CODE.fullmatch(file.stem))
    return []


class Keys:
    def __init__(self, data: bytes, log: Log, file: str) -> None:
        """Raises Unreadable if it is not YAML."""
        self.log = log
        self.file = file
        self._source = Source(decode(data, log))
        self.root, remarks = parse(self._source)
        for remark in remarks:
            log.add(*remark)

    def table(
        self,
        node: Node | None,
        what: str,
        known: Collection[str] | None = None,
        passed_over: Collection[str] = (),
        misplaced: Mapping[str, str] | None = None,
    ) -> dict[str, Node]:
        """Without `known`, the keys are language codes. `misplaced` has the cure for keys of other levels."""
        if not isinstance(node, Fields):
            if not is_absent(node):
                example = next(iter(known or ["en"]))
                message = f"{what} is made of keys, as in '{example}: ...': add them"
                if isinstance(node, Text) and known:
                    message = _why_run_on(node.value, known) or message
                self.log.error(Code.WRONG_TYPE, node, message)
            return {}
        values = {}
        seen = set()
        for key, value in node.pairs:
            name = key_name(key).replace("color", "colour")
            is_known = LANGUAGE_CODE.fullmatch(name) if known is None else name in known
            if name in seen:
                self.log.error(Code.REPEATED_KEY, key, f"the key {quoted(name)} is given twice: remove one")
            elif is_known:
                values[name] = value
            elif not name.startswith("x-") and name not in passed_over:
                self.log.error(Code.UNKNOWN_KEY, key, _why_unknown(name, value, what, known, misplaced or {}))
            seen.add(name)
        return values

    def text(self, node: Node | None, what: str) -> Entry | None:
        """On one line, and whole."""
        entry = self.beginning(node, what)
        if entry and isinstance(node, Text) and (length := len(node.value.strip())) > MOST_TYPED:
            message = f"{what} has {counted(length, 'character')}, and may have {MOST_TYPED:,}: shorten it"
            self.log.error(Code.TITLE_TOO_LONG, node, message)
            return None
        return entry

    def choice(self, node: Node | None, what: str, choices: Collection[str]) -> str | None:
        entry = self.text(node, what)
        if entry and entry.text not in choices:
            self.log.error(Code.WRONG_TYPE, node, f"{what} must be {listed(choices)}: write one of them")
            return None
        return entry.text if entry else None

    def beginning(self, node: Node | None, what: str) -> Entry | None:
        """As `text`, but cut short, for a reader that has a limit of its own."""
        if node is None:
            return None
        if not isinstance(node, Text):
            self.log.error(Code.WRONG_TYPE, node, f"{what} must be plain text: if it is, {QUOTE_IT}")
            return None
        after = self._source.line(node.end_line)[node.end_column - 1 :]
        if not node.style and re.match(r"\s*#\w", after):
            message = f"an unquoted # starts a comment, so {what} is cut short: {QUOTE_IT}"
            self.log.add("warning" if node.value else "error", Code.TEXT_CUT, node, message)
        text = one_line(as_typed(node.value))
        return Entry(text, node.place) if text else None


def _why_run_on(text: str, known: Collection[str]) -> str | None:
    return run_on_key(text, [*known, "color"] if "colour" in known else known)


def _why_unknown(
    name: str, value: Node, what: str, known: Collection[str] | None, misplaced: Mapping[str, str]
) -> str:
    if ":" in name and (cure := _why_run_on(name, known or LANGUAGE_CODE.findall(name))):
        return cure
    if known is None:
        return f"{quoted(name)} is not a language code: write one such as en or fr"
    if name in misplaced:
        synonym = _synonym(name, value, known)
        guess = suggestion(synonym, known) if synonym else ""
        return f"{quoted(name)} is not a key of {what}{guess}: {misplaced[name]}"
    takes = f"{what} takes {listed(known, 'and')}" if len(known) < 20 else f"use the keys of {ENGLISH_FILE}"
    completions = [key for key in known if key.endswith(f"_{name}")]  # easy is nothing like level_easy
    meant = _synonym(name, value, known) or min(completions, key=len, default=name)
    return f"unknown key {quoted(name)}{suggestion(meant, known)}: {takes}"


def _synonym(name: str, value: Node, known: Collection[str]) -> str | None:
    """The key for which another tool has this name, though the two are spelt nothing alike."""
    words = re.split(r"[\s_-]+", name.lower())
    if {"background", "bg"} & set(words):
        is_file = isinstance(value, Text) and re.search(r"\.[a-z]+$|^none$", value.value.strip().lower())
        meant = ["backdrop"] if is_file else ["ground", "colour"]
    else:
        meant = [key for key, synonyms in _SYNONYMS.items() if name.lower() in synonyms]
    return next((key for key in meant if key in known), None)
