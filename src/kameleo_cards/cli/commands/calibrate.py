from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.cli import options, print_options
from kameleo_cards.cli.decks import output_path, save
from kameleo_cards.cli.print_options import sheet_summary
from kameleo_cards.lettering.words import DEFAULT_LANGUAGE, words_in
from kameleo_cards.printing.calibration import calibration_pdf
from kameleo_cards.printing.options import DEFAULT_PAPER, NO_OFFSET, Flip, Press


def command(
    output: options.Output = None,
    paper: print_options.Paper = DEFAULT_PAPER,
    flip: print_options.Flip = Flip.LONG,
    back_offset: print_options.BackOffset = NO_OFFSET,
    language: print_options.Language = None,
) -> None:
    """Make one sheet that measures your printer's drift.

    Print it double-sided and hold it to the light: it shows the --back-offset to type, whether the
    flip edge is right, and whether the scale is.

    \b
    Examples:
      kameleo-cards calibrate
      kameleo-cards calibrate --paper letter --flip short
    """
    press = Press.parse(paper, flip=flip, back_offset=back_offset)
    pdf = calibration_pdf(press, Style(JUNGLE, words_in(language or DEFAULT_LANGUAGE)))
    save(output_path(output, "calibration", ".pdf"), pdf.data, sheet_summary(pdf.pages, press))
