"""Phrases from a theme or a language file of one's own."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from kameleo_cards.art.own_phrases import OwnPhrase
from kameleo_cards.catalogue.drafts import Entry
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.printable import check_glyphs
from kameleo_cards.catalogue.problems import TOP, Unreadable
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Node, key_name
from kameleo_cards.lettering.fonts import Font, Typeface
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import counted, did_you_mean, listed, quoted, visible
from kameleo_cards.theming.credit import read_credit
from kameleo_cards.theming.first_phrases import first_to_add, printed_by_game
from kameleo_cards.theming.folder import Folder
from kameleo_cards.theming.keys import ENGLISH_FILE, LANGUAGE_CODE, MOST_YAML_BYTES, Keys, code_of
from kameleo_cards.theming.names import ANY_LANGUAGE
from kameleo_cards.theming.naming import read_gender
from kameleo_cards.theming.recognising import meant_language_file
from kameleo_cards.theming.refusal import NoSuchFile, Refusal
from kameleo_cards.theming.schema import phrase_keys
from kameleo_cards.wording.gender import ABOUT_ONE_KIND, GENDER_KEYS, GENDERS, OPTIONAL_KEYS, PLAIN_KEYS
from kameleo_cards.wording.released import released_phrases, retired_keys
from kameleo_cards.wording.words import (
    DEFAULT_LANGUAGE,
    NAMES,
    SLOT,
    Words,
    nearest_bundled,
    without_region,
    words_in,
)

_MOST_NAMED = 5
_MAKERS = ("Bruno Cathala", "Blue Orange")
_CREDIT_IS_NO_WORD = (
    "a theme cannot replace the game's credit: to credit your art, move this to 'credit:' at the top level, "
    "beside 'name:'. Only a language file can translate the game's credit"
)


def read_words(keys: Keys, node: Node | None, typeface: Typeface) -> dict[str, dict[str, str]]:
    """A theme's phrases by language. It may give one table, or one for each language, or both at once."""
    known = phrase_keys()
    pairs = node.pairs if isinstance(node, Fields) else []
    nested = [key_name(key) for key, value in pairs if isinstance(value, Fields)]
    codes = list(filter(LANGUAGE_CODE.fullmatch, nested))
    flat = _phrase_table(keys, node, "words", [*known, *codes])
    tables = {ANY_LANGUAGE: flat}
    for code in codes:
        tables[code.replace("_", "-")] = _phrase_table(keys, flat.pop(code, None), "words", known)
    return {code: _read_phrases(keys, nodes, typeface) for code, nodes in tables.items()}


def _phrase_table(keys: Keys, node: Node | None, what: str, known: Collection[str]) -> dict[str, Node]:
    """A phrase that is no longer used is passed over, so that an older file still opens."""
    passed_over = retired_keys()
    pairs = node.pairs if isinstance(node, Fields) else []
    for key in (key for key, _ in pairs):
        name = key_name(key)
        plain, _, ending = name.rpartition("_")
        if name == "credit" and name not in known:
            keys.log.error(Code.UNKNOWN_KEY, key, _CREDIT_IS_NO_WORD)
            passed_over.append(name)
        elif name not in known and plain in known and ending in GENDERS:
            message = (
                f"{plain} has no forms by gender: remove {name}. Only {listed(ABOUT_ONE_KIND, 'and')} do"
            )
            keys.log.error(Code.UNKNOWN_KEY, key, message)
            passed_over.append(name)
    return keys.table(node, what, known, passed_over)


def _read_phrases(keys: Keys, nodes: Mapping[str, Node], typeface: Typeface) -> dict[str, str]:
    phrases: dict[str, str] = {}
    for key, node in nodes.items():
        if key in GENDER_KEYS.values():
            if gender := read_gender(keys, node):
                phrases[key] = gender
        elif key == "credit":
            if entry := read_credit(keys, node, typeface):
                _check_slots(key, entry, keys.log)
                phrases[key] = OwnPhrase(_naming_the_makers(entry, keys.log), keys.file, entry.place)
        elif entry := keys.text(node, f"the phrase {key}"):
            _check_slots(key, entry, keys.log)
            check_glyphs(*entry, f"phrase {key}", typeface[Font.REGULAR], keys.log)
            phrases[key] = OwnPhrase(entry.text, keys.file, entry.place)
    return phrases


def _naming_the_makers(entry: Entry, log: Log) -> str:
    """A language file translates the game's credit. If it says something else, the English follows it."""
    text = re.sub(r"\n+", " ", entry.text)
    plain = re.sub(r"[\s~]+", " ", text).casefold()
    if lost := [maker for maker in _MAKERS if maker.casefold() not in plain]:
        message = (
            f"this is the game's credit, and it leaves out {listed(lost, 'and')}, so the English is added: "
            "translate it with those names as they are, and credit your art with 'credit:' in a theme"
        )
        log.warning(Code.MISSING_PHRASE, entry.place, message)
        return f"{text} {words_in(DEFAULT_LANGUAGE).phrases['credit']}"
    return text


