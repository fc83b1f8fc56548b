"""Tells whether the studio that wrote some drafts still runs.

The system frees a file's lock however its process ends. SQLite is the standard library's only such lock that
works alike on every system, so a lock is an empty database with a transaction that is never ended.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path


class RunLock:
    def __init__(self, path: Path) -> None:
        """Raises OSError if it cannot be taken."""
        self._path = path
        path.touch()
        try:
            self._database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._database.execute("PRAGMA journal_mode = OFF")
            self._database.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            raise OSError(str(error)) from None

    def release(self) -> None:
        self._database.close()
        with suppress(OSError):
            self._path.unlink()


def is_held(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=0, uri=True)) as database:
            database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
