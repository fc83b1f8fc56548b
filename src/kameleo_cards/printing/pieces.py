"""Two-sided pieces, cards or tokens, laid out on sheets to be cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.outlines import rectangle
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.printing.cuts import CutGrid, carried_fold
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.press import Layout, Press
from kameleo_cards.printing.sheet import SheetPlan
from kameleo_cards.support.batches import batched

# How far the background runs past the cut, so that neither scissors nor drift uncover white paper.
_FRONT_OVERRUN = 1.2
_BACK_OVERRUN = 4.0


class Piece(NamedTuple):
    """Each face is drawn round the origin."""

    front: Drawing
    back: Drawing


def cut_size(face: Size, layout: Layout) -> Size:
    """What is cut out: one face, or both side by side if they are to be folded."""
    return Size(2 * face.width, face.height) if layout is Layout.FOLD else face


def lay_out(pieces: Sequence[Piece], sheet: SheetPlan, press: Press) -> list[Leaf]:
    press.check_offset(sheet.block)
    at_sides = not press.has_room_for(sheet.block.size)
    batches = (_Batch(batch, sheet, press) for batch in batched(pieces, sheet.capacity))
    return [
        Leaf(batch.front, None if press.layout is Layout.FOLD else batch.back, at_sides, (batch.cuts,))
        for batch in batches
    ]


@dataclass(frozen=True, slots=True)
class _Batch:
    """The pieces of one sheet."""

    pieces: Sequence[Piece]
    sheet: SheetPlan
    press: Press

    @property
    def cuts(self) -> CutGrid:
        count = len(self.pieces)
        reach = self.sheet.piece.height / 2
        folded = self.sheet.placements[:count] if self.press.layout is Layout.FOLD else []
        folds = [carried_fold(((0, -reach), (0, reach)), place) for place in folded]
        for_machine = self.sheet.block if self.press.cutter else None
        return CutGrid(self.sheet.trims[:count], folds, self.press.marks, for_machine)

    def front(self, pen: Pen) -> None:
        self._paint_ground(pen, 0 if self.press.cutter else _FRONT_OVERRUN)
        for piece, place in zip(self.pieces, self.sheet.placements, strict=False):
            with pen.placed(place.at, angle=place.angle):
                if self.press.layout is Layout.FOLD:
                    self._draw_unfolded(pen, piece)
                else:
                    piece.front(pen)

    def back(self, pen: Pen) -> None:
        with pen.placed((0, 0), mirrored=True):
            self._paint_ground(pen, _BACK_OVERRUN)
        for piece, place in zip(self.pieces, self.sheet.placements, strict=False):
            with pen.placed(place.overleaf().at, angle=place.overleaf().angle):
                piece.back(pen)

    def _paint_ground(self, pen: Pen, overrun: float) -> None:
        for trim in self.sheet.trims[: len(self.pieces)]:
            pen.draw(rectangle(trim.inset(-max(overrun, self.sheet.bleed + 0.1))), pen.colours.ground)

    def _draw_unfolded(self, pen: Pen, piece: Piece) -> None:
        whole = Box.around((0, 0), *self.sheet.piece)
        for face, half in zip(piece, whole.tiles(2), strict=True):
            with pen.placed(half.centre):
                face(pen)
