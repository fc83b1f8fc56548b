"""Work shared among processes, with results in order and no process left behind."""

import ctypes
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Self, TypeVar

from kameleo_cards.support.errors import KameleoError

Task = TypeVar("Task")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much is done, and out of how much."""

_MOST_PROCESSES = 61  # Windows cannot wait on more


def no_progress(doing: str, done: int, total: int) -> None:
    """The progress report of a caller who wants none."""


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """A pool of `jobs` processes. With one job, the work is done in this process."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_PROCESSES)
        self._is_started = False
        self._pool = ProcessPoolExecutor(self._jobs, initializer=_follow_parent) if jobs > 1 else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in the order of the tasks. Only a few run ahead, so memory stays flat."""
        if self._pool is None:
            yield from map(work, tasks)
            return
        running: deque[Future[Result]] = deque()
        try:
            if not (hasattr(signal, "pthread_sigmask") or self._is_started):
                self._start_ignoring_ctrl_c(self._pool)
            for task in tasks:
                with _signals_held():
                    running.append(self._pool.submit(work, task))
                if len(running) > 4 * self._jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenExecutor:
            raise KameleoError("a worker process was killed: free some memory and try again") from None
        finally:
            for future in running:
                future.cancel()

    def _start_ignoring_ctrl_c(self, pool: ProcessPoolExecutor) -> None:
        """Where signals cannot be held back, start every worker now, so that each inherits the setting."""
        self._is_started = True
        with _ctrl_c_ignored():
            for _ in range(self._jobs):
                pool.submit(time.sleep, 0.05)  # keeps a worker busy, so that the next task starts another


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    with ExitStack() as undo:
        if threading.current_thread() is threading.main_thread():
            undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        if windows := getattr(ctypes, "windll", None):  # on Windows, a child inherits only this setting
            windows.kernel32.SetConsoleCtrlHandler(None, True)
            undo.callback(windows.kernel32.SetConsoleCtrlHandler, None, False)
        yield


@contextmanager
def _signals_held() -> Iterator[None]:
    """Submitting may start a process, and a signal half way through that would end in a traceback."""
    _mask_signals(hold=True)
    try:
        yield
    finally:
        _mask_signals(hold=False)


def _mask_signals(hold: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(
            signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM)
        )


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _mask_signals(hold=False)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
