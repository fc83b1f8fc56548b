"""What to tell the user about a PDF that is to be cut, by hand or by a machine."""

from collections.abc import Iterator, Sequence

from kameleo_cards.art.style import Style
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import how_to_print, printed
from kameleo_cards.printing.cuts import Cutout
from kameleo_cards.printing.leaves import Pdf, page_order
from kameleo_cards.printing.press import Cutter, Press
from kameleo_cards.support.errors import named
from kameleo_cards.support.text import listed


def printed_for_cutting(pdf: Pdf, what: str, press: Press, style: Style) -> Made:
    """With the files for a cutting machine, if one is to be used."""
    printing = [how_to_print(press, any(leaf.has_folds for leaf in pdf.leaves))]
    if not press.cutter:
        return printed(pdf, what, *printing)
    if not any(leaf.is_for_machine for leaf in pdf.leaves):
        warning = f"these parts have nothing for a {named('cutter')}"
        return printed(pdf, what, *printing)._replace(warnings=(warning,))
    from kameleo_cards.products.cutter_files import cutter_files  # only this needs pixels

    if press.cutter is Cutter.CRICUT:
        printing = list(_printing_with_a_cricut(pdf, press))
    files, cutting = cutter_files(pdf.leaves, press, style)
    return printed(pdf, what, *printing, *cutting)._replace(beside=files)


def _printing_with_a_cricut(pdf: Pdf, press: Press) -> Iterator[str]:
    """Its own program prints what it cuts, so only the rest is printed from the PDF."""
    one_copy = list(page_order(len(pdf.leaves), press))
    others, standees = [], []
    for page, (index, is_back) in enumerate(one_copy, 1):
        leaf = pdf.leaves[index]
        if not leaf.is_for_machine:
            others.append(page)
        elif not is_back and any(isinstance(cut, Cutout) for cut in leaf.cuts):
            standees.append(page)
    if pdf.pages > len(one_copy):
        yield "Follow these steps once for each copy."
    if others:
        has_folds = any(leaf.has_folds for leaf in pdf.leaves if not leaf.is_for_machine)
        yield f"From the PDF you need {_page_ranges(others)}. {how_to_print(press, has_folds)}"
    if standees:
        yield (
            f"The standing piece is in no picture: print {_page_ranges(standees)} of the PDF by itself, "
            "at 100% (actual size), and cut the piece out by hand."
        )
    unused = "The rest of the PDF" if others or standees else "The PDF"
    yield f"{unused} is only a preview. In Design Space, upload each picture with its cut file."


def _page_ranges(pages: Sequence[int]) -> str:
    """Such as 'pages 1-4 and 9-14'."""
    firsts = [page for page in pages if page - 1 not in pages]
    lasts = [page for page in pages if page + 1 not in pages]
    ranges = (f"{first}-{last}" if last > first else first for first, last in zip(firsts, lasts, strict=True))
    return f"{'pages' if len(pages) > 1 else 'page'} {listed(ranges, 'and')}"
