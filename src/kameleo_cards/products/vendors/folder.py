"""A folder that is replaced as a whole, without touching anything that someone else put in it."""

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from kameleo_cards.support.errors import OutputError
from kameleo_cards.support.files import write_whole, writing

MANIFEST = ".kameleo-cards.json"
"""The name and the checksum of every file that was written."""
_STAGING = re.compile(r"\.kameleo-[a-z0-9_]{8}")

File = tuple[str, bytes]
"""A name, which may begin with one subfolder and a slash, and the contents."""
_Entry = tuple[str, str]


class Published(NamedTuple):
    files: list[str]
    kept: list[str]
    """Files of an earlier run that have been edited since, and so were not removed."""


def publish_files(folder: Path, files: Iterable[File]) -> Published:
    """Files are taken one at a time, and none appears until all are made."""
    with writing(folder):
        if folder.exists() and not folder.is_dir():
            raise OutputError(f"{folder} is a file: name a folder for the output")
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with _alone_in(folder), _staging_in(folder) as staging:
                return _replace_contents(folder, staging, files)
        finally:
            if is_new:
                with suppress(OSError):
                    folder.rmdir()  # only succeeds if a failure has left it empty


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Lock the folder against other runs. The system frees the lock even if its holder is killed."""
    path = folder / ".kameleo-cards.lock"
    try:
        with FileLock(path, blocking=False):
            try:
                yield
            finally:
                with suppress(OSError):
                    path.unlink()
    except Timeout:
        raise OutputError(
            f"another run is publishing into {folder}: wait for it, or choose another folder"
        ) from None


@contextmanager
def _staging_in(folder: Path) -> Iterator[Path]:
    for leftover in folder.iterdir():  # of a run that was killed
        if _STAGING.fullmatch(leftover.name):
            shutil.rmtree(leftover, ignore_errors=True)
    # Not mkdtemp: on Windows, files keep its owner-only rights when they are moved out.
    staging = folder / f".kameleo-{secrets.token_hex(4)}"
    staging.mkdir()
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _replace_contents(folder: Path, staging: Path, files: Iterable[File]) -> Published:
    recorded = _read_manifest(folder)
    present = _files_among({name for name, _ in recorded}, folder)
    ours = {name for name in present if _entry(name, (folder / name).read_bytes()) in recorded}
    written: dict[str, _Entry] = {}
    for name, data in files:
        if obstacle := _in_the_way_of(name, ours, folder):
            raise OutputError(
                f"{obstacle} is in the way, and was made or changed by something else: "
                "move it, or choose another folder"
            )
        (staging / name).parent.mkdir(exist_ok=True)
        (staging / name).write_bytes(data)
        written[name] = _entry(name, data)
    # Both runs are on record while files move, so that an interrupted move can be finished later.
    _write_manifest(folder, recorded | set(written.values()))
    # Old files go first, since on a disk that ignores case an old name may lead to a new file.
    for name in ours - written.keys():
        (folder / name).unlink()
        if "/" in name:
            with suppress(OSError):
                (folder / name).parent.rmdir()  # only succeeds once it is empty
    for name in written:
        (folder / name).parent.mkdir(exist_ok=True)
        (staging / name).replace(folder / name)
    _write_manifest(folder, set(written.values()))
    return Published(list(written), sorted(present - ours))


def _files_among(names: set[str], folder: Path) -> set[str]:
    """Found by listing the folder, so that no name in a manifest can lead out of it."""
    subfolders = {name.partition("/")[0] for name in names if "/" in name}
    paths = list(folder.iterdir())
    for subfolder in [path for path in paths if path.name in subfolders and _is_real_folder(path)]:
        paths += subfolder.iterdir()
    return names & {path.relative_to(folder).as_posix() for path in paths if path.is_file()}


def _in_the_way_of(name: str, ours: set[str], folder: Path) -> Path | None:
    path = folder / name
    if "/" in name and os.path.lexists(path.parent) and not _is_real_folder(path.parent):
        return path.parent
    if os.path.lexists(path) and not _is_among(name, ours, folder):
        return path
    return None


def _is_real_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _is_among(name: str, names: set[str], folder: Path) -> bool:
    """On a disk that ignores case, a file answers to other names than the one that it is listed under."""
    if name in names:
        return True
    status = (folder / name).lstat()
    alike = (folder / other for other in names if other.lower() == name.lower())
    return any(os.path.samestat(status, path.lstat()) for path in alike)


def _entry(name: str, data: bytes) -> _Entry:
    return name, hashlib.sha256(data).hexdigest()


def _read_manifest(folder: Path) -> set[_Entry]:
    try:
        return {(str(name), str(checksum)) for name, checksum in json.loads((folder / MANIFEST).read_bytes())}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError, RecursionError):
        raise OutputError(f"{folder / MANIFEST} is damaged: empty the folder, or choose another") from None


def _write_manifest(folder: Path, entries: set[_Entry]) -> None:
    write_whole(folder / MANIFEST, json.dumps(sorted(entries)).encode())
