"""Users' text, made safe for messages and file names."""

import difflib
import hashlib
import re
import unicodedata
from collections.abc import Iterable

_LONGEST_QUOTE = 40
# Soft hyphens, joiners, variation selectors, and marks of direction that change no left-to-right text.
_INVISIBLE = re.compile(
    "[\xad\u034f\u180e\u200b-\u200f\u202a\u202c\u2060-\u2064\u2066\u2068\u2069\ufe00-\ufe0f\ufeff]"
)


def visible(text: str) -> str:
    """Spell out the characters that a terminal would obey or hide."""
    return "".join(
        char if char.isprintable() or unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def shortened(text: str) -> str:
    return visible(text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "...")


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"


def listed(words: Iterable[object], conjunction: str = "or") -> str:
    """Join as in a sentence: 'a, b or c'."""
    *others, last = map(str, words)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is probably a misspelling of."""
    return next(iter(difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1)), None)


def suggestion(word: str, known: Iterable[str]) -> str:
    """' (did you mean ...?)' if a known word is close, and nothing otherwise."""
    return did_you_mean(closest(word, known))


def did_you_mean(meant: str | None) -> str:
    return f" (did you mean '{meant}'?)" if meant else ""


def file_safe(text: str) -> str:
    """A part of a file name that cannot leave its folder, and differs for different texts."""
    safe = re.sub(r"[^A-Za-z0-9_-]+", "_", text)
    if safe == text:
        return safe
    return f"{safe}{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:6]}"


def one_line(text: str) -> str:
    return text.replace("\n", " ")


def without_invisibles(text: str) -> str:
    return _INVISIBLE.sub("", text)


def without_accents(text: str) -> str:
    """Ligatures, wide digits and the like become their plain forms too."""
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def with_plain_spaces(text: str) -> str:
    """For the terminal and JSON, where a no-break space would defeat a search."""
    return text.replace("\N{NO-BREAK SPACE}", " ")
