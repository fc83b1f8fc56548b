"""Stops that are typed as a theme or a language of one's own prints them."""

import re
from collections.abc import Iterable, Mapping

from kameleo_cards.rules.grid import Side
from kameleo_cards.support.text import without_accents
from kameleo_cards.wording.typed_names import plain
from kameleo_cards.wording.words import Words

_NUMBER = "{number}"
_BETWEEN = r"[\s_.:#‐‑–-]*"
_LETTER = r"[^\W\d_]"
_RESERVED = {*(side.value for side in Side), "a", "b", "c", "f", ""}
"""The English sides and the kinds' letters keep their meaning, and a bare number is never a stop."""


def stop_patterns(languages: Iterable[Words]) -> dict[str, Side]:
    """A regular expression for each side in each language, with the number as its group."""
    patterns = {}
    for words in languages:
        for side in Side:
            before, number, after = plain(words(f"stop_{side}", number=_NUMBER)).partition(_NUMBER)
            name = re.sub(r"[\W_]", "", before + after)
            if number and name not in _RESERVED:
                patterns[_pattern(before, after)] = side
    return patterns


def _pattern(before: str, after: str) -> str:
    """The words may stand on either side of the number, as in 'in alto 2' and '2. felső'."""
    opening, closing = (
        [re.escape(word) for word in re.findall(r"[^\s.:-]+", text)] for text in (before, after)
    )
    start = f"(?<!{_LETTER})" if opening else r"(?<!\d)"
    end = f"(?!{_LETTER})" if closing else r"(?!\d)"
    return start + _BETWEEN.join([*opening, r"(\d{1,4})", *closing]) + end


def with_english_stops(text: str, patterns: Mapping[str, Side]) -> str:
    """The text as the readers of stops and answers know it. Its capitals are kept, since they tell bites."""
    if not patterns:
        return text
    longest_first = sorted(patterns, key=len, reverse=True)

    def in_english(stop: re.Match[str]) -> str:
        group = stop.lastindex or 1  # each pattern has one
        return f"{patterns[longest_first[group - 1]]} {stop[group]}"

    rewritten, count = re.subn(
        "|".join(longest_first), in_english, without_accents(text), flags=re.IGNORECASE
    )
    return rewritten if count else text
