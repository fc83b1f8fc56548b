"""What a front end lends to a job."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

from kameleo_cards.support.workers import Progress, no_progress

if TYPE_CHECKING:
    from kameleo_cards.catalogue.report import Report


class Host(NamedTuple):
    """By default, a job starts no process and tells nobody anything."""

    cores: int = 1
    progress: Callable[[], AbstractContextManager[Progress]] = lambda: nullcontext(no_progress)
    """Entered for each long stretch of work."""
    checked: Callable[["Report"], None] = lambda report: None
    """Given a catalogue's problems, before any error among them ends the job."""
    warn: Callable[[str], None] = lambda warning: None
    """Given what cannot wait until the result is written."""


QUIET = Host()
