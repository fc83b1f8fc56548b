"""Every printed word, in each language. A language is one file in `languages/`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from kameleo_cards.rules.grid import Kind, Stop
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.wording.gender import GENDER_KEYS, PLAIN_KEYS

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent / "languages"

NAMES = (
    *("hunter", "the_hunter", "hunter_subject", "prey_name", "prey_plural", "every_prey"),
    *(name for kind in Kind for name in (f"{kind}", f"{kind}_plural", f"the_{kind}")),
)
"""The phrases that every other may use."""
SLOT = re.compile(r"\{\{|\}\}|\{(\w+)\}")

YamlLoader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Words:
    language: str
    phrases: Mapping[str, str]

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase with its slots filled. Braces inside a value stay text, and are never filled."""

        def filled(slot: re.Match[str]) -> str:
            name = slot[1]
            if not name:  # a doubled brace stands for a single one
                return "{" if slot[0] == "{{" else "}"
            text = str(values[name.lower()]) if name.lower() in values else self._plain(name.lower())
            return sentence(text) if name[0].isupper() else text

        return self._plain(key) if key in NAMES else SLOT.sub(filled, self._plain(key))

    def _plain(self, key: str) -> str:
        # A tilde in the data is a space that must not end a line.
        return self.phrases[key].replace("~", "\N{NO-BREAK SPACE}")

    def but(self, phrases: Mapping[str, str]) -> "Words":
        """With these phrases instead. A new phrase loses the old one's forms, and a new name its gender."""
        outdated = {form for form, plain in PLAIN_KEYS.items() if plain in phrases}
        for kind, gender_key in GENDER_KEYS.items():
            names = (f"{kind}", f"{kind}_plural")
            if any(phrases[name] != self.phrases[name] for name in names if name in phrases):
                outdated.add(gender_key)
        kept = {key: phrase for key, phrase in self.phrases.items() if key not in outdated}
        return Words(self.language, {**kept, **phrases})

    def about(self, kind: Kind, key: str, /, **values: object) -> str:
        """A phrase about one kind, in its form for that kind's gender if the language has one."""
        gendered = f"{key}_{self.phrases.get(GENDER_KEYS[kind])}"
        return self(gendered if gendered in self.phrases else key, **values)

    def counted(self, key: str, count: int, **values: object) -> str:
        return self(f"{key}_{'one' if count == 1 else 'many'}", count=count, **values)

    def listed(self, items: Iterable[str], conjunction: str) -> str:
        return listed(items, self(conjunction))

    def stop(self, stop: Stop) -> str:
        return self(f"stop_{stop.side}", number=stop.number)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def without_region(code: str) -> str:
    return code.partition("-")[0]


def nearest_bundled(code: str) -> str:
    """French for fr and fr-ca, and English for a language that is not bundled."""
    language = without_region(code)
    return language if language in languages() else DEFAULT_LANGUAGE


def language_code(text: str, others: Iterable[str] = ()) -> str:
    """The bundled language that a code such as FR or fr-CA stands for. An error offers the `others` too."""
    code = text.strip().lower().replace("_", "-")
    for candidate in (code, re.sub(r"-\w{2,4}$", "", code)):
        if candidate in languages():
            return candidate
    raise OptionError(f"there is no language {quoted(text)}: use {listed(sorted({*languages(), *others}))}")


@cache
def words_in(language: str) -> Words:
    code = language_code(language)
    return Words(code, yaml.load((FOLDER / f"{code}.yaml").read_bytes(), YamlLoader))
