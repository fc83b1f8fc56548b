"""Doing a job again each time a file is saved."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer

from kameleo_cards.cli.terminal import complain, say
from kameleo_cards.jobs.decks import FromDeck
from kameleo_cards.jobs.request import Request, Switch
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import visible

_INTERVAL = 0.15


class Watching(Request):
    watch = Switch("Run again each time the catalogue is saved.")

    def repeat(self, action: Callable[[], None], job: FromDeck) -> None:
        if self.watch:
            _watch(action, job.source)
        else:
            action()


def _watch(job: Callable[[], None], path: Path) -> None:
    with suppress(KeyboardInterrupt):
        seen = _version(path)
        while True:
            try:
                job()
            except KameleoError as error:
                complain(error)
            except typer.Exit:
                pass  # the job has reported its problems, and the next save may mend them
            say(f"Watching {visible(str(path))} for changes. Ctrl-C stops.\n", err=True)
            seen = _next_version(path, seen)


def _next_version(path: Path, seen: tuple[int, ...] | None) -> tuple[int, ...] | None:
    """Wait until the file has changed and come to rest.

    Looking at the path, instead of subscribing to the file, also follows editors that save by
    renaming, and works on network drives.
    """
    previous = seen
    while True:
        time.sleep(_INTERVAL)
        current = _version(path)
        if current != seen and current == previous:
            return current
        previous = current


def _version(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
