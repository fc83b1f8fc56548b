"""Running a job in a terminal: its progress, its catalogue's problems, and what it wrote."""

import typer

from kameleo_cards.catalogue.problems import Problem, and_more
from kameleo_cards.catalogue.report import Report
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.cli.terminal import in_flags, is_terminal, paint, say, warn
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.running.file_jobs import Done, WritingJob
from kameleo_cards.support.text import listed, visible
from kameleo_cards.support.workers import all_cores

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_EXCERPT_REACH = 60


def terminal_host() -> Host:
    return Host(all_cores(), showing_progress, _stop_at_errors, warn)


def write(job: WritingJob) -> None:
    tell(job.run(terminal_host()))


def tell(done: Done) -> None:
    for warning in done.warnings:
        warn(warning)
    # Into a pipe, such as /dev/stdout, this line would become part of the file.
    is_pipe = not (done.path.is_file() or done.path.is_dir())
    summary = "\n".join(map(in_flags, done.summary.split("\n")))
    say(f"Wrote {visible(str(done.path))}: {summary}", err=is_pipe)
    if done.beside:
        say(f"Also wrote {listed([visible(str(path)) for path in done.beside], 'and')}.")


def _stop_at_errors(report: Report) -> None:
    show_problems(report, err=True)
    if report.errors:
        raise typer.Exit(1)


def show_problems(report: Report, err: bool) -> None:
    for problem in (*report.notes, *report.problems):
        label = f" {problem.severity}:"
        say(str(problem).replace(label, paint(label, _COLOURS[problem.severity], bold=True), 1), err)
        if report.line and problem.line and problem.file == str(report.path) and is_terminal(err):
            _show_line(problem, report.line(problem.line), err)
    if report.omitted:
        say(and_more(report.omitted), err)


def _show_line(problem: Problem, line: str, err: bool) -> None:
    if problem.column and (line := line.replace("\t", " ")):
        at = problem.column - 1
        before, after = (
            visible(line[max(0, at - _EXCERPT_REACH) : at]),
            visible(line[at : at + _EXCERPT_REACH]),
        )
        say(f"{problem.line:>6} | {before}{after}", err)
        say(f"{'':>6} | {' ' * len(before)}{paint('^', _COLOURS[problem.severity], bold=True)}", err)
