"""The folder that the studio started in, where it reads and writes only catalogues and themes."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.editing import edited
from kameleo_cards.catalogue.forms import DeckForm, draft_of, form_of
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Unreadable
from kameleo_cards.catalogue.readers import is_yaml
from kameleo_cards.catalogue.report import Report
from kameleo_cards.catalogue.source import MOST_BYTES, bundled_decks, read_bytes
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.catalogue.writer import WRITTEN_SUFFIXES
from kameleo_cards.catalogue.yaml_reader.reader import YamlFile
from kameleo_cards.catalogue.yaml_text import deck_text, text_for_checking
from kameleo_cards.jobs.options.theme import find_theme, theme_from
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError, named
from kameleo_cards.support.file_types import suffix_of
from kameleo_cards.support.files import refuse_existing, write_whole
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import THEME_FILE, bundled_themes, locate_theme

_YAML = (".yaml", ".yml")
_SUFFIXES = (*_YAML, ".csv", ".tsv", ".xlsx", ".xls", ".ods")
_DEEPEST, _MOST_FOLDERS = 3, 500
_UNSAVED = "deck.yaml"
_MOST_BYTES_REMEMBERED = 20 * MOST_BYTES
_FORGOTTEN = "the file changed while the studio was stopped, so only the cards can be kept"


class Opened(NamedTuple):
    form: DeckForm
    version: str
    data: bytes
    in_place: bool
    """Bundled decks and the author's spreadsheets are saved as a copy."""
    suffixes: Sequence[str]
    """Those that a copy may have, the nearest to its own first."""


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self._opened: dict[str, Opened] = {}
        """By version, so that a copy can be made of a text that is no longer on disk."""
        self._written: set[tuple[Path, str]] = set()

    def contents(self) -> tuple[list[str], list[str]]:
        """The catalogues and the themes."""
        decks, themes = list(bundled_decks()), list(bundled_themes())
        for path in filter(self._holds, self._files()):
            if path.name == THEME_FILE:
                if path.parent not in bundled_themes().values():
                    themes.append(self._name(path.parent))
            elif _may_be_a_deck(path) and path not in bundled_decks().values():
                decks.append(self._name(path))
        return decks, list(dict.fromkeys(themes))

    def path_of(self, name: str | None) -> Path:
        if name in bundled_decks():
            return bundled_decks()[name]
        path = self.root / (name or _UNSAVED).replace("\0", "?")
        real = Path(os.path.realpath(path))
        if (
            not self._holds(path)
            or {path.suffix.lower(), real.suffix.lower()} - set(_SUFFIXES)
            or real.name == THEME_FILE
        ):
            raise KameleoError(
                f"{quoted(name or '')} is not a catalogue in the folder where the studio started"
            )
        return path

    def theme_folder(self, name: str, beside: Path | None = None) -> Path:
        folder = locate_theme(name, beside or self.root)
        if folder not in bundled_themes().values() and not self._holds(folder):
            raise KameleoError(
                f"{named('theme')}: {quoted(name)} is outside the folder where the studio started"
            )
        return folder

    def find_theme(self, stated: Entry | None, catalogue: Path, log: Log) -> ThemeForChecks:
        try:
            if stated:
                self.theme_folder(stated.text.strip(), catalogue.parent)
        except KameleoError:
            log.error(Code.OUTSIDE_THEME, TOP, "its theme is outside the folder where the studio started")
            return ThemeForChecks()
        return find_theme(stated, catalogue, log)

    def open(self, name: str) -> Opened:
        path = self.path_of(name)
        try:
            if path.exists() and not path.is_file():
                raise KameleoError(f"{name} is not a file")
            draft = draft_of(path, data := read_bytes(path)[:MOST_BYTES])
        except Unreadable as fault:
            line = f", line {fault.place.line}" if fault.place else ""
            raise KameleoError(f"{name}{line}: {fault}") from None
        if not draft.cards:
            raise KameleoError(f"{name} is not a catalogue: it has no list of cards")
        form, version = form_of(draft, self.find_theme(draft.theme, path, Log(""))), _version_of(data)
        if is_yaml(path, data):
            is_bundled = Path(os.path.realpath(path)) in map(Path.resolve, bundled_decks().values())
            opened = Opened(form, version, data, suffix_of(path) == ".yaml" and not is_bundled, [".yaml"])
        else:
            nearest = suffix_of(path) if suffix_of(path) in WRITTEN_SUFFIXES[1:] else ".xlsx"
            suffixes = list(dict.fromkeys([nearest, *WRITTEN_SUFFIXES]))
            opened = Opened(form, version, data, (path, version) in self._written, suffixes)
        self._remember(opened)
        return opened

    def _remember(self, opened: Opened) -> None:
        self._opened.pop(opened.version, None)
        self._opened[opened.version] = opened
        while sum(len(known.data) for known in self._opened.values()) > _MOST_BYTES_REMEMBERED:
            del self._opened[next(iter(self._opened))]

    def report(self, name: str | None, form: DeckForm) -> Report:
        """Of a deck as it stands in the page, whether saved or not."""
        return check(
            self.path_of(name), data=text_for_checking(form), reader=YamlFile, find_theme=self.find_theme
        )

    def save(
        self,
        name: str | None,
        version: str,
        form: DeckForm,
        origins: Sequence[int | None],
        target: str,
        accepted: Sequence[str],
    ) -> Sequence[str]:
        """To its own file if that has not changed, or else to a new one.

        If something cannot be kept, and that is not `accepted`, it is returned and nothing is written.
        """
        source, path = self.path_of(name), self.path_of(target)
        if not form.cards:
            raise KameleoError("a deck needs a card: add one first")
        on_disk = self._unchanged(name, version)
        old = on_disk or self._opened.get(version)
        if target != name:
            refuse_existing(path, "choose another name")
        elif not on_disk:
            raise KameleoError(
                f"{name} has changed on disk since it was opened: save a copy, or open it again"
            )
        elif not on_disk.in_place:
            raise KameleoError(f"{name} is not changed by the studio: save a copy")
        suffixes = old.suffixes if old else [".yaml"]
        if suffix_of(path) not in suffixes:
            raise KameleoError(f"this deck cannot become {path.suffix}: end its name in {listed(suffixes)}")
        if form.theme and path.parent != source.parent:
            form = form._replace(theme=theme_from(path, self.theme_folder(form.theme, source.parent)))
        if old:
            data, losses = edited(source, old.data, old.form, form, origins, suffix_of(path))
        else:
            data, losses = deck_text(form).encode(), (_FORGOTTEN,) if name else ()
        if not set(losses) <= set(accepted):
            return losses
        write_whole(path, data)
        self._written.add((path, _version_of(data)))
        return ()

    def _unchanged(self, name: str | None, version: str) -> Opened | None:
        with suppress(KameleoError):
            if name and (opened := self.open(name)).version == version:
                return opened
        return None

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self.root)

    def _name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _files(self) -> Iterator[Path]:
        for folder, inner, names in islice(os.walk(self.root), _MOST_FOLDERS):
            is_deep = len(Path(folder).relative_to(self.root).parts) >= _DEEPEST
            inner[:] = [] if is_deep else sorted(name for name in inner if not name.startswith("."))
            yield from (
                Path(folder, name) for name in sorted(names) if name.isprintable() and name[0] not in ".~"
            )


def _version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _may_be_a_deck(path: Path) -> bool:
    if path.suffix.lower() not in _YAML:
        return path.suffix.lower() in _SUFFIXES
    with suppress(Unreadable):
        return path.is_file() and bool(
            re.search(rb"(?i)\bcards\W*:[\s\S]*\bgrid\W*:", read_bytes(path)[:20_000].replace(b"\0", b""))
        )
    return False
