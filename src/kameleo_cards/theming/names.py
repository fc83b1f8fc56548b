"""A theme's names, and the forms of them that a language's phrases need."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, without_region

ANY_LANGUAGE = "*"
FORMS = ("name", "plural", "gender", "the", "subject", "every")

_IRREGULAR = re.compile(
    r"(mouse|louse|goose|foot|tooth|child|sheep|deer|moose|wolf|calf|leaf|loaf|knife|thief|dwarf|"
    r"[mt]ato|cactus|fungus|larva|\b(elf|ox|die|person)|(?<!hu)man)$",
    re.IGNORECASE,
)
"""Common English names for which an added s or es is likely to be wrong."""

Forms = Mapping[str, str]


def suitable_codes(language: str) -> tuple[str, ...]:
    """The codes under which a theme may have words for a language, the best first: it-ch, it and any."""
    return language, without_region(language), ANY_LANGUAGE


class Noun(NamedTuple):
    by_language: Mapping[str, Forms]

    def forms(self, language: str) -> Forms:
        """Another language's name will do, but not its grammar."""
        tables = self.by_language
        own = tables.get(language, {})
        if "name" not in own:
            own = {**tables.get(without_region(language), {}), **own}
        if "name" in own:
            return own
        if "name" in tables.get(ANY_LANGUAGE, {}):
            return {**tables[ANY_LANGUAGE], **own}
        other = tables[self.lender(language) or language]
        return {"name": other["name"], "plural": other.get("plural") or _english_plural(other["name"])}

    def lender(self, language: str) -> str | None:
        """The language whose name stands in, if there is none for this one."""
        named = [code for code, forms in self.by_language.items() if "name" in forms]
        if any(code in named for code in suitable_codes(language)):
            return None
        return DEFAULT_LANGUAGE if DEFAULT_LANGUAGE in named else named[0]

    @property
    def spellings(self) -> set[str]:
        languages = [DEFAULT_LANGUAGE, *self.by_language]
        return {self.forms(language)["name"] for language in languages} | set(map(self.plural, languages))

    def plural(self, language: str) -> str:
        forms = self.forms(language)
        guess = (
            _english_plural(forms["name"]) if without_region(language) == DEFAULT_LANGUAGE else forms["name"]
        )
        return forms.get("plural") or guess

    def has_doubtful_plural(self, language: str) -> bool:
        """Whether none is given, and the guess is the singular again or breaks an English exception."""
        forms = self.forms(language)
        if "plural" in forms:
            return False
        if without_region(language) != DEFAULT_LANGUAGE:
            return True
        return bool(_IRREGULAR.search(forms["name"])) or not forms["name"][-1].isascii()

    def phrases(self, key: str, words: Words) -> dict[str, str]:
        """The phrases that replace the language's own for `key`, which is hunter, prey or a kind."""
        forms = self.forms(words.language)
        name, plural = forms["name"], self.plural(words.language)
        the, subject, every = (
            forms.get(form) or _by_grammar(form, forms, plural, words) for form in ("the", "subject", "every")
        )
        if key == "hunter":
            return {"hunter": name, "the_hunter": the, "hunter_subject": subject}
        if key == "prey":
            return {"prey_name": name, "prey_plural": plural, "every_prey": every}
        phrases = {key: name, f"{key}_plural": plural, f"the_{key}": the}
        if "gender" in forms:
            phrases[f"{key}_gender"] = forms["gender"]
        return phrases

    def lacks_article(self, words: Words) -> bool:
        has_genders = words.phrases["form_the_m"] != words.phrases["form_the"]
        return has_genders and not {"gender", "the", "every"} & self.forms(words.language).keys()


def _by_grammar(form: str, forms: Forms, plural: str, words: Words) -> str:
    key = f"form_{form}_{forms['gender']}" if "gender" in forms else f"form_{form}"
    begins_with_vowel = unicodedata.normalize("NFD", forms["name"].lower())[0] in "aeiouœ"
    if form != "every" and begins_with_vowel and words.phrases["form_before_vowel"]:
        key = "form_before_vowel"
    return words(key, name=forms["name"], plural=plural)


def _english_plural(name: str) -> str:
    if name.endswith("fish") or not name[-1].isascii():
        return name
    return re.sub(r"(?<=[^aeiou])y$", "ie", name) + ("es" if re.search("(s|x|z|ch|sh)$", name) else "s")
