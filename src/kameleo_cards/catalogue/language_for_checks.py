"""What the checks need to know of a deck's language."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.drafts import DeckDraft
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import OptionError
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, language_code


class LanguageForChecks(NamedTuple):
    code: str = DEFAULT_LANGUAGE
    file: Path | None = None
    """None for a bundled language."""
    problems: tuple[Problem, ...] = ()
    """Those of other files than the catalogue."""


LanguageFinder = Callable[[DeckDraft, Path, Path | None, Log], LanguageForChecks]
"""Finds the language, given the catalogue, its own path and the folder of the theme that it is checked in."""


def bundled_language(draft: DeckDraft, catalogue: Path, theme: Path | None, log: Log) -> LanguageForChecks:
    if draft.language:
        try:
            return LanguageForChecks(language_code(draft.language.text))
        except OptionError as error:
            log.error(Code.UNKNOWN_LANGUAGE, draft.language.place, str(error))
    return LanguageForChecks()
