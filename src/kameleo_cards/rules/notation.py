"""Insects, grids and stops as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from kameleo_cards.rules.grid import GAP, LONGEST_LINE, Grid, Kind, Side, Stop
from kameleo_cards.rules.tabs import empty_cells_as_gaps
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted, suggestion, without_accents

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

SIDES = {name: side for side in Side for name in (side.value, side.value[0])}


class NotationError(KameleoError, ValueError):
    """Text that does not say an insect or a stop."""


class Slip(NamedTuple):
    """A word that is neither an insect nor a gap, or a comma with nothing before it."""

    word: str
    offset: int

    def message(self, theme_names: Mapping[str, Kind] = {}) -> str:
        if self.word == ",":
            return "there is nothing before this comma: write '.' for a gap, or remove it"
        return (
            f"unknown insect in {quoted(self.word)}{_suggested_name(self.word, theme_names)}: "
            "use ant, beetle, caterpillar or fly, their letters A, B, C and F, or '.' for a gap"
        )


def _suggested_name(word: str, theme_names: Mapping[str, Kind]) -> str:
    """As `suggestion`. A kind that the theme renames is not suggested as an insect."""
    renamed = {kind.value for kind in theme_names.values()}
    names = [*theme_names, *(name for name, letter in _NAMES.items() if letter not in renamed)]
    longer = next((name for name in names if word.lower() in name.split()[1:]), None)  # bat for black bat
    return suggestion(longer or word, names)


def read_cells(text: str) -> tuple[str, list[Slip]]:
    """The letters that a line of insects and gaps stands for, and its first slips."""
    if len(text) == 1 and text.lower() in _SPELLINGS:  # as most cells are written
        return _SPELLINGS[text.lower()], []
    # Padding keeps the offsets true while the two words become one.
    plain = _SCARAB_BEETLE.sub(lambda name: "beetle".rjust(len(name[0])), text.lower())
    letters: list[str] = []
    slips = [Slip(",", empty.end() - 1) for empty in islice(_EMPTY_CELL.finditer(text), LONGEST_LINE)]
    for word in _WORD.finditer(plain):
        parts = _SPELLING.findall(word[0])
        if "".join(parts) == word[0]:
            letters.extend(_SPELLINGS[part] for part in parts)
        else:
            slips.append(Slip(text[word.start() : word.end()], word.start()))
            if len(slips) >= LONGEST_LINE:  # as many as a row has cells
                break
    return "".join(letters), slips


def parse_cells(text: str, theme_names: Mapping[str, Kind] = {}) -> str:
    """Here and below, a theme's names are not read, but only suggested for a slip."""
    letters, slips = read_cells(text)
    if slips:
        raise NotationError(slips[0].message(theme_names))
    return letters


def parse_kind(text: str, theme_names: Mapping[str, Kind] = {}) -> Kind:
    letters, slips = read_cells(text)
    if slips or len(letters) != 1 or letters == GAP:
        raise NotationError(f"{quoted(text)} is not one kind of insect{_suggested_name(text, theme_names)}")
    return Kind(letters)


def parse_rows(rows: Sequence[str], theme_names: Mapping[str, Kind] = {}) -> tuple[str, ...] | None:
    """The rows' letters, with a gap for each empty cell between tabs. None if the tabs may only align."""
    with_gaps = empty_cells_as_gaps(rows)
    letters = tuple(parse_cells(row, theme_names) for row in with_gaps or ())
    is_sure = with_gaps is not None and (with_gaps == list(rows) or len(set(map(len, letters))) == 1)
    return letters if is_sure else None


def parse_grid(text: str, theme_names: Mapping[str, Kind] = {}) -> Grid:
    """A grid with its rows parted by slashes or line breaks."""
    rows = [row for row in re.split(r"(?<!\s)\s*+/\s*|\n", text) if row.strip()]
    return Grid(parse_rows(rows, theme_names) or tuple(parse_cells(row, theme_names) for row in rows))


def stop_pattern(sides: Iterable[str]) -> str:
    """A regular expression with the side and the number as its groups."""
    return rf"({'|'.join(map(re.escape, sides))})[\s_.:#‐‑–-]*(\d{{1,4}})(?!\d)"


def parse_stop(text: str, sides: Mapping[str, Side] = SIDES) -> Stop:
    match = re.fullmatch(stop_pattern(sides), without_accents(text).strip().lower())
    if not match:
        raise NotationError(
            f"{quoted(text)} is not a stop: write top, right, bottom or left and a number, as in 'top 2'"
        )
    return Stop(sides[match[1]], int(match[2]))


def whole_words(names: Iterable[str]) -> str:
    """A regular expression for any of the names, the longest first."""
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)"


def sure_names(theme_names: Mapping[str, Kind]) -> dict[str, Kind]:
    """The names that mean nothing without the theme. Others, such as fly or cab, keep their meaning."""
    return {name: kind for name, kind in theme_names.items() if not _is_notation(name)}


def _is_notation(text: str) -> bool:
    _, slips = read_cells(text)
    return not slips


def doubtful_names(theme_names: Mapping[str, Kind]) -> dict[str, Kind]:
    """The names that already mean something other than the kind that the theme gives them to."""
    return {
        name: kind
        for name, kind in theme_names.items()
        if _is_notation(name) and parse_cells(name) != kind.value
    }


def doubt_about(name: str, themed: Kind) -> str:
    """The warning for one of the `doubtful_names`."""
    usual = " ".join(parse_cells(name))
    return (
        f"{quoted(name)} means {usual}, as it does without a theme, but is also this theme's name for "
        f"{themed.value}: write {usual} to keep that meaning, "
        f"or {themed.value} for the theme's {quoted(name)}"
    )
