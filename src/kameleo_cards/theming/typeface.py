"""A theme's `fonts`, stacked with their fallbacks and with Fira Sans."""

import re

from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.yaml_reader.tree import Items, Node
from kameleo_cards.lettering.fonts import FIRA_SANS, Font, FontStack, Typeface
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.folder import Folder
from kameleo_cards.theming.fonts import MOST_FONT_BYTES, ThemeFont
from kameleo_cards.theming.keys import Keys
from kameleo_cards.theming.refusal import Refusal

_WEIGHTS = {Font.REGULAR: 400, Font.BOLD: 700, Font.HEAVY: 900}
_MOST_FALLBACKS = 8
_SAMPLE = "The hungry hunter walks round the grid, 12 stops."


def read_typeface(keys: Keys, fonts: dict[str, Node], folder: Folder) -> Typeface:
    files = _FontFiles(folder, keys.log)
    regular, bold, heavy = (keys.text(fonts.get(key), "a font") for key in ("regular", "bold", "heavy"))
    named_fallbacks = _fallbacks(keys, fonts.get("fallback"))
    fallbacks = [(entry, font) for entry in named_fallbacks if (font := files.open(entry, Font.REGULAR))]
    plain = files.open(regular, Font.REGULAR)
    if not bold and plain and plain.is_variable:
        bold = regular
    typeface = {}
    for role, entry in zip(Font, (regular, bold, heavy or bold), strict=True):
        own = plain if role is Font.REGULAR else files.open(entry, role)
        others = [
            (files.open(named, role) or font) if font.is_variable else font for named, font in fallbacks
        ]
        typeface[role] = _stack(own, others, FIRA_SANS[role])
    return typeface


def _fallbacks(keys: Keys, node: Node | None) -> list[Entry | None]:
    if not isinstance(node, Items):
        return [keys.text(node, "a font")]
    if len(node.items) > _MOST_FALLBACKS:
        keys.log.error(Code.TOO_LARGE, node, f"there are over {_MOST_FALLBACKS} fallbacks: remove some")
    return [keys.text(item, "a font") for item in node.items[:_MOST_FALLBACKS]]


def _stack(own: ThemeFont | None, fallbacks: list[ThemeFont], fira: FontStack) -> FontStack:
    """Shrunk to the width of Fira Sans, for which the pages are laid out."""
    stack = FontStack((own, *fallbacks, *fira.files) if own else (*fira.files, *fallbacks))
    shrink = fira.width_of(_SAMPLE, 10) / max(1, stack.width_of(_SAMPLE, 10))
    return stack._replace(shrink=min(1, round(shrink, 2)))


class _FontFiles:
    """Reads each file once, and reports each entry once, at however many weights it is opened."""

    def __init__(self, folder: Folder, log: Log) -> None:
        self._folder = folder
        self._log = log
        self._data: dict[str, bytes] = {}
        self._failed: set[Entry] = set()
        self._warned: set[Entry] = set()

    def open(self, entry: Entry | None, role: Font) -> ThemeFont | None:
        if entry is None or entry in self._failed:
            return None
        numbered = re.fullmatch(r"(.+)#([0-9]{1,3})", entry.text)
        name, index = (numbered[1], int(numbered[2])) if numbered else (entry.text, 0)
        prefix = ""  # the folder's refusals name the file themselves
        try:
            self._data[name] = self._data.get(name) or self._folder.read(name, MOST_FONT_BYTES)
            prefix = f"{quoted(name)} "
            font = ThemeFont(self._data[name], name, index, _WEIGHTS[role])
        except Refusal as refusal:
            self._log.error(refusal.code, entry.place, f"{prefix}{refusal}")
            self._failed.add(entry)
            return None
        if font.licence_warning and entry not in self._warned:
            self._log.warning(Code.FONT_LICENCE, entry.place, f"{prefix}{font.licence_warning}")
            self._warned.add(entry)
        return font
