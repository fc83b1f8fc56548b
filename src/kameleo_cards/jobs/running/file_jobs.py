"""Jobs that make a file: the place is checked first, and the file is written whole."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Maybe, Option, Request, Topic
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.support.errors import KameleoError, OutputError, blaming, together
from kameleo_cards.support.files import check_output, write_together

OUTPUT_FOLDER = Path("output")


class Made(NamedTuple):
    """A result that is not yet written."""

    data: bytes
    summary: str
    """Like a warning, it may hold `named` options for the front end to spell."""
    warnings: tuple[str, ...] = ()
    beside: Mapping[str, bytes] = {}
    """Files that go with it, by what each adds to its name."""


class Done(NamedTuple):
    """A result that is written."""

    path: Path
    summary: str
    warnings: tuple[str, ...] = ()
    beside: tuple[Path, ...] = ()


class WritingJob(Request):
    """It writes a file or a folder."""

    topic = Topic.OUTPUT
    output: Option[str | None] = Maybe(read_path, "PATH", "Where to write. By default, in output/.")

    foundations: Collection[str] = ("deck",)
    """If one of these options cannot be read, nothing can be foreseen of the others."""

    @property
    def default_name(self) -> str:
        raise NotImplementedError

    def destination(self) -> Path:
        """Where the result will go, or OutputError."""
        raise NotImplementedError

    def run(self, host: Host) -> Done:
        raise NotImplementedError

    def foreseen_errors(self, host: Host) -> list[KameleoError]:
        """What can be known to be wrong with the options without doing the job."""
        return []

    def other_errors(self, host: Host) -> list[KameleoError]:
        """The foreseen ones, to tell beside an earlier error. A catalogue's problems wait their turn."""
        try:
            return self.foreseen_errors(Host(host.cores, host.progress))
        except KameleoError:
            return []

    @contextmanager
    def checking_place(self, host: Host) -> Iterator[None]:
        """A wrong place is told together with what else is wrong."""
        try:
            with blaming("output"):
                yield
        except OutputError as error:
            raise together([error, *self.other_errors(host)]) from None


class FileJob(WritingJob):
    """It only makes bytes. Checking their place and writing them whole are done here."""

    @property
    def suffix(self) -> str:
        raise NotImplementedError

    @property
    def source(self) -> Path | None:
        """The catalogue that the job reads, if any, which no output may replace."""
        return next((group.path for group in self.groups.values() if isinstance(group, DeckOptions)), None)

    def make(self, host: Host) -> Made:
        """The result, with nothing written."""
        raise NotImplementedError

    def destination(self) -> Path:
        name = OUTPUT_FOLDER / f"{self.default_name}{self.suffix}" if self.output is None else self.output
        return check_output(name, self.suffix, self.source)

    @property
    def companions(self) -> Collection[str]:
        """Those files beside it that are known beforehand, so that their places can be checked."""
        return ()

    def places(self, beside: Collection[str] | None = None) -> list[Path]:
        path, endings = self.destination(), self.companions if beside is None else beside
        if endings and path.exists() and not path.is_file():
            raise OutputError(f"{path} is not a file, and other files must go beside it: name a file")
        others = [path.with_name(self.stem_of(path) + ending) for ending in endings]
        return [path, *(check_output(other, other.suffix, self.source) for other in others)]

    def stem_of(self, path: Path) -> str:
        """How the names of the files beside it begin."""
        return path.stem if path.suffix.lower() == self.suffix else path.name

    def run(self, host: Host) -> Done:
        with self.checking_place(host):
            self.places()
        made = self.make(host)
        with blaming("output"):
            paths = self.places(made.beside)  # again, since a long job gives a file time to appear
            write_together(dict(zip(paths, (made.data, *made.beside.values()), strict=True)))
        return Done(paths[0], made.summary, made.warnings, tuple(paths[1:]))
