"""Insects, grids and stops as people type them."""

import re

from kameleo_cards.game.grid import GAP, Grid, Kind, Side, Stop
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted, suggestion

_NAMES = {
    **{name: kind.value for kind in Kind for name in (str(kind), kind.plural)},
    "scarab": Kind.BEETLE.value,
    "scarabs": Kind.BEETLE.value,
    "gap": GAP,
}
_SPELLINGS = {
    **_NAMES,
    **{kind.value.lower(): kind.value for kind in Kind},
    GAP: GAP,
    "…": 3 * GAP,  # what autocorrect makes of three gaps
}
_LONGEST_FIRST = "|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True)))
_SPELLING = re.compile(f"(?:{_LONGEST_FIRST})(?!carab)")  # a plural must not take the s of scarab
_SCARAB_BEETLE = re.compile(r"scarab(?:[^\S\t]+|[-_]|)beetle")
_WORD = re.compile(r"[^\s,]+")
_EMPTY_CELL = re.compile(r"(?:^|,)\s*,")
_STOP = re.compile(rf"({'|'.join(Side)})[\s_‐‑–-]*([0-9]{{1,4}})")


class NotationError(KameleoError, ValueError):
    """Text that does not say an insect or a stop. `offset` is where in the text the trouble is."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


def read_cells(text: str) -> tuple[str, list[NotationError]]:
    """The letters that a line of insects and gaps stands for, and an error for each word that is neither."""
    # Padding keeps the offsets true while the two words become one.
    plain = _SCARAB_BEETLE.sub(lambda name: "beetle".rjust(len(name[0])), text.lower())
    letters: list[str] = []
    errors = [
        NotationError(
            "there is nothing before this comma: write '.' for a gap, or remove it", empty.end() - 1
        )
        for empty in _EMPTY_CELL.finditer(text)
    ]
    for word in _WORD.finditer(plain):
        parts = _SPELLING.findall(word[0])
        if "".join(parts) == word[0]:
            letters.extend(_SPELLINGS[part] for part in parts)
        else:
            errors.append(_unknown_insect(text[word.start() : word.end()], word.start()))
    return "".join(letters), errors


def _unknown_insect(word: str, offset: int) -> NotationError:
    return NotationError(
        f"unknown insect in {quoted(word)}{suggestion(word, _NAMES)}: "
        "use ant, beetle, caterpillar or fly, their letters A, B, C and F, or '.' for a gap",
        offset,
    )


def parse_cells(text: str) -> str:
    letters, errors = read_cells(text)
    if errors:
        raise errors[0]
    return letters


def parse_kind(text: str) -> Kind:
    letters, errors = read_cells(text)
    if errors or len(letters) != 1 or letters == GAP:
        raise NotationError(f"{quoted(text)} is not one kind of insect{suggestion(text, map(str, Kind))}")
    return Kind(letters)


def parse_grid(text: str) -> Grid:
    """A grid with its rows parted by slashes or line breaks."""
    return Grid(tuple(parse_cells(row) for row in re.split(r"[/\n]", text) if row.strip()))


def parse_stop(text: str) -> Stop:
    match = _STOP.fullmatch(text.strip().lower())
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a stop: write top, right, bottom or left and a number, as in 'top 2'"
        )
    return Stop(Side(match[1]), int(match[2]))
