"""The option of every job that draws or validates. Nothing of a theme is imported until one is named."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.theme_for_checks import Costume
from kameleo_cards.jobs.options.request import Maybe, Request, Topic
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import bundled_themes, locate_theme

if TYPE_CHECKING:
    from kameleo_cards.theming.loaded import Look


def look_in(folder: Path | None) -> "Look":
    if folder is None:
        from kameleo_cards.theming.loaded import Look

        return Look()
    from kameleo_cards.theming.reader import load_look

    return load_look(folder)


def theme_from(new: Path, folder: Path) -> str:
    """How a catalogue at a new place names the theme in this folder."""
    if folder in bundled_themes().values():
        return folder.name
    try:
        return Path(os.path.relpath(folder, new.parent)).as_posix()
    except ValueError:  # on another drive
        return folder.absolute().as_posix()


class Themed(Request):
    topic = Topic.LOOK
    theme = Maybe(read_path, "NAME|FOLDER", f"Your own look: a folder, or {listed(bundled_themes())}.")

    def theme_folder(self, stated: Path | None = None) -> Path | None:
        """An option comes before what the deck says."""
        return stated if self.theme is None else locate_theme(self.theme)

    def dress(self, stated: Entry | None, catalogue: Path, log: Log) -> Costume:
        folder = self.theme_folder(locate_theme(stated.text.strip(), catalogue.parent) if stated else None)
        if folder is None:
            return Costume()
        look = look_in(folder)
        if stated and self.theme is None and [it.line for it in look.problems] == [None]:
            log.error(Code.UNREADABLE, stated.place, f"{quoted(stated.text)}: {look.problems[0].message}")
            return Costume(folder)
        return Costume(folder, look.theme.typeface, look.spellings, look.problems)
