"""A catalogue's text, with blanks that YAML would trip over put right. Nothing changes its place."""

import re
from functools import cached_property

_TRAILING_BLANKS = re.compile(r"(?<![ \t\xa0])[ \t\xa0]++$", re.MULTILINE)
# Indentation, dashes and a key, where YAML only takes plain spaces.
_LINE_OPENING = re.compile(
    r"^(?=[^\n\t\xa0]*+[\t\xa0])[ \xa0]*+(?:-[ \t\xa0]++)*+(?:\w++[ \xa0]*+:[ \xa0]++)?", re.MULTILINE
)


class Source:
    def __init__(self, text: str) -> None:
        if "\xa0" in text or "\t" in text:
            text = _LINE_OPENING.sub(lambda opening: re.sub("[\t\xa0]", " ", opening[0]), text)
        self.text = _TRAILING_BLANKS.sub("", text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""
