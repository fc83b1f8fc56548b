"""Tabletop Simulator: sheets of faces and backs, and a saved object that holds them and the kit."""

import json
import math
from collections.abc import Generator, Iterator
from functools import partial

from PIL import Image

from kameleo_cards.art.back import check_fit
from kameleo_cards.art.cover import draw_cover
from kameleo_cards.art.front import title_of
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.printing.raster import Pixels, picture, png
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.vendors.folder import File
from kameleo_cards.products.vendors.kit import Warn
from kameleo_cards.products.vendors.tabletop_kit import DECK_SPOT, kit_objects
from kameleo_cards.products.vendors.tabletop_objects import Address, image_file, plain, table_object
from kameleo_cards.support.batches import batched
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe
from kameleo_cards.support.workers import Progress, Workers
from kameleo_cards.wording.words import Words

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_CARDS_PER_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1  # the last cell is the picture of a hidden card
_LONGEST_SIDE = 4096
_WIDEST_CELL = 744
_THUMBNAIL = Box.around((0, 0), 84, 84)


def tabletop_files(
    deck: Deck, style: Style, address: Address, workers: Workers, progress: Progress, warn: Warn
) -> Iterator[File]:
    check_fit(deck.cards, style)
    cards = yield from _cards(deck, style, address, workers, progress)
    kit = yield from kit_objects(deck, style, address, warn)
    saved = {"SaveName": plain(style.deck_name), "ObjectStates": [cards, *kit]}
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
            entry[key] = yield from image_file(f"{name}-{number}", sheet, address)
            sheet.close()
        sheets[str(number)] = entry
        cards += [_card(card, number, index, entry, style.words) for index, card in enumerate(batch)]
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        **table_object("DeckCustom", style.deck_name, DECK_SPOT),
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
        **table_object("Card", card.id, DECK_SPOT),
        "Description": plain(_description(card, words)),
        "HideWhenFaceDown": False,
        "Hands": True,
        "CardID": 100 * sheet_number + index,
        "CustomDeck": {str(sheet_number): sheet},
    }


def _description(card: Card, words: Words) -> str:
    start = words("sheet_start", stop=words.stop(card.given_start)) if card.given_start else None
    return "\n".join(filter(None, (title_of(card, words), start)))
