"""Telling a theme or a language file by its keys, for when it was named in another file's place."""

import os
import re
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Problem, Unreadable
from kameleo_cards.catalogue.yaml_reader.tree import Fields, key_name
from kameleo_cards.support.codes import Code
from kameleo_cards.support.file_types import YAML_SUFFIXES
from kameleo_cards.support.text import closest
from kameleo_cards.theming import schema
from kameleo_cards.theming.folder import THEME_FILE, Folder, locate_theme
from kameleo_cards.theming.keys import MOST_YAML_BYTES, Keys
from kameleo_cards.theming.refusal import Refusal


def is_language_file(path: Path) -> bool:
    """Whether it is YAML whose keys are mostly those of phrases."""
    keys, phrases = _top_keys(path), {*schema.phrase_keys(), "credit"}
    is_something_else = path.name == THEME_FILE or {"cards", "grid"} & keys
    return not is_something_else and 2 * len(keys & phrases) > len(keys)


def meant_language_file(missing: Path) -> Path | None:
    """A language file with about that name, beside the missing one or in a theme's folder there."""
    with suppress(OSError, ValueError):
        themes = sorted(file.parent for file in missing.parent.glob(f"*/{THEME_FILE}"))
        files = [file for folder in (missing.parent, *themes) for file in sorted(folder.iterdir())]
        by_name: dict[str, Path] = {}
        for file in files:
            is_close = file.suffix.lower() in YAML_SUFFIXES and closest(missing.stem, [file.stem.lower()])
            if is_close and is_language_file(file):
                by_name.setdefault(file.stem.lower(), file)
        if name := closest(missing.stem, by_name):
            return by_name[name]
    return None


def mistaken_for_catalogue(path: Path) -> Problem | None:
    """If the path is a theme or a language file, the error that gives the command to check it."""
    theme = locate_theme(str(path))
    if os.path.lexists(theme / THEME_FILE) and not _is_other_file(path):
        name = path.parent if path.name.lower() == THEME_FILE else path
        what, options = "a theme", f"--theme {as_typed_path(name)}"
    elif is_language_file(path):
        what, options = "a language file", f"--language {as_typed_path(path)}"
        if os.path.lexists(path.with_name(THEME_FILE)):
            options = f"--theme {as_typed_path(path.parent)} {options}"
    else:
        return None
    log = Log(str(path))
    code = Code.NO_CARDS if os.path.isfile(path) else Code.UNREADABLE  # noqa: PTH113
    command = f"kameleo-cards validate {options}"
    log.error(code, None, f"this is {what}, not a catalogue: check it with '{command}'")
    return log.problems()[0]


def _is_other_file(path: Path) -> bool:
    """Such as a catalogue that is named theme.yaml, or after a bundled theme."""
    is_file = os.path.isfile(path)  # noqa: PTH113
    return is_file and (path.name.lower() != THEME_FILE or "cards" in _top_keys(path))


def _top_keys(path: Path) -> set[str]:
    real = Path(os.path.realpath(str(path).replace("\0", "?")))
    try:
        root = Keys(Folder(real.parent).read(real.name, MOST_YAML_BYTES), Log(""), "").root
    except (Refusal, Unreadable):
        return set()
    return {key_name(key) for key, _ in root.pairs} if isinstance(root, Fields) else set()


def as_typed_path(path: Path) -> str:
    """For a command line, in quotes if any shell needs them."""
    text = path.as_posix()
    return text if re.fullmatch(r"[\w./:-]+", text) else f'"{text}"'
