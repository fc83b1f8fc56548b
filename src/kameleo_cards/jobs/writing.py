"""Jobs that make a file: the place is checked first, and the file is written whole."""

from pathlib import Path
from typing import NamedTuple

from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.request import Maybe, Option, Request
from kameleo_cards.jobs.values import read_path
from kameleo_cards.support.errors import OutputError
from kameleo_cards.support.files import check_output, write_together

OUTPUT_FOLDER = Path("output")


class Made(NamedTuple):
    data: bytes
    summary: str
    warnings: tuple[str, ...] = ()
    beside: tuple[bytes, ...] = ()
    """What goes with it: one for each of the job's companions."""


class Done(NamedTuple):
    path: Path
    summary: str
    warnings: tuple[str, ...] = ()
    beside: tuple[Path, ...] = ()


class Writing(Request):
    output: Option[str | None] = Maybe(read_path, "PATH", "Where to write. By default, in output/.")

    @property
    def default_name(self) -> str:
        raise NotImplementedError

    def destination(self) -> Path:
        """Where the result will go, or OutputError."""
        raise NotImplementedError

    def run(self, host: Host) -> Done:
        raise NotImplementedError


class WritingFile(Writing):
    @property
    def suffix(self) -> str:
        raise NotImplementedError

    def make(self, host: Host) -> Made:
        """The result, with nothing written."""
        raise NotImplementedError

    def destination(self) -> Path:
        name = OUTPUT_FOLDER / f"{self.default_name}{self.suffix}" if self.output is None else self.output
        return check_output(name, self.suffix, self.source)

    def companions(self, path: Path) -> list[Path]:
        """Other files that are written with this one, or not at all."""
        return []

    def places(self) -> list[Path]:
        path = self.destination()
        others = self.companions(path)
        if others and path.exists() and not path.is_file():
            raise OutputError(f"{path} is not a file, and {others[0].name} must go beside it: name a file")
        return [path, *(check_output(it, it.suffix, self.source) for it in others)]

    def run(self, host: Host) -> Done:
        self.places()
        made = self.make(host)
        paths = self.places()  # a long job gives a file time to appear
        write_together(dict(zip(paths, (made.data, *made.beside), strict=True)))
        return Done(paths[0], made.summary, made.warnings, tuple(paths[1:]))
