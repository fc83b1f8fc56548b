"""The options of jobs that fill sheets of paper."""

from dataclasses import replace

from kameleo_cards.art.style import Style
from kameleo_cards.jobs.options.lengths import read_length, read_offset, read_paper, read_scale
from kameleo_cards.jobs.options.request import Maybe, OneOf, Option, Switch, Topic
from kameleo_cards.jobs.options.values import read_choice, read_whole_number
from kameleo_cards.jobs.running.file_jobs import Done, Made, WritingFile
from kameleo_cards.jobs.running.host import Host
from kameleo_cards.jobs.running.leftovers import leftovers_beside, warning_about
from kameleo_cards.printing.leaves import Pdf
from kameleo_cards.printing.machines import LEAST_BLEED
from kameleo_cards.printing.marks import feeding_advice
from kameleo_cards.printing.press import UNPRINTABLE, Cutter, Flip, Layout, Marks, Press
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.text import counted
from kameleo_cards.wording.words import words_in


class OnPaper(WritingFile):
    topic = Topic.PRINTER
    suffix = ".pdf"

    paper = Option(
        read_paper, "SIZE", "a4, letter, another usual name, or WxH, as in 100x150 or 4x6in.", default="a4"
    )

    @property
    def press(self) -> Press:
        return Press(self.paper)

    def run(self, host: Host) -> Done:
        done = super().run(host)
        if leftovers := leftovers_beside(done.path.parent, self.stem_of(done.path), done.beside):
            return done._replace(warnings=(*done.warnings, warning_about(leftovers, done.path)))
        return done

    def printed(self, pdf: Pdf, what: str = "") -> Made:
        pages = f"{what} on " * bool(what) + counted(pdf.pages, "page")
        return Made(pdf.data, f"{pages}.{self._advice}")

    @property
    def _advice(self) -> str:
        return ""


class InMargins(OnPaper):
    topic = Topic.PRINTER
    margin = Option(
        read_length(0, 40), "LENGTH", "The border that your printer leaves blank.", default=f"{UNPRINTABLE}"
    )
    scale = Option(
        read_scale, "X,Y", "What calibrate's rulers measure, across and down, in mm.", default="100,100"
    )

    @property
    def press(self) -> Press:
        return replace(super().press, margin=self.margin, stretch=(100 / self.scale[0], 100 / self.scale[1]))


class OnBothSides(OnPaper):
    topic = Topic.PRINTER
    flip = OneOf(Flip, "The edge that the paper turns over.", Flip.LONG)
    back_offset = Option(
        read_offset, "X,Y", "Move the backs right and down, in mm. calibrate measures it.", default="0,0"
    )

    @property
    def press(self) -> Press:
        return replace(super().press, flip=self.flip, back_offset=self.back_offset)

    @property
    def _advice(self) -> str:
        return f"\nPrint at 100% (actual size), {feeding_advice(self.press, words_in('en'))}."


class OnSheets(OnBothSides, InMargins):
    topic = Topic.SHEETS
    copies = Option(read_whole_number(1, 100), "N", "How many of everything.", default=1)
    layout = OneOf(
        Layout,
        "duplex: the printer turns the paper. fold: print one side, fold and glue. "
        "fronts, then backs: feed the paper again by hand.",
        Layout.DUPLEX,
    )
    reverse_backs = Switch("When only backs are printed: the last sheet first.")
    bleed = Option(read_length(0, 20), "LENGTH", "Spare ground round each piece.", default="0")
    marks = OneOf(Marks, "How cuts are marked. Sheets to fold have lines unless you say.", Marks.CORNERS)
    back_marks = Switch("Mark the cuts on the backs too, to cut them out apart and sleeve them.")

    cutter = Maybe(read_choice(Cutter), "|".join(Cutter), "Lay cards and tokens out for a cutting machine.")

    def check(self) -> None:
        super().check()
        if self.reverse_backs and self.layout in (Layout.DUPLEX, Layout.FOLD):
            raise OptionError(
                f"{named('reverse_backs')} is for paper fed by hand: use it with {named('layout', 'backs')}"
            )
        if self.cutter and (self.back_marks or self.given.get("marks") not in (None, Marks.NONE)):
            raise OptionError(
                f"a {named('cutter')} needs no marks: leave out {named('marks')} and {named('back_marks')}"
            )
        if any(self.back_offset) and self.layout is Layout.FOLD:
            raise OptionError(
                f"a fold is printed on one side and cannot drift: leave out {named('back_offset')}"
            )

    @property
    def press(self) -> Press:
        wants_lines = self.layout is Layout.FOLD and "marks" not in self.given  # to outweigh the folds
        return replace(
            super().press,
            layout=self.layout,
            reverse_backs=self.reverse_backs,
            bleed=max(self.bleed, LEAST_BLEED) if self.cutter else self.bleed,
            cutter=self.cutter,
            marks=Marks.LINES if wants_lines else self.marks,
            back_marks=self.back_marks,
        )

    def with_cuts(self, pdf: Pdf, what: str, style: Style) -> Made:
        made = self.printed(pdf, what)
        if not self.cutter:
            return made
        from kameleo_cards.products.cutter_files import cutter_files  # only this needs pixels

        files, advice = cutter_files(pdf.leaves, self.press, style)
        if not files:
            return made._replace(warnings=(f"these parts have nothing for a {named('cutter')}",))
        return made._replace(summary="\n".join([made.summary, *advice]), beside=files)

    @property
    def layout_detail(self) -> str:
        """Part of the default name, so that the backs do not replace the fronts."""
        return "" if self.layout is Layout.DUPLEX else self.layout
