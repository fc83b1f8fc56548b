"""A theme's folder, read as far as it can be. Whatever is left out, or wrong, keeps the built-in look."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PIL import ImageColor

from kameleo_cards.art.colours import BLACK, PAPER, Colour, Palette, Shades, contrast, mixed
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.theme import Theme
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import check_glyphs
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.yaml_reader.reader import check_format
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Items, Node, key_name
from kameleo_cards.lettering.fonts import FIRA_SANS, Font, FontStack, Typeface
from kameleo_cards.lettering.setting import Slot
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.files import version_of
from kameleo_cards.support.text import listed, quoted, suggestion
from kameleo_cards.theming import figures, schema
from kameleo_cards.theming.folder import THEME_FILE, Folder, bundled_themes
from kameleo_cards.theming.keys import LANGUAGE_CODE, MOST_BYTES, Keys
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.theming.names import ANY_LANGUAGE, FORMS, GENDERS, Noun
from kameleo_cards.theming.phrases import read_phrases
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in

_SLOTS = {
    "name": Slot(Font.HEAVY, width=27, lines=1, about=24),
    "credit": Slot(Font.REGULAR, width=45, lines=2, about=90),
    "noun": Slot(Font.REGULAR, width=19.5, lines=1, about=20),
}
_WEIGHTS = {Font.REGULAR: 400, Font.BOLD: 700, Font.HEAVY: 900}
_MOST_FALLBACKS = 8
_PALE = 13
"""The contrast with black of a ground that can hold text."""
_SAMPLE = "The hungry hunter walks round the grid, 12 stops."

_known: dict[Path, tuple[LoadedTheme, list[object]]] = {}


def read_theme(folder: Path) -> LoadedTheme:
    """Read again only when one of its files has changed."""
    look, versions = _known.get(folder, (None, []))
    if look is None or versions != [version_of(path) for path in look.files]:
        look = _ThemeReader(folder).look()
        _known.clear()
        _known[folder] = look, [version_of(path) for path in look.files]
    return look


@dataclass(frozen=True, slots=True)
class _FolderTheme(Theme):
    folder: Path = Path()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process reads the folder itself, instead of being sent every picture with every task."""
        return _revive, (self.folder, self.name, self.credit, self.palette)


def _revive(folder: Path, name: str, credit: str, palette: Palette) -> Theme:
    """What the parent could read may fail here, as a picture that runs out of time on a busy machine does."""
    look = read_theme(folder)
    theme = replace(look.theme, name=name, credit=credit, palette=palette)
    if errors := [problem.message for problem in look.problems if problem.severity == "error"]:
        # An error raised while a task is unpickled would end the worker, so it waits for the drawing.
        refuse = partial(_refuse_to_draw, errors[0])
        prey = dict.fromkeys(Kind, refuse)
        return replace(theme, prey=prey, line_art=prey, backdrop=refuse)
    return theme


def _refuse_to_draw(reason: str, *_: object) -> None:
    raise KameleoError(f"the theme could not be read again: {reason}")


