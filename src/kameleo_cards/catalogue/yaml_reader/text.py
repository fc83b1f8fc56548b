"""A catalogue's text, with blanks that YAML would trip over put right. Nothing changes its place."""

import re
from functools import cached_property

_TRAILING_BLANKS = re.compile(r"(?<![ \t\xa0])[ \t\xa0]++$", re.MULTILINE)
# Indentation, dashes and a key, where YAML only takes plain spaces.
_LINE_OPENING = re.compile(
    r"^(?=[^\n\t\xa0]*+[\t\xa0])[ \xa0]*+(?:-[ \t\xa0]++)*+(?:\w++[ \xa0]*+:[ \xa0]++)?", re.MULTILINE
)
_BEFORE_VALUE = re.compile(r"(?: *+(?:-|\w++ *+:)\s)?(\s*+)")


class Source:
    def __init__(self, text: str) -> None:
        self._as_saved = text
        text = _LINE_OPENING.sub(lambda opening: re.sub("[\t\xa0]", " ", opening[0]), text)
        self.text = _TRAILING_BLANKS.sub("", text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _saved_lines(self) -> list[str]:
        return self._as_saved.split("\n")

    def tabs_round(self, number: int, first: int, last: int) -> tuple[int, int]:
        """How many tabs open a line's value before column `first`, and end the line after column `last`."""
        line = self._saved_lines[number - 1]
        opening = _BEFORE_VALUE.fullmatch(line, 0, first - 1)
        before = opening[1] if opening else ""
        after = "" if line[last:].strip() else line[last:]
        return before.count("\t"), after.count("\t")

    def line(self, number: int) -> str:
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""
