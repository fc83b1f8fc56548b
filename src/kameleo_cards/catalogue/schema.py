"""The catalogue format, defined once: the checks read their keys here, and so does the JSON Schema."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import LONGEST_LINE, Kind, Shape
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, languages

FORMAT = 1


_ANY_SCALAR: Json = {"type": ["string", "number", "boolean", "null"]}


@dataclass(frozen=True)
class Key:
    description: str
    example: str
    value: Json
    required: bool = False


@dataclass(frozen=True)
class Record:
    """A set of keys. Those that begin with `spare_prefix` are the author's own, to hang anchors on."""

    name: str
    keys: dict[str, Key]
    spare_prefix: str | None = None

    def schema(self) -> Json:
        values = {name: {"description": key.description, **key.value} for name, key in self.keys.items()}
        other_keys: Json = {f"^{_any_case(name)}$": {} for name in self.keys}
        other_keys["^<<$"] = {}
        if self.spare_prefix:
            other_keys[f"^{_any_case(self.spare_prefix)}"] = {}
        return {
            "type": "object",
            "properties": values,
            "patternProperties": other_keys,
            "additionalProperties": False,
            "allOf": [_requiring(name) for name, key in self.keys.items() if key.required],
        }


def _requiring(name: str) -> Json:
    other_spelling = {"not": {"propertyNames": {"not": {"pattern": f"^({_any_case(name)}|<<)$"}}}}
    return {"anyOf": [{"required": [name]}, other_spelling]}


def _any_case(word: str) -> str:
    return re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", word)


def _choice(words: Iterable[str], suffix: str = "") -> Json:
    """Offers the usual spellings for completion, and accepts the others."""
    words = [str(word) for word in words]
    pattern = f"^({'|'.join(map(_any_case, words))}){suffix}$"
    return {"anyOf": [{"enum": words}, {"type": ["string", "null"], "pattern": pattern}]}


def _line_or_list(item: Json) -> Json:
    return {"anyOf": [{"type": "string"}, {"type": "array", "items": item}]}


def _listed_or_matching(usual: Iterable[str | int], pattern: str) -> Json:
    """Spaces may stand around the value, and an empty one counts as left out."""
    return {
        "anyOf": [{"enum": list(usual)}, {"type": ["string", "null"], "pattern": rf"^\s*({pattern})?\s*$"}]
    }


def chapter_pattern(chapter: Chapter) -> str:
    """The ways to write it: 2, 2.0, Chapter 2, or its English name, with or without the comma."""
    name = _any_case(chapter.title).replace(",", ",?")
    return rf"({_any_case('chapter')}\s*)?({chapter.value}(\.0)?|{name})"


_CHAPTER = _listed_or_matching(map(int, Chapter), "|".join(map(chapter_pattern, Chapter)))

# Whether a code has a file in the theme is left to the checks.
_LANGUAGE = rf"[A-Za-z]{{2,3}}([-_][A-Za-z0-9]+)?|.+\.({_any_case('yaml')}|{_any_case('yml')})"

# Which words are sides and numbers depends on the language files, and is left to the checks.
_WORD = r"[^0-9\s:-]+"
_STOP = _listed_or_matching(
    map(str, Shape(LONGEST_LINE, LONGEST_LINE).stops),
    rf"[^0-9]+[0-9]+|[0-9]+\s+{_WORD}|{_WORD}[\s:-]+{_WORD}",  # as haut 3, 3 top and top three
)

SOLUTION = Record(
    "a solution",
    {
        "start": Key(
            "The stop where the chameleon starts. Columns count from the left and rows from the top. "
            "It may be left out if the card has a given_start.",
            "bottom 3",
            _STOP,
            required=True,
        ),
        "eat": Key(
            "The kind of each bite, in order.",
            "[beetle, ant, caterpillar, fly]",
            _line_or_list({"type": "string", "examples": list(map(str, Kind))}),
            required=True,
        ),
    },
)

SOLUTION_FROM_GIVEN_START = replace(
    SOLUTION, keys={**SOLUTION.keys, "start": replace(SOLUTION.keys["start"], required=False)}
)

_SOLUTION_HAS_A_START: Json = {
    "anyOf": [
        {"properties": {"solution": _requiring("start")}},
        {**_requiring("given_start"), "properties": {"given_start": {"type": "string", "pattern": r"\S"}}},
    ]
}

CARD = Record(
    "a card",
    {
        "id": Key("Printed on both sides. The card's position if left out.", "1", _ANY_SCALAR),
        "title": Key("Printed on the front.", "First bites", _ANY_SCALAR),
        "level": Key("Computed from the odds if left out.", "easy", _choice(Level)),
        "course_chapter": Key(
            "The chapter of the course, by number or English name. It is named on a card with no title.",
            "2",
            _CHAPTER,
        ),
        "grid": Key(
            "2 to 5 rows of 2 to 5 cells: A (ant), B (beetle), C (caterpillar), F (fly) or . (a gap).",
            "CFF/CAB",
            _line_or_list(_line_or_list({"type": "string"})),
            required=True,
        ),
        "given_start": Key(
            "The stop to start at, shown on the front. Any stop if left out.", "right 1", _STOP
        ),
        "solution": Key(
            "The solution to print. The one with the fewest bites if left out.",
            "{start: bottom 3, eat: B A C F}",
            {**SOLUTION_FROM_GIVEN_START.schema(), "type": ["object", "null"]},
        ),
    },
)

CATALOGUE = Record(
    "the catalogue",
    {
        "format": Key("The version of the format.", str(FORMAT), {"enum": [FORMAT, str(FORMAT), None]}),
        "title": Key("The deck's name, printed on untitled cards and on the box.", "My deck", _ANY_SCALAR),
        "language": Key(
            "The language of the printed words: a bundled one, a language file from where this file is, "
            "or a code whose file is in the theme.",
            DEFAULT_LANGUAGE,
            _listed_or_matching(languages(), _LANGUAGE),
        ),
        "theme": Key("A theme's folder, from where this file is, or a bundled theme.", "reef", _ANY_SCALAR),
        "cards": Key(
            "The cards, in the order they are printed.",
            "[{grid: CFF/CAB}]",
            {
                "type": "array",
                "minItems": 1,
                "maxItems": MOST_CARDS,
                "items": {**CARD.schema(), **_SOLUTION_HAS_A_START},
            },
            required=True,
        ),
    },
    spare_prefix="x-",
)


def json_schema() -> Json:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Kameleo catalogue, format {FORMAT}",
        **CATALOGUE.schema(),
    }
