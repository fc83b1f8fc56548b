"""The command that makes the same file as the studio did."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.options.request import Request
from kameleo_cards.jobs.publish import Publish
from kameleo_cards.jobs.running.pdf_jobs import PdfJob
from kameleo_cards.studio.asking import Options
from kameleo_cards.studio.decks.snapshot import Snapshot

_PLAIN_ON_WINDOWS = re.compile(r"[\w./-]+")
_SPECIAL_IN_QUOTES_ON_WINDOWS = re.compile(r'["“”„%$`!]|\\$')
"""Command Prompt and PowerShell each read some of these, and escape them in different ways."""


class ShownCommand(NamedTuple):
    line: str | None
    note: str
    """Where to run it, or why there is none."""


def command_for(job: type[Request], snapshot: Snapshot, options: Options, root: Path) -> ShownCommand:
    """`options` hold what the saved printer gave, so the command does not depend on what is saved later."""
    if snapshot.name is None or snapshot.is_changed:
        reason = "this deck has not been saved" if snapshot.name is None else "the deck has unsaved edits"
        return ShownCommand(None, f"No command makes this file yet, since {reason}. Save it to get one.")
    if not _is_on_disk(snapshot):
        return ShownCommand(None, "No command makes this file, since the deck on disk is not the one shown.")
    words = ["kameleo-cards", job.__name__.lower(), _deck_argument(snapshot.name, root)]
    for name, value in options.items():
        words += _arguments(name, value)
    if issubclass(job, PdfJob):
        words.append(as_flag("no_saved"))
    if line := quoted_for(os.name, words):
        what = "the same file, as index.html in a site's folder" if job is Publish else "the same file"
        return ShownCommand(line, f"To make {what}, run this in the folder where the studio started:")
    return ShownCommand(None, "No command is shown, since Windows would misread a character in it.")


def quoted_for(system: str, words: Sequence[str]) -> str | None:
    """`system` is an `os.name`. On Windows it suits both Command Prompt and PowerShell, or else is None."""
    if system != "nt":
        return shlex.join(words)
    if any(map(_SPECIAL_IN_QUOTES_ON_WINDOWS.search, words)):
        return None
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)


def _arguments(option: str, value: str | list[str] | bool) -> list[str]:
    if value is True:
        return [as_flag(option)]
    values = value if isinstance(value, list) else [value]
    return [word for each in values for word in (as_flag(option), str(each))]


def _is_on_disk(snapshot: Snapshot) -> bool:
    with suppress(OSError):
        return snapshot.path.is_file() and snapshot.path.read_bytes() == snapshot.data
    return False


def _deck_argument(name: str, root: Path) -> str:
    if name in bundled_decks() and os.path.lexists(root / name):  # a file of that name would come first
        return str(bundled_decks()[name])
    return f"./{name}" if name.startswith(("-", "~")) else name
