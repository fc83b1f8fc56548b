"""Phrases that a user wrote, and finding the one to blame when a text does not fit."""

from collections.abc import Sequence
from typing import Self

from kameleo_cards.catalogue.problems import Place, Problem
from kameleo_cards.lettering.fonts import SMALLEST_SIZE, FontStack
from kameleo_cards.lettering.setting import TextMisfit
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import FitError
from kameleo_cards.support.text import visible, with_plain_spaces
from kameleo_cards.wording.gender import PLAIN_KEYS
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, SLOT, Words, words_in


class OwnPhrase(str):
    """A phrase from a theme or a language file. It is text like any other, but knows where it was typed."""

    file: str
    place: Place

    def __new__(cls, text: str, file: str, place: Place) -> Self:
        phrase = super().__new__(cls, text)
        phrase.file, phrase.place = file, place
        return phrase

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, Place]]:
        return type(self), (str(self), self.file, self.place)


class PhraseMisfit(FitError):
    """A text does not fit because of a user's phrase."""

    def __init__(self, key: str, phrase: OwnPhrase, misfit: TextMisfit) -> None:
        line, column = phrase.place
        too_long = f"the phrase {key} is too long"
        super().__init__(f"{visible(phrase.file)}:{line}:{column}: {too_long}: {misfit.wording}")
        self.key = key
        message = f"{too_long}: {misfit.fault}, so the game cannot be printed: shorten it"
        self.warning = Problem("warning", Code.TITLE_TOO_LONG.value, message, phrase.file, line, column, None)


def in_english(key: str) -> str:
    """The pages are laid out for these."""
    return words_in(DEFAULT_LANGUAGE).phrases[PLAIN_KEYS.get(key, key)]


def longer_than_english(words: Words, font: FontStack) -> dict[str, OwnPhrase]:
    """The user's phrases that take more room than the English ones, starting with the one that adds most."""
    own = {key: phrase for key, phrase in words.phrases.items() if isinstance(phrase, OwnPhrase)}
    added = {key: _added_width(phrase, in_english(key), font) for key, phrase in own.items()}
    return {key: own[key] for key in sorted(own, key=added.__getitem__, reverse=True) if added[key] > 0}


def _added_width(phrase: str, english: str, font: FontStack) -> float:
    """In all, or in its longest word, which cannot be broken."""

    def width(text: str) -> float:
        return font.width_of(text, SMALLEST_SIZE)

    def longest_word(text: str) -> float:
        return max(map(width, text.split(" ")))

    return max(width(phrase) - width(english), longest_word(phrase) - longest_word(english))


def blamed(misfit: TextMisfit, texts: Sequence[str], words: Words, font: FontStack) -> FitError:
    """The error that names the phrase which adds most to these texts, or `misfit` if no phrase adds any."""
    for key, phrase in longer_than_english(words, font).items():
        if any(_is_part_of(text, phrase) for text in texts):
            return PhraseMisfit(key, phrase, misfit)
    return misfit


def _is_part_of(text: str, phrase: str) -> bool:
    """Whether the text has the phrase's own words in their order, whatever fills its placeholders."""
    between_slots = SLOT.split(with_plain_spaces(phrase).replace("~", " ").casefold())[::2]
    rest = with_plain_spaces(text).casefold()
    for part in filter(None, between_slots):
        _, found, rest = rest.partition(part)
        if not found:
            return False
    return any(char.isalpha() for part in between_slots for char in part)
