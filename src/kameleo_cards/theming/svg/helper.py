"""A process for work that may abort, eat the memory or never end, as drawing an SVG may.

It is a fresh interpreter, since `multiprocessing` would run a script with no `__main__` guard again.
`serving.py` is the other end of its pipes.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.util import Finalize
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError, reason_for
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.protocol import READY, Reply, out_of_memory, receive, send

_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; from kameleo_cards.theming.svg.serving import serve; serve()"
)
_GLANCE = 0.1
"""Seconds between looks at the clock. On Windows, Ctrl-C is heard only between waits."""
_INTERRUPTED = (-signal.SIGINT, -signal.SIGTERM, 0xC000013A)
"""Exit statuses. The last is Windows' for Ctrl-C."""


class _Process:
    """A thread of its own works the pipes, so that a caller can always stop waiting."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[object] = SimpleQueue()
        self._replies: SimpleQueue[tuple[Reply, Any] | Exception] = SimpleQueue()
        self._child: subprocess.Popen[bytes] | None = None
        self._was_started = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        # Unlike atexit, this also runs at the end of a worker process.
        self.stop = Finalize(None, self._stop, exitpriority=0)

    @property
    def is_alive(self) -> bool:
        return self._thread.is_alive() and (self._child is None or self._child.poll() is None)

    def exchange(self, request: object, deadline: float) -> tuple[Reply, Any]:
        self._requests.put(request)
        while time.monotonic() < deadline:
            with suppress(Empty):
                reply = self._replies.get(timeout=_GLANCE)
                if isinstance(reply, Exception):
                    raise reply
                return reply
        raise Refusal(Code.TOO_LARGE, "takes too long to draw: simplify its effects, or export it as a PNG")

    def _stop(self) -> None:
        self._was_started.wait()
        self._requests.put(None)
        if self._child:
            self._child.kill()
            self._child.wait()

    def _run(self) -> None:
        """Linux ends the child with the thread that started it, so that must be this one."""
        try:
            self._child = child = subprocess.Popen(
                [sys.executable or "", "-c", _PROGRAM, *map(str, sys.path)],
                bufsize=0,  # a buffer has a lock, which a fork could copy while it is held
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        except OSError as error:
            self._replies.put(_cannot_start(reason_for(error)))
            return
        finally:
            self._was_started.set()
        with child:
            self._relay(child)

    def _relay(self, child: "subprocess.Popen[bytes]") -> None:
        requests, replies = cast(IO[bytes], child.stdin), cast(IO[bytes], child.stdout)
        is_ready = any(line.endswith(READY) for line in replies)  # Python may be set up to print at its start
        with suppress(OSError, EOFError):
            while is_ready and (request := self._requests.get()) is not None:
                send(requests, request)
                self._replies.put(receive(replies))
        if child.wait() in _INTERRUPTED:
            self._replies.put(KameleoError("drawing a picture was interrupted: try again"))
        else:
            self._replies.put(out_of_memory() if is_ready else _cannot_start("it ended at once"))


def _cannot_start(reason: str) -> KameleoError:
    return KameleoError(
        f"the Python that draws SVG, {sys.executable}, cannot be started ({reason}): "
        "install kameleo-cards again, or use PNG pictures"
    )


class _Helper:
    """Starts its process when it is first needed, and again after any mishap. Threads take turns."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._turn = threading.Lock()
        self._process: _Process | None = None

    def ask(
        self, task: str, *arguments: object, seconds: float, read: Callable[[str], bytes] | None = None
    ) -> Any:
        """The result of one of `serving.TASKS`. `read` gets any file that the task asks for."""
        with self._turn:
            process = self._running()
            deadline = time.monotonic() + seconds
            try:
                reply, value = process.exchange((task, arguments, seconds), deadline)
                while reply is Reply.NEEDS_FILE and read:
                    reply, value = process.exchange(_file_or_refusal(read, value), deadline)
            except BaseException:
                self._process = None
                process.stop()
                raise
        if reply is Reply.REFUSED:
            raise value
        return value

    def _running(self) -> _Process:
        if self._process and not self._process.is_alive:
            self._process.stop()
            self._process = None
        self._process = self._process or _Process()
        return self._process


def _file_or_refusal(read: Callable[[str], bytes], name: str) -> bytes | Refusal:
    try:
        return read(name)
    except Refusal as refusal:
        return refusal


HELPER = _Helper()
if hasattr(os, "register_at_fork"):  # a forked worker starts a helper of its own
    os.register_at_fork(after_in_child=HELPER.forget)
