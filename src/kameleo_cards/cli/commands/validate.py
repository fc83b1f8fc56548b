from collections.abc import Sequence

import typer

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.report import Report
from kameleo_cards.cli.board_view import painted_level
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.running import show_problems, terminal_host
from kameleo_cards.cli.terminal import say, say_json, table
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.validate import Validate
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.support.text import counted, one_line, visible


def command(job: Validate, form: Format, watching: Watching) -> None:
    """Check a catalogue and grade its cards.

    \b
    Examples:
      kameleo-cards validate my-deck.yaml
      kameleo-cards validate expert --strict --json
    """

    def validate() -> None:
        verdict = job.run(terminal_host())
        if form.json:
            say_json(verdict.json(), one_line=watching.watch)
        else:
            _show(verdict.report)
        if not verdict.ok:
            raise typer.Exit(1)

    watching.repeat(validate, job)


def _show(report: Report) -> None:
    """Problems come after the table, which would push them off the screen."""
    if report.line is None:
        show_problems(report, err=True)
        return
    if report.cards:
        say(_table(report.cards) + "\n")
    own, others = report.by_file()
    show_problems(own, err=False)
    say(f"{visible(str(own.path))}: {counted(len(own.cards), 'good card')}, {_tally(own)}.")
    for name, problems in others.items():
        other = Report.of(problems)
        say()
        show_problems(other, err=False)
        say(f"{visible(name)}: {_tally(other)}.")


def _tally(report: Report) -> str:
    return f"{counted(report.errors, 'error')}, {counted(report.warnings, 'warning')}"


def _table(cards: Sequence[Card]) -> str:
    with_chapter = any(card.course_chapter for card in cards)
    figures = ["Odds", "Solutions", "Starts"]
    if with_chapter:
        figures.append("Chapter")
    heading = ("Id", "Level", *figures, "Grid", "Title")
    rows = [_row(card, with_chapter) for card in cards]
    return table([heading, *rows], f"<<{'>' * len(figures)}<<")


def _row(card: Card, with_chapter: bool) -> tuple[str, ...]:
    starts = str(card.given_start or f"{card.winning_starts}/{len(card.grid.shape.stops)}")
    figures = [format_odds(card.odds), str(card.solutions), starts]
    if with_chapter:
        figures.append(str(card.course_chapter or ""))
    return card.id, painted_level(card.level), *figures, str(card.grid), visible(one_line(card.title or ""))
