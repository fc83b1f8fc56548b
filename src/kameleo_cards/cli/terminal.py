"""Text on the terminal. Nothing here reads markup, so users' text stays text."""

import io
import json
import os
import re
import sys
from collections.abc import Sequence

import typer

from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.support.errors import KameleoError, spelt
from kameleo_cards.support.text import visible


def prepare_streams() -> None:
    """A console that lacks a character shows its code, instead of crashing."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def is_terminal(err: bool = False) -> bool:
    stream = sys.stderr if err else sys.stdout
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def paint(text: str, colour: str | None = None, bold: bool = False) -> str:
    """`say` takes the colour out again where it is not wanted."""
    return typer.style(text, fg=colour, bold=bold or None)


def say(text: str = "", err: bool = False, newline: bool = True) -> None:
    typer.echo(text, err=err, nl=newline, color=is_terminal(err) and not os.environ.get("NO_COLOR"))


def say_json(value: object, one_line: bool = False) -> None:
    say(json.dumps(value, indent=None if one_line else 2))


def in_flags(wording: str) -> str:
    return visible(spelt(wording, as_flag))


def complain(error: KameleoError) -> None:
    for fault in error.faults:
        say(f"{paint('error:', 'red', bold=True)} {in_flags(fault.wording)}", err=True)


def warn(wording: str) -> None:
    say(f"{paint('warning:', 'yellow', bold=True)} {in_flags(wording)}", err=True)


def _width(text: str) -> int:
    return len(re.sub(r"\x1b\[\d+m", "", text))


def table(rows: Sequence[Sequence[str]], alignments: str) -> str:
    """Columns under a heading row, each aligned by its '<' or '>'. No cell is ever cut or wrapped."""
    widths = [max(_width(cell) for cell in column) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, alignment: str) -> str:
        space = " " * (width - _width(cell))
        return cell + space if alignment == "<" else space + cell

    heading, *lines = ("  ".join(map(padded, row, widths, alignments)).rstrip() for row in rows)
    return "\n".join([paint(heading, bold=True), *lines])
