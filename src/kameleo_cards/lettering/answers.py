"""An answer as people type it, in any of our languages: a start, and then the bites."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from kameleo_cards.lettering.words import Words, languages, words_in
from kameleo_cards.rules.grid import GAP, Kind, Side, Stop
from kameleo_cards.rules.notation import NotationError, read_cells
from kameleo_cards.support.text import quoted, suggestion

_FILLERS = {
    "start",
    "starts",
    "starting",
    "at",
    "from",
    "on",
    "in",
    "then",
    "and",
    "eat",
    "eats",
    "bite",
    "the",
    "next",
}
_TOKEN = re.compile(
    r"(?P<item>\d+\s*[.)])(?=\s*[^\W\d])|(?P<times>[x×*]\s*\d+)|(?P<count>\d+)(?:\s*[x×*](?![^\W\d]))?|(?P<word>[^\W\d_]+)"
)


class Answer(NamedTuple):
    start: Stop
    bites: list[tuple[Kind, int | None]]
    """Each with the number of insects, where one was given."""


def read_answer(text: str, more_names: Mapping[str, Kind]) -> Answer:
    sides, kinds = _names(*map(words_in, languages()))
    kinds |= {_plain(name): kind for name, kind in more_names.items()}
    plain = _plain(text[:2000])
    for name in sorted((it for it in kinds if not it.isalpha()), key=len, reverse=True):
        plain = plain.replace(name, kinds[name].value.lower())
    found = re.search(rf"(?<![^\W\d])({'|'.join(map(re.escape, sides))})[\s_.‐‑–-]*(\d{{1,4}})", plain)
    if not found or _bites(plain[: found.start()], kinds):
        raise NotationError(f"{quoted(text)} does not begin with a stop: write it as 'bottom 3: B A C F'")
    return Answer(Stop(sides[found[1]], int(found[2])), _bites(plain[found.end() :], kinds))


def _bites(text: str, kinds: dict[str, Kind]) -> list[tuple[Kind, int | None]]:
    bites: list[tuple[Kind, int | None]] = []
    count = None
    for token in _TOKEN.finditer(text.replace("scarab beetle", "beetle")):
        if token["count"]:
            count = int(token["count"][:9])
        elif token["times"] and bites:
            bites[-1] = bites[-1][0], int(token["times"][1:10])
        elif (word := token["word"]) and word not in _FILLERS:
            letters, slips = (kinds[word].value, []) if word in kinds else read_cells(word)
            if slips or GAP in letters:
                raise NotationError(
                    f"{quoted(word)}{suggestion(word, kinds)} is not a kind: write names, or A, B, C and F"
                )
            bites += [(Kind(letter), None if at else count) for at, letter in enumerate(letters)]
            count = None
    if count is not None and bites:
        raise NotationError(
            f"the number {count} stands before no kind: write '{count} ants' or 'ants x{count}'"
        )
    return bites


def _names(*languages: Words) -> tuple[dict[str, Side], dict[str, Kind]]:
    sides = {side.value[0]: side for side in Side}
    sides |= {_plain(words(f"stop_{side}", number="")).strip(): side for words in languages for side in Side}
    kinds = {
        _plain(words(f"{kind}{form}")): kind
        for words in languages
        for kind in Kind
        for form in ("", "_plural")
    }
    return dict(sorted(sides.items(), key=lambda item: -len(item[0]))), kinds


def _plain(text: str) -> str:
    """In lower case and without accents."""
    return "".join(it for it in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(it))
