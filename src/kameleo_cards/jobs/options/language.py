"""Choosing a language: a bundled one, a file of one's own, or a file in a theme that a code stands for."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.drafts import DeckDraft
from kameleo_cards.catalogue.language_for_checks import LanguageForChecks
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.request import Maybe, Topic
from kameleo_cards.jobs.options.theme import load_theme, path_from
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import OptionError, blaming, named
from kameleo_cards.support.file_types import YAML_SUFFIXES
from kameleo_cards.support.files import version_of
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.folder import locate_theme
from kameleo_cards.theming.keys import LANGUAGE_CODE, NEW_LANGUAGE, language_codes_in
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, language_code, languages, words_in

if TYPE_CHECKING:
    from kameleo_cards.theming.loaded import LoadedTheme


Language = str | Path
"""A code, or a file."""


def is_file_name(text: str) -> bool:
    return Path(text.strip()).suffix.lower() in YAML_SUFFIXES


def _tidy_code(text: str) -> str:
    return text.strip().lower().replace("_", "-")


def read_chosen_language(given: object) -> Language:
    """Which languages there are to choose from is not known until the theme is."""
    text = read_path(given)
    if is_file_name(text):
        return Path(text)
    return _tidy_code(text) if LANGUAGE_CODE.fullmatch(_tidy_code(text)) else text


def read_language(given: object) -> Language:
    """A file or any code, for a language that is yet to be written."""
    language = read_chosen_language(given)
    if isinstance(language, Path) or LANGUAGE_CODE.fullmatch(language):
        return language
    return locate_language(language, [])


LANGUAGE = Maybe(
    read_chosen_language,
    "CODE|FILE",
    f"The printed words: {', '.join(languages())}, a .yaml file of your own, or its code in the theme.",
).under(Topic.LOOK)
"""It belongs to two groups, since a deck's own language is not checked when another is chosen."""


def stated_file(text: str, catalogue: Path) -> Path:
    """The file that a catalogue names. Its own folder may be yet to be made."""
    name = text.strip().replace("\\", "/").replace("\0", "?")
    return Path(os.path.normpath(catalogue.parent / name))


def files_for(text: str, theme: Path) -> list[Path]:
    """Where in a theme the file for a code may be, with its region and then without."""
    code = _tidy_code(text)
    if not LANGUAGE_CODE.fullmatch(code):
        return []
    stems = [code, code.replace("-", "_"), re.sub("-.*", lambda region: region[0].upper(), code)]
    stems += [stems[-1].replace("-", "_"), code.partition("-")[0]]
    own = [stem for stem in dict.fromkeys(stems) if stem not in languages()]
    return [theme / f"{stem}{suffix}" for stem in own for suffix in YAML_SUFFIXES]


def locate_language(text: str, themes: Sequence[Path | None]) -> Language:
    """The file that a code has in the first theme that has one, or else the bundled language."""
    for theme in filter(None, themes):
        for file in files_for(text, theme):
            is_inside = Path(os.path.realpath(file)).is_relative_to(os.path.realpath(theme))
            if is_inside and os.path.lexists(file):
                return file
    own = (code for theme in filter(None, themes) for code in language_codes_in(theme))
    try:
        return language_code(text, own)
    except OptionError as error:
        code = _tidy_code(text)
        if LANGUAGE_CODE.fullmatch(code):
            cure = f", or put {code}.yaml in the theme's folder. '{NEW_LANGUAGE} {code}' writes one"
        else:
            cure = f". With a language's code, as in '{NEW_LANGUAGE} it', you get one"
        raise OptionError(f"{error.wording}, or name a .yaml file of your own{cure} to translate") from None


def chosen_language(chosen: Language, theme: Path | None, deck: Deck | Report | None) -> Language:
    """What the option stands for. A code that no theme has a file for may be that of the deck's own."""
    if isinstance(chosen, Path):
        return chosen
    try:
        return locate_language(chosen, [theme, deck.theme if deck else None])
    except OptionError as error:
        if deck and deck.language_file and deck.language == chosen:
            return deck.language_file
        with blaming("language"):
            raise OptionError(f"{named('language')}: {error.wording}") from None


