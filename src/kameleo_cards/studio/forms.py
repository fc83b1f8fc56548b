"""A job's options as the controls of a form, and what was filled in as the job's options."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from kameleo_cards.jobs.generate import Generate
from kameleo_cards.jobs.options.lengths import CARD_SIZES, PAPERS
from kameleo_cards.jobs.options.request import Many, Option, Request, Switch
from kameleo_cards.jobs.running.reading import read_job
from kameleo_cards.printing.press import Flip, Layout, Marks
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.worksheets.puzzles import PER_PAGE
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.searching.grading import CARDS_PER_CHAPTER
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.studio.asking import Options, label_of
from kameleo_cards.studio.figures import chapter_name
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import quoted
from kameleo_cards.wording.words import languages, words_in

Job = TypeVar("Job", bound=Request)

_CHOICES: dict[str, dict[str, str]] = {
    "level": {level: level.capitalize() for level in Level},
    "chapter": {str(chapter.value): chapter_name(chapter) for chapter in Chapter},
    "part": {part: part.capitalize() for part in Part},
    "per_page": {str(count): str(count) for count in PER_PAGE},
    "layout": {
        Layout.DUPLEX: "Both sides",
        Layout.FOLD: "Fold and glue",
        Layout.FRONTS: "Fronts only",
        Layout.BACKS: "Backs only",
    },
    "flip": {Flip.LONG: "Long edge", Flip.SHORT: "Short edge"},
    "marks": {Marks.CORNERS: "Corners", Marks.LINES: "Lines", Marks.NONE: "None"},
}
_SUGGESTIONS = {"paper": PAPERS, "card_size": CARD_SIZES}
_UNSET = {
    "theme": "As the deck",
    "language": "As the deck",
    "cards": "all",
    "level": "Any level",
    "chapter": "Any chapter",
    "part": "The usual parts",
    "per_page": "Automatic",
    "size": "any",
    "gaps": "any",
    "seed": "random",
}
_HELP = {
    "theme": "",
    "language": "",
    "level": "",
    "chapter": "",
    "part": "",
    "layout": "If your printer cannot turn the paper, fold, or print the fronts and then the backs.",
    "paper": "A name such as a4 or letter, or a size such as 4x6in.",
    "marks": "How cuts are marked.",
    "back_offset": "Move the backs right and down, in mm, as in 1.5,-2.",
    "margin": "The border that your printer leaves blank, in mm.",
    "scale": "What the calibration sheet's rulers measure, across and down, in mm.",
    "bleed": "Extra background past the cut line, in mm.",
    "count": "How many cards in all.",
    "size": "Rows by columns, either way up, as in 3x4 or 3x3, 4x4.",
}


class Form(Generic[Job]):
    def __init__(
        self,
        job: type[Job],
        common: Sequence[str],
        others: Sequence[str] = (),
        own_help: Mapping[str, str] | None = None,
    ) -> None:
        """The `others` are out of view until they are set or asked for."""
        self._help = {**_HELP, **(own_help or {})}
        self.job_type, self._common = job, common
        declared = job.options()
        self.options: dict[str, Option[Any]] = {name: declared[name] for name in (*common, *others)}

    def controls(self, themes: Sequence[str] = ()) -> list[Json]:
        return [self._control(option, themes) for option in self.options.values()]

    def job(self, options: Mapping[str, object]) -> Job:
        return read_job(self.job_type, self.typed(options), {})

    def typed(self, options: Mapping[str, object]) -> Options:
        """What was filled in, in the form's order and without what was left empty."""
        for name in options:
            if name not in self.options:
                raise OptionError(f"there is no option {quoted(name)} here")
        values = {name: self._value(name, options[name]) for name in self.options if name in options}
        return {name: value for name, value in values.items() if value}

    def _value(self, name: str, given: object) -> str | list[str] | bool:
        option = self.options[name]
        kind = _kind_of(option)
        if kind == "switch" and isinstance(given, bool):
            return given
        if kind == "several" and isinstance(given, list):
            return list(map(str, given))
        if kind == "switch" or not isinstance(given, str):
            raise OptionError(f"{named(name)}: this is not a value that it takes")
        if name == "language" and given and given not in languages():  # the job would open it as a file
            raise OptionError(f"{named(name)}: choose one from the list")
        if isinstance(option, Many) and name != "cards":
            return [item.strip() for item in given.split(",") if item.strip()]
        return given.strip()

    def _control(self, option: Option[Any], themes: Sequence[str]) -> Json:
        choices = _choices_for(option.name, themes)
        return {
            "name": option.name,
            "label": label_of(option.name),
            "help": self._help.get(option.name, option.help.removesuffix(" May be repeated.")),
            "kind": _kind_of(option),
            "choices": [{"value": value, "label": label} for value, label in choices.items()],
            "fallback": _fallback_of(option),
            "isCommon": option.name in self._common,
        }


def in_words(name: str, value: str) -> str:
    """A value as its control shows it, however it was spelt."""
    return _CHOICES.get(name, {}).get(value.strip().lower(), value)


def _kind_of(option: Option[Any]) -> str:
    if isinstance(option, Switch):
        return "switch"
    if option.name in _CHOICES or option.name in ("theme", "language"):
        return "several" if isinstance(option, Many) else "choice"
    return "text"


def _fallback_of(option: Option[Any]) -> str:
    if isinstance(option, Switch) or option.default is None:
        return _UNSET.get(option.name, "")
    if option is Generate.options()["count"]:
        return f"{option.default}, or {CARDS_PER_CHAPTER} a chapter"
    return in_words(option.name, str(option.default))


def _choices_for(name: str, themes: Sequence[str]) -> Mapping[str, str]:
    if name == "theme":
        return {theme: theme for theme in themes}
    if name == "language":
        return {code: words_in(code)("player_own_language_name") for code in languages()}
    return _CHOICES.get(name) or {value: value for value in _SUGGESTIONS.get(name, ())}


GENERATING = Form(
    Generate,
    ("count", "level", "chapter", "reasoned"),
    ("unique", "size", "gaps", "seed"),
    {"chapter": "Chapter 6 takes minutes to find."},
)
