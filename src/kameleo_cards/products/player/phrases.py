"""A language as the page needs it: templates, and names that are already inflected."""

from collections.abc import Iterable
from itertools import product

from kameleo_cards.art.style import Style
from kameleo_cards.products.player.ideas import idea_data
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.rules.grid import LONGEST_LINE, TOKENS_PER_KIND, Kind
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.words import NAMES, SLOT, Words, languages, sentence, words_in

_PAGE_PREFIXES = ("player_", "level_", "chapter_", "legend_", "stop_")
_HINT_PREFIXES = ("ask_", "hint_", "reason_", "start_fails", "starts_fail_", "trap_fails")
_OTHER_KEYS = ("and", "or", "clue_start", "hints_then", "short_several_win", "short_so_eat")


def language_data(style: Style, chapters: Iterable[int]) -> Json:
    """A `Language` of page/types.d.ts, with the ideas of these chapters."""
    words = style.words
    keys = [key for key in words.phrases if key.startswith(_PAGE_PREFIXES + _HINT_PREFIXES)]
    return {
        "code": words.language,
        "name": _own_name(words),
        "phrases": {key: _template(key, words) for key in (*keys, *_OTHER_KEYS)},
        "names": {key: name for kind in Kind for key, name in _names_of(kind, words).items()},
        "ideas": {str(int(number)): idea_data(Chapter(number), words) for number in sorted(set(chapters))},
        "credit": style.credit,
    }


def _own_name(words: Words) -> str:
    """The language's name for itself. If a user's file only inherits another's, its code is shown."""
    key = "player_own_language_name"
    others = [words_in(code)(key) for code in languages() if code != words.language]
    return words.language if words(key) in others else words(key)


def _template(key: str, words: Words) -> str:
    """The phrase with the theme's names in it, and its other slots left open. Any other brace is doubled."""
    phrase = words.phrases[key].replace("~", "\N{NO-BREAK SPACE}")
    parts, end = [], 0
    for slot in SLOT.finditer(phrase):
        parts.append(_as_text(phrase[end : slot.start()]))
        name, end = slot[1], slot.end()
        if name and name.lower() in NAMES:
            text = words(name.lower())
            parts.append(_as_text(sentence(text) if name[0].isupper() else text))
        else:
            parts.append(slot[0])
    return "".join([*parts, _as_text(phrase[end:])])


def _as_text(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def _names_of(kind: Kind, words: Words) -> dict[str, str]:
    """Every name that wording/naming.py can give to a bite or an insect of this kind, on any grid."""
    letter, prey, plural = kind.value, words(f"the_{kind}"), words(f"{kind}_plural")
    names = {letter: words(f"{kind}"), f"{letter}_1": prey}
    for count in range(2, TOKENS_PER_KIND + 1):
        names[f"{letter}_{count}"] = words.about(kind, "tell_several", count=count, kinds=plural)
    lines = range(1, LONGEST_LINE + 1)
    for line in lines:
        names[f"{letter}_row_{line}"] = words.about(kind, "in_row", prey=prey, row=line)
        names[f"{letter}_column_{line}"] = words.about(kind, "in_column", prey=prey, column=line)
    for row, column in product(lines, lines):
        name = words.about(kind, "in_cell", prey=prey, row=row, column=column)
        names[f"{letter}_row_{row}_column_{column}"] = name
    return names
