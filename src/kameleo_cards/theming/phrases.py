"""Phrases from a theme or a language file of one's own."""

import re
from collections.abc import Mapping
from pathlib import Path

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import check_glyphs
from kameleo_cards.catalogue.problems import TOP, Unreadable
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node, key_name
from kameleo_cards.lettering.fonts import Font, Typeface
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, listed, quoted
from kameleo_cards.theming.folder import Folder
from kameleo_cards.theming.keys import LANGUAGE_CODE, MOST_BYTES, Keys
from kameleo_cards.theming.names import ANY_LANGUAGE
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.schema import phrase_keys
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, NAMES, SLOT, Words, words_in


def read_words(keys: Keys, node: Node | None, typeface: Typeface) -> dict[str, dict[str, str]]:
    """A theme's phrases by language. It may give one table, or one for each language, or both at once."""
    known = phrase_keys()
    pairs = node.pairs if isinstance(node, Fields) else []
    nested = [key_name(key) for key, value in pairs if isinstance(value, Fields)]
    codes = list(filter(LANGUAGE_CODE.fullmatch, nested))
    flat = keys.table(node, "words", [*known, *codes])
    tables = {ANY_LANGUAGE: flat}
    for code in codes:
        tables[code.replace("_", "-")] = keys.table(flat.pop(code, None), "words", known)
    return {code: _read_phrases(keys, nodes, typeface) for code, nodes in tables.items()}


def _read_phrases(keys: Keys, nodes: Mapping[str, Node], typeface: Typeface) -> dict[str, str]:
    entries = {key: keys.text(node, f"the phrase {key}") for key, node in nodes.items()}
    for key, entry in entries.items():
        if entry:
            _check_slots(key, entry, keys.log)
            check_glyphs(*entry, f"phrase {key}", typeface[Font.REGULAR], keys.log)
    return {key: entry.text for key, entry in entries.items() if entry}


def _check_slots(key: str, entry: Entry, log: Log) -> None:
    own = _own_slots(key)
    allowed = own if key in NAMES else own | set(NAMES)
    wrong = [f"{{{name}}}" for name in sorted(_slots(entry.text) - allowed)]
    wrong += re.findall(r"\{[^{}]*\}?|\}", SLOT.sub("", entry.text))
    if wrong:
        takes = listed([f"{{{name}}}" for name in sorted(own)], "and") if own else "none of its own"
        mistake = f"{quoted(wrong[0])} is no placeholder of {key}, which has {takes}"
        log.error(Code.BAD_PLACEHOLDER, entry.place, f"{mistake}: mend it, or double a real brace")
    elif not key.startswith("form_") and (lost := own - _slots(entry.text)):
        message = f"{key} leaves out {{{min(lost)}}}: add it, or it is never printed"
        log.warning(Code.BAD_PLACEHOLDER, entry.place, message)


def _own_slots(key: str) -> set[str]:
    """The placeholders of a phrase, besides the names that any phrase may use."""
    if key in NAMES:
        return set()
    if key.startswith("form_"):
        return {"name", "plural"}
    return _slots(words_in(DEFAULT_LANGUAGE).phrases[key]) - set(NAMES)


def _slots(phrase: str) -> set[str]:
    return {name.lower() for name in SLOT.findall(phrase) if name}


def read_language(path: Path, typeface: Typeface, log: Log) -> Words:
    """English stands in for whatever is missing. The file's name is its language's code."""
    english = words_in(DEFAULT_LANGUAGE).phrases
    phrases = {}
    try:
        real = path.resolve()
        keys = Keys(Folder(real.parent).read(real.name, MOST_BYTES), log)
        phrases = _read_phrases(keys, keys.table(keys.root, "a language", english), typeface)
    except Refusal as refusal:
        log.error(refusal.code, None, str(refusal))
    except Unreadable as fault:
        log.error(fault.code, fault.place, str(fault))
    else:
        if missing := [key for key, phrase in english.items() if phrase and key not in phrases]:
            some = ", ".join(missing if len(missing) <= 5 else [*missing[:5], "..."])
            message = f"English is used for {counted(len(missing), 'missing phrase')} ({some}): add them"
            log.warning(Code.MISSING_PHRASE, TOP, message)
    code = path.stem.lower()
    return Words(code.replace("_", "-") if LANGUAGE_CODE.fullmatch(code) else "und", {**english, **phrases})
