"""Jobs that make a file: the place is checked first, and the file is written whole."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.request import Maybe, Option, Request
from kameleo_cards.jobs.values import read_path
from kameleo_cards.support.files import check_output, write_whole

OUTPUT_FOLDER = Path("output")


class Made(NamedTuple):
    data: bytes
    summary: str


class Done(NamedTuple):
    path: Path
    summary: str
    warnings: tuple[str, ...] = ()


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
    suffix: ClassVar[str]

    def make(self, host: Host) -> Made:
        """The result, with nothing written."""
        raise NotImplementedError

    def destination(self) -> Path:
        name = OUTPUT_FOLDER / f"{self.default_name}{self.suffix}" if self.output is None else self.output
        return check_output(name, self.suffix, self.source)

    def run(self, host: Host) -> Done:
        self.destination()
        made = self.make(host)
        path = self.destination()  # a long job gives a file time to appear
        write_whole(path, made.data)
        return Done(path, made.summary)
