"""A theme's folder, outside which nothing is read."""

import os
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.source import bundled_folder
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import reason_for
from kameleo_cards.support.file_types import YAML_SUFFIXES
from kameleo_cards.support.text import closest, did_you_mean, quoted, suggestion, visible
from kameleo_cards.theming.refusal import NoSuchFile, Refusal

THEME_FILE = "theme.yaml"
MEGABYTE = 1024 * 1024

_PICTURE_SUFFIXES = (".svg", ".svgz", ".png", ".jpg", ".jpeg", ".webp", ".gif")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")


def bundled_themes() -> dict[str, Path]:
    return {
        path.parent.name: path.parent for path in sorted(bundled_folder("themes").glob(f"*/{THEME_FILE}"))
    }


def locate_theme(name: str, beside: Path = Path()) -> Path:
    """A folder of that name comes before a bundled theme. Its theme.yaml may be named instead."""
    path = beside / name.replace("\\", "/") if "\0" not in name else beside / "?"
    path = Path(os.path.normpath(path))  # the catalogue's own folder may be yet to be made
    if path.name.lower() == THEME_FILE:
        path = path.parent
    return path if os.path.lexists(path / THEME_FILE) else bundled_themes().get(name.strip().lower(), path)


def suggested_theme(missing: Path) -> str:
    """' (did you mean ...?)' if a theme beside the missing one, or a bundled one, has about that name."""
    names = list(bundled_themes())
    with suppress(OSError, ValueError):
        names += sorted(file.parent.name for file in missing.parent.glob(f"*/{THEME_FILE}"))
    by_lower_case = {name.lower(): name for name in names}
    meant = closest(missing.name, by_lower_case)
    return did_you_mean(meant and visible(by_lower_case[meant]))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._real = Path(os.path.realpath(path))
        self.touched: list[Path] = []
        """Every file that was asked for, whether it is there or not."""

    def read(self, name: str, most_bytes: int) -> bytes:
        name = name.strip().replace("\\", "/")
        real = Path(os.path.realpath(self._real / name.replace("\0", "?")))
        if not real.is_relative_to(self._real) or name[1:2] == ":":
            raise Refusal(Code.OUTSIDE_THEME, f"{quoted(name)} is outside the theme's folder: copy it there")
        self.touched.append(self.path / name)
        try:
            if not real.is_file():  # a pipe would never end
                meant = suggestion(name, self._files_like(name))
                raise NoSuchFile(Code.UNREADABLE, f"there is no file {quoted(name)}{meant}: check its name")
            if real.stat().st_size > most_bytes:
                message = f"{quoted(name)} is over {most_bytes / MEGABYTE:g} MB: use a smaller file"
                raise Refusal(Code.TOO_LARGE, message)
            return real.read_bytes()
        except OSError as error:
            message = f"{quoted(name)} cannot be read ({reason_for(error)}): check its rights"
            raise Refusal(Code.UNREADABLE, message) from None

    def _files_like(self, name: str) -> list[str]:
        """The files of the same sort, so that no font is suggested for a picture."""
        names = [path.name for path in self._real.iterdir()] if self._real.is_dir() else []
        for suffixes in (YAML_SUFFIXES, _PICTURE_SUFFIXES, _FONT_SUFFIXES):
            if name.lower().endswith(suffixes):
                return [other for other in names if other.lower().endswith(suffixes)]
        return names
