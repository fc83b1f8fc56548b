"""The options that say how pages go onto paper."""

from kameleo_cards.jobs.options.lengths import read_length, read_offset, read_paper, read_scale
from kameleo_cards.jobs.options.request import Maybe, OneOf, Option, OptionGroup, Switch, Topic
from kameleo_cards.jobs.options.values import read_choice, read_whole_number
from kameleo_cards.printing.machines import LEAST_BLEED
from kameleo_cards.printing.press import UNPRINTABLE, Cutter, Flip, Layout, Marks, Press
from kameleo_cards.support.errors import Gathered, OptionError, named


class PressOptions(OptionGroup):
    topic = Topic.PRINTER

    paper = Option(
        read_paper, "SIZE", "a4, letter, another usual name, or WxH, as in 100x150 or 4x6in.", default="a4"
    )
    flip = OneOf(Flip, "The edge on which the paper is turned over.", Flip.LONG)
    back_offset = Option(
        read_offset, "X,Y", "Move the backs right and down, in mm. calibrate measures it.", default="0,0"
    )
    margin = Option(
        read_length(0, 40), "LENGTH", "The border that your printer leaves blank.", default=f"{UNPRINTABLE}"
    )
    scale = Option(
        read_scale, "X,Y", "What calibrate's rulers measure, across and down, in mm.", default="100,100"
    )

    copies = Option(read_whole_number(1, 100), "N", "How many of everything.", default=1).under(Topic.SHEETS)
    layout = OneOf(
        Layout,
        "duplex: the printer turns the paper. fold: print one side, fold and glue. "
        "fronts, then backs: feed the paper again by hand.",
        Layout.DUPLEX,
    ).under(Topic.SHEETS)
    reverse_backs = Switch("Print the backs last sheet first, if you feed the paper by hand.").under(
        Topic.SHEETS
    )
    bleed = Option(read_length(0, 20), "LENGTH", "Extra background past the cut line.", default="0").under(
        Topic.SHEETS
    )
    marks = OneOf(Marks, "The marks to cut along. With a fold, the default is lines.", Marks.CORNERS).under(
        Topic.SHEETS
    )
    back_marks = Switch("Put cut marks on the backs too, for backs that get their own paper.").under(
        Topic.SHEETS
    )
    cutter = Maybe(
        read_choice(Cutter), "|".join(Cutter), "Lay cards and tokens out for a cutting machine."
    ).under(Topic.SHEETS)

    def check(self) -> None:
        clashes = Gathered()
        if self.reverse_backs and self.layout in (Layout.DUPLEX, Layout.FOLD):
            cure = f"use it with {named('layout', 'backs')}"
            clashes.add(OptionError(f"{named('reverse_backs')} is for paper fed by hand: {cure}"))
        has_marks = "marks" in self.given and self.marks is not Marks.NONE
        if self.cutter and (has_marks or self.back_marks):
            cure = f"leave out {named('marks')} and {named('back_marks')}"
            option = "marks" if has_marks else "back_marks"
            clashes.add(OptionError(f"a {named('cutter')} needs no marks: {cure}", option=option))
        if any(self.back_offset) and self.layout is Layout.FOLD:
            message = f"a fold has no separate backs to move: leave out {named('back_offset')}"
            clashes.add(OptionError(message, causes=["back_offset", "layout"]))
        clashes.raise_any()

    @property
    def press(self) -> Press:
        wants_lines = self.layout is Layout.FOLD and "marks" not in self.given  # to outweigh the folds
        across, down = self.scale
        return Press(
            paper=self.paper,
            flip=self.flip,
            back_offset=self.back_offset,
            layout=self.layout,
            reverse_backs=self.reverse_backs,
            bleed=max(self.bleed, LEAST_BLEED) if self.cutter else self.bleed,
            marks=Marks.LINES if wants_lines else self.marks,
            back_marks=self.back_marks,
            cutter=self.cutter,
            margin=self.margin,
            stretch=(100 / across, 100 / down),
        )

    @property
    def layout_name(self) -> str:
        """Part of a default file name, so that the backs do not replace the fronts."""
        return "" if self.layout is Layout.DUPLEX else self.layout
