"""A theme as it was read: what the art needs of it, and what the words do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.theme import Theme
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.rules.grid import Kind
from kameleo_cards.theming.names import Noun, suitable_codes
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words


@dataclass(frozen=True)
class LoadedTheme:
    theme: Theme = JUNGLE
    folder: Path | None = None
    nouns: Mapping[str, Noun] = field(default_factory=dict)
    """For the hunter, the prey and each kind, where they are renamed."""
    phrases: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The theme's name and its credit, by language."""
    problems: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def spellings(self) -> dict[str, Kind]:
        nouns = {kind: self.nouns[str(kind)] for kind in Kind if str(kind) in self.nouns}
        return {name.lower(): kind for kind, noun in nouns.items() for name in sorted(noun.spellings)}

    def names_in(self, languages: Iterable[Words]) -> dict[str, Kind]:
        """The `spellings`, and the kinds as they are printed in these languages: a phrase can rename one."""
        printed = {
            words(key).lower(): kind
            for words in map(self.words, languages)
            for kind in Kind
            for key in (f"{kind}", f"{kind}_plural")
        }
        return printed | self.spellings

    def phrases_in(self, language: str) -> dict[str, str]:
        tables = (self.phrases.get(code, {}) for code in reversed(suitable_codes(language)))
        return {key: phrase for table in tables for key, phrase in table.items()}

    def words(self, plain: Words) -> Words:
        """The language with the theme's names in it. A phrase that the theme states comes before them."""
        stated = self.phrases_in(plain.language)
        names: dict[str, str] = {}
        for key, noun in self.nouns.items():
            names |= noun.phrases(key, plain.but(stated))
        return plain.but(names | stated)

    def theme_in(self, language: str) -> Theme:
        def text(table: Mapping[str, str]) -> str:
            preferred = (*suitable_codes(language), DEFAULT_LANGUAGE, *table)
            return next(table[code] for code in preferred if code in table)

        texts = {key: text(table) for key, table in self.texts.items() if table}
        return replace(self.theme, name=texts.get("name", self.theme.name), credit=texts.get("credit", ""))
