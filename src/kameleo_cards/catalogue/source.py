"""From a name to a file and its bytes."""

import os
import time
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import reason_for
from kameleo_cards.support.file_types import CATALOGUE_SUFFIXES
from kameleo_cards.support.text import closest, did_you_mean, listed, visible

DEFAULT_DECK = "classic"
MOST_BYTES = 10 * 1024 * 1024
MOST_CARDS = 10_000

_TRIES_WHILE_LOCKED = 6
"""On Windows, a spreadsheet holds its file for a moment after it has saved it."""

_PACKAGE = Path(__file__).parent.parent


def bundled_folder(name: str) -> Path:
    """A wheel carries decks and themes inside the package; a checkout keeps them at its root."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent.parent / name


def bundled_decks() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled_folder("cards").glob("*.yaml"))}


def locate(catalogue: str | os.PathLike[str]) -> Path:
    """A file of that name comes before a bundled deck."""
    # Unlike Path.is_file, this does not raise on a name that is too long or out of reach.
    if os.path.isfile(catalogue):  # noqa: PTH113
        return Path(catalogue)
    return bundled_decks().get(os.fspath(catalogue).lower(), Path(catalogue))


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise _unreadable("this is a folder: name the .yaml file or spreadsheet in it")
        for _ in range(_TRIES_WHILE_LOCKED):
            with suppress(PermissionError):
                return _read(path)
            time.sleep(0.05)
        return _read(path)
    except FileNotFoundError:
        cure = f"check the path, or name a bundled deck ({listed(bundled_decks())})"
        raise _unreadable(f"there is no such file{_suggested_deck(path)}: {cure}") from None
    except OSError as error:
        raise _unreadable(f"cannot be read ({reason_for(error)}): check its path and rights") from None


def _suggested_deck(missing: Path) -> str:
    """A deck with about that name, whatever its ending: one beside the missing file, or a bundled one."""
    by_stem = {name: name for name in bundled_decks()}
    with suppress(OSError):
        for file in sorted(missing.parent.iterdir()):
            is_other = file.name != missing.name  # the missing one may be a broken link
            if is_other and file.suffix.lower() in CATALOGUE_SUFFIXES:
                by_stem[file.stem.lower()] = file.name
    meant = closest(missing.stem, by_stem)
    return did_you_mean(meant and visible(by_stem[meant]))


def _unreadable(message: str) -> Unreadable:
    return Unreadable(Code.UNREADABLE, None, message)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
