"""The theme format, defined once: the reader takes its keys from here, and so does the JSON Schema."""

from typing import Any

from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.rules.grid import Kind
from kameleo_cards.support.json_data import Json
from kameleo_cards.theming.keys import LANGUAGE_CODE
from kameleo_cards.theming.names import FORMS
from kameleo_cards.wording.gender import GENDER_KEYS, GENDERS, OPTIONAL_KEYS
from kameleo_cards.wording.released import retired_keys
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in

FORMAT = 1


def _text(description: str) -> Json:
    return {"description": description, "type": ["string", "number", "null"]}


def _table(keys: Json, **more: Any) -> Json:
    return {"type": ["object", "null"], "properties": keys, "additionalProperties": False} | more


def _by_language(value: Json) -> Json:
    return _table({}, patternProperties={f"^{LANGUAGE_CODE.pattern}$": value})


_COLOUR = _text('A colour in quotes, such as "#d9480f", or a name such as teal.')
_PICTURE = _text("An SVG, PNG, JPEG or WebP file in the theme's folder.")
_FONT = _text("A TTF, OTF or TTC file in the theme's folder. Fonts.ttc#2 is a collection's third face.")
_WORD = _text("A word, or a few.")
_CREDIT = _text("For the art and its licences, in as many lines as they need. The game's credit follows it.")
_FORMS = {**dict.fromkeys(FORMS, _WORD), "gender": {"enum": list(GENDERS)}}
_NAMING = {
    "name": {"anyOf": [_WORD, _by_language({"anyOf": [_WORD, _table(_FORMS)]})]},
    **{form: {"anyOf": [value, _by_language(value)]} for form, value in _FORMS.items() if form != "name"},
}

FACES = ("left", "right")
HUNTER = {
    **_NAMING,
    **dict.fromkeys(("picture", "line_art", "piece", "piece_line_art"), _PICTURE),
    "faces": {"description": "Which way the picture looks, if there is no piece.", "enum": [*FACES, None]},
}
PREY = _NAMING
KIND = {**_NAMING, "picture": _PICTURE, "line_art": _PICTURE, "colour": _COLOUR}
FONTS = {
    **dict.fromkeys(("regular", "bold", "heavy"), _FONT),
    "fallback": {"anyOf": [_FONT, {"type": "array", "items": _FONT}]},
}
SIGNS = ("pictures", "sizes")
THEME = {
    "format": {"description": "The version of the format.", "enum": [FORMAT, str(FORMAT), None]},
    "name": {"anyOf": [_text("Stands where Kameleo stood."), _by_language(_WORD)]},
    "credit": {"anyOf": [_CREDIT, _by_language(_CREDIT)]},
    "hunter": _table(HUNTER),
    "prey": _table(PREY),
    "kinds": _table({str(kind): _table(KIND) for kind in Kind}),
    "levels": _table(dict.fromkeys(map(str, Level), _COLOUR)),
    "colour": _COLOUR,
    "ground": _COLOUR,
    "backdrop": _text("A picture behind the fronts and covers, or none."),
    "signs": {"description": "What matches a card with its mat.", "enum": [*SIGNS, None]},
    "fonts": _table(FONTS),
    "words": _by_language({"$ref": "#/definitions/phrases"}),
}


_UNDER_A_KIND = "one of the kinds, such as 'ant:'"
_TOO_FAR_IN = dict.fromkeys(
    ("hunter", "prey", "kinds", "levels", "fonts", "words"), "remove the spaces before it"
)
MISPLACED_IN_PART = {**_TOO_FAR_IN, **dict.fromkeys(map(str, Kind), "indent it one step under 'kinds:'")}
MISPLACED_IN_KINDS = {**_TOO_FAR_IN, **dict.fromkeys(KIND, f"indent it under {_UNDER_A_KIND}")}
MISPLACED_AT_TOP = {
    **dict.fromkeys(HUNTER, "indent it under 'hunter:'"),
    **dict.fromkeys(KIND, f"indent it under 'hunter:', or under {_UNDER_A_KIND}"),
    **dict.fromkeys(map(str, Kind), "indent it under 'kinds:'"),
    **dict.fromkeys(map(str, Level), "indent it under 'levels:'"),
    **dict.fromkeys(FONTS, "indent it under 'fonts:'"),
}
"""The cure for each key that belongs at another depth."""


def phrase_keys() -> list[str]:
    """The phrases that a theme may replace: all but the credit for the rules."""
    return [key for key in (*words_in(DEFAULT_LANGUAGE).phrases, *OPTIONAL_KEYS) if key != "credit"]


def theme_schema() -> Json:
    phrases = _table(
        dict.fromkeys(GENDER_KEYS.values(), _FORMS["gender"]),
        additionalProperties={"type": "string"},
        propertyNames={"enum": [*phrase_keys(), *retired_keys()]},
    )
    words = {"anyOf": [{"$ref": "#/definitions/phrases"}, THEME["words"]]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Kameleo theme, format {FORMAT}",
        **_table({**THEME, "words": words}, patternProperties={"^x-": {}}),
        "definitions": {"phrases": phrases},
    }
