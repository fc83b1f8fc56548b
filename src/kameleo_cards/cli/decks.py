"""Opening a catalogue, showing its problems, and saving what is made from it."""

from pathlib import Path

import typer

from kameleo_cards.catalogue.check import Report, check
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.source import Source, locate
from kameleo_cards.cli.options import OUTPUT_FOLDER
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.cli.terminal import is_terminal, paint, say
from kameleo_cards.support.files import check_output, write_whole
from kameleo_cards.support.text import visible
from kameleo_cards.support.workers import all_cores

_COLOURS = {"error": "red", "warning": "yellow"}
_EXCERPT_REACH = 60


def check_catalogue(catalogue: str) -> Report:
    with showing_progress() as progress:
        return check(catalogue, all_cores(), progress)


def open_deck(catalogue: str) -> Deck:
    """Show any problems on standard error, and exit if there are errors among them."""
    report = check_catalogue(catalogue)
    show_problems(report, err=True)
    if report.errors:
        raise typer.Exit(1)
    return report.deck()


def show_problems(report: Report, err: bool) -> None:
    for problem in report.problems:
        label = f" {problem.severity}:"
        say(str(problem).replace(label, paint(label, _COLOURS[problem.severity], bold=True), 1), err)
        if report.source and is_terminal(err):
            _show_line(problem, report.source, err)


def _show_line(problem: Problem, source: Source, err: bool) -> None:
    if problem.line and problem.column and (line := source.line(problem.line).replace("\t", " ")):
        at = problem.column - 1
        before, after = (
            visible(line[max(0, at - _EXCERPT_REACH) : at]),
            visible(line[at : at + _EXCERPT_REACH]),
        )
        say(f"{problem.line:>6} | {before}{after}", err)
        say(f"{'':>6} | {' ' * len(before)}{paint('^', _COLOURS[problem.severity], bold=True)}", err)


def default_name(catalogue: str, *details: str) -> str:
    return "-".join([locate(catalogue).stem, *filter(None, details)])


def output_path(output: str | None, name: str, suffix: str, catalogue: str | None = None) -> Path:
    target = OUTPUT_FOLDER / f"{name}{suffix}" if output is None else output
    return check_output(target, suffix, locate(catalogue) if catalogue else None)


def save(path: Path, data: bytes, summary: str) -> None:
    write_whole(path, data)
    # Into a pipe, such as /dev/stdout, this line would become part of the file.
    say(f"Wrote {visible(str(path))}: {summary}", err=not path.is_file())
