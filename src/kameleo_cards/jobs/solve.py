"""One grid, solved. Nothing here loads a drawing library."""

from collections.abc import Callable
from typing import NamedTuple

from kameleo_cards.jobs.options.grid import read_grid, read_start
from kameleo_cards.jobs.options.request import Maybe, Option, Request, Switch
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.searching.suggestions import Suggestion, suggest
from kameleo_cards.puzzles.solving.figures import figures_json
from kameleo_cards.puzzles.solving.strategy import Outcome, duel_values
from kameleo_cards.rules.grid import Stop
from kameleo_cards.support.json_data import Json


class Solved(NamedTuple):
    analysis: ReasonedAnalysis
    duel: dict[Stop, Outcome]
    suggestions: list[Suggestion] | None

    def json(self) -> Json:
        found = self.analysis
        starts = len(found.winning_starts)
        figures = figures_json(found.grid, found.solutions, starts, found.odds, found.level, found.solution)
        habit_odds = found.habit_odds
        figures["habit_odds"] = None if habit_odds is None else float(habit_odds)
        figures["reasoning"] = found.reasoning
        figures["given_start"] = found.given_start and str(found.given_start)
        figures["chapter"] = found.chapter
        figures["duel"] = {str(stop): str(value) for stop, value in self.duel.items()}
        if self.suggestions is not None:
            figures["suggestions"] = list(map(_suggestion_json, self.suggestions))
        return figures


def _suggestion_json(suggestion: Suggestion) -> Json:
    found, changes = suggestion
    return {
        "grid": found.grid.rows,
        "odds": float(found.odds or 0),
        "solutions": found.solutions,
        "level": found.level,
        "changes": [{"row": r + 1, "column": c + 1, "from": old, "to": new} for (r, c), old, new in changes],
    }


class Solve(Request):
    grid = Option(
        read_grid,
        "GRID",
        "The rows, with a slash between them, as in CFF/CAB. A dot is a gap.",
        is_argument=True,
    )
    start = Maybe(read_start, "STOP", "Measure it as a card that gives this start, such as 'top 2'.")
    suggest = Switch("Also list the best changes of one or two cells.")
    theme = Maybe(
        read_path, "NAME|FOLDER", "Read and show the names of this theme: a folder, or a bundled one."
    )

    def __init__(self, /, **given: object) -> None:
        """The theme is opened first, since the grid may be written in its names."""
        self.warnings: list[str] = []
        self.retell: Callable[[str], str] = str
        """Puts the theme's names into English text."""
        if theme := type(self).theme.read(given.get("theme")):
            from kameleo_cards.jobs.options.themed_grid import (
                read_themed_grid,  # a grid alone needs none of it
            )

            given["grid"], self.warnings, self.retell = read_themed_grid(given.get("grid"), theme)
        super().__init__(**given)

    def run(self) -> Solved:
        analysis = ReasonedAnalysis.of(self.grid, self.start)
        return Solved(analysis, duel_values(self.grid), suggest(analysis) if self.suggest else None)
