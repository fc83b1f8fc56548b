"""Tabletop Simulator: sheets of faces and backs, the pieces, and a saved object that holds them all."""

import hashlib
import json
import math
import re
from collections.abc import Callable, Generator, Iterator
from functools import partial

from PIL import Image

from kameleo_cards.art.back import check_fit
from kameleo_cards.art.cover import draw_cover
from kameleo_cards.art.front import title_of
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.printing.raster import Pixels, picture, png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.kit.tokens import TOKEN, token_piece
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.rules.grid import TOKENS_PER_KIND, Kind
from kameleo_cards.support.batches import batched
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe
from kameleo_cards.support.workers import Progress, Workers
from kameleo_cards.wording.words import Words

Address = Callable[[str], str]
"""From a file's name to its URL."""

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_CARDS_PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last cell is the picture of a hidden card
_LONGEST_SIDE = 4096
_WIDEST_CELL = 744
_PIECE_PIXELS = (512, 512)
_THUMBNAIL = Box.around((0, 0), 84, 84)
_CIRCLE, _ROUNDED = 2, 3
_BB_CODE = re.compile(r"\[(?=(/?(b|i|u|s|c|sub|sup|url[^]]*)|-|[0-9a-f]{2,8})\])", re.IGNORECASE)


def tabletop_files(
    deck: Deck, style: Style, address: Address, workers: Workers, progress: Progress
) -> Iterator[File]:
    check_fit(deck.cards, style)
    cards = yield from _cards(deck, style, address, workers, progress)
    pieces = yield from _pieces(style, address)
    saved = {"SaveName": _plain(style.deck_name), "ObjectStates": [cards, *pieces]}
    stem = file_safe(deck.path.stem)[:60]
    cover = partial(draw_cover, box=_THUMBNAIL.inset(2), subtitle=style.words("tagline"))
    yield f"{stem}.json", json.dumps(saved, indent=2).encode()
    yield f"{stem}.png", png(picture(cover, _THUMBNAIL.size, (256, 256), style))


def _cards(
    deck: Deck, style: Style, address: Address, workers: Workers, progress: Progress
) -> Generator[File, None, Json]:
    batches = batched(deck.cards, _CARDS_PER_SHEET)
    width, height = _cell_pixels(len(batches[0]), style.size)
    draw = partial(picture, size=style.size, pixels=(width, height), style=style)
    hidden = draw(partial(draw_cover, box=style.safe, subtitle=style.subtitle))
    sheets: Json = {}
    cards: list[Json] = []
    done = 0
    for number, batch in enumerate(batches, 1):
        columns, rows = _sheet_shape(len(batch))
        entry: Json = {"NumWidth": columns, "NumHeight": rows, "UniqueBack": True, "BackIsHidden": False}
        fronts, backs = zip(*(card_piece(card, style) for card in batch), strict=True)
        for key, name, faces in (("FaceURL", "faces", fronts), ("BackURL", "backs", backs)):
            sheet = Image.new("RGB", (columns * width, rows * height), "white")
            sheet.paste(hidden, ((columns - 1) * width, (rows - 1) * height))
            for index, face in enumerate(workers.map(draw, faces)):
                sheet.paste(face, (index % columns * width, index // columns * height))
                done += 1
                progress("Rasterising", done, 2 * len(deck.cards))
            entry[key] = yield from _image(f"{name}-{number}", sheet, address)
            sheet.close()
        sheets[str(number)] = entry
        cards += [_card(card, number, index, entry, style.words) for index, card in enumerate(batch)]
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        **_object("DeckCustom", style.deck_name, x=-6),
        "HideWhenFaceDown": False,
        "Hands": True,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }


def _sheet_shape(cards: int) -> tuple[int, int]:
    """Columns and rows that make a roughly square sheet."""
    columns = min(_MOST_COLUMNS, math.ceil(math.sqrt((cards + 1) * _MOST_COLUMNS / _MOST_ROWS)))
    return columns, max(2, math.ceil((cards + 1) / columns))


def _cell_pixels(cards: int, card: Size) -> Pixels:
    columns, rows = _sheet_shape(cards)
    tallness = card.height / card.width
    width = min(_WIDEST_CELL, _LONGEST_SIDE // columns, int(_LONGEST_SIDE // rows / tallness))
    return width, round(width * tallness)


def _card(card: Card, sheet_number: int, index: int, sheet: Json, words: Words) -> Json:
    return {
        **_object("Card", card.id, x=-6),
        "Description": _plain(_description(card, words)),
        "HideWhenFaceDown": False,
        "Hands": True,
        "CardID": 100 * sheet_number + index,
        "CustomDeck": {str(sheet_number): sheet},
    }


def _description(card: Card, words: Words) -> str:
    start = words("sheet_start", stop=words.stop(card.given_start)) if card.given_start else None
    return "\n".join(filter(None, (title_of(card, words), start)))


def _pieces(style: Style, address: Address) -> Generator[File, None, list[Json]]:
    def image(name: str, drawing: Drawing) -> Generator[File, None, str]:
        return _image(name, picture(drawing, Size(TOKEN, TOKEN), _PIECE_PIXELS, style), address)

    eaten = yield from image("eaten", token_piece(Kind.ANT, style.words).back)
    pieces = []
    for row, kind in enumerate(Kind):
        face = yield from image(_stem(str(kind), str(kind), style), token_piece(kind, style.words).front)
        pieces += [
            _tile(style.words(str(kind)), face, eaten, _ROUNDED, x=1.6 * column, z=2.4 - 1.6 * row)
            for column in range(TOKENS_PER_KIND)
        ]
    chameleon = yield from image(_stem("chameleon", "hunter", style), _draw_chameleon)
    return [*pieces, _tile(style.words("hunter"), chameleon, chameleon, _CIRCLE, x=-2.5, z=0)]


def _stem(usual: str, key: str, style: Style) -> str:
    """A piece's file name. A theme's own name gets the key's initial, since two of them may be alike."""
    return f"{file_safe(style.words(key))[:40]}-{key[0]}" if key in style.theme.renamed else usual


def _draw_chameleon(pen: Pen) -> None:
    pen.stamp(pen.theme.piece.draw, at=(0, 0), scale=0.86 * TOKEN / pen.theme.piece.extent.height)


def _tile(name: str, face: str, reverse: str, shape: int, x: float, z: float) -> Json:
    tile = {"Type": shape, "Thickness": 0.15, "Stackable": False, "Stretch": True}
    image = {"ImageURL": face, "ImageSecondaryURL": reverse, "WidthScale": 0.0, "CustomTile": tile}
    return {**_object("Custom_Tile", name, x, z, scale=0.7), "CustomImage": image}


def _object(kind: str, nickname: str, x: float, z: float = 0, scale: float = 1) -> Json:
    """Face up, since a card's back is its solution."""
    transform = {"posX": round(x, 2), "posY": 1.5, "posZ": round(z, 2), "rotX": 0, "rotY": 180, "rotZ": 0}
    return {
        "Name": kind,
        "Nickname": _plain(nickname),
        "Transform": {**transform, "scaleX": scale, "scaleY": 1, "scaleZ": scale},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _image(stem: str, image: Image.Image, address: Address) -> Generator[File, None, str]:
    """The game caches pictures by URL, so a changed picture gets a changed name."""
    data = png(image)
    name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.png"
    yield name, data
    return address(name)


def _plain(text: str) -> str:
    """The game obeys codes such as [b] in names: an invisible space after the bracket disarms them."""
    return _BB_CODE.sub("[\N{ZERO WIDTH SPACE}", text)
