"""A theme's folder, read as far as it can be. Whatever is left out, or wrong, keeps the built-in look."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from kameleo_cards.art.colours import PAPER, Palette
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.theme import Theme
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.yaml_reader.reader import check_format
from kameleo_cards.lettering.fonts import FIRA_SANS
from kameleo_cards.rules.grid import Kind, Side
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.files import version_of
from kameleo_cards.support.text import listed
from kameleo_cards.theming import schema
from kameleo_cards.theming.figures import FigureReader
from kameleo_cards.theming.folder import THEME_FILE, Folder, bundled_themes, suggested_theme
from kameleo_cards.theming.keys import MOST_YAML_BYTES, Keys
from kameleo_cards.theming.leftovers import note_idle_faces, note_leftovers
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.theming.naming import NameReader, read_parts
from kameleo_cards.theming.palette import read_palette
from kameleo_cards.theming.phrases import read_words
from kameleo_cards.theming.refusal import NoSuchFile, Refusal

_last_read: dict[Path, tuple[LoadedTheme, list[object]]] = {}


def read_theme(folder: Path) -> LoadedTheme:
    """Read again only when one of its files has changed."""
    loaded, versions = _last_read.get(folder, (None, []))
    if loaded is None or versions != [version_of(path) for path in loaded.files]:
        loaded = _read_folder(Folder(folder))
        _last_read.clear()
        _last_read[folder] = loaded, [version_of(path) for path in loaded.files]
    return loaded


def _read_folder(folder: Folder) -> LoadedTheme:
    file = str(folder.path / THEME_FILE)
    log = Log(file)
    loaded = LoadedTheme()
    try:
        loaded = _read_keys(Keys(folder.read(THEME_FILE, MOST_YAML_BYTES), log, file), folder)
    except NoSuchFile as refusal:
        message = (
            f"there is no such theme{suggested_theme(folder.path)}: "
            f"name a folder with a {THEME_FILE} in it, or a bundled theme ({listed(bundled_themes())})"
        )
        log.error(refusal.code, None, message)
    except Refusal as refusal:
        log.error(refusal.code, None, str(refusal))
    except Unreadable as fault:
        log.error(fault.code, fault.place, str(fault))
    files = tuple(dict.fromkeys(folder.touched))
    return replace(loaded, folder=folder.path, problems=(*log.notes(), *log.problems()), files=files)


def _read_keys(keys: Keys, folder: Folder) -> LoadedTheme:
    check_format(keys.root, schema.FORMAT, "theme", keys.log)
    misplaced = dict.fromkeys(schema.phrase_keys(), "indent it under 'words:'") | schema.MISPLACED_AT_TOP
    top = keys.table(keys.root, "a theme", schema.THEME, misplaced=misplaced)
    typeface = FIRA_SANS
    if fonts := keys.table(top.get("fonts"), "fonts", schema.FONTS):
        from kameleo_cards.theming.typeface import read_typeface  # fontTools is slow to import

        typeface = read_typeface(keys, fonts, folder)
    parts = read_parts(keys, top)
    names = NameReader(keys, typeface)
    nouns = names.nouns(parts)
    palette = read_palette(keys, top, parts)
    figures = FigureReader(keys, folder)
    prey, pale_kinds = figures.prey(parts, palette)
    backdrop = figures.backdrop(top.get("backdrop"))
    panel = backdrop.tones(palette.brand).usual if backdrop else palette.brand.pale.full
    grounds = palette.ground.full, panel, PAPER
    hunter, piece, is_piece_upright = figures.hunter_and_piece(parts["hunter"], grounds)
    faces = keys.choice(parts["hunter"].get("faces"), "faces", schema.FACES)
    if faces and piece and not is_piece_upright:
        note_idle_faces(parts["hunter"]["faces"], keys.log)
    note_leftovers(parts, folder, keys.log)
    theme = _FolderTheme(
        name=JUNGLE.name,
        typeface=typeface,
        palette=replace(palette, pale_kinds=pale_kinds),
        prey={**JUNGLE.prey, **prey},
        line_art={**JUNGLE.line_art, **prey},
        hunter=hunter or JUNGLE.hunter,
        piece=piece or JUNGLE.piece,
        is_piece_upright=is_piece_upright,
        piece_faces=Side(faces) if faces else None,
        backdrop=backdrop or JUNGLE.backdrop,
        backdrop_tones=backdrop.tones if backdrop else None,
        has_size_signs=keys.choice(top.get("signs"), "signs", schema.SIGNS) == "sizes",
        renamed=frozenset(nouns),
        folder=folder.path,
    )
    texts = {key: names.translations(top.get(key), key) for key in ("name", "credit")}
    return LoadedTheme(theme, nouns=nouns, phrases=read_words(keys, top.get("words"), typeface), texts=texts)


@dataclass(frozen=True, slots=True)
class _FolderTheme(Theme):
    folder: Path = Path()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process reads the folder itself, instead of being sent every picture with every task."""
        return _revive, (self.folder, self.name, self.credit, self.palette)


def _revive(folder: Path, name: str, credit: str, palette: Palette) -> Theme:
    """What the parent could read may fail here, as a picture that runs out of time on a busy machine does."""
    loaded = read_theme(folder)
    theme = replace(loaded.theme, name=name, credit=credit, palette=palette)
    if errors := [problem.message for problem in loaded.problems if problem.severity == "error"]:
        # An error raised while a task is unpickled would end the worker, so it waits for the drawing.
        refuse = partial(_refuse_to_draw, errors[0])
        prey = dict.fromkeys(Kind, refuse)
        return replace(theme, prey=prey, line_art=prey, backdrop=refuse)
    return theme


def _refuse_to_draw(reason: str, *_: object) -> None:
    raise KameleoError(f"the theme could not be read again: {reason}")
