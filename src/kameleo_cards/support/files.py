"""Outputs are written whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kameleo_cards.support.errors import OutputError, reason_for

_KNOWN_SUFFIXES = {".yaml", ".pdf", ".png", ".jpg", ".jpeg", ".svg", ".json", ".txt"}
_NOT_ALLOWED = "close any program that has it open, or choose another place"
_NOT_A_FOLDER = "a file stands where a folder is needed, so choose another place"
_CURES = {
    errno.ENOSPC: "free some space, or choose another place",
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EBUSY: _NOT_ALLOWED,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a refusal by the system into one line about `path`."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cure = _CURES.get(error.errno or 0, "choose another place")
        raise OutputError(f"cannot write {path}: {reason_for(error)}; {cure}") from None


def check_output(name: str | os.PathLike[str], suffix: str, source: Path | None = None) -> Path:
    """Refuse, before any work is done, a path that should not get a file of this type."""
    path = Path(name)
    with writing(path):
        if source and path.exists() and source.exists() and path.samefile(source):
            raise OutputError(f"{path} is the catalogue itself: choose another name for the output")
        if path.is_dir() or os.fspath(name).endswith(("/", os.sep)):
            raise OutputError(f"{path} is a folder: name a file in it, such as {path / f'deck{suffix}'}")
    if path.suffix.lower().replace(".yml", ".yaml") in _KNOWN_SUFFIXES - {suffix}:
        raise OutputError(f"{path} would hold a {suffix[1:].upper()}: give it a name that ends in {suffix}")
    return path


def refuse_existing(path: Path, cure: str) -> None:
    if os.path.lexists(path):
        raise OutputError(f"{path} already exists: {cure}")


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target and rename, so that a failure leaves an older file as it was."""
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".kameleo-{secrets.token_hex(6)}.part")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                with suppress(OSError):  # not every disk keeps permissions
                    shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
