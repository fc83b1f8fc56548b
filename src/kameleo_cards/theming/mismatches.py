"""What a theme lacks for the language that it is printed in."""

from kameleo_cards.art.own_phrases import OwnPhrase
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Place, Problem, Severity
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import listed, quoted
from kameleo_cards.theming.keys import language_codes_in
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
    names = _names(loaded, words, [key for key, noun in loaded.nouns.items() if noun.lacks_article(words)])
    if not names:
        return ()
    key, name = next(iter(names.items()))
    printed = loaded.words(words)("every_prey" if key == "prey" else f"the_{key}")
    is_bare = printed in (name, loaded.nouns[key].plural(words.language))
    message = (
        f"the language '{words.language}' has genders, but the theme gives none for "
        f"{listed(map(quoted, names.values()), 'and')}, so {quoted(printed)} is printed"
        f"{' with no article' if is_bare else ''}: add one beside each name, as in 'gender: f'"
    )
    return _about_theme(loaded, "warning", message, _place_of(name))


def guessed_plurals(loaded: LoadedTheme, words: Words) -> tuple[Problem, ...]:
    """A note, since the guess may be right. The hunter is never counted."""
    language = words.language
    stated = loaded.phrases_in(language)
    doubtful = [
        key
        for key, noun in loaded.nouns.items()
        if key != "hunter" and f"{key}_plural" not in stated and noun.has_doubtful_plural(language)
    ]
    if not (names := _names(loaded, words, doubtful)):
        return ()
    printed = [quoted(f"2 {loaded.nouns[key].plural(language)}") for key in names]
    message = (
        f"the theme gives no plural in the language '{language}' for "
        f"{listed(map(quoted, names.values()), 'and')}, so the game prints {listed(printed, 'and')}: "
        "add 'plural:' beside each name"
    )
    return _about_theme(loaded, "note", message, _place_of(next(iter(names.values()))))


def _names(loaded: LoadedTheme, words: Words, keys: list[str]) -> dict[str, str]:
    """The printed name of each of these parts, in the order of the theme's file."""
    names = {key: loaded.nouns[key].forms(words.language)["name"] for key in keys}
    return dict(sorted(names.items(), key=lambda pair: _place_of(pair[1])))


def _place_of(name: str) -> Place:
    return name.place if isinstance(name, OwnPhrase) else TOP


def _about_theme(
    loaded: LoadedTheme, severity: Severity, message: str, place: Place = TOP
) -> tuple[Problem, ...]:
    log = Log(str(loaded.files[0]))
    log.add(severity, Code.MISSING_PHRASE, place, message)
    return (*log.notes(), *log.problems())


def _own_languages(loaded: LoadedTheme) -> list[str]:
    return language_codes_in(loaded.folder) if loaded.folder and loaded.files else []
