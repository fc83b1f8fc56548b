"""What the commands that print share: their options, and their advice."""

from typing import Annotated

import typer

from kameleo_cards.lettering.words import languages, words_in
from kameleo_cards.printing import options
from kameleo_cards.printing.marks import feeding_advice
from kameleo_cards.support.text import counted

Paper = Annotated[str, typer.Option(metavar="SIZE", help=f"{', '.join(options.PAPERS)}, or WxH in mm.")]
Layout = Annotated[
    options.Layout,
    typer.Option(
        case_sensitive=False,
        help="duplex: the printer turns the paper. fold: print one side, fold and glue. "
        "fronts, then backs: feed the paper again by hand.",
    ),
]
Flip = Annotated[options.Flip, typer.Option(case_sensitive=False, help="The edge that the paper turns over.")]
BackOffset = Annotated[
    str, typer.Option(metavar="X,Y", help="Move the backs right and down, in mm. calibrate measures it.")
]
ReverseBacks = Annotated[
    bool, typer.Option("--reverse-backs", help="With --layout backs: the last sheet first.")
]
CardSize = Annotated[
    str, typer.Option(metavar="SIZE", help=f"{', '.join(options.CARD_SIZES)}, or WxH in mm.")
]
LowInk = Annotated[bool, typer.Option("--low-ink", help="Black line art on white, for any printer.")]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help=f"The language of the printed words: {', '.join(languages())}."),
]


def layout_detail(layout: options.Layout) -> str:
    """Part of the default file name, so that the backs do not replace the fronts."""
    return "" if layout is options.Layout.DUPLEX else layout


def sheet_summary(pages: int, press: options.Press) -> str:
    how = feeding_advice(press, words_in("en"))
    return f"{counted(pages, 'page')}.\nPrint at 100% (actual size), {how}."
