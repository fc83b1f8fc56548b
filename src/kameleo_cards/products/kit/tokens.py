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
from kameleo_cards.printing.marks import TICK
from kameleo_cards.printing.pieces import Piece, cut_size, lay_out
from kameleo_cards.printing.press import Layout, Marks, Press
from kameleo_cards.printing.sheet import SheetPlan
from kameleo_cards.products.kit.standee import NET, draw_finished_standee, draw_standee, standee_cutout
from kameleo_cards.products.page import BANNER, BODY_SIZE, KitSpec, draw_banner, roomy_page
from kameleo_cards.rules.grid import MOST_INSECTS, TOKENS_PER_KIND, Kind
from kameleo_cards.wording.words import Words

TOKEN = 25.0

_ROUND_BLOCK = 7.0
_NARROWEST_NOTES = 29.0
_TALLEST_NOTES = 102.0
_MOST_BLEED = 0.5
_PAST_CUT = 1.3  # for the ground round a card, and a stub of its cut marks


def token_piece(kind: Kind, words: Words) -> Piece:
    front = partial(draw_token, kind=kind, at=(0, 0), side=TOKEN - 2.4)
    return Piece(front, partial(_draw_reverse, words=words))


def _draw_reverse(pen: Pen, words: Words) -> None:
    """Small and alike for all, so that drift does no harm."""
    draw_eaten_token(pen, (0, -2.3), 11.5)
    colour = pen.colours.on_ground(pen.colours.soft_ink)
    pen.label(words("eaten"), Box.around((0, 6.3), TOKEN - 8, 4), Font.BOLD, 9, colour)