def _check_slots(key: str, entry: Entry, log: Log) -> None:
    own = _own_slots(key)
    allowed = own if key in NAMES else own | set(NAMES)
    wrong = [f"{{{name}}}" for name in sorted(_slots(entry.text) - allowed)]
    wrong += re.findall(r"\{[^{}]*\}?|\}", SLOT.sub("", entry.text))
    if wrong:
        takes = listed([f"{{{name}}}" for name in sorted(own)], "and") if own else "none of its own"
        mistake = f"{quoted(wrong[0])} is no placeholder of {key}, which has {takes}"
        log.error(Code.BAD_PLACEHOLDER, entry.place, f"{mistake}: mend it, or double a real brace")
    elif not key.startswith("form_") and (lost := own - _slots(entry.text)):
        message = f"{key} leaves out {{{min(lost)}}}: add it, or it is never printed"
        log.warning(Code.BAD_PLACEHOLDER, entry.place, message)


def _own_slots(key: str) -> set[str]:
    """The placeholders of a phrase, besides the names that any phrase may use."""
    if key in NAMES:
        return set()
    if key.startswith("form_"):
        return {"name", "plural"}
    return _slots(words_in(DEFAULT_LANGUAGE).phrases[PLAIN_KEYS.get(key, key)]) - set(NAMES)


def _slots(phrase: str) -> set[str]:
    return {name.lower() for name in SLOT.findall(phrase) if name}


def read_language(path: Path, typeface: Typeface, log: Log) -> Words:
    """The file's name is its language's code.

    English stands in for whatever is missing, or the bundled language that the file is named after.
    """
    code = code_of(path)
    english, bundled = words_in(DEFAULT_LANGUAGE).phrases, words_in(nearest_bundled(code))
    phrases = {}
    try:
        real = path.resolve()
        keys = Keys(Folder(real.parent).read(real.name, MOST_YAML_BYTES), log, str(path))
        nodes = _phrase_table(keys, keys.root, "a language", [*english, *OPTIONAL_KEYS])
        phrases = _read_phrases(keys, nodes, typeface)
    except NoSuchFile as refusal:
        log.error(refusal.code, None, _why_not_found(path))
    except Refusal as refusal:
        log.error(refusal.code, None, str(refusal))
    except Unreadable as fault:
        log.error(fault.code, fault.place, str(fault))
    else:
        _tell_missing([key for key, phrase in english.items() if phrase and key not in phrases], bundled, log)
        if without_region(code) != DEFAULT_LANGUAGE:
            _tell_untranslated(phrases, nodes, log)
    return Words(code, bundled.phrases).but(phrases)


def _why_not_found(path: Path) -> str:
    meant = meant_language_file(path)
    guess = did_you_mean(visible(meant.as_posix()) if meant else None)
    cure = "give its path from where you are"
    if LANGUAGE_CODE.fullmatch(path.stem):
        cure += f", or only its code, {path.stem}, if it is in the theme's folder"
    return f"there is no file {quoted(path.name)}{guess}: {cure}"


def _tell_missing(missing: Sequence[str], bundled: Words, log: Log) -> None:
    """A file that was whole for 1.1.0 has nothing wrong with it, so it gets only a note."""
    source = "English" if bundled.language == DEFAULT_LANGUAGE else f"the bundled {bundled.language}.yaml"
    them = "it" if len(missing) == 1 else "them"
    cure = f"copy {them} from {ENGLISH_FILE}"
    if older := [key for key in missing if key in released_phrases()]:
        missing = [*older, *(key for key in missing if key not in older)]
        message = f"{source} is used for {counted(len(missing), 'missing phrase')} ({_some(missing)}): {cure}"
        are_all_named = len(missing) <= _MOST_NAMED
        if bundled.language == DEFAULT_LANGUAGE and not are_all_named and (first := first_to_add(missing)):
            message += ". Add these first, since the game prints them or they stand inside other sentences: "
            message += ", ".join(first)
        log.warning(Code.MISSING_PHRASE, TOP, message)
    elif missing:
        message = (
            f"{source} is used for {counted(len(missing), 'phrase')} newer than this file "
            f"({_some(missing)}): to word {them} yourself, {cure}"
        )
        log.add("note", Code.MISSING_PHRASE, TOP, message)


def _tell_untranslated(phrases: Mapping[str, str], nodes: Mapping[str, Node], log: Log) -> None:
    """Single words alone get no note, since many a language has Solution or Expert too."""
    english = words_in(DEFAULT_LANGUAGE).phrases
    same = [key for key, phrase in phrases.items() if phrase == english.get(key) and _words_of(phrase)]
    if not any(key.startswith("form_") or len(_words_of(phrases[key])) > 1 for key in same):
        return
    first = printed_by_game(same)
    message = f"{counted(len(same), 'phrase')} {'is' if len(same) == 1 else 'are'} still in English"
    if first:
        message += f", and the game prints {len(first)} ({_some(first)})"
    else:
        message += f" ({_some(same)}), but not in what the game prints"
    message += ": translate what follows each colon"
    log.add("note", Code.MISSING_PHRASE, nodes[(first or same)[0]], message)


def _words_of(phrase: str) -> list[str]:
    return re.findall(r"[A-Za-z]+", SLOT.sub("", phrase))


def _some(keys: Sequence[str]) -> str:
    return ", ".join(keys if len(keys) <= _MOST_NAMED else [*keys[:_MOST_NAMED], "..."])