class _ThemeReader:
    def __init__(self, path: Path) -> None:
        self._folder, self._log = Folder(path), Log(str(path / THEME_FILE))

    def look(self) -> LoadedTheme:
        look = LoadedTheme()
        try:
            self._keys = Keys(self._folder.read(THEME_FILE, MOST_BYTES), self._log)
            check_format(self._keys.root, schema.FORMAT, "theme", self._log)
            look = self._look(self._keys.table(self._keys.root, "a theme", schema.THEME))
        except Refusal as refusal:
            themes, is_absent = bundled_themes(), str(refusal).startswith("there is no")
            absent = f"there is no such theme{suggestion(self._folder.path.name, themes)}: "
            absent += f"name a folder with a {THEME_FILE} in it, or a bundled theme ({listed(themes)})"
            self._log.error(refusal.code, None, absent if is_absent else str(refusal))
        except Unreadable as fault:
            self._log.error(fault.code, fault.place, str(fault))
        files = tuple(dict.fromkeys(self._folder.touched))
        return replace(look, folder=self._folder.path, problems=self._log.problems(), files=files)

    def _look(self, top: dict[str, Node]) -> LoadedTheme:
        keys = self._keys
        self._typeface = self._read_typeface(keys.table(top.get("fonts"), "fonts", schema.FONTS))
        kinds = keys.table(top.get("kinds"), "kinds", [str(kind) for kind in Kind])
        parts = {name: keys.table(node, f"the kind {name}", schema.KIND) for name, node in kinds.items()}
        parts["hunter"] = keys.table(top.get("hunter"), "the hunter", schema.HUNTER)
        parts["prey"] = keys.table(top.get("prey"), "the prey", schema.PREY)
        nouns = {name: noun for name, part in parts.items() if (noun := self._noun(part))}
        self._check_names(nouns, parts)
        theme = _FolderTheme(
            name=JUNGLE.name,
            typeface=self._typeface,
            palette=self._palette(top, parts),
            renamed=frozenset(nouns),
            folder=self._folder.path,
            **self._pictures(top, parts),
        )
        texts = {
            it: self._by_language(top.get(it), it, partial(self._printed, what=it))
            for it in ("name", "credit")
        }
        return LoadedTheme(theme, None, nouns, self._phrases(top.get("words")), texts)

    def _read_typeface(self, fonts: dict[str, Node]) -> Typeface:
        if not fonts:
            return FIRA_SANS
        from kameleo_cards.theming.fonts import MOST_BYTES, ThemeFont  # slow to import

        failed: set[Entry] = set()
        warned: set[Entry] = set()
        files: dict[str, bytes] = {}

        def font(entry: Entry | None, weight: int) -> ThemeFont | None:
            if entry is None or entry in failed:
                return None
            numbered, prefix = re.fullmatch(r"(.+)#([0-9]{1,3})", entry.text), ""
            name, index = (numbered[1], int(numbered[2])) if numbered else (entry.text, 0)
            try:
                files[name] = files.get(name) or self._folder.read(name, MOST_BYTES)
                prefix = f"{quoted(name)} "
                found = ThemeFont(files[name], name, index, weight)
            except Refusal as refusal:
                self._log.error(refusal.code, entry.place, f"{prefix}{refusal}")
                failed.add(entry)
                return None
            if found.licence_warning and entry not in warned:
                self._log.warning(Code.FONT_LICENCE, entry.place, f"{prefix}{found.licence_warning}")
                warned.add(entry)
            return found

        regular, bold, heavy = (
            self._keys.text(fonts.get(it), "a font") for it in ("regular", "bold", "heavy")
        )
        listed_fallbacks = (
            fallback.items if isinstance(fallback := fonts.get("fallback"), Items) else [fallback]
        )
        if fallback and len(listed_fallbacks) > _MOST_FALLBACKS:
            self._log.error(
                Code.TOO_LARGE, fallback, f"there are over {_MOST_FALLBACKS} fallbacks: remove some"
            )
        entries = [self._keys.text(node, "a font") for node in listed_fallbacks[:_MOST_FALLBACKS]]
        fallbacks = [(entry, it) for entry in entries if (it := font(entry, _WEIGHTS[Font.REGULAR]))]
        plain = font(regular, _WEIGHTS[Font.REGULAR])
        bold = bold or (regular if plain and plain.is_variable else None)
        typeface = {}
        for role, entry in zip(Font, (regular, bold, heavy or bold), strict=True):
            fira, own = FIRA_SANS[role], plain if role is Font.REGULAR else font(entry, _WEIGHTS[role])
            others = [
                (font(it, _WEIGHTS[role]) or file) if file.is_variable else file for it, file in fallbacks
            ]
            stack = FontStack((own, *others, *fira.files) if own else (*fira.files, *others))
            typeface[role] = stack._replace(
                shrink=min(1, round(fira.width_of(_SAMPLE, 10) / max(1, stack.width_of(_SAMPLE, 10)), 2))
            )
        return typeface

    def _palette(self, top: dict[str, Node], parts: dict[str, dict[str, Node]]) -> Palette:
        def shades(node: Node | None, usual: Shades) -> Shades:
            return Shades.from_one(colour) if (colour := self._colour(node)) else usual

        usual, levels = JUNGLE.palette, self._keys.table(top.get("levels"), "levels", list(Level))
        ground = self._colour(top.get("ground")) or usual.ground.full
        return replace(
            usual,
            kinds={it: shades(parts.get(str(it), {}).get("colour"), usual.kinds[it]) for it in Kind},
            levels={it: shades(levels.get(it), usual.levels[it]) for it in Level},
            brand=shades(top.get("colour"), usual.brand),
            ground=Colour(ground, None),
            paper=Colour(ground if contrast(ground, BLACK) >= _PALE else mixed(ground, PAPER, 0.92), None),
        )

    def _colour(self, node: Node | None) -> str | None:
        if not (entry := self._keys.text(node, "the colour")):
            return None
        try:
            parts = ImageColor.getrgb(
                f"#{entry.text}" if re.fullmatch("[0-9a-fA-F]{6}", entry.text) else entry.text
            )
            if parts[3:] in ((), (255,)):
                return bytes(parts[:3]).hex()
        except ValueError:
            pass
        self._log.error(
            Code.BAD_COLOUR,
            entry.place,
            f'{quoted(entry.text)} is not a solid colour: write one such as "#d9480f"',
        )
        return None

    def _pictures(self, top: dict[str, Node], parts: dict[str, dict[str, Node]]) -> dict[str, Any]:
        reader = figures.Figures(self._folder, self._log)
        prey, line_art, compared = dict(JUNGLE.prey), dict(JUNGLE.line_art), {}

        def pair(part: str, keys: tuple[str, str], role: figures.Role) -> tuple[Entry | None, Any, Any]:
            entries = [self._keys.text(parts.get(part, {}).get(key), "a picture") for key in keys]
            return entries[0], reader.picture(entries[0], role), reader.picture(entries[1], role)

        for kind in Kind:
            entry, picture, lines = pair(str(kind), ("picture", "line_art"), figures.PREY)
            if figure := reader.shown(picture, lines, figures.PREY):
                prey[kind] = line_art[kind] = figure.draw
            if entry and picture:
                compared[kind] = entry, picture
        reader.compare(compared)
        side = pair("hunter", ("picture", "line_art"), figures.HUNTER)[1:]
        above = pair("hunter", ("piece", "piece_line_art"), figures.PIECE)[1:]
        backdrop: Any = JUNGLE.backdrop
        if entry := self._keys.text(top.get("backdrop"), "the backdrop"):
            backdrop = figures.Backdrop(
                None if entry.text.lower() == "none" else reader.picture(entry, figures.BACKDROP)
            )
        return {
            "prey": prey,
            "line_art": line_art,
            "hunter": reader.shown(*(side if any(side) else above), figures.HUNTER) or JUNGLE.hunter,
            "piece": reader.shown(*(above if any(above) else side), figures.PIECE) or JUNGLE.piece,
            "backdrop": backdrop,
        }

    def _noun(self, part: dict[str, Node]) -> Noun | None:
        tables: dict[str, dict[str, str]] = {}
        for form in (form for form in FORMS if form in part):
            for language, node in self._by_language(part[form], form, lambda node: node).items():
                nodes = (
                    self._keys.table(node, "a name", FORMS)
                    if form == "name" and isinstance(node, Fields)
                    else {form: node}
                )
                forms = {key: text for key, it in nodes.items() if (text := self._form(key, it))}
                tables.setdefault(language, {}).update(forms)
        if any("name" in forms for forms in tables.values()):
            return Noun(tables)
        if any(tables.values()) and "name" not in part:
            self._log.error(
                Code.MISSING_KEY,
                next(part[it] for it in FORMS if it in part),
                "this goes with a name: add one",
            )
        return None

    def _form(self, form: str, node: Node) -> str | None:
        if form != "gender":
            return self._printed(node, "noun" if form in ("name", "plural") else "credit")
        if (entry := self._keys.text(node, "the gender")) and entry.text[0].lower() not in GENDERS:
            self._log.error(
                Code.WRONG_TYPE, node, f"{quoted(entry.text)} is not a gender: use {listed(GENDERS)}"
            )
            return None
        return entry.text[0].lower() if entry else None

    def _check_names(self, nouns: dict[str, Noun], parts: dict[str, dict[str, Node]]) -> None:
        taken: dict[str, Kind] = {}
        for kind in (kind for kind in Kind if str(kind) in nouns):
            if shared := sorted(
                it for it in nouns[str(kind)].spellings if taken.setdefault(it.lower(), kind) is not kind
            ):
                self._log.error(
                    Code.REPEATED_KEY,
                    parts[str(kind)]["name"],
                    f"two kinds are called {quoted(shared[0])}: rename one",
                )

    def _printed(self, node: Node | None, what: str) -> str | None:
        if not (entry := self._keys.text(node, f"the {what.replace('noun', 'name')}")):
            return None
        slot = _SLOTS[what]
        check_glyphs(*entry, "name", self._typeface[slot.font], self._log)
        if not slot.holds(entry.text, self._typeface):
            message = f"{quoted(entry.text)} is too long to print: shorten it to about {slot.about} letters"
            self._log.error(Code.TITLE_TOO_LONG, entry.place, message)
        return entry.text

    def _by_language(self, node: Node | None, what: str, read: Callable[[Any], Any]) -> dict[str, Any]:
        nodes = self._keys.table(node, f"the {what}") if isinstance(node, Fields) else {ANY_LANGUAGE: node}
        return {code.replace("_", "-"): value for code, it in nodes.items() if (value := read(it))}

    def _phrases(self, node: Node | None) -> dict[str, dict[str, str]]:
        """One table, or one for each language, or both at once."""
        known = [key for key in words_in(DEFAULT_LANGUAGE).phrases if key != "credit"]
        pairs = node.pairs if isinstance(node, Fields) else []
        codes = [
            key_name(key)
            for key, it in pairs
            if isinstance(it, Fields) and LANGUAGE_CODE.fullmatch(key_name(key))
        ]
        flat = self._keys.table(node, "words", [*known, *codes])
        tables = {
            code.replace("_", "-"): self._keys.table(flat.pop(code, None), "words", known) for code in codes
        }
        return {
            code: read_phrases(self._keys, it, self._typeface)
            for code, it in {ANY_LANGUAGE: flat, **tables}.items()
        }
