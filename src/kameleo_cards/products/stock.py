"""What to call card, which is sold as cardstock and by the pound where the paper is Letter."""

import math

from kameleo_cards.art.geometry import Size
from kameleo_cards.wording.words import Words, languages, words_in

_LETTER_SIDE = 215.9
_TABLOID_SIDE = 279.4


def about_stock(key: str, paper: Size, words: Words) -> str:
    """The phrase, in its form for Letter on North American paper.

    If a user has reworded the phrase but not its form for Letter, the user's wording is kept.
    """
    letter_key = f"{key}_letter"
    if _is_north_american(paper) and (_is_bundled(key, words) or not _is_bundled(letter_key, words)):
        return words(letter_key)
    return words(key)


def _is_north_american(paper: Size) -> bool:
    """Letter, Legal or Tabloid, by their width."""
    return any(math.isclose(min(paper), side, abs_tol=0.5) for side in (_LETTER_SIDE, _TABLOID_SIDE))


def _is_bundled(key: str, words: Words) -> bool:
    return any(words.phrases[key] == words_in(language).phrases[key] for language in languages())
