"""A theme's names for the kinds alone. Its pictures are not opened, and its problems are not told."""

from pathlib import Path

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.rules.grid import Kind
from kameleo_cards.theming import schema
from kameleo_cards.theming.folder import THEME_FILE, Folder
from kameleo_cards.theming.keys import MOST_YAML_BYTES, Keys
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.theming.naming import NameReader, read_parts
from kameleo_cards.theming.refusal import Refusal


def read_spellings(folder: Path) -> dict[str, Kind]:
    try:
        keys = Keys(Folder(folder).read(THEME_FILE, MOST_YAML_BYTES), Log(""), "")
    except (Refusal, Unreadable):
        return {}
    parts = read_parts(keys, keys.table(keys.root, "a theme", schema.THEME))
    return LoadedTheme(nouns=NameReader(keys, FIRA_SANS).nouns(parts)).spellings
