"""What the studio remembers about one folder between its runs: unsaved work, and the deck last in use.

It is kept in the user's state folder. A draft's file is named RUN-DECK.draft. Each run of the studio writes
only its own, and is offered only those of runs that have ended, so two studios can work side by side.
"""

import hashlib
import json
import os
import secrets
import threading
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from kameleo_cards.studio.run_lock import RunLock, is_held
from kameleo_cards.support.errors import KameleoError, OutputError, reason_for
from kameleo_cards.support.files import version_of, write_whole, writing
from kameleo_cards.support.json_data import Json

FOLDER_VARIABLE = "KAMELEO_CARDS_STATE"
_FORMAT = 1
_LAST_DECK = "last-deck.json"
_LOCK_SUFFIX = ".lock"
_GONE = "that unsaved work is no longer there: another studio has recovered or discarded it"


class Kept(NamedTuple):
    """A draft's contents."""

    label: str
    deck: Json


class Drafts:
    """A fault of the state folder never stops the studio: it becomes a warning."""

    def __init__(self, root: Path) -> None:
        state = os.environ.get(FOLDER_VARIABLE) or user_state_path("kameleo-cards", appauthor=False)
        self._folder = Path(state).absolute() / "studio" / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]
        self._run = secrets.token_hex(8)
        self._run_lock: RunLock | None = None
        self._guard = threading.Lock()
        self._failures: dict[Path, str] = {}
        """Why each file's latest change failed."""
        self._labels: dict[tuple[Path, tuple[int, ...] | None], str | KameleoError] = {}
        """By file and version, since the page asks for them every second."""

    def last_deck(self) -> str | None:
        with suppress(OSError, ValueError, RecursionError):
            stored = json.loads((self._folder / _LAST_DECK).read_bytes())
            if isinstance(stored, dict) and stored.get("format") == _FORMAT:
                return stored["deck"] if isinstance(stored.get("deck"), str) else None
        return None

    def note_last_deck(self, name: str) -> bool:
        """Whether it was written."""
        with self._guard:
            return self._write(self._folder / _LAST_DECK, {"format": _FORMAT, "deck": name})

    def keep(self, number: int, about: str, deck: Json) -> bool:
        """Write the draft of this run's deck of that number, and say whether that worked."""
        label = f"{about}, {datetime.now().astimezone():%Y-%m-%d at %H:%M}"
        stored = {"format": _FORMAT, "label": label, "checksum": _checksum(deck), "deck": deck}
        with self._guard:
            return self._write(self._own(number), stored, needs_lock=True)

    def drop(self, number: int) -> None:
        with self._guard:
            self._failures.pop(self._own(number), None)
            with suppress(OSError):
                self._own(number).unlink()

    def survey(self) -> tuple[list[Json], list[str]]:
        """The drafts on offer, the latest first, and the warnings."""
        with self._guard:
            labels = {}
            for path in self._left_behind():
                version = (path, version_of(path))
                labels[version] = self._labels.get(version) or _label_or_fault(path)
            self._labels = labels
            failure = next(iter(self._failures.values()), None)
        offers, warnings = [], []
        if failure:
            warnings.append(
                f"Unsaved work cannot be kept for the next start, so save before you stop: {failure}. "
                f"The variable {FOLDER_VARIABLE} names the folder."
            )
        for (path, _), label in labels.items():
            if isinstance(label, str):
                offers.append({"draft": path.stem, "label": label})
            else:
                warnings.append(f"Some unsaved work cannot be offered: {label}.")
        return offers, warnings

    def read(self, draft: str) -> Json:
        return _read(self._offered(draft)).deck

    def take_over(self, draft: str, number: int) -> None:
        """Make it this run's own. A rename succeeds for only one of two studios that try."""
        with self._guard:
            path = self._offered(draft)
            try:
                self._take_lock()
                path.rename(self._own(number))
            except FileNotFoundError:
                raise KameleoError(_GONE) from None
            except OSError as error:  # the work can still be shown and saved
                self._failures[self._own(number)] = f"cannot write in {self._folder}: {reason_for(error)}"
            self._tidy_after(path)

    def discard(self, draft: str) -> None:
        with self._guard, suppress(_NotOffered):
            path = self._offered(draft)
            with writing(path):
                path.unlink(missing_ok=True)
            self._tidy_after(path)

    def close(self) -> None:
        """From now on, this run's drafts are offered to others."""
        with self._guard:
            if self._run_lock:
                self._run_lock.release()
            self._run_lock = None

    def _own(self, number: int) -> Path:
        return self._folder / f"{self._run}-{number}.draft"

    def _take_lock(self) -> None:
        if not self._run_lock:
            self._run_lock = RunLock(self._folder / f"{self._run}{_LOCK_SUFFIX}")

    def _write(self, path: Path, stored: Json, needs_lock: bool = False) -> bool:
        try:
            with writing(path):
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if needs_lock:
                    self._take_lock()
            write_whole(path, json.dumps(stored).encode())
        except OutputError as error:
            self._failures[path] = str(error)
            return False
        self._failures.pop(path, None)
        return True

    def _left_behind(self) -> list[Path]:
        try:
            paths = [path for path in self._folder.glob("*-*.draft") if not path.name.startswith(self._run)]
            paths.sort(key=lambda path: path.lstat().st_mtime_ns, reverse=True)
        except OSError:  # one went meanwhile, or the folder is closed to us
            return []
        return [path for path in paths if not is_held(_lock_of(path))]

    def _offered(self, draft: str) -> Path:
        for path in self._left_behind():
            if path.stem == draft:
                return path
        raise _NotOffered(_GONE)

    def _tidy_after(self, draft: Path) -> None:
        """A run that was killed has left its lock's file."""
        with suppress(OSError):
            _lock_of(draft).unlink()


class _NotOffered(KameleoError):
    pass


def _lock_of(draft: Path) -> Path:
    return draft.with_name(f"{draft.name.partition('-')[0]}{_LOCK_SUFFIX}")


def _checksum(deck: object) -> str:
    return hashlib.sha256(json.dumps(deck).encode()).hexdigest()


def _read(path: Path) -> Kept:
    damaged = KameleoError(f"{path} is damaged; delete it to end this warning")
    try:
        stored = json.loads(path.read_bytes())
    except OSError as error:
        raise KameleoError(f"{path} cannot be read: {reason_for(error)}") from None
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(stored, dict) or not isinstance(stored.get("format"), int):
        raise damaged
    if stored["format"] > _FORMAT:
        raise KameleoError(f"{path} was written by a later version of kameleo-cards; start that one")
    label, deck = stored.get("label"), stored.get("deck")
    if not isinstance(label, str) or not isinstance(deck, dict) or stored.get("checksum") != _checksum(deck):
        raise damaged
    return Kept(label, deck)


def _label_or_fault(path: Path) -> str | KameleoError:
    try:
        return _read(path).label
    except KameleoError as error:
        return error
