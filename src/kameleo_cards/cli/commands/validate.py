from collections.abc import Sequence
from pathlib import Path

import typer

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.cli.board_view import painted_level
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.running import show_problems, terminal_host
from kameleo_cards.cli.terminal import say, say_json, table
from kameleo_cards.cli.watch import Watching
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.jobs.validate import Validate, Validated
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.support.text import counted, listed, one_line, visible
from kameleo_cards.theming.keys import language_codes_in
from kameleo_cards.wording.words import languages


def command(job: Validate, form: Format, watching: Watching) -> None:
    """Check a catalogue and grade its cards.

    \b
    Examples:
      kameleo-cards validate my-deck.yaml
      kameleo-cards validate expert --strict --json
      kameleo-cards validate --theme reef
    """

    def validate() -> None:
        verdict = job.run(terminal_host())
        if form.json:
            say_json(verdict.json(), one_line=watching.watch)
        elif job.is_about_look:
            _show_look(job, verdict)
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
        say()
        _show_file(name, problems)


def _show_look(job: Validate, verdict: Validated) -> None:
    """The sample deck is only mentioned if it has problems, as it may in a theme's font."""
    from kameleo_cards.theming.mismatches import unused_files  # it loads the art

    report = verdict.report
    own, others = report.by_file()
    if own.problems:
        show_problems(own, err=False)
        say(f"The {own.path.stem} deck in this theme: {_tally(own)}.")
    for_catalogues = unused_files(load_theme(report.theme), stated=None)
    found = [problem for problems in others.values() for problem in problems if problem not in for_catalogues]
    of_language = [problem for problem in found if problem.file == str(verdict.language)]
    if report.theme:
        _show_file(
            f"Theme {job.catalogue.theme}", [problem for problem in found if problem not in of_language]
        )
    if job.language is not None:
        _show_file(f"Language {verdict.language}", of_language)
    elif report.theme:
        _show_unchecked_languages(report.theme)


def _show_unchecked_languages(theme: Path) -> None:
    if codes := [code for code in language_codes_in(theme) if code not in languages()]:
        say(f"To check its language too, add {listed(f'--language {code}' for code in codes)}.")


def _show_file(name: str, problems: Sequence[Problem]) -> None:
    report = Report.of(problems)
    show_problems(report, err=False)
    say(f"{visible(name)}: {_tally(report)}.")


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
