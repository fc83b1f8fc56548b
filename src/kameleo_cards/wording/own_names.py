"""What a deck's theme and language call things, for the commands that read what a player types."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kameleo_cards.rules.grid import Kind, Side
from kameleo_cards.wording.own_stops import with_english_stops
from kameleo_cards.wording.typed_names import plain
from kameleo_cards.wording.words import Words


class OwnNames(NamedTuple):
    english: Words
    """What the terminal speaks, with the theme's names in it."""
    kinds: Mapping[str, Kind]
    """In lower case. Empty for a deck with neither a theme nor a language file."""
    stops: Mapping[str, Side]
    """As `stop_patterns` gives them."""
    languages: Sequence[Words]
    """Those whose printed words a player may copy."""

    def as_read(self, text: str) -> str:
        """The text with English stops, and with 'spettro' for the printed 'lo spettro'."""
        text = with_english_stops(text, self.stops)
        for words in self.languages:
            for kind in Kind:
                text = _without_article(text, words(f"the_{kind}"), words(f"{kind}"))
        return text


def _without_article(text: str, with_article: str, name: str) -> str:
    """The name may be typed without its accents, and the article with either apostrophe."""
    article, is_last, rest = plain(with_article).rpartition(plain(name))
    if not (article and is_last) or rest:
        return text
    typed_article = re.sub("['’]", "['’]", re.escape(article.strip()))

    def dropped(found: re.Match[str]) -> str:
        is_before_name = plain(text[found.end() :]).startswith(plain(name))
        return "" if is_before_name else found[0]

    space = r"\s+" if article.endswith(" ") else r"\s*"
    return re.sub(rf"(?<!\w){typed_article}{space}", dropped, text, flags=re.IGNORECASE)
