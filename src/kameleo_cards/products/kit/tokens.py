"""The sheet of sixteen tokens and the standee."""

from dataclasses import dataclass, replace
from functools import partial

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.tokens import draw_eaten_token, draw_token
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.cuts import Cutout
from kameleo_cards.printing.leaves import Leaf
from kameleo_cards.printing.machines import rooms
from kameleo_cards.printing.pieces import Piece, cut_size, lay_out
from kameleo_cards.printing.press import Layout, Marks
from kameleo_cards.printing.sheet import SheetPlan
from kameleo_cards.products.kit.standee import NET, draw_finished_standee, draw_standee, standee_cutout
from kameleo_cards.products.page import BANNER, BODY_SIZE, KitSpec, draw_banner
from kameleo_cards.rules.grid import MOST_INSECTS, TOKENS_PER_KIND, Kind
from kameleo_cards.wording.words import Words

TOKEN = 25.0

_ROUND_BLOCK = 7.0
_NARROWEST_NOTES = 29.0
_TALLEST_NOTES = 102.0
_MOST_BLEED = 0.5


def token_piece(kind: Kind, words: Words) -> Piece:
    return Piece(
        partial(draw_token, kind=kind, at=(0, 0), side=TOKEN - 2.4), partial(_draw_reverse, words=words)
    )


def _draw_reverse(pen: Pen, words: Words) -> None:
    """Small and alike for all, so that drift does no harm."""
    draw_eaten_token(pen, (0, -2.3), 11.5)
    pen.label(
        words("eaten"),
        Box.around((0, 6.3), TOKEN - 8, 4),
        Font.BOLD,
        9,
        pen.colours.on_ground(pen.colours.soft_ink),
    )


@dataclass(frozen=True, slots=True)
class TokenSheet:
    """The pieces lie at the top of the page, and leave the rest for a mat on each side."""

    spec: KitSpec

    @property
    def spare(self) -> Box:
        return self._page.split_top(BANNER + self._block.block.height + 2 * _ROUND_BLOCK)[1]

    def leaf(self, front: Drawing | None = None, back: Drawing | None = None) -> Leaf:
        """With these drawings in the spare room. If there are none, a second set is put there."""
        page, spare, words = self._page, self.spare, self.spec.words
        rows = [page.split_top(page.height - spare.height)[0].split_top(BANNER)[1]]
        if not (front or back) and rows[0].height <= spare.height:
            rows.append(spare.split_top(rows[0].height)[0])
        sets = [self._set(row) for row in rows]
        parting = Cutout([(page.left, spare.top - 0.9), (page.right, spare.top - 0.9)], [])
        keys = ["tokens_mat"] * bool(front or back) + ["tokens_fold" if self._folded else "tokens_cut"]
        notes = ([*keys, "tokens_standee"], ["tokens_spare"])

        def heading(pen: Pen) -> None:
            draw_banner(pen, page, words("tokens_title"))
            for row, its_notes in zip(rows, notes, strict=False):
                self._draw_notes(pen, row, its_notes)

        return Leaf(
            _all_of(heading, *(it.front for it in sets), front),
            None if self._folded else _all_of(*(it.back for it in sets), back),
            cuts=(*(cut for it in sets for cut in it.cuts), *[parting] * bool(front or back)),
        )

    @property
    def _folded(self) -> bool:
        return self.spec.press.layout is Layout.FOLD

    @property
    def _block(self) -> SheetPlan:
        press, columns = self.spec.press, 2 if self._folded else TOKENS_PER_KIND
        piece = cut_size(Size(TOKEN, TOKEN), press.layout)
        return SheetPlan(piece, columns, MOST_INSECTS // columns, min(press.bleed, _MOST_BLEED))

    @property
    def _page(self) -> Box:
        width, height = self._block.block.size.grown(_ROUND_BLOCK)
        least = Size(width + NET.width + _NARROWEST_NOTES, BANNER + height)
        page = self.spec.page_for("the sheet of tokens", least)
        return Box.around((0, 0), page.width, self.spec.room.height)

    def _parts(self, row: Box) -> tuple[Box, Box, Box]:
        """Where the tokens, the standee and the notes go."""
        tokens, rest = row.split_left(self._block.block.width + 2 * _ROUND_BLOCK)
        standee, notes = rest.inset(0, _ROUND_BLOCK).split_left(NET.width + 5)
        return tokens, Box(standee.left + 1, standee.top, *NET), notes

    def _set(self, row: Box) -> Leaf:
        press, words, (block, net, _) = self.spec.press, self.spec.words, self._parts(row)
        pieces = [token_piece(kind, words) for kind in Kind for _ in range(TOKENS_PER_KIND)]
        marks = Marks.NONE if press.marks is Marks.NONE else Marks.LINES  # corners would crowd them
        (tokens,) = lay_out(pieces, replace(self._block, centre=block.centre), replace(press, marks=marks))
        front = _all_of(tokens.front, partial(draw_standee, net=net, words=words))
        return tokens._replace(front=front, cuts=(*tokens.cuts, standee_cutout(net)))

    def _draw_notes(self, pen: Pen, row: Box, keys: list[str]) -> None:
        picture, text = self._parts(row)[2].split_top(_TALLEST_NOTES)[0].split_bottom(31)
        size = BODY_SIZE * min(1, text.width / 48) ** 0.5
        for key in keys:
            text = pen.paragraph(self.spec.words(key), text, size).split_top(2)[1]
        if "tokens_standee" in keys and picture.width >= 30:
            draw_finished_standee(pen, (picture.centre[0], text.top + 16))


def machine_leaf(spec: KitSpec) -> Leaf:
    """The tokens alone in the middle, and beside them the standee, which is cut by hand."""
    press, words = spec.press, spec.words
    piece, bleed = cut_size(Size(TOKEN, TOKEN), press.layout), min(press.bleed, _MOST_BLEED)
    columns = 2 if press.layout is Layout.FOLD else TOKENS_PER_KIND
    sheet = SheetPlan(piece, columns, MOST_INSECTS // columns, bleed)
    notes = Box(sheet.block.left, sheet.block.bottom + 6, sheet.block.width, 10)
    net = Box(sheet.block.right + 6, -NET.height / 2, *NET)
    if not any(sheet.block.size.fits_in(room) for room in rooms(press)):
        raise spec.too_large("the block of tokens", sheet.block.size)
    spec.page_for("the sheet of tokens", Size(2 * net.right, 2 * notes.bottom))
    (leaf,) = lay_out(
        [token_piece(kind, words) for kind in Kind for _ in range(TOKENS_PER_KIND)], sheet, press
    )

    def note(pen: Pen) -> None:
        pen.label(words("tokens_standee"), notes, Font.REGULAR, BODY_SIZE, most_lines=3)

    front = _all_of(leaf.front, partial(draw_standee, net=net, words=words), note)
    return leaf._replace(front=front, cuts=(*leaf.cuts, standee_cutout(net)))


def _all_of(*drawings: Drawing | None) -> Drawing:
    def draw(pen: Pen) -> None:
        for drawing in filter(None, drawings):
            drawing(pen)

    return draw
