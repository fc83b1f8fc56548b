"""A grid that is typed in a theme's names."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import normalize

from kameleo_cards.jobs.options.grid import grid_text
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.rules.grid import Grid, Kind
from kameleo_cards.rules.notation import (
    doubt_about,
    doubtful_names,
    parse_grid,
    sure_names,
    whole_words,
)
from kameleo_cards.support.errors import KameleoError, blaming
from kameleo_cards.theming.folder import locate_theme
from kameleo_cards.wording.retelling import Retell, retelling
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in


class ThemedGrid(NamedTuple):
    grid: Grid | None
    """None if none was given."""
    warnings: list[str]
    retell: Retell


def read_themed_grid(grid: object, theme: str) -> ThemedGrid:
    loaded, english = load_theme(locate_theme(theme)), words_in(DEFAULT_LANGUAGE)
    if errors := [problem for problem in loaded.problems if problem.severity == "error"]:
        line = f", line {errors[0].line}" if errors[0].line else ""
        raise KameleoError(f"{errors[0].file}{line}: {errors[0].message}")
    names, retell = loaded.names_in([english]), retelling(loaded.words(english))
    if grid is None or isinstance(grid, Grid):
        return ThemedGrid(grid, [], retell)
    text = grid_text(grid)
    try:
        with blaming("grid"):
            parsed = parse_grid(_in_letters(text, names), names)
    except KameleoError as error:
        raise error.reworded(retell(error.wording)) from None
    return ThemedGrid(parsed, _doubts_in(text, names), retell)


def _in_letters(grid: str, names: Mapping[str, Kind]) -> str:
    kinds = {name.casefold(): kind.value for name, kind in sure_names(names).items()}
    if not kinds:
        return grid
    pattern = re.compile(whole_words(sure_names(names)), re.IGNORECASE)
    return pattern.sub(lambda name: kinds.get(name[0].casefold(), name[0]), normalize("NFC", grid))


def _doubts_in(grid: str, names: Mapping[str, Kind]) -> list[str]:
    """A warning for each of the theme's names that keeps its usual meaning. A letter is never in doubt."""
    return [
        doubt_about(name, kind)
        for name, kind in doubtful_names(names).items()
        if len(name) > 1 and re.search(whole_words([name]), grid.lower())
    ]