def _plan(press: Press) -> SheetPlan:
    columns = 2 if press.layout is Layout.FOLD else TOKENS_PER_KIND
    piece = cut_size(Size(TOKEN, TOKEN), press.layout)
    return SheetPlan(piece, columns, MOST_INSECTS // columns, min(press.bleed, _MOST_BLEED))


def _tokens_and_standee(plan: SheetPlan, net: Box, press: Press, words: Words) -> Leaf:
    pieces = [token_piece(kind, words) for kind in Kind for _ in range(TOKENS_PER_KIND)]
    (tokens,) = lay_out(pieces, plan, press)
    front = _all_of(tokens.front, partial(draw_standee, net=net, words=words))
    return tokens._replace(front=front, cuts=(*tokens.cuts, standee_cutout(net)))


@dataclass(frozen=True, slots=True)
class TokenSheet:
    """The pieces lie at the top of the page, and leave the rest for a mat on each side."""

    spec: KitSpec
    card: Piece | None = None
    """A card to be folded, which lies under the standee. `has_room_for_card` says whether one can."""

    @property
    def has_room_for_card(self) -> bool:
        press = self.spec.press
        if press.layout is not Layout.FOLD or press.cutter:
            return False
        card = self._card_plan.block
        fits_across = press.has_room_for(Size(2 * (card.right + _PAST_CUT), 0))
        return fits_across and card.bottom + TICK <= roomy_page(press).bottom

    @property
    def spare(self) -> Box:
        return self._page.without_top(BANNER + _plan(self.spec.press).block.height + 2 * _ROUND_BLOCK)

    def leaf(self, front: Drawing | None = None, back: Drawing | None = None) -> Leaf:
        """The sheet, with these drawings in its spare room. Without any, a second set goes there."""
        page, spare = self._page, self.spare
        is_folded = self.spec.press.layout is Layout.FOLD
        row = page.without_bottom(spare.height).without_top(BANNER)
        notes = {row: ["tokens_fold" if is_folded else "tokens_cut", "tokens_standee"]}
        partings = []
        if front or back:
            notes[row].insert(0, "tokens_mat")
            partings.append(Cutout([(page.left, spare.top - 0.9), (page.right, spare.top - 0.9)], []))
        elif row.height <= spare.height:
            notes[spare.top_strip(row.height)] = ["tokens_spare"]
        sets = [self._set(row) for row in notes]
        if self.card:
            notes[row].insert(0, "tokens_card")
            sets += lay_out([self.card], self._card_plan, self.spec.press)

        def heading(pen: Pen) -> None:
            draw_banner(pen, page, self.spec.words("tokens_title"))
            for row, keys in notes.items():
                self._draw_notes(pen, row, keys)

        return Leaf(
            _all_of(heading, *(tokens.front for tokens in sets), front),
            None if is_folded else _all_of(*(tokens.back for tokens in sets), back),
            cuts=(*(cut for tokens in sets for cut in tokens.cuts), *partings),
        )

    @property
    def _card_plan(self) -> SheetPlan:
        """The card is turned. With the tokens to its left, it makes a centred block."""
        press = self.spec.press
        plan = SheetPlan(cut_size(self.spec.style.size, press.layout), 1, 1, press.bleed, turned=True)
        across = (_plan(press).block.width + TICK) / 2
        top = roomy_page(press).top + BANNER + _ROUND_BLOCK + _TALLEST_NOTES + TICK
        return replace(plan, centre=(across, top + plan.block.height / 2))

    @property
    def _page(self) -> Box:
        width, height = _plan(self.spec.press).block.size.grown(_ROUND_BLOCK)
        least = Size(width + NET.width + _NARROWEST_NOTES, BANNER + height)
        page = self.spec.page_for("the sheet of tokens", least)
        width = max(page.width, 2 * self._card_plan.block.right) if self.card else page.width
        return Box.around((0, 0), width, roomy_page(self.spec.press).height)

    def _parts(self, row: Box) -> tuple[Box, Box, Box]:
        """Where the tokens, the standee and the notes go."""
        block = _plan(self.spec.press).block
        if self.card:  # which needs the room that is usually left of the tokens
            row = row.without_left(-_ROUND_BLOCK)
        tokens, rest = row.split_left(block.width + 2 * _ROUND_BLOCK)
        standee, notes = rest.inset(0, _ROUND_BLOCK).split_left(NET.width + 5)
        return tokens, Box(standee.left + 1, standee.top, *NET), notes

    def _set(self, row: Box) -> Leaf:
        press = self.spec.press
        block, net, _ = self._parts(row)
        marks = Marks.NONE if press.marks is Marks.NONE else Marks.LINES  # corners would crowd them
        plan = replace(_plan(press), centre=block.centre)
        return _tokens_and_standee(plan, net, replace(press, marks=marks), self.spec.words)

    def _draw_notes(self, pen: Pen, row: Box, keys: list[str]) -> None:
        _, _, column = self._parts(row)
        picture, text = column.top_strip(_TALLEST_NOTES).split_bottom(31)
        size = BODY_SIZE * min(1, text.width / 48) ** 0.5
        for key in keys:
            text = pen.paragraph(_note(key, self.spec), text, size).without_top(2)
        if "tokens_standee" in keys and picture.width >= 30:
            middle, _ = picture.centre
            draw_finished_standee(pen, (middle, text.top + 16))


def machine_leaf(spec: KitSpec) -> Leaf:
    """The tokens alone in the middle, and beside them the standee, which is cut by hand."""
    sheet = _plan(spec.press)
    notes = Box(sheet.block.left, sheet.block.bottom + 6, sheet.block.width, 10)
    net = Box(sheet.block.right + 6, -NET.height / 2, *NET)
    if not any(sheet.block.size.fits_in(room) for room in rooms(spec.press)):
        raise spec.too_large("the block of tokens", sheet.block.size)
    spec.page_for("the sheet of tokens", Size(2 * net.right, 2 * notes.bottom))
    leaf = _tokens_and_standee(sheet, net, spec.press, spec.words)

    def note(pen: Pen) -> None:
        pen.label(_note("tokens_standee", spec), notes, Font.REGULAR, BODY_SIZE, most_lines=3)

    return leaf._replace(front=_all_of(leaf.front, note))


def _note(key: str, spec: KitSpec) -> str:
    """The note on the standee also explains its pointer, if it has one."""
    if key == "tokens_standee" and spec.style.theme.is_piece_upright:
        return f"{spec.words(key)} {spec.words('rules_pointer')}"
    return spec.words(key)


def _all_of(*drawings: Drawing | None) -> Drawing:
    def draw(pen: Pen) -> None:
        for drawing in filter(None, drawings):
            drawing(pen)

    return draw
