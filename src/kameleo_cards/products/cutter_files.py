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


class CutterFiles(NamedTuple):
    files: dict[str, bytes]
    """The keys are the endings to add to the PDF's name."""
    advice: list[str]


class _CutLeaf(NamedTuple):
    number: int
    leaf: Leaf
    grid: CutGrid
    area: Box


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
    names = {0: "-cuts", 1: "-cuts-last"} if len({sheet.area for sheet in sheets}) == 1 else {}
    return {
        names.get(index, f"-cuts-{group[0].number}"): group for index, group in enumerate(groups.values())
    }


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
        advice.append(_where_to_put(group[0].grid.trims, page))
    return CutterFiles(files, advice)


def _where_to_put(trims: Sequence[Box], page: Box) -> str:
    """An import may move the shapes, and centring them again would miss a sheet that is not full."""
    left, top = min(trim.left for trim in trims), min(trim.top for trim in trims)
    right, bottom = max(trim.right for trim in trims), max(trim.bottom for trim in trims)
    width, height, x, y = (
        f"{length:.2f} mm ({length / INCH:.3f} in)"
        for length in (right - left, bottom - top, left - page.left, top - page.top)
    )
    return (
        f"Group its shapes, set their width to {width} and their height to {height}, "
        f"and move their top left corner to X {x}, Y {y}."
    )


def _for_cricut(sheets: Sequence[_CutLeaf], press: Press, style: Style) -> CutterFiles:
    files: dict[str, bytes] = {}
    advice = []
    for name, group in _alike(sheets).items():
        _, leaf, grid, area = group[0]
        files[f"{name}.svg"] = svg_of(grid.trims, area)
        if leaf.back and _rounded_trims(grid.overleaf()) != _rounded_trims(grid):
            files[f"{name}-backs.svg"] = svg_of(grid.overleaf().trims, area)
        width = max(trim.right for trim in grid.trims) - min(trim.left for trim in grid.trims)
        advice.append(
            f"For {_span(group)}, set the picture's width to {_length(area.width)}, and that of the "
            f"file that ends in {name}.svg to {_length(width)}."
        )
    for number, leaf, _, area in sheets:
        if press.layout is not Layout.BACKS:
            files[f"-{number}-front.png"] = _picture(leaf.front, area, style)
        if leaf.back and press.layout is not Layout.FRONTS:
            files[f"-{number}-back.png"] = _picture(leaf.back, area, style)
    return CutterFiles(files, advice)


def _rounded_trims(grid: CutGrid) -> list[list[float]]:
    return sorted([round(length, 2) for length in trim] for trim in grid.trims)


def _length(millimetres: float) -> str:
    return f"{millimetres / INCH:.3f} in ({millimetres / 10:.2f} cm)"


def _picture(drawing: Drawing, area: Box, style: Style) -> bytes:
    """A machine's block is centred, so its back covers the same area."""
    document = Document(style)
    with document.page(area.size) as pen:
        drawing(pen)
    width, height = (round(side / INCH * PRINT_DPI) for side in area.size)
    return png(rasterise(document.finish(), 0, (width, height)), PRINT_DPI)
