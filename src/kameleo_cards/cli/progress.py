"""Progress on standard error, for runs that turn out to be long."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from kameleo_cards.cli.terminal import is_terminal, say
from kameleo_cards.support.workers import Progress

_BAR_DELAY, _BAR_INTERVAL = 0.4, 0.1
_LINE_DELAY, _LINE_INTERVAL = 1.5, 5.0


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """A bar in a terminal, and now and then a plain line elsewhere."""
    with_bar = is_terminal(err=True)
    delay, interval = (_BAR_DELAY, _BAR_INTERVAL) if with_bar else (_LINE_DELAY, _LINE_INTERVAL)
    due = monotonic() + delay
    show: Progress | None = None
    with ExitStack() as stack:

        def report(doing: str, done: int, total: int) -> None:
            nonlocal due, show
            if monotonic() >= due:
                show = show or (_start_bar(stack) if with_bar else _say_line)
                show(doing, done, total)
                due = monotonic() + interval

        yield report


def _say_line(doing: str, done: int, total: int) -> None:
    say(f"{doing}: {done:,} of {total:,}", err=True)


def _start_bar(stack: ExitStack) -> Callable[[str, int, int], None]:
    from rich import console, progress  # only a long run pays for the import

    # No refresh thread: worker processes may be forked while the bar is showing.
    bar = progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=console.Console(stderr=True),
        auto_refresh=False,
        transient=True,
    )
    task = stack.enter_context(bar).add_task("")
    return lambda doing, done, total: bar.update(
        task, description=doing, completed=done, total=total, refresh=True
    )
