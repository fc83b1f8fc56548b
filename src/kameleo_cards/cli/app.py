"""The program: finds the command that was asked for, and turns errors into messages and exit statuses."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from kameleo_cards import __version__
from kameleo_cards.cli.parameters import read_as_typed, with_flags
from kameleo_cards.cli.terminal import complain, in_flags, prepare_streams, say
from kameleo_cards.jobs.options.request import Topic
from kameleo_cards.support.errors import KameleoError, OptionError, reason_for
from kameleo_cards.support.text import quoted, suggestion

PROGRAM = "kameleo-cards"
PURPOSES = {
    "Print a game": ("game", "export", "kit", "worksheets", "lessons"),
    "Set up your printer": ("calibrate", "printer"),
    "Play and learn": ("play", "explain", "answer"),
    "Design your own cards": ("studio", "new", "validate", "solve", "generate", "convert", "schema"),
    "Share a deck": ("render", "overview", "publish"),
}
COMMANDS = tuple(name for names in PURPOSES.values() for name in names)
_SETTINGS: dict[str, Any] = {
    "add_completion": False,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
}


def _write_sections(formatter: Any, sections: dict[str, list[tuple[str, str]]]) -> None:
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)


class _GroupedHelpCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return read_as_typed(super().get_params(ctx))

    def format_options(self, ctx: Any, formatter: Any) -> None:
        topics: dict[str, list[tuple[str, str]]] = {heading: [] for heading in ("Arguments", *Topic)}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                topics[getattr(parameter, "rich_help_panel", None) or Topic.OUTPUT].append(record)
        _write_sections(formatter, topics)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            ctx.fail("\nError: ".join(in_flags(fault.wording) for fault in error.faults))
        except KameleoError as error:
            complain(error)
            raise typer.Exit(1) from None
        except MemoryError:
            complain(KameleoError("there is not enough memory: ask for fewer cards or a smaller picture"))
            raise typer.Exit(1) from None


class _LazyCommands(TyperGroup):
    """Imports only the command that runs, so that a quick one does not load what a heavy one needs."""

    def get_params(self, ctx: Any) -> list[Any]:
        return read_as_typed(super().get_params(ctx))

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, COMMANDS))

        def row(name: str) -> tuple[str, str]:
            return name.ljust(width), self.get_command(ctx, name).get_short_help_str(100)

        _write_sections(formatter, {purpose: list(map(row, names)) for purpose, names in PURPOSES.items()})

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            ctx.fail(f"there is no command {quoted(cmd_name)}{suggestion(cmd_name, COMMANDS)}")
        command = import_module(f"kameleo_cards.cli.commands.{cmd_name}").command
        single = typer.Typer(**_SETTINGS)
        single.command(cmd_name, cls=_GroupedHelpCommand)(with_flags(command))
        return typer.main.get_command(single)


app = typer.Typer(
    name=PROGRAM,
    cls=_LazyCommands,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    **_SETTINGS,
)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"{PROGRAM} {__version__}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Print-and-play cards for the logic game Kameleo.

    \b
    Examples:
      kameleo-cards game                   everything, as output/classic-game.pdf
      kameleo-cards export                 only the 60 classic cards
      kameleo-cards new my-deck.yaml       start a deck of your own
      kameleo-cards export --help          more about one command
    """


def main() -> None:
    prepare_streams()
    # Looking for cycles among freshly imported modules, and once more at exit, is a tenth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinding removes drafts
    try:
        app(prog_name=PROGRAM)
    except OSError as error:  # files report their own errors, so this is a stream or the system
        with suppress(OSError):
            complain(KameleoError(f"cannot go on: {reason_for(error)}"))
        # Python would otherwise try the failed output again on its way out, with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
