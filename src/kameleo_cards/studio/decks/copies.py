"""The name of a copy, which goes beside its original."""

import os
import re
from itertools import count
from pathlib import Path, PurePosixPath

from kameleo_cards.studio.decks.state import BaseText
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.file_types import CATALOGUE_SUFFIXES, suffix_of
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import THEME_FILE

_MOST_NAME_BYTES = 200
_LONGEST_OFFERED_STEM = 40
_NOT_ON_EVERY_SYSTEM = re.compile(r'[/\\:*?"<>|]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9])\s*\..*", re.IGNORECASE)


def name_of_copy(workspace: Workspace, original: str | None, base: BaseText, typed: str) -> str:
    """What was typed, as a name in the workspace. It gets a suffix unless it ends in a catalogue's."""
    file_name = typed.strip()
    _check_characters(file_name)
    if Path(file_name).suffix.lower() not in CATALOGUE_SUFFIXES:
        file_name = file_name.removesuffix(".") + base.suffix_for(Path(original or ""))
    elif suffix_of(Path(file_name)) not in base.suffixes:
        raise KameleoError(
            f"this deck cannot become {Path(file_name).suffix}: end its name in {listed(base.suffixes)}"
        )
    if file_name.lower() == THEME_FILE or _WINDOWS_DEVICE.fullmatch(file_name):
        raise KameleoError(f"the name {quoted(file_name)} is kept for another use: choose another")
    return _beside(workspace, original, file_name)


def free_file_name(workspace: Workspace, original: str | None, base: BaseText) -> str:
    path = Path(original or "deck")
    own_stem = re.sub(r"^my-|-\d+$", "", _NOT_ON_EVERY_SYSTEM.sub("-", path.stem))
    stem, suffix = f"my-{own_stem[:_LONGEST_OFFERED_STEM]}", base.suffix_for(path)
    folder = workspace.root / _beside(workspace, original, "")
    names = (f"{stem}-{number}{suffix}" if number > 1 else f"{stem}{suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(folder / name))


def _beside(workspace: Workspace, original: str | None, file_name: str) -> str:
    if original is None or workspace.is_bundled(original):
        return file_name
    return str(PurePosixPath(original).parent / file_name)


def _check_characters(file_name: str) -> None:
    if not file_name:
        raise KameleoError("the copy needs a name: type one")
    if len(file_name.encode(errors="replace")) > _MOST_NAME_BYTES:
        raise KameleoError("this name is too long for a file: choose a shorter one")
    for character in file_name:
        if _NOT_ON_EVERY_SYSTEM.match(character) or not character.isprintable():
            raise KameleoError(f"a file's name cannot hold {quoted(character)}: use a dash or a space")
    if file_name[0] in ".~":
        raise KameleoError(f"a name that begins with {quoted(file_name[0])} hides the file: choose another")