_last_read: dict[Path, tuple[object, Words, tuple[Problem, ...]]] = {}


def load_language(language: Language, loaded: "LoadedTheme") -> tuple[Words, tuple[Problem, ...]]:
    """With its notes and problems. A file is read again only when it or the theme has changed."""
    if not isinstance(language, Path):
        return words_in(language), ()
    from kameleo_cards.theming import phrases

    versions = [(path.absolute(), version_of(path)) for path in (language, *loaded.files)]
    last = _last_read.get(language)
    if last is None or last[0] != versions:
        log = Log(str(language))
        words = phrases.read_language(language, loaded.theme.typeface, log)
        last = versions, words, (*log.notes(), *log.problems())
        _last_read.clear()
        _last_read[language] = last
    return last[1], last[2]


def find_language(
    draft: DeckDraft,
    catalogue: Path,
    theme: Path | None,
    log: Log,
    *,
    is_printed: bool = True,
    may_read: Callable[[Path], bool] = lambda path: True,
) -> LanguageForChecks:
    """The language that a catalogue states, or English if that cannot be used.

    Only if it `is_printed` does the theme need names in it. `may_read` keeps the studio in its folder.
    """
    language: Language = DEFAULT_LANGUAGE
    if stated := draft.language:
        own_theme = locate_theme(draft.theme.text.strip(), catalogue.parent) if draft.theme else None
        themes = [folder for folder in (theme, own_theme) if folder and may_read(folder)]
        try:
            if is_file_name(stated.text):
                language = _existing_file(stated.text, catalogue, may_read)
            else:
                language = locate_language(stated.text, themes)
        except OptionError as error:
            log.error(Code.UNKNOWN_LANGUAGE, stated.place, str(error))
            return LanguageForChecks()
    if theme is None and isinstance(language, str):
        return LanguageForChecks(language)  # which needs none of the art
    from kameleo_cards.theming.mismatches import borrowed_names, guessed_plurals, unused_files

    loaded = load_theme(theme)
    words, problems = load_language(language, loaded)
    if any(problem.severity == "error" for problem in problems):
        return LanguageForChecks(problems=problems)
    if is_printed:
        names = borrowed_names(loaded, words)
        problems = (*problems, *names, *guessed_plurals(loaded, words))
        if isinstance(language, str) and not names:
            problems = (*problems, *unused_files(loaded, language if stated else None))
    return LanguageForChecks(words.language, language if isinstance(language, Path) else None, problems)


def overridden_language(draft: DeckDraft, catalogue: Path, theme: Path | None, log: Log) -> LanguageForChecks:
    """When another language was chosen, nothing that is wrong with the deck's own matters."""
    return find_language(draft, catalogue, theme, Log(""), is_printed=False)._replace(problems=())


def _existing_file(text: str, catalogue: Path, may_read: Callable[[Path], bool]) -> Path:
    file = stated_file(text, catalogue)
    if not may_read(file):
        raise OptionError(
            "the deck's language file is outside the folder where the studio started: move it inside"
        )
    if not os.path.lexists(file):
        raise OptionError(
            f"there is no language file {quoted(text)}: name it from where this catalogue is, "
            f"or use {listed(languages())}. '{NEW_LANGUAGE} FILE' writes one to translate"
        )
    return file


def language_from(new: Path, deck: Deck) -> str | None:
    """How a catalogue at a new place names this deck's language. English needs no naming."""
    if deck.language_file is None:
        return None if deck.language == DEFAULT_LANGUAGE else deck.language
    with suppress(OptionError):
        if locate_language(deck.language, [deck.theme]) == deck.language_file:
            return deck.language
    return path_from(new, deck.language_file)
