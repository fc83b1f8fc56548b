"""The things that the studio prints, and which options apply to each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kameleo_cards.jobs.export import Export
from kameleo_cards.jobs.game import Game
from kameleo_cards.jobs.lessons import Lessons
from kameleo_cards.jobs.publish import Publish
from kameleo_cards.jobs.running.saved_printer import Settings
from kameleo_cards.jobs.worksheets import Worksheets
from kameleo_cards.printing.press import Layout, Marks
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.products.vendors.publish import Target
from kameleo_cards.studio.asking import Options
from kameleo_cards.studio.forms import Form, in_words
from kameleo_cards.support.errors import Fault, KameleoError
from kameleo_cards.support.json_data import Json

_LOOK = ("theme", "language")
_TWO_SIDES = ("flip", "back_offset")
_PRINTER = ("margin", "scale")
_CUTTING = ("card_size", "marks", "back_marks", "bleed")


class Product(NamedTuple):
    title: str
    about: str
    form: Form[Any]
    file_titles: Sequence[str]
    fixed: Mapping[str, str | bool] = {}
    """Options that make the job this product."""

    def typed(self, options: Options, saved: Settings) -> Options:
        """Those of the options that apply, as the job takes them."""
        applying = self._applying(options, saved)
        return self.form.typed({name: value for name, value in options.items() if name in applying})

    def faults(self, typed: Options) -> list[Fault]:
        """What is wrong with the options, whatever the deck."""
        try:
            self.form.job_type(**self.fixed, **typed)
        except KameleoError as error:
            return error.faults
        return []

    def controls(self, options: Options, saved: Settings, themes: Sequence[str]) -> list[Json]:
        """Those that apply, each with what holds while it is not set."""
        controls = {control["name"]: control for control in self.form.controls(themes)}
        if "marks" in controls and _layout_of(options, saved) == Layout.FOLD:
            controls["marks"]["fallback"] = in_words("marks", Marks.LINES)
        for name in controls.keys() & saved.keys():
            controls[name] |= {"fallback": f"{in_words(name, saved[name])} (saved)", "isCommon": True}
        return [controls[name] for name in self._applying(options, saved)]

    def _applying(self, options: Options, saved: Settings) -> list[str]:
        idle = self._idle({**self.fixed, **options}, _layout_of(options, saved))
        return [name for name in self.form.options if name not in idle]

    def _idle(self, options: Mapping[str, object], layout: str) -> set[str]:
        """The options that would change nothing, or be refused, given the others."""
        idle: set[str] = set()
        has_box = "part" in self.form.options and _has_box(options)
        if not has_box:
            idle |= {"stock", "sleeves"}
        if "layout" in self.form.options:
            if layout != Layout.BACKS:
                idle.add("reverse_backs")
            elif not options.get("back_marks"):
                idle.add("marks")
            if layout in (Layout.FOLD, Layout.FRONTS):
                idle |= set(_TWO_SIDES)
            # Backs that are cut out apart make the deck thicker, so the box on the fronts must know.
            if layout == Layout.FOLD or (layout == Layout.FRONTS and not has_box):
                idle.add("back_marks")
        if options.get("booklet") and options.get("reading_order"):
            idle |= {*_TWO_SIDES, "scale"}
        if not options.get("chapter"):
            idle.add("ending")
        return idle


def _layout_of(options: Options, saved: Settings) -> str:
    return str(options.get("layout") or saved.get("layout", Layout.DUPLEX)).strip().lower()


def _has_box(options: Mapping[str, object]) -> bool:
    parts = options.get("part")
    if isinstance(parts, list) and parts:
        return Part.BOX in parts
    return not options.get("starter")


PRODUCTS = {
    "game": Product(
        "Whole game",
        "Cards, rules, tokens, mats and a box",
        Form(
            Game,
            ("starter", *_LOOK, "paper", "layout", "low_ink"),
            (
                *("cards", "level", "part", "copies", "stock", "sleeves"),
                *(*_CUTTING, "reverse_backs", *_TWO_SIDES, *_PRINTER),
            ),
        ),
        ["Game"],
    ),
    "cards": Product(
        "Cards",
        "Fronts and backs, to cut out",
        Form(
            Export,
            ("cards", *_LOOK, "paper", "layout", "low_ink"),
            ("level", "copies", *_CUTTING, "reverse_backs", *_TWO_SIDES, *_PRINTER),
        ),
        ["Cards"],
    ),
    "worksheets": Product(
        "Worksheets",
        "Puzzles for a pencil, with a key",
        Form(
            Worksheets,
            ("cards", "sets", "give_start", *_LOOK, "paper"),
            ("level", "chapter", "per_page", "copies", "no_solutions", "colour", *_PRINTER),
        ),
        ["Worksheets", "Key"],
    ),
    "book": Product(
        "Puzzle book",
        "To fold and staple, or for a screen",
        Form(
            Worksheets,
            ("reading_order", "no_solutions", "colour", "cards", *_LOOK, "paper"),
            ("level", "chapter", "per_page", "give_start", "sets", "copies", *_TWO_SIDES, *_PRINTER),
        ),
        ["Book"],
        {"booklet": True},
    ),
    "lessons": Product(
        "Lessons",
        "Pupils’ pages, plans and keys",
        Form(Lessons, ("chapter", "ending", "sets", "copies", *_LOOK, "paper"), _PRINTER),
        ["Pupils’ pages", "Plans and keys"],
    ),
    "page": Product(
        "Playable page",
        "One file to play in a browser",
        Form(Publish, ("cards", "level", *_LOOK)),
        ["Playable page"],
        {"target": Target.WEB.value},
    ),
}
