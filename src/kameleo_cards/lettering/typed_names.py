"""Stops and kinds as people type them, in any of our languages."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from kameleo_cards.lettering.words import languages, words_in
from kameleo_cards.rules.grid import Kind, Side, Stop
from kameleo_cards.rules.notation import SIDES, NotationError, parse_stop, stop_pattern
from kameleo_cards.support.text import without_accents

_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", "ß": "ss"})
_EMOJI = {"🐜": Kind.ANT, "🪲": Kind.BEETLE, "🐞": Kind.BEETLE, "🐛": Kind.CATERPILLAR, "🪰": Kind.FLY}


def read_stop(text: str) -> Stop:
    """The reader of every stop that a person types: 'top 2', 't2' or 'haut 2'."""
    with suppress(NotationError):  # English needs no language file to be opened
        return parse_stop(text)
    return parse_stop(text, _sides())


def find_stop(plain_text: str) -> re.Match[str] | None:
    """The first words that `read_stop` takes, in a text in lower case and without accents."""
    return re.search(rf"(?<![^\W\d]){stop_pattern(_sides())}", plain_text)


def kind_names(of_theme: Mapping[str, Kind]) -> dict[str, Kind]:
    """The names in every language and then the theme's, in lower case and without accents."""
    usual = {
        words_in(language)(key): kind
        for language in languages()
        for kind in Kind
        for key in (f"{kind}", f"{kind}_plural")
    }
    names = {**_EMOJI, "scarab beetle": Kind.BEETLE, "scarab beetles": Kind.BEETLE, **usual, **of_theme}
    return {typed: kind for name, kind in names.items() for typed in _ways_to_type(name) if typed}


def plain(text: str) -> str:
    """In lower case, without accents, and with single spaces."""
    return " ".join(without_accents(text).lower().split())


def _ways_to_type(name: str) -> tuple[str, str]:
    """Käfer is kafer or kaefer on a keyboard without umlauts."""
    return plain(name), plain(unicodedata.normalize("NFC", name).lower().translate(_WITHOUT_UMLAUTS))


@cache
def _sides() -> dict[str, Side]:
    translated = {
        plain(words_in(language)(f"stop_{side}", number="")): side
        for language in languages()
        for side in Side
    }
    return {**translated, **SIDES}
