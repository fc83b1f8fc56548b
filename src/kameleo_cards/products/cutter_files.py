"""The files that go beside a PDF for a cutting machine, from the same cuts that its sheets hold."""

from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.art.geometry import Box
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.pictures import INCH, PRINT_DPI
from kameleo_cards.art.style import Style
from kameleo_cards.printing.cut_files import dxf_of, svg_of
from kameleo_cards.printing.cuts import CutGrid, overleaf
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.machines import MARK_LENGTH, MARK_THICKNESS, mark_inset
from kameleo_cards.printing.press import Cutter, Layout, Press
from kameleo_cards.printing.raster import png, rasterise


class CutterFiles(NamedTuple):
    files: dict[str, bytes]
    """By what each adds to the PDF's name."""
    advice: list[str]


class _CutLeaf(NamedTuple):
    number: int
    leaf: Leaf
    block: CutGrid
    area: Box


def cutter_files(leaves: Sequence[Leaf], press: Press, style: Style) -> CutterFiles:
    sheets = [
        _CutLeaf(number, leaf, cut, cut.for_machine)
        for number, leaf in enumerate(leaves, 1)
        for cut in leaf.cuts
        if isinstance(cut, CutGrid) and cut.for_machine
    ]
    return (_for_silhouette if press.cutter is Cutter.SILHOUETTE else _for_cricut)(sheets, press, style)


def _alike(sheets: Sequence[_CutLeaf]) -> dict[str, list[_CutLeaf]]:
    """Sheets with the same cuts share a file."""
    groups: dict[tuple[Box, ...], list[_CutLeaf]] = {}
    for sheet in sheets:
        groups.setdefault(tuple(sheet.block.trims), []).append(sheet)
    names = {0: "-cuts", 1: "-cuts-last"} if len({it.area for it in sheets}) == 1 else {}
    return {names.get(at, f"-cuts-{its[0].number}"): its for at, its in enumerate(groups.values())}


def _span(sheets: Sequence[_CutLeaf]) -> str:
    return f"sheets {sheets[0].number} to {sheets[-1].number}" if sheets[1:] else f"sheet {sheets[0].number}"


def _for_silhouette(sheets: Sequence[_CutLeaf], press: Press, style: Style) -> CutterFiles:
    page = Box.around((0, 0), *press.paper)
    files: dict[str, bytes] = {}
    marks = f"inset {mark_inset(press):g} mm, length {MARK_LENGTH:g} mm, thickness {MARK_THICKNESS:g} mm"
    advice = [f"In Silhouette Studio, use a portrait page and registration marks of {marks}."]
    for name, its in _alike(sheets).items():
        files |= {
            f"{name}.dxf": dxf_of(its[0].block.trims, page),
            f"{name}.svg": svg_of(its[0].block.trims, page),
        }
        advice.append(f"Cut {_span(its)} with the file that ends in {name}.dxf.")
    return CutterFiles(files, advice)


def _for_cricut(sheets: Sequence[_CutLeaf], press: Press, style: Style) -> CutterFiles:
    files: dict[str, bytes] = {}
    advice = []
    for name, its in _alike(sheets).items():
        _, leaf, block, area = its[0]
        (mirrored,) = overleaf([block])
        cuts = {name: block.trims}
        if (
            leaf.back
            and isinstance(mirrored, CutGrid)
            and sorted(map(_rounded, mirrored.trims)) != sorted(map(_rounded, block.trims))
        ):
            cuts[f"{name}-backs"] = mirrored.trims
        files |= {f"{it}.svg": svg_of(trims, area) for it, trims in cuts.items()}
        width = max(trim.right for trim in block.trims) - min(trim.left for trim in block.trims)
        advice.append(
            f"For {_span(its)}, set the picture's width to {_length(area.width)}, and that of the "
            f"file that ends in {name}.svg to {_length(width)}."
        )
    for number, leaf, _, area in sheets:
        sides = {
            "front": leaf.front if press.layout is not Layout.BACKS else None,
            "back": leaf.back if press.layout is not Layout.FRONTS else None,
        }
        files |= {f"-{number}-{side}.png": _picture(it, area, style) for side, it in sides.items() if it}
    return CutterFiles(files, advice)


def _rounded(box: Box) -> list[float]:
    return [round(it, 2) for it in box]


def _length(millimetres: float) -> str:
    return f"{millimetres / INCH:.3f} in ({millimetres / 10:.2f} cm)"


def _picture(drawing: Drawing, area: Box, style: Style) -> bytes:
    """A machine's block is centred, so its back covers the same area."""
    document = Document(style)
    with document.page(area.size) as pen:
        drawing(pen)
    width, height = (round(side / INCH * PRINT_DPI) for side in area.size)
    return png(rasterise(document.finish(), 0, (width, height)), PRINT_DPI)
