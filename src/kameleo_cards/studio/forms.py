"""The jobs that the page can run, and their options as controls."""

import shlex
from collections.abc import Mapping
from typing import NamedTuple

from kameleo_cards.jobs.export import Export
from kameleo_cards.jobs.game import Game
from kameleo_cards.jobs.generate import Generate
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.options.lengths import CARD_SIZES, PAPERS
from kameleo_cards.jobs.options.request import Many, Request, Switch
from kameleo_cards.jobs.worksheets import Worksheets
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.support.errors import KameleoError, OptionError, named, spelt
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.words import languages

# These name files or make several, and a chapter is graded as a whole deck.
_NOT_OFFERED = {"deck", "output", "force", "extend", "jobs", "cutter", "booklet", "chapter"}
_SUGGESTED = {"paper": list(PAPERS), "card_size": list(CARD_SIZES), "level": list(Level)}


class Form(NamedTuple):
    title: str
    job: type[Request]
    common: tuple[str, ...]
    fixed: Mapping[str, object] = {}
    left_out: tuple[str, ...] = ()
    """Options of the job that make no sense in this form."""

    def offers(self, name: str) -> bool:
        return name in self.job.options() and name not in _NOT_OFFERED and name not in self.left_out

    def controls(self, themes: list[str]) -> list[Json]:
        """The common ones first."""
        choices = {"theme": themes, "language": languages()}
        options = self.job.options()
        return [
            {
                "name": option.name,
                "label": label_of(option.name),
                "help": _HELP.get(option.name) or option.help.removesuffix(" May be repeated."),
                "default": None if isinstance(option, Switch) else option.default,
                "switch": isinstance(option, Switch),
                "choices": choices.get(option.name, option.choices),
                "suggested": _SUGGESTED.get(option.name, ()),
                "common": option.name in self.common,
            }
            for option in (options[name] for name in dict.fromkeys([*self.common, *options]))
            if self.offers(option.name)
        ]

    def typed(self, given: Mapping[str, object]) -> dict[str, object]:
        """What was filled in, as the job takes it."""
        options, typed = self.job.options(), dict(self.fixed)
        for name, value in given.items():
            if not self.offers(name) or not isinstance(value, str | bool):
                raise OptionError(f"there is no option {name!r} here")
            if name == "language" and value not in ("", *languages()):
                raise OptionError(f"{named(name)}: choose one from the list")
            if value := value.strip() if isinstance(value, str) else value:
                is_list = isinstance(options[name], Many) and name != "cards"
                typed[name] = str(value).replace(",", " ").split() if is_list else value
        return typed


_HELP = {"theme": "Another look, from this folder or bundled.", "language": "Of the printed words."}
PRINTED = {
    "game": Form("Whole game", Game, ("starter", "theme", "language", "paper", "layout", "low_ink")),
    "export": Form("Cards", Export, ("cards", "theme", "language", "paper", "layout", "low_ink")),
    "worksheets": Form(
        "Worksheets",
        Worksheets,
        ("cards", "sets", "give_start", "theme", "language", "paper"),
        left_out=("reading_order",),
    ),
    "booklet": Form(
        "Booklet", Worksheets, ("cards", "colour", "theme", "language", "paper", "flip"), {"booklet": True}
    ),
}
GENERATING = Form("Generate", Generate, ("count", "level", "reasoned"))


def label_of(option: str) -> str:
    return option.replace("_", " ").capitalize()


def refusal(error: KameleoError) -> Json:
    """In the page's own words, and with the controls that it may be about."""
    wording, options = error.wording, error.options
    if options:
        wording = wording.removeprefix(f"{named(options[0])}: ")
    message = spelt(wording, lambda name, value: f"“{label_of(name)}{f': {value}' if value else ''}”")
    return {
        "error": message[:1].upper() + message[1:] if message.partition(" ")[0].isalpha() else message,
        "options": options,
    }


def command_for(job: Request, deck: str, typed: Mapping[str, object]) -> str:
    words = ["kameleo-cards", type(job).__name__.lower(), f"./{deck}" if deck.startswith("-") else deck]
    for name, value in typed.items():
        for each in value if isinstance(value, list) else [value]:
            words += [as_flag(name)] if each is True else [as_flag(name), str(each)]
    return shlex.join([*words, as_flag("no_saved")])
