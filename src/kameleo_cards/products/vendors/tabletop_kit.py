"""What lies round the deck in Tabletop Simulator. From the player's seat:

mat    mat    mat    mat    mat
rules  deck   piece  tokens
mat    mat    ...
"""

from collections.abc import Generator, Iterable
from functools import partial
from itertools import cycle

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.piece import draw_lone_piece
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.printing.raster import picture
from kameleo_cards.products.kit.mats import MatShelf, mat_size
from kameleo_cards.products.kit.tokens import TOKEN, token_piece
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.products.vendors.kit import Warn, rules_for_a_screen, warning_of_missing
from kameleo_cards.products.vendors.tabletop_objects import (
    CIRCLE,
    ROUNDED,
    SQUARE,
    Address,
    Spot,
    book,
    image_file,
    named_by_content,
    tile,
)
from kameleo_cards.rules.grid import TOKENS_PER_KIND, Kind, Shape
from kameleo_cards.support.batches import batched
from kameleo_cards.support.errors import FitError
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe

_Objects = Generator[File, None, list[Json]]

DECK_SPOT = Spot(-6, 0)
_HUNTER_SPOT = Spot(-2.5, 0)
_RULES_SPOT = Spot(-15, 0)
"""With room to spare, since the game decides how large a PDF is."""
_RULES_SCALE = 2

_UNITS_PER_MM = 1.4 / TOKEN
"""One scale for every tile, so that the pieces fit the mats as they do on paper."""
_HUNTER = 19.0
"""As wide as a stop."""
_PIECE_PIXELS = (512, 512)
_MAT_PIXELS_PER_MM = 8
_MAT_BORDER = 1.0
_MATS_FROM, _BETWEEN_MATS, _MATS_IN_A_ROW = 5.5, 0.5, 5
_FAR, _NEAR = 1, -1
"""Rows of mats go to each side in turn, so that many of them still lie round the middle of the table."""


def kit_objects(deck: Deck, style: Style, address: Address, warn: Warn) -> _Objects:
    parts = {
        "tokens": _tokens(style, address),
        "standing piece": _hunter(style, address),
        "mats": _mats((card.grid.shape for card in deck.cards), style, address),
        "rules": _rules(deck, style, address),
    }
    objects = []
    for name, part in parts.items():
        try:
            objects += yield from _all_or_nothing(part)
        except FitError as error:
            warn(warning_of_missing(name, error.wording))
    return objects


def _all_or_nothing(part: _Objects) -> _Objects:
    """Hold a part's files back until it is finished, so that one that fails leaves none behind."""
    files = []
    try:
        while True:
            files.append(next(part))
    except StopIteration as finished:
        objects: list[Json] = finished.value
    yield from files
    return objects


def _rules(deck: Deck, style: Style, address: Address) -> _Objects:
    url = yield from named_by_content("rules", "pdf", rules_for_a_screen(deck, style), address)
    return [book(style.words("rules_title"), url, _RULES_SPOT, _RULES_SCALE)]


def _tokens(style: Style, address: Address) -> _Objects:
    eaten = yield from _piece_file("eaten", token_piece(Kind.ANT, style.words).back, style, address)
    tokens = []
    for row, kind in enumerate(Kind):
        stem = _stem(str(kind), str(kind), style)
        face = yield from _piece_file(stem, token_piece(kind, style.words).front, style, address)
        token = partial(tile, style.words(str(kind)), face, eaten, ROUNDED, side=TOKEN * _UNITS_PER_MM)
        tokens += [token(Spot(1.6 * column, 2.4 - 1.6 * row)) for column in range(TOKENS_PER_KIND)]
    return tokens


def _hunter(style: Style, address: Address) -> _Objects:
    face = yield from _piece_file(_stem("chameleon", "hunter", style), _draw_hunter, style, address)
    return [tile(style.words("hunter"), face, face, CIRCLE, _HUNTER_SPOT, _HUNTER * _UNITS_PER_MM)]


def _piece_file(stem: str, drawing: Drawing, style: Style, address: Address) -> Generator[File, None, str]:
    return image_file(stem, picture(drawing, Size(TOKEN, TOKEN), _PIECE_PIXELS, style), address)


def _stem(usual: str, key: str, style: Style) -> str:
    """A piece's file name. A theme's own name gets the key's initial, since two of them may be alike."""
    return f"{file_safe(style.words(key))[:40]}-{key[0]}" if key in style.theme.renamed else usual


def _draw_hunter(pen: Pen) -> None:
    draw_lone_piece(pen, 0.86 * TOKEN)


def _mats(shapes: Iterable[Shape], style: Style, address: Address) -> _Objects:
    """Each is on a square tile, like a token, so that the game's way of sizing oblong tiles cannot matter."""
    mats = []
    rows = batched(sorted(set(shapes), key=lambda shape: (max(shape), shape)), _MATS_IN_A_ROW)
    taken = {_FAR: _MATS_FROM, _NEAR: _MATS_FROM}
    for row, direction in zip(rows, cycle(taken)):
        sides = [_mat_square(shape).width * _UNITS_PER_MM for shape in row]
        left = -(sum(sides) + _BETWEEN_MATS * (len(row) - 1)) / 2
        for shape, side in zip(row, sides, strict=True):
            square = _mat_square(shape)
            pixels = round(square.width * _MAT_PIXELS_PER_MM)
            image = picture(MatShelf(square, style.words, [shape]).draw, square.size, (pixels, pixels), style)
            face = yield from image_file(f"mat-{shape.rows}x{shape.columns}", image, address)
            spot = Spot(left + side / 2, direction * (taken[direction] + side / 2))
            mats.append(tile(f"{shape.rows} × {shape.columns}", face, face, SQUARE, spot, side))
            left += side + _BETWEEN_MATS
        taken[direction] += max(sides) + _BETWEEN_MATS
    return mats


def _mat_square(shape: Shape) -> Box:
    side = max(mat_size(shape).grown(_MAT_BORDER))
    return Box.around((0, 0), side, side)
