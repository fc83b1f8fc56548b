"""The folder that the studio started in, where it reads and writes only catalogues, themes and languages."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from kameleo_cards.catalogue.drafts import DeckDraft, Entry
from kameleo_cards.catalogue.language_for_checks import LanguageForChecks
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Unreadable
from kameleo_cards.catalogue.source import MOST_BYTES, bundled_decks, read_bytes
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.jobs.options.language import find_language, is_file_name, stated_file
from kameleo_cards.jobs.options.theme import find_theme, find_theme_and_own_names
from kameleo_cards.jobs.running.saved_printer import settings_path
from kameleo_cards.studio.stamps import stamp_of
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError, named
from kameleo_cards.support.file_types import CATALOGUE_SUFFIXES, YAML_SUFFIXES
from kameleo_cards.support.files import version_of
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.folder import THEME_FILE, bundled_themes, locate_theme

_DEEPEST, _MOST_FOLDERS, _MOST_THEME_FILES = 3, 500, 500
_LONGEST_NAME = 1000
_OPENING_BYTES = 20_000
_CARDS_THEN_GRID = re.compile(rb"(?i)\bcards\W*:[\s\S]*\bgrid\W*:")
_UNSAVED = "deck.yaml"

FileVersions = list[tuple[str, tuple[int, ...] | None]]


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self._bundled = bundled_decks()

    def contents(self) -> tuple[list[str], list[str]]:
        """The catalogues and the themes."""
        decks, themes = list(self._bundled), list(bundled_themes())
        for path in filter(self._holds, self._catalogues_and_themes()):
            if path.name == THEME_FILE:
                if path.parent not in bundled_themes().values():
                    themes.append(self._name(path.parent))
            elif _may_be_a_deck(path) and path not in self._bundled.values():
                decks.append(self._name(path))
        return decks, list(dict.fromkeys(themes))

    def stamp(self) -> str:
        """Changes when a catalogue, a file of a theme or the saved printer does. It opens no file."""
        versions: FileVersions = [("", version_of(settings_path()))]
        for path in self._catalogues_and_themes():
            versions += theme_files(path.parent) if path.name == THEME_FILE else [_versioned(path)]
        return stamp_of(versions)

    def path_of(self, name: str | None) -> Path:
        """A deck without a name is thought of as in the root, though no file there is its own."""
        if name is None:
            return self.root / _UNSAVED
        if name in self._bundled:
            return self._bundled[name]
        path = self.root / name
        if len(name) > _LONGEST_NAME or not name.isprintable() or not self._is_for_a_catalogue(path):
            raise KameleoError(f"{quoted(name)} is not a catalogue in the folder where the studio started")
        return path

    def is_bundled(self, name: str) -> bool:
        """By its short name, or by its path when the studio runs in a checkout."""
        real = Path(os.path.realpath(self.root / name))
        return name in self._bundled or real in map(Path.resolve, self._bundled.values())

    def read(self, name: str) -> bytes:
        path = self.path_of(name)
        if not os.path.lexists(path):
            raise KameleoError(f"{quoted(name)} is not in the folder any more")
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a link out of reach)
            raise KameleoError(f"{name} is not a file")
        try:
            data = read_bytes(path)
        except Unreadable as fault:
            raise KameleoError(f"{name}: {fault}") from None
        if len(data) > MOST_BYTES:
            raise KameleoError(f"{name} is larger than 10 MB: split it into several decks")
        return data

    def theme_folder(self, name: str, beside: Path | None = None) -> Path:
        folder = locate_theme(name, beside or self.root)
        if folder not in bundled_themes().values() and not self._holds(folder):
            raise KameleoError(
                f"{named('theme')}: {quoted(name)} is outside the folder where the studio started"
            )
        return folder

    def files_of_theme(self, stated: str, catalogue: Path) -> FileVersions:
        """Of the theme that a catalogue states. There are none if it cannot be used."""
        try:
            return theme_files(self.theme_folder(stated, catalogue.parent)) if stated else []
        except KameleoError:
            return []

    def find_theme(
        self, stated: Entry | None, catalogue: Path, log: Log, chosen: Path | None = None
    ) -> ThemeForChecks:
        """As the command line does, but only inside the folder. `chosen` comes from `theme_folder`."""
        try:
            if stated:
                self.theme_folder(stated.text.strip(), catalogue.parent)
        except KameleoError:
            if chosen is not None:
                return find_theme(stated, catalogue, log, str(chosen))
            message = "the deck's theme is outside the folder where the studio started: move it inside"
            log.error(Code.OUTSIDE_THEME, TOP, message)
            return ThemeForChecks()
        return find_theme_and_own_names(stated, catalogue, log, str(chosen) if chosen else None)

    def file_of_language(self, stated: str, catalogue: Path) -> FileVersions:
        """The one that a catalogue names by its path. One that a code stands for is among the theme's."""
        file = stated_file(stated, catalogue)
        return [_versioned(file)] if is_file_name(stated) and self._holds(file) else []

    def find_language(
        self, draft: DeckDraft, catalogue: Path, theme: Path | None, log: Log
    ) -> LanguageForChecks:
        """As the command line does, but only inside the folder."""
        return find_language(draft, catalogue, theme, log, may_read=self._holds)

    def _is_for_a_catalogue(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        suffixes = {path.suffix.lower(), real.suffix.lower()}
        return self._holds(path) and suffixes <= set(CATALOGUE_SUFFIXES) and real.name != THEME_FILE

    def _holds(self, path: Path) -> bool:
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.root)
        except ValueError:  # a name that no file can have
            return False

    def _name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def _catalogues_and_themes(self) -> Iterator[Path]:
        return (path for path in _files_in(self.root) if path.suffix.lower() in CATALOGUE_SUFFIXES)


def theme_files(folder: Path) -> FileVersions:
    """A value that changes when a file in a theme's folder does. The theme is not loaded."""
    if not os.path.lexists(folder / THEME_FILE):
        return []
    files = [folder / THEME_FILE, *islice(_files_in(folder), _MOST_THEME_FILES)]
    return list(map(_versioned, files))


def _versioned(path: Path) -> tuple[str, tuple[int, ...] | None]:
    return str(path), version_of(path)


def _files_in(top: Path) -> Iterator[Path]:
    for folder, inner, names in islice(os.walk(top), _MOST_FOLDERS):
        is_deep = len(Path(folder).relative_to(top).parts) >= _DEEPEST
        inner[:] = [] if is_deep else sorted(name for name in inner if name.isprintable() and name[0] != ".")
        yield from (
            Path(folder, name) for name in sorted(names) if name.isprintable() and name[0] not in ".~"
        )


def _may_be_a_deck(path: Path) -> bool:
    """A folder may hold other YAML files, so a deck is known by the keys near its start."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        return True
    with suppress(Unreadable):
        if path.is_file():
            opening = read_bytes(path)[:_OPENING_BYTES].replace(b"\0", b"")  # UTF-16 then reads as ASCII
            return bool(_CARDS_THEN_GRID.search(opening))
    return False
