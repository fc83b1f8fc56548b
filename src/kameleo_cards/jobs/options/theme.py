"""The option of every job that draws or validates. Nothing of a theme is imported until one is named."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.jobs.options.request import Maybe, Request, Topic
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import bundled_themes, locate_theme

if TYPE_CHECKING:
    from kameleo_cards.theming.loaded import LoadedTheme


def load_theme(folder: Path | None) -> "LoadedTheme":
    if folder is None:
        from kameleo_cards.theming.loaded import LoadedTheme

        return LoadedTheme()
    from kameleo_cards.theming.reader import read_theme

    return read_theme(folder)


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

    def find_theme(self, stated: Entry | None, catalogue: Path, log: Log) -> ThemeForChecks:
        folder = self.theme_folder(locate_theme(stated.text.strip(), catalogue.parent) if stated else None)
        if folder is None:
            return ThemeForChecks()
        look = load_theme(folder)
        if stated and self.theme is None and [it.line for it in look.problems] == [None]:
            log.error(Code.UNREADABLE, stated.place, f"{quoted(stated.text)}: {look.problems[0].message}")
            return ThemeForChecks(folder)
        return ThemeForChecks(folder, look.theme.typeface, look.spellings, look.problems)
