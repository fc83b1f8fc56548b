"""YAML that is valid but has the wrong shape, retold as what to change."""

import re
from collections.abc import Collection

from kameleo_cards.catalogue.schema import CARD, CATALOGUE, SOLUTION, Record
from kameleo_cards.catalogue.yaml_reader.syntax import QUOTE_IT
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Items, Text, key_name
from kameleo_cards.support.text import closest, listed, quoted, suggestion

_KEY_RUN_ON = re.compile(r"([a-z]\w*)(:|\s*[：=;]|\s)\s*\S", re.IGNORECASE)
_MOST_COMPARED = 9
"""Comparing spellings is slow, and a record may have thousands of unknown keys."""


def run_on_key(text: str, keys: Collection[str]) -> str | None:
    """What to do if the text is one of the keys, joined to its value."""
    match = _KEY_RUN_ON.match(text)
    if not match or match[1].lower() not in keys:
        return None
    if match[2] == ":":
        return f"a space is missing after '{match[1]}:': add one"
    return f"the key {quoted(match[1])} needs a plain colon and a space after it: write '{match[1]}: '"


def why_not_keys(node: Text | Items, record: Record) -> str:
    name, key = next((name, key) for name, key in record.keys.items() if key.required)
    made_of = f"{record.name} is made of keys, as in '{name}: {key.example}'"
    if isinstance(node, Text):
        return run_on_key(node.value, record.keys) or f"{made_of}: add the key"
    if record is CATALOGUE:
        return "the file begins with a list: put the line 'cards:' above it"
    if any(isinstance(item, Fields) for item in node.items):
        return f"{made_of}, and is not a list: remove the dashes or brackets round them"
    return f"{made_of}: add the key"


def why_not_text(node: Items | Fields, what: str) -> str:
    if isinstance(node, Fields) and node.pairs:
        first_key, _ = node.pairs[0]
        if (name := key_name(first_key)) in CARD.keys | SOLUTION.keys:
            cure = "indent it as far as the keys beside it"
            return f"the key {quoted(name)} stands where a {what} should: {cure}"
    found = "keys" if isinstance(node, Fields) else "a list"
    return f"the {what} must be plain text, not {found}: if it is, {QUOTE_IT}"


def why_unknown(name: str, record: Record) -> str:
    _, _, after_colon = name.partition(":")
    if after_colon and (cure := run_on_key(name, record.keys)):
        return cure
    inner = CARD if record is CATALOGUE else SOLUTION
    if name in inner.keys:
        under = "a dash in 'cards:'" if inner is CARD else "'solution:'"
        return f"{quoted(name)} is a key of {inner.name}, not of {record.name}: indent it under {under}"
    spare = f", and ignores any that begin with {record.spare_prefix}" if record.spare_prefix else ""
    return (
        f"unknown key {quoted(name)}{suggestion(name, record.keys)}: "
        f"{record.name} takes {listed(record.keys, 'and')}{spare}"
    )


def is_misspelt_among(unknown: list[str], name: str, record: Record) -> bool:
    """Whether one of the unknown keys was probably meant as the key `name`."""
    return any(
        typed.startswith(f"{name}:") or closest(typed, record.keys) == name
        for typed in unknown[:_MOST_COMPARED]
    )
