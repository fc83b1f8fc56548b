"""A problem's message for someone who sees cards with pictures, and neither a file nor a grid in letters."""

import re
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.rules.grid import GAP, LETTERS
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import visible
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.words import Words, sentence


class Rewording(NamedTuple):
    code: Code | None
    """None for a problem of any code."""
    pattern: str
    replacement: str


_ROW = f"[{LETTERS}{GAP}]+"
REWORDINGS = (
    Rewording(None, rf"^{_ROW}(/{_ROW})+ ", "this grid "),
    Rewording(Code.DOUBTFUL_TABS, r", which gives [^:]*", ""),
    Rewording(Code.REPEATED_ID, r"^the card on line \d+", "an earlier card"),
    Rewording(Code.REPEATED_ID, r"^the card in row \d+", "an earlier card"),
    Rewording(Code.REPEATED_KEY, r"is already given on line \d+", "is given twice"),
    Rewording(Code.REPEATED_KEY, r"^row \d+", "an earlier row"),
    Rewording(Code.OPEN_QUOTE, r"^line \d+", "a later line"),
    Rewording(Code.OPEN_QUOTE, r"until line \d+", "until a later line"),
    Rewording(Code.CHAPTER_DIFFERS, r"no given_start", "no given start"),
    Rewording(Code.CHAPTER_DIFFERS, r"remove given_start", "remove the given start"),
    Rewording(Code.CHAPTER_DIFFERS, r" \(explain shows .*?\)", ""),
)
"""Line numbers go, since they are of a text that may not have been saved.

These match the words of other modules, so tests/studio/test_rewordings.py holds each against a real message.
"""
_WITHOUT_A_CONTROL = (Code.UNKNOWN_KEY, Code.REPEATED_KEY, Code.UNKNOWN_LANGUAGE)


def in_picture_words(problem: Problem, words: Words) -> str:
    """A sentence, with the names that `words` gives the insects."""
    message = problem.message
    for code, pattern, replacement in REWORDINGS:
        if code in (None, problem.code):
            message = re.sub(pattern, replacement, message)
    told = visible(sentence(retelling(words)(message)))
    if problem.code in _WITHOUT_A_CONTROL:
        stop = "" if told.endswith((".", "?")) else "."
        return f"{told}{stop} Mend this one in the file itself, which the page follows."
    return told
