from dataclasses import asdict
from typing import Annotated, Any

import typer

from kameleo_cards.catalogue.check import Report
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.source import DEFAULT_DECK, locate
from kameleo_cards.cli import options
from kameleo_cards.cli.decks import check_catalogue, show_problems
from kameleo_cards.cli.figures import figures_json, painted_level
from kameleo_cards.cli.terminal import say, say_json, table
from kameleo_cards.cli.watch import run_or_watch
from kameleo_cards.puzzles.levels import format_odds
from kameleo_cards.support.text import counted, visible


def command(
    catalogue: options.Catalogue = DEFAULT_DECK,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: options.AsJson = False,
    watch: options.Watch = False,
) -> None:
    """Check a catalogue and grade its cards.

    \b
    Examples:
      kameleo-cards validate my-deck.yaml
      kameleo-cards validate expert --strict --json
    """

    def validate() -> None:
        report = check_catalogue(catalogue)
        ok = not (report.problems if strict else report.errors)
        if as_json:
            cards, problems = list(map(_card_json, report.cards)), list(map(asdict, report.problems))
            say_json({"ok": ok, "cards": cards, "problems": problems}, one_line=watch)
        else:
            _show(report)
        if not ok:
            raise typer.Exit(1)

    run_or_watch(validate, locate(catalogue), watch)


def _card_json(card: Card) -> dict[str, Any]:
    figures = figures_json(
        card.grid, card.solutions, card.winning_starts, card.odds, card.level, card.solution
    )
    return {"id": card.id, "title": card.title, **figures}


def _show(report: Report) -> None:
    show_problems(report, err=report.source is None)
    if report.source is None:
        return
    if report.cards:
        heading = ("Id", "Level", "Odds", "Solutions", "Starts", "Grid", "Title")
        say("\n" * bool(report.problems) + table([heading, *map(_row, report.cards)], "<<>>><<") + "\n")
    warnings = len(report.problems) - report.errors
    say(
        f"{visible(str(report.path))}: {counted(len(report.cards), 'good card')}, "
        f"{counted(report.errors, 'error')}, {counted(warnings, 'warning')}."
    )


def _row(card: Card) -> tuple[str, ...]:
    starts = f"{card.winning_starts}/{len(card.grid.shape.stops)}"
    figures = (format_odds(card.odds), str(card.solutions), starts)
    return card.id, painted_level(card.level), *figures, str(card.grid), card.title or ""
