from collections.abc import Callable

from kameleo_cards.cli.board_view import LEGEND, board_text, painted_level
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.terminal import say, say_json, table, warn
from kameleo_cards.jobs.solve import Solve
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.reasoning.four_rules import Reasoning
from kameleo_cards.puzzles.searching.suggestions import Change, Suggestion
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.puzzles.solving.strategy import Outcome
from kameleo_cards.rules.grid import GAP, Kind, Stop
from kameleo_cards.rules.solo import Position

_REASONINGS = {
    Reasoning.DIRECT: "no guess is needed: see explain",
    Reasoning.SUPPOSE: "some bites must be tried, to see that they fail: see explain",
    Reasoning.SEARCH: "only trying one way after another finds it",
}


def command(job: Solve, form: Format) -> None:
    """Solve and grade one grid.

    \b
    Examples:
      kameleo-cards solve CFF/CAB
      kameleo-cards solve AAAB/C.C./CABB --json
      kameleo-cards solve BAB/CCC --start "right 1"
      kameleo-cards solve FFC/..A/FCA --suggest
      kameleo-cards solve "crab fish/fish crab" --theme reef
    """
    for warning in job.warnings:
        warn(warning)
    solved = job.run()
    if form.json:
        say_json(solved.json())
    else:
        _show_solo(solved.analysis, job.retell)
        _show_duel(solved.duel, job.retell)
        if solved.suggestions is not None:
            _show_suggestions(solved.suggestions, job.retell)


def _show_solo(found: ReasonedAnalysis, retell: Callable[[str], str]) -> None:
    given = found.given_start
    say(f"{board_text(found.grid, given and Position.start(found.grid, given))}\n")
    if retell(LEGEND) != LEGEND:  # the letters do not stand for the theme's names
        say(f"{retell(LEGEND)}.\n")
    if found.odds is None or found.solution is None:
        say(f"Unsolvable: there is no solution from {given or 'any stop'}.")
        return
    starts = f"{len(found.winning_starts)} of {len(found.grid.shape.stops)}"
    say(f"Level:           {painted_level(Level.of(found.odds))}")
    say(f"Odds:            {format_odds(found.odds)} (a careful player wins one game in that many)")
    habits = found.habit_odds or found.odds
    drop = "" if Level.of(habits) is found.level else f", which is only {Level.of(habits)}"
    meaning = "the odds if always taking the biggest or the smallest bite helps"
    say(f"Habit odds:      {format_odds(habits)}{drop} ({meaning})")
    say(f"Solutions:       {found.solutions}")
    if reasoning := found.reasoning:
        say(f"Reasoning:       {reasoning} ({_REASONINGS[reasoning]})")
    if chapter := found.chapter:
        say(f"Chapter:         {chapter} ({chapter.title})")
    if given:
        say(f"Given start:     {given}")
    else:
        say(f"Winning starts:  {starts} ({', '.join(map(str, found.winning_starts))})")
    say(f"\nA shortest solution, from {found.solution.start}:")
    for number, bite in enumerate(found.solution.replay(found.grid), 1):
        say(f"{number:>4}. at {bite.stop!s:<8}  eat {retell(bite.kind.counted(len(bite.cells)))}")


def _show_duel(duel: dict[Stop, Outcome], retell: Callable[[str], str]) -> None:
    say(retell("\nFor two perfect players, whoever places the chameleon here gets a"))
    for outcome in reversed(Outcome):
        stops = [str(stop) for stop, value in duel.items() if value is outcome]
        say(f"  {f'{outcome}:':<6}{', '.join(stops) or 'nowhere'}")


def _show_suggestions(suggestions: list[Suggestion], retell: Callable[[str], str]) -> None:
    if not suggestions:
        say("\nNo change of one or two cells was found to improve it.")
        return
    rows = [("Try", "Level", "Odds", "Solutions", "Change")]
    for found, changes in suggestions:
        assert found.odds, "only solvable grids are suggested"
        level, change = painted_level(Level.of(found.odds)), retell("; ".join(map(_change, changes)))
        rows.append((str(found.grid), level, format_odds(found.odds), str(found.solutions), change))
    say(f"\n{table(rows, '<<>><')}")


def _change(change: Change) -> str:
    (row, column), _, new = change
    return f"{'gap' if new == GAP else Kind(new)} in row {row + 1}, column {column + 1}"
