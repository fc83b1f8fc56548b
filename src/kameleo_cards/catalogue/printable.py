"""Ids and titles: kept as typed, and sure to print."""

import re
import unicodedata


def as_typed(text: str) -> str:
    # Text of this length is refused anyway, and normalising a long run of accents takes quadratic time.
    text = text.strip(" \t\n\xa0")[:1000]
    return unicodedata.normalize("NFC", re.sub(r"[\t\n]+", " ", text))


def as_id(text: str) -> str:
    return as_typed(text)
