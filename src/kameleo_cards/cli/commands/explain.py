import shutil
import textwrap

from kameleo_cards.cli.board_view import board_text
from kameleo_cards.cli.parameters import Format
from kameleo_cards.cli.running import terminal_host
from kameleo_cards.cli.saved import SavedPrinter
from kameleo_cards.cli.terminal import paint, say, say_json
from kameleo_cards.jobs.explain import Explain, Explained
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.text import with_plain_spaces
from kameleo_cards.wording.short_explanation import heading_of


def command(job: Explain, form: Format, saved: SavedPrinter) -> None:
    """Tell how to solve a card by thinking.

    It tells which starts fail at a glance, and then the win, choice by choice.

    \b
    Examples:
      kameleo-cards explain logic --card L1
      kameleo-cards explain logic --card L1 --start "top 4"
      kameleo-cards explain logic --card L2 --full
      kameleo-cards explain --grid FFC./...A/FCA. --start "right 1" --json
      kameleo-cards explain expert --card X1 --language fr -o X1.pdf
    """
    if job.output is None:
        explained = job.explained(terminal_host())
        if form.json:
            say_json(explained.json())
        else:
            _show_board(explained)
            (_show_proof if job.full else _show_short)(explained)
    elif form.json:
        raise OptionError(f"{named('json')} prints and {named('output')} writes a PDF: choose one")
    else:
        saved.write(job)


def _show_board(explained: Explained) -> None:
    legend = ", ".join(f"{kind.value} {explained.style.words(str(kind))}" for kind in Kind)
    grid, given = explained.analysis.grid, explained.analysis.given_start
    board = board_text(grid, given and Position.start(grid, given), explained.style.words)
    say(f"{board}\n\n{with_plain_spaces(legend)}\n")


def _show_short(explained: Explained) -> None:
    for part, paragraphs in explained.short.parts().items():
        if heading := heading_of(part, explained.style.words):
            say("\n" + paint(_wrapped(heading), bold=True))
        for paragraph in paragraphs:
            say(_wrapped(paragraph.text, "  " if paragraph.is_trap else ""))


def _show_proof(explained: Explained) -> None:
    say(_wrapped(explained.teller.opening(explained.analysis)))
    for heading, lines, closing in explained.teller.passages(explained.proof):
        say("\n" + paint(_wrapped(heading), bold=True))
        for label, text, _, step in lines:
            say(_wrapped(text, f"  |   {label} " if step.is_supposing else f"  {label} "))
        if closing:
            say(_wrapped(closing, "  "))


def _wrapped(text: str, opening: str = "") -> str:
    width = min(110, max(40, shutil.get_terminal_size((110, 0)).columns))
    indent = "".join(char if char == "|" else " " for char in opening)
    return with_plain_spaces(textwrap.fill(text, width, initial_indent=opening, subsequent_indent=indent))
