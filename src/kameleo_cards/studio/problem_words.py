"""A card's problem for someone who sees pictures of insects, and may never have seen their letters."""

import re

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.rules.grid import GAP, LETTERS
from kameleo_cards.support.codes import Code
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.words import Words, sentence

_ROW = f"[{LETTERS}{GAP}]+"
_OPENING_GRID = re.compile(rf"^{_ROW}(/{_ROW})+ ")
_WITHOUT_A_CONTROL = (Code.UNKNOWN_KEY, Code.REPEATED_KEY, Code.UNKNOWN_LANGUAGE)


def in_picture_words(problem: Problem, words: Words) -> str:
    """Without a grid in letters or a key of the file, and with the theme's names."""
    message = _OPENING_GRID.sub("this grid ", problem.message)
    if problem.code == Code.CHAPTER_DIFFERS:
        message = message.replace("given_start", "given start").replace("remove given", "remove the given")
        message = re.sub(r" \(explain shows .*?\)", "", message)
    told = sentence(retelling(words)(message))
    if problem.code in _WITHOUT_A_CONTROL:
        stop = "" if told.endswith((".", "?")) else "."
        return f"{told}{stop} Mend this one in the file itself, which the page follows."
    return told
