from typing import Annotated

import typer

from kameleo_cards.cli import options
from kameleo_cards.cli.board_view import board_text
from kameleo_cards.cli.figures import figures_json, painted_level
from kameleo_cards.cli.terminal import say, say_json
from kameleo_cards.game.grid import Stop
from kameleo_cards.game.notation import parse_grid
from kameleo_cards.puzzles.levels import Level, format_odds
from kameleo_cards.puzzles.solver import Analysis, analyse
from kameleo_cards.puzzles.strategy import Outcome, duel_values


def command(
    grid: Annotated[str, typer.Argument(metavar="GRID", help="Rows of A, B, C, F and . parted by slashes.")],
    as_json: options.AsJson = False,
) -> None:
    """Solve and grade one grid.

    \b
    Examples:
      kameleo-cards solve CFF/CAB
      kameleo-cards solve AAAB/C.C./CABB --json
    """
    found = analyse(parse_grid(grid))
    duel = duel_values(found.grid)
    if as_json:
        starts = len(found.winning_starts)
        figures = figures_json(found.grid, found.solutions, starts, found.odds, found.level, found.solution)
        say_json({**figures, "duel": {str(stop): str(value) for stop, value in duel.items()}})
    else:
        _show_solo(found)
        _show_duel(duel)


def _show_solo(found: Analysis) -> None:
    say(f"{board_text(found.grid)}\n")
    if found.odds is None or found.solution is None:
        say("Unsolvable: there is no solution from any stop.")
        return
    starts = f"{len(found.winning_starts)} of {len(found.grid.shape.stops)}"
    say(f"Level:           {painted_level(Level.of(found.odds))}")
    say(f"Odds:            {format_odds(found.odds)} (a careful player wins one game in that many)")
    say(f"Solutions:       {found.solutions}")
    say(f"Winning starts:  {starts} ({', '.join(map(str, found.winning_starts))})")
    say(f"\nA shortest solution, from {found.solution.start}:")
    for number, bite in enumerate(found.solution.replay(found.grid), 1):
        say(f"{number:>4}. at {bite.stop!s:<8}  eat {bite.kind.counted(len(bite.cells))}")


def _show_duel(duel: dict[Stop, Outcome]) -> None:
    say("\nFor two perfect players, whoever places the chameleon here gets a")
    for outcome in reversed(Outcome):
        stops = [str(stop) for stop, value in duel.items() if value is outcome]
        say(f"  {f'{outcome}:':<6}{', '.join(stops) or 'nowhere'}")
