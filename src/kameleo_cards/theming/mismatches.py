"""What a theme lacks for the language that it is printed in."""

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Problem, Severity
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.keys import LANGUAGE_CODE
from kameleo_cards.theming.loaded import LoadedTheme
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, languages


def borrowed_names(loaded: LoadedTheme, words: Words) -> tuple[Problem, ...]:
    """Names that the theme gives only in other languages, as when `language` is forgotten.

    A name that is not marked with a language suits them all. English stands in for much else, so
    its names get only a note.
    """
    language = words.language
    stated = loaded.phrases_in(language)
    lenders = {
        key: lender
        for key, noun in loaded.nouns.items()
        if (lender := noun.lender(language)) and ("prey_name" if key == "prey" else key) not in stated
    }
    if not lenders:
        return ()
    key = next((key for key, lender in lenders.items() if lender != DEFAULT_LANGUAGE), next(iter(lenders)))
    lender, example = lenders[key], loaded.nouns[key].forms(language)["name"]
    remedy = f"add names under '{language}:'"
    if lender != DEFAULT_LANGUAGE:
        remedy = f"write 'language: {lender}' in the catalogue or give --language {lender}"
        if lender not in languages() and lender not in _own_languages(loaded):
            remedy += f", with {lender}.yaml in the theme's folder"
        remedy += f"; or add names under '{language}:'"
    message = (
        f"the language is '{language}', in which the theme has no name for {listed(lenders, 'and')}, "
        f"so its '{lender}' names are printed, such as {quoted(example)}: {remedy}"
    )
    return _about_theme(loaded, "note" if lender == DEFAULT_LANGUAGE else "warning", message)


def unused_files(loaded: LoadedTheme, stated: str | None) -> tuple[Problem, ...]:
    """A note on a language file in the theme that a deck in a bundled language was likely meant to use."""
    own = _own_languages(loaded)
    others = [code for code in own if code not in languages()]
    if stated in own:
        message = f"the bundled {stated} is printed: to use the theme's {stated}.yaml, give its path instead"
    elif stated is None and others:
        message = (
            f"the catalogue names no language, so English is printed: to use the theme's {others[0]}.yaml, "
            f"write 'language: {others[0]}' in the catalogue"
        )
    else:
        return ()
    return _about_theme(loaded, "note", message)


def missing_genders(loaded: LoadedTheme, words: Words) -> tuple[Problem, ...]:
    names = [name for name, noun in loaded.nouns.items() if noun.lacks_article(words)]
    if not names:
        return ()
    message = (
        f"the names of {listed(names, 'and')} have no gender in {words.language}, so they get no article: "
        "add one, as in 'gender: f'"
    )
    return _about_theme(loaded, "warning", message)


def _about_theme(loaded: LoadedTheme, severity: Severity, message: str) -> tuple[Problem, ...]:
    log = Log(str(loaded.files[0]))
    log.add(severity, Code.MISSING_PHRASE, TOP, message)
    return (*log.notes(), *log.problems())


def _own_languages(loaded: LoadedTheme) -> list[str]:
    """The codes that name files in the theme's folder."""
    files = loaded.folder.glob("*.yaml") if loaded.folder and loaded.files else ()
    return sorted(file.stem for file in files if LANGUAGE_CODE.fullmatch(file.stem))
