"""Reading what a theme calls the game, its artist and its creatures, in each language."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from kameleo_cards.art.own_phrases import OwnPhrase
from kameleo_cards.catalogue.printable import check_glyphs
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node
from kameleo_cards.lettering.fonts import Font, Typeface
from kameleo_cards.lettering.setting import Slot
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming import schema
from kameleo_cards.theming.credit import read_credit
from kameleo_cards.theming.keys import Keys, Parts
from kameleo_cards.theming.names import ANY_LANGUAGE, FORMS, Noun
from kameleo_cards.wording.gender import GENDERS

_SLOTS = {
    "name": Slot(Font.HEAVY, width=27, lines=1, about=24),
    "form": Slot(Font.REGULAR, width=45, lines=2, about=90),
    "noun": Slot(Font.REGULAR, width=19.5, lines=1, about=20),
}


def read_parts(keys: Keys, top: dict[str, Node]) -> Parts:
    kinds = keys.table(
        top.get("kinds"), "kinds", [str(kind) for kind in Kind], misplaced=schema.MISPLACED_IN_KINDS
    )
    read_part = partial(keys.table, misplaced=schema.MISPLACED_IN_PART)
    parts = {name: read_part(node, f"the kind {name}", schema.KIND) for name, node in kinds.items()}
    parts["hunter"] = read_part(top.get("hunter"), "the hunter", schema.HUNTER)
    parts["prey"] = read_part(top.get("prey"), "the prey", schema.PREY)
    return defaultdict(dict, parts)


def read_gender(keys: Keys, node: Node) -> str | None:
    if not (entry := keys.text(node, "the gender")):
        return None
    if (initial := entry.text[0].lower()) in GENDERS:
        return initial
    keys.log.error(Code.WRONG_TYPE, node, f"{quoted(entry.text)} is not a gender: use {listed(GENDERS)}")
    return None


@dataclass(frozen=True)
class NameReader:
    keys: Keys
    typeface: Typeface

    def translations(self, node: Node | None, what: str) -> dict[str, str]:
        """The theme's name or its credit, by language."""
        nodes = self._by_language(node, what)
        if what == "credit":
            entries = {code: read_credit(self.keys, value, self.typeface) for code, value in nodes}
            return {code: entry.text for code, entry in entries.items() if entry}
        return {code: text for code, value in nodes if (text := self._printed(value, what))}

    def nouns(self, parts: Parts) -> dict[str, Noun]:
        nouns = {name: noun for name, part in parts.items() if (noun := self._noun(part))}
        taken: dict[str, Kind] = {}
        for kind in Kind:
            spellings = nouns[str(kind)].spellings if str(kind) in nouns else ()
            shared = [word for word in spellings if taken.setdefault(word.lower(), kind) is not kind]
            if shared:
                message = f"two kinds are called {quoted(min(shared))}: rename one"
                self.keys.log.error(Code.REPEATED_KEY, parts[str(kind)]["name"], message)
        return nouns

    def _noun(self, part: dict[str, Node]) -> Noun | None:
        stated = [form for form in FORMS if form in part]
        tables: dict[str, dict[str, str]] = {}
        for form in stated:
            for language, node in dict(self._by_language(part[form], form)).items():
                holds_all_forms = form == "name" and isinstance(node, Fields)
                nodes = self.keys.table(node, "a name", FORMS) if holds_all_forms else {form: node}
                forms = {key: text for key, value in nodes.items() if (text := self._form(key, value))}
                tables.setdefault(language, {}).update(forms)
        if any("name" in forms for forms in tables.values()):
            return Noun(tables)
        if any(tables.values()) and "name" not in part:
            self.keys.log.error(Code.MISSING_KEY, part[stated[0]], "this goes with a name: add one")
        return None

    def _form(self, form: str, node: Node) -> str | None:
        if form == "gender":
            return read_gender(self.keys, node)
        return self._printed(node, "noun" if form in ("name", "plural") else "form")

    def _printed(self, node: Node, what: str) -> str | None:
        if not (entry := self.keys.text(node, "the name")):
            return None
        slot = _SLOTS[what]
        check_glyphs(*entry, "name", self.typeface[slot.font], self.keys.log)
        if not slot.holds(entry.text, self.typeface):
            message = f"{quoted(entry.text)} is too long to print: shorten it to about {slot.about} letters"
            self.keys.log.error(Code.TITLE_TOO_LONG, entry.place, message)
        return entry.text if what == "name" else OwnPhrase(entry.text, self.keys.file, entry.place)

    def _by_language(self, node: Node | None, what: str) -> list[tuple[str, Node]]:
        if not isinstance(node, Fields):
            return [(ANY_LANGUAGE, node)] if node else []
        table = self.keys.table(node, f"the {what}")
        return [(code.replace("_", "-"), value) for code, value in table.items()]
