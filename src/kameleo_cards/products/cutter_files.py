"""The files that go beside a PDF for a cutting machine, from the same cuts that its sheets hold."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.pictures import INCH, PRINT_DPI
from kameleo_cards.art.style import Style
from kameleo_cards.printing.cut_files import dxf_of, svg_of
from kameleo_cards.printing.cuts import CutGrid
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.machines import MARK_LENGTH, MARK_THICKNESS, mark_inset
from kameleo_cards.printing.press import Cutter, Layout, Press
from kameleo_cards.printing.raster import png, rasterise
from kameleo_cards.support.errors import named


class CutterFiles(NamedTuple):
    files: dict[str, bytes]
    """The keys are the endings to add to the PDF's name."""
    advice: list[str]


class _CutLeaf(NamedTuple):
    number: int
    leaf: Leaf
    grid: CutGrid
    area: Box
    """What a full sheet's pieces cover, with their bleed."""

    @property
    def bleed(self) -> float:
        return self.grid.bounds.left - self.area.left


def cutter_files(leaves: Sequence[Leaf], press: Press, style: Style) -> CutterFiles:
    sheets = [
        _CutLeaf(number, leaf, cut, cut.for_machine)
        for number, leaf in enumerate(leaves, 1)
        for cut in leaf.cuts
        if isinstance(cut, CutGrid) and cut.for_machine
    ]
    if press.cutter is Cutter.SILHOUETTE:
        return _for_silhouette(sheets, press)
    return _for_cricut(sheets, press, style)


def _alike(sheets: Sequence[_CutLeaf]) -> dict[str, list[_CutLeaf]]:
    """The groups of sheets that have the same cuts, by the ending of the file that they share."""
    groups: dict[tuple[Box, ...], list[_CutLeaf]] = {}
    for sheet in sheets:
        groups.setdefault(tuple(sheet.grid.trims), []).append(sheet)
    has_one_size_of_piece = len({sheet.area for sheet in sheets}) == 1
    if has_one_size_of_piece:  # so only the last sheet can differ
        return dict(zip(("-cuts", "-cuts-last"), groups.values(), strict=False))
    return {f"-cuts-{group[0].number}": group for group in groups.values()}


def _span(sheets: Sequence[_CutLeaf]) -> str:
    first, last = sheets[0].number, sheets[-1].number
    return f"sheets {first} to {last}" if len(sheets) > 1 else f"sheet {first}"


def _for_silhouette(sheets: Sequence[_CutLeaf], press: Press) -> CutterFiles:
    page = Box.around((0, 0), *press.paper)
    files: dict[str, bytes] = {}
    marks = f"inset {mark_inset(press):g} mm, length {MARK_LENGTH:g} mm, thickness {MARK_THICKNESS:g} mm"
    advice = [f"In Silhouette Studio, use a portrait page and registration marks of {marks}."]
    for name, group in _alike(sheets).items():
        files[f"{name}.dxf"] = dxf_of(group[0].grid.trims, page)
        files[f"{name}.svg"] = svg_of(group[0].grid.trims, page)
        advice.append(f"Cut {_span(group)} with the file that ends in {name}.dxf.")
        advice.append(_where_to_put(group[0].grid.bounds, page))
    return CutterFiles(files, advice)


def _where_to_put(shapes: Box, page: Box) -> str:
    """An import may move the shapes, and centring them again would miss a sheet that is not full."""
    width, height, x, y = (
        f"{length:.2f} mm ({length / INCH:.3f} in)"
        for length in (shapes.width, shapes.height, shapes.left - page.left, shapes.top - page.top)
    )
    return (
        f"Group its shapes, set their width to {width} and their height to {height}, "
        f"and move their top left corner to X {x}, Y {y}."
    )


def _for_cricut(sheets: Sequence[_CutLeaf], press: Press, style: Style) -> CutterFiles:
    """A picture ends at its pieces' bleed, and a cut file at its shapes, so the two share their centre."""
    cuts: dict[str, bytes] = {}
    pictures: dict[str, bytes] = {}
    advice = []
    has_backs = press.layout in (Layout.DUPLEX, Layout.BACKS)
    for name, group in _alike(sheets).items():
        first = group[0]
        width = first.grid.bounds.width
        cuts[f"{name}.svg"] = svg_of(first.grid.trims, first.grid.bounds)
        advice.append(
            f"For {_span(group)}, set the picture's width to {_length(width + 2 * first.bleed)}, "
            f"and that of the file that ends in {name}.svg to {_length(width)}."
        )
        if has_backs and first.grid.has_short_row:
            overleaf = first.grid.overleaf()
            cuts[f"{name}-backs.svg"] = svg_of(overleaf.trims, overleaf.bounds)
            advice.append(
                f"For the backs of {_span(group)}, use the file that ends in {name}-backs.svg instead, "
                "at the same width."
            )
    for sheet in sheets:
        if press.layout is not Layout.BACKS:
            area = sheet.grid.bounds.inset(-sheet.bleed)
            pictures[f"-{sheet.number}-front.png"] = _picture(sheet.leaf.front, area, style)
        if has_backs and sheet.leaf.back:
            area = sheet.grid.overleaf().bounds.inset(-sheet.bleed)
            pictures[f"-{sheet.number}-back.png"] = _picture(sheet.leaf.back, area, style)
    advice.append("Centre the cuts on each picture, attach them to it, and then print and cut.")
    if press.layout is Layout.FOLD:
        advice.append("Fold each piece in half, and glue it.")
    else:
        advice.append(
            "Design Space cannot print a back behind a front: sleeve or glue each pair together, "
            f"or choose {named('layout', Layout.FOLD)} to cut them as one piece."
        )
    return CutterFiles(cuts | pictures, advice)


def _length(millimetres: float) -> str:
    return f"{millimetres / INCH:.3f} in ({millimetres / 10:.2f} cm)"


def _picture(drawing: Drawing, area: Box, style: Style) -> bytes:
    """This part of a page."""
    document = Document(style)
    x, y = area.centre
    with document.page(area.size) as pen, pen.placed((-x, -y)):
        drawing(pen)
    width, height = (round(side / INCH * PRINT_DPI) for side in area.size)
    return png(rasterise(document.finish(), 0, (width, height)), PRINT_DPI)
