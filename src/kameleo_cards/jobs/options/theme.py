"""Choosing a theme, and loading it. Nothing of a theme is imported until one is named."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.jobs.options.request import Maybe, Topic
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.rules.notation import sure_names
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import bundled_themes, locate_theme
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in

if TYPE_CHECKING:
    from kameleo_cards.theming.loaded import LoadedTheme

THEME = Maybe(read_path, "NAME|FOLDER", f"Your own look: a folder, or {listed(bundled_themes())}.").under(
    Topic.LOOK
)
"""It belongs to two groups, since a deck is both checked and drawn in its theme."""


def theme_folder(chosen: str | None, stated: Path | None) -> Path | None:
    """The option comes before what the deck says."""
    return stated if chosen is None else locate_theme(chosen)


def load_theme(folder: Path | None) -> "LoadedTheme":
    """Without a folder, the built-in one."""
    if folder is None:
        from kameleo_cards.theming.loaded import LoadedTheme

        return LoadedTheme()
    from kameleo_cards.theming.reader import read_theme

    return read_theme(folder)


def find_theme(stated: Entry | None, catalogue: Path, log: Log, chosen: str | None = None) -> ThemeForChecks:
    """The theme to check a catalogue in: the one that was `chosen`, or else the one that it states."""
    folder = theme_folder(chosen, locate_theme(stated.text.strip(), catalogue.parent) if stated else None)
    if folder is None:
        return ThemeForChecks()
    loaded = load_theme(folder)
    cannot_be_opened = len(loaded.problems) == 1 and loaded.problems[0].line is None
    if stated and chosen is None and cannot_be_opened:
        log.error(Code.UNREADABLE, stated.place, f"{quoted(stated.text)}: {loaded.problems[0].message}")
        return ThemeForChecks(folder)
    retell = retelling(loaded.words(words_in(DEFAULT_LANGUAGE)))
    return ThemeForChecks(folder, loaded.theme.typeface, loaded.spellings, loaded.problems, retell)


def find_theme_and_own_names(
    stated: Entry | None, catalogue: Path, log: Log, chosen: str | None = None
) -> ThemeForChecks:
    """As `find_theme`, but the grids may use the stated theme's names too. The chosen theme's come first."""
    theme = find_theme(stated, catalogue, log, chosen)
    if stated is None or chosen is None:
        return theme
    from kameleo_cards.theming.spellings import read_spellings

    own_names = sure_names(read_spellings(locate_theme(stated.text.strip(), catalogue.parent)))
    return replace(theme, spellings={**own_names, **theme.spellings})


def theme_from(new: Path, folder: Path) -> str:
    """How a catalogue at a new place names the theme in this folder."""
    if folder in bundled_themes().values():
        return folder.name
    return path_from(new, folder)


def path_from(new: Path, path: Path) -> str:
    """How a catalogue at a new place names this file or folder."""
    try:
        return Path(os.path.relpath(path, new.parent)).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()
