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
    """What stands in quotes was typed by a player, and is left alone."""
    usual = words_in(DEFAULT_LANGUAGE)
    names = {usual(key): words(key) for key in _KEYS if words(key) != usual(key)}
    pattern = re.compile(rf"'[^'\s][^']*'|\b(an? )?({'|'.join(names)})\b", re.IGNORECASE)

    def renamed(found: re.Match[str]) -> str:
        if not found[2]:
            return found[0]
        name = sentence(names[found[2].lower()]) if found[2][0].isupper() else names[found[2]]
        is_article = found[1] and found[1].islower()
        return (("an " if name[0].lower() in "aeiou" else "a ") if is_article else found[1] or "") + name

    return (lambda text: pattern.sub(renamed, text)) if names else str
