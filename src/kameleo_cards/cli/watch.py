"""Doing a job again each time a file is saved."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer

from kameleo_cards.cli.terminal import complain, say
from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.request import Request, Switch, Topic
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.files import version_of
from kameleo_cards.support.text import counted, visible

_INTERVAL = 0.15


class Watching(Request):
    topic = Topic.OUTPUT
    watch = Switch("Run again each time the catalogue, its theme or its language is saved.")

    def repeat(self, action: Callable[[], None], job: Request) -> None:
        if self.watch:
            _watch(action, job)
        else:
            action()


def _watch(action: Callable[[], None], job: Request) -> None:
    catalogue = next(group for group in job.groups.values() if isinstance(group, DeckOptions))
    with suppress(KeyboardInterrupt):
        while True:
            seen = {path: version_of(path) for path in catalogue.files_read(job.given.get("language"))}
            try:
                action()
            except KameleoError as error:
                complain(error)
            except typer.Exit:
                pass  # the job has reported its problems, and the next save may mend them
            more = f" and {counted(len(seen) - 1, 'more file')}" if len(seen) > 1 else ""
            say(f"Watching {visible(str(catalogue.path))}{more} for changes. Ctrl-C stops.\n", err=True)
            _wait_for_change(seen)


def _wait_for_change(seen: dict[Path, tuple[int, ...] | None]) -> None:
    """Until a file has changed and come to rest.

    Looking at the paths, instead of subscribing to the files, also follows editors that save by
    renaming, and works on network drives.
    """
    previous = seen
    while True:
        time.sleep(_INTERVAL)
        current = {path: version_of(path) for path in seen}
        if current != seen and current == previous:
            return
        previous = current
