"""Outputs are written whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from kameleo_cards.support.errors import OutputError, reason_for
from kameleo_cards.support.file_types import KNOWN_SUFFIXES, is_empty_or_of_type, suffix_of

_NOT_ALLOWED = "close any program that has it open, or choose another place"
_NOT_A_FOLDER = "a file stands where a folder is needed, so choose another place"
_DENIED = (errno.EACCES, errno.EPERM, errno.EROFS)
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
        folder = _nearest_folder(Path(os.path.realpath(path))) if error.errno in _DENIED else None
        if folder and not os.access(folder, os.W_OK | os.X_OK):
            raise _read_only(folder, path) from None
        cure = _CURES.get(error.errno or 0, "choose another place")
        raise OutputError(f"cannot write {path}: {reason_for(error)}; {cure}") from None


def _nearest_folder(path: Path) -> Path | None:
    # Unlike Path.is_dir, this does not raise inside a folder that may not be entered.
    return next(filter(os.path.isdir, (path, *path.parents)), None)


def _read_only(folder: Path, output: Path) -> OutputError:
    return OutputError(
        f"cannot write {output}: the folder {folder} is read-only; "
        "allow writing in it, or choose another place"
    )


def check_output(name: str | os.PathLike[str], suffix: str, source: Path | None = None) -> Path:
    """Refuse, before any work is done, a path that should not or cannot get a file of this type."""
    path = Path(name)
    kind = suffix[1:].upper()
    with writing(path):
        if source and os.path.exists(source) and path.exists() and path.samefile(source):  # noqa: PTH110
            raise OutputError(f"{path} is the catalogue itself: choose another name for the output")
        if path.is_dir() or os.fspath(name).endswith(("/", os.sep)):
            raise OutputError(f"{path} is a folder: name a file in it, such as {path / f'deck{suffix}'}")
        if suffix_of(path) in KNOWN_SUFFIXES - {suffix}:
            raise OutputError(f"{path} would hold a {kind}: give it a name that ends in {suffix}")
        if path.exists() and not path.is_file():  # a pipe or a device
            return path
        with suppress(FileNotFoundError):
            if not is_empty_or_of_type(path, suffix):
                raise OutputError(
                    f"{path} exists and is not a {kind} file, so it is not replaced: "
                    "choose another name, or delete it first"
                )
            if not os.access(path, os.W_OK):
                raise OutputError(f"cannot write {path}: the file is read-only; choose another name")
        check_folder(Path(os.path.realpath(path)).parent, path)
    return path


def check_folder(folder: Path, output: Path) -> None:
    """Try making a file in the folder, or in the nearest one above it that exists."""
    with writing(output):
        nearest = next((place for place in (folder, *folder.parents) if place.exists()), None)
        if nearest is None:
            raise OutputError(
                f"cannot write {output}: there is no drive {folder.anchor}; "
                "connect it, or choose another place"
            )
        probe = _draft_in(nearest)
        try:
            probe.touch()
            probe.unlink()
        except OSError as error:
            if error.errno not in _DENIED:
                raise
            raise _read_only(nearest, output) from None


def _draft_in(folder: Path) -> Path:
    return folder / f".kameleo-{secrets.token_hex(6)}.part"


def refuse_existing(path: Path, cure: str) -> None:
    if os.path.lexists(path):
        raise OutputError(f"{path} already exists: {cure}")


def write_whole(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write beside the targets, and rename when all are written, so that a failure spoils no older file."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing(path):
                if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
                    path.write_bytes(data)
                    continue
                target = Path(os.path.realpath(path))
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = _draft_in(target.parent)
                _write_draft(drafts[path], data, target)
        for path, draft in drafts.items():
            with writing(path):
                draft.replace(os.path.realpath(path))
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def _write_draft(draft: Path, data: bytes, target: Path) -> None:
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if target.exists():
        with suppress(OSError):  # not every disk keeps permissions
            shutil.copymode(target, draft)


def version_of(path: Path) -> tuple[int, ...] | None:
    """A value that changes whenever the file is saved, or None if the file cannot be reached."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
