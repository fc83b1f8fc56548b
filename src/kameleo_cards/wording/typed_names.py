"""Stops and kinds as people type them, in any of our languages."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from kameleo_cards.rules.grid import Kind, Side, Stop
from kameleo_cards.rules.notation import SIDES, NotationError, parse_stop, stop_pattern
from kameleo_cards.support.text import without_accents
from kameleo_cards.wording.words import languages, words_in

_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", "ß": "ss"})
_GERMAN_INITIALS = {"o": Side.TOP, "u": Side.BOTTOM}
"""Rechts and links begin as in English."""
_NUMBERS_OF_STOPS = {
    word: number
    for number, words in enumerate(
        (
            "one eins uno",  # in 'bas un scarabée', un is an article
            "two deux zwei dos",
            "three trois drei tres",
            "four quatre vier cuatro",
            "five cinq funf fuenf cinco",
            "six sechs seis",
        ),
        1,
    )
    for word in words.split()
}
_EMOJI = {"🐜": Kind.ANT, "🪲": Kind.BEETLE, "🐞": Kind.BEETLE, "🐛": Kind.CATERPILLAR, "🪰": Kind.FLY}


def read_stop(text: str) -> Stop:
    """The reader of every stop that a person types: 'top 2', 't2', 'haut 2', 'top two' or '2 top'."""
    with suppress(NotationError):  # English needs no language file to be opened
        return parse_stop(text)
    for pattern in (_number_in_words(), _number_first()):
        if match := re.fullmatch(pattern, plain(text)):
            number = _NUMBERS_OF_STOPS.get(match["number"]) or int(match["number"])
            return Stop(_sides()[match["side"]], number)
    return parse_stop(text, _sides())


def find_stops(plain_text: str) -> list[re.Match[str]]:
    """Each side followed by a number, in a text in lower case and without accents."""
    return list(re.finditer(rf"(?<![^\W\d])(?:{stop_pattern(_sides())}|{_number_in_words()})", plain_text))


def find_reversed_stops(plain_text: str) -> list[re.Match[str]]:
    """Each number followed by a side, as in '3 bottom'."""
    return list(re.finditer(rf"(?<!\w){_number_first()}", plain_text))


def _number_in_words() -> str:
    return rf"{_whole_side()}[ :-]+(?P<number>{'|'.join(_NUMBERS_OF_STOPS)})\b"


def _number_first() -> str:
    return rf"(?P<number>\d{{1,4}}) {_whole_side()}\b"


def _whole_side() -> str:
    """A pattern for a side's name but not its initial, since '3 b' and 'b two' count beetles."""
    return f"(?P<side>{'|'.join(re.escape(name) for name in _sides() if len(name) > 1)})"


def kind_names(of_theme: Mapping[str, Kind]) -> dict[str, Kind]:
    """The names in every language and then the theme's, in lower case and without accents."""
    return _usual_kind_names() | _as_typed(of_theme)


@cache
def _usual_kind_names() -> dict[str, Kind]:
    translated = {
        words_in(language)(key): kind
        for language in languages()
        for kind in Kind
        for key in (f"{kind}", f"{kind}_plural")
    }
    return _as_typed({**_EMOJI, "scarab beetle": Kind.BEETLE, "scarab beetles": Kind.BEETLE, **translated})


def _as_typed(names: Mapping[str, Kind]) -> dict[str, Kind]:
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
    return {**translated, **_GERMAN_INITIALS, **SIDES}
