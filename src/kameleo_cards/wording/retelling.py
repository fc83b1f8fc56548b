"""The rules' own English, retold with a theme's names."""

import re
from collections.abc import Callable

from kameleo_cards.rules.grid import Kind
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, sentence, words_in

_KEYS = (
    "hunter",
    "prey_name",
    "prey_plural",
    *(f"{kind}{form}" for kind in Kind for form in ("", "_plural")),
)

Retell = Callable[[str], str]


def retelling(words: Words) -> Retell:
    """A function that puts the theme's names into a message, except inside quotes, which a player typed."""
    usual = words_in(DEFAULT_LANGUAGE)
    names = {usual(key): words(key) for key in _KEYS if words(key) != usual(key)}
    if not names:
        return lambda text: text
    pattern = re.compile(rf"'[^'\s][^']*'|\b(an? )?({'|'.join(names)})\b", re.IGNORECASE)

    def renamed(found: re.Match[str]) -> str:
        article, word = found.groups("")
        if not word:
            return found[0]
        name = sentence(names[word.lower()]) if word[0].isupper() else names[word]
        if article.islower():
            article = "an " if name[0].lower() in "aeiou" else "a "
        return article + name

    return lambda text: pattern.sub(renamed, text)
