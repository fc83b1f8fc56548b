"""Tells whether the studio that wrote some drafts still runs: the system frees a lock however it ends."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class RunLock:
    def __init__(self, path: Path) -> None:
        """Raises OSError if it cannot be taken."""
        self._path = path
        self._lock = FileLock(path, timeout=0, thread_local=False)
        self._lock.acquire()

    def release(self) -> None:
        self._lock.release()
        with suppress(OSError):
            self._path.unlink()


def is_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with FileLock(path, timeout=0):
            return False
    except Timeout:
        return True
    except OSError:  # its drafts are better offered than hidden
        return False
