import json
import os
from dataclasses import replace
from functools import cache, partial
from itertools import product
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pikepdf
import pytest
from PIL import Image

from kameleo_cards.art.cover import draw_cover
from kameleo_cards.printing.raster import picture
from kameleo_cards.products.cards import card_piece
from kameleo_cards.products.vendors import tabletop
from kameleo_cards.products.vendors.folder import MANIFEST, publish_files
from kameleo_cards.products.vendors.publish import Target, publish_deck
from kameleo_cards.support.errors import OutputError
from tests.making import PLAIN, style_for
from tests.paper import content_box, read_pages

FOLDER = Path("déjà vu")
SIDES = ("FaceURL", "BackURL")
COVER = (0, 0, 255)

# Fields of the game's serialised classes, from the save file format in its knowledge base.
# CustomPDF is as other tools write it.
NUMBER = (int, float)
SAVE_FORMAT = {
    "Name": str,
    "Nickname": str,
    "Description": str,
    "HideWhenFaceDown": bool,
    "Hands": bool,
    "CardID": int,
    "DeckIDs": list,
    "ContainedObjects": list,
    "Transform": {f"{what}{axis}": NUMBER for what in ("pos", "rot", "scale") for axis in "XYZ"},
    "ColorDiffuse": dict.fromkeys("rgb", NUMBER),
    "CustomDeck": dict,
    "CustomPDF": {
        "PDFUrl": str,
        "PDFPassword": str,
        "PDFPage": int,
        "PDFPageOffset": int,
    },
    "CustomImage": {
        "ImageURL": str,
        "ImageSecondaryURL": str,
        "WidthScale": NUMBER,
        "CustomTile": {"Type": int, "Thickness": NUMBER, "Stackable": bool, "Stretch": bool},
    },
}
SHEET_FORMAT = {
    "FaceURL": str,
    "BackURL": str,
    "NumWidth": int,
    "NumHeight": int,
    "BackIsHidden": bool,
    "UniqueBack": bool,
}


def assert_follows(value, form):
    if isinstance(form, dict):
        for key, item in value.items():
            assert_follows(item, form[key])
    else:
        assert isinstance(value, form)


def publish(deck, target, **options):
    return publish_deck(deck, Target(target), FOLDER, style_for(deck=deck), **options)


def saved_objects():
    (file,) = FOLDER.glob("[!.]*.json")
    return json.loads(file.read_text())["ObjectStates"]


def colour_of(image):
    ((_, colour),) = image.getcolors()
    return colour


def contents():
    return {path.name: path.read_bytes() for path in FOLDER.iterdir() if path.name != MANIFEST}


@pytest.mark.parametrize(
    ("target", "upload", "safe"), [("gamecrafter", (825, 1125), (675, 975)), ("mpc", (822, 1122), (678, 978))]
)
def test_pictures_for_a_card_printer(worst, target, upload, safe):
    deck = worst.select("Žg-0123456,wide,tall")  # those that fill a card most
    publish(deck, target, jobs=2)
    files = sorted(FOLDER.glob("*.png"))
    assert len(files) == 2 * len(deck.cards)
    for position, (back, front) in enumerate(zip(files[::2], files[1::2], strict=True), 1):
        assert front.name.startswith(f"{position:03}_")
        assert front.name == back.name.replace("_back", "_front")
    for image in map(Image.open, files):
        assert (image.size, image.mode) == (upload, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.getpixel((0, 0)) == (0xFD, 0xF7, 0xE7)
        left, top, right, bottom = content_box(image)
        assert min(left, upload[0] - right) >= (upload[0] - safe[0]) / 2
        assert min(top, upload[1] - bottom) >= (upload[1] - safe[1]) / 2
        if target == "mpc":  # MPC Autofill orders a card of 63×88 mm, whose safe zone is smaller
            assert min(left, upload[0] - right) >= (upload[0] - 672) / 2
            assert min(top, upload[1] - bottom) >= (upload[1] - 967) / 2

    pages = read_pages((FOLDER / "print-shop.pdf").read_bytes())
    assert [page.texts[0] for page in pages] == [card.id for card in deck.cards for _ in "fb"]
    with pikepdf.open(FOLDER / "print-shop.pdf") as pdf:
        for page in pdf.pages:
            trim, bleed = (pikepdf.Rectangle(box) for box in (page.TrimBox, page.BleedBox))
            assert (trim.width, trim.height, 2 * trim.llx) == pytest.approx(
                (180, 252, bleed.width - 180), abs=0.01
            )
            assert (bleed.width, bleed.height) == pytest.approx(
                [pixels * 72 / 300 for pixels in upload], abs=0.01
            )


def test_no_sheet_is_wider_or_taller_than_4096_pixels_and_none_is_coarse():
    for count in range(1, 70):
        columns, rows = tabletop._sheet_shape(count)
        width, height = tabletop._cell_pixels(count, PLAIN.size)
        assert max(columns * width, rows * height) <= 4096
        assert width >= 400


@cache
def cells_of(url, columns, rows):
    """A sheet cut up as the game cuts it. A picture's name changes with its content."""
    image = Image.open(url2pathname(urlparse(url).path))
    assert image.mode == "RGB"
    assert max(image.size) <= 4096
    assert 2 <= columns <= 10
    assert 2 <= rows <= 7
    width, height = image.width // columns, image.height // rows
    assert image.size == (columns * width, rows * height)
    corners = product(range(0, image.height, height), range(0, image.width, width))
    return [image.crop((left, top, left + width, top + height)) for top, left in corners]


def cell_at(sheet, key, index):
    return cells_of(sheet[key], sheet["NumWidth"], sheet["NumHeight"])[index]


def faces_in(pile):
    """The front and the back that the game shows for each card, by its name."""
    faces = {}
    for entry in pile.get("ContainedObjects", [pile]):
        number, index = divmod(entry["CardID"], 100)
        faces[entry["Nickname"]] = [cell_at(pile["CustomDeck"][str(number)], key, index) for key in SIDES]
    return faces


@pytest.mark.parametrize(("count", "name", "widest"), [(1, "Card", 744), (10, "DeckCustom", 60)])
def test_each_card_cut_from_its_sheet_is_the_face_drawn_alone(deck_of, count, name, widest, monkeypatch):
    monkeypatch.setattr(tabletop, "_WIDEST_CELL", widest)
    deck = deck_of(count)
    style = style_for(deck=deck)
    publish(deck, "tts", jobs=2)
    pile = saved_objects()[0]
    assert pile["Name"] == name
    faces = faces_in(pile)
    for card in deck.cards:
        for cell, face in zip(faces[card.id], card_piece(card, style), strict=True):
            assert cell.tobytes() == picture(face, style.size, cell.size, style).tobytes()
    (sheet,) = pile["CustomDeck"].values()
    cover = partial(draw_cover, box=style.safe, subtitle=deck.title)
    for hidden in (cell_at(sheet, key, -1) for key in SIDES):
        assert hidden.tobytes() == picture(cover, style.size, hidden.size, style).tobytes()


@pytest.mark.parametrize(("count", "sheets"), [(69, 1), (70, 2), (75, 2)])
def test_each_card_of_a_large_deck_has_its_own_cells(deck_of, count, sheets, monkeypatch):
    """Drawing takes the time, so a face is a flat colour that spells its card and its side."""

    def colours(card, _style=None):
        return [(int(card.id[1:]), side, 0) for side in (0, 1)]

    def no_kit(*_):
        yield from ()
        return []

    def flat(drawing, size, pixels, style):
        return Image.new("RGB", pixels, drawing if isinstance(drawing, tuple) else COVER)

    monkeypatch.setattr(tabletop, "_WIDEST_CELL", 10)
    monkeypatch.setattr(tabletop, "card_piece", colours)
    monkeypatch.setattr(tabletop, "picture", flat)
    monkeypatch.setattr(tabletop, "kit_objects", no_kit)
    deck = deck_of(count)
    publish(deck, "tts")
    pile = saved_objects()[0]
    assert pile["DeckIDs"] == [entry["CardID"] for entry in pile["ContainedObjects"]]
    shown = [(name, list(map(colour_of, cells))) for name, cells in faces_in(pile).items()]
    assert shown == [(card.id, colours(card)) for card in deck.cards]
    assert len(pile["CustomDeck"]) == sheets
    for sheet in pile["CustomDeck"].values():
        assert sheet["UniqueBack"]
        assert not sheet["BackIsHidden"]
        assert [colour_of(cell_at(sheet, key, -1)) for key in SIDES] == [COVER, COVER]


def test_the_saved_object_is_a_playable_game_in_the_published_format(deck_of):
    deck = deck_of(2)
    deck = replace(deck, cards=(replace(deck.cards[0], title="[b]Big[/b] [draft]"), deck.cards[1]))
    published = publish(deck, "tts", base_url="https://example.org/k/")
    pile, *pieces = saved_objects()
    for thing in (pile, *pile["ContainedObjects"], *pieces):
        assert_follows(thing, SAVE_FORMAT)
        assert thing["Transform"]["rotZ"] == 0
    assert_follows(pile["CustomDeck"]["1"], SHEET_FORMAT)
    assert [piece["Nickname"] for piece in pieces[:17]] == [
        *sorted(["ant", "beetle", "caterpillar", "fly"] * 4),
        "chameleon",
    ]
    assert all(
        piece["CustomImage"]["ImageURL"] != piece["CustomImage"]["ImageSecondaryURL"] for piece in pieces[:16]
    )
    urls = {
        value
        for part in [
            pile["CustomDeck"]["1"],
            *(piece.get("CustomImage") or piece["CustomPDF"] for piece in pieces),
        ]
        for key, value in part.items()
        if "URL" in key.upper()
    }
    hosted = {name for name in published.files if name.endswith((".png", ".pdf"))} - {"classic.png"}
    assert urls == {f"https://example.org/k/{name}" for name in hosted}
    assert pile["ContainedObjects"][0]["Description"] == "[\u200bb]Big[\u200b/b] [draft]"


def test_a_second_run_removes_its_own_stale_files_and_nothing_else():
    publish_files(FOLDER, [("same", b"1"), ("stale", b"2"), ("edited", b"3")])
    (FOLDER / "edited").write_bytes(b"mine now")
    (FOLDER / "notes").write_bytes(b"mine")
    assert publish_files(FOLDER, [("same", b"4")]).kept == ["edited"]
    assert contents() == {"same": b"4", "edited": b"mine now", "notes": b"mine"}


def test_a_name_may_change_its_case_on_a_disk_that_ignores_case(monkeypatch):
    def ignoring_case(function):
        def call(*paths, **options):
            listed = {name.lower(): FOLDER / name for name in os.listdir(FOLDER)}  # noqa: PTH208
            found = (
                listed.get(Path(path).name.lower(), path) if Path(path).parent == FOLDER else path
                for path in paths
            )
            return function(*found, **options)

        return call

    publish_files(FOLDER, [("001_a.png", b"1")])
    with monkeypatch.context() as patch:
        for name in ("stat", "lstat", "replace", "unlink"):
            patch.setattr(os, name, ignoring_case(getattr(os, name)))
        publish_files(FOLDER, [("001_A.png", b"2")])
    assert contents() == {"001_A.png": b"2"}


def test_someone_elses_file_in_another_case_is_still_in_the_way():
    publish_files(FOLDER, [("a", b"1")])
    (FOLDER / "A").write_bytes(b"mine")
    with pytest.raises(OutputError, match="in the way"):
        publish_files(FOLDER, [("A", b"2")])


def test_a_run_that_fails_changes_nothing():
    publish_files(FOLDER, [("a", b"1")])
    (FOLDER / "b").write_bytes(b"mine")
    with pytest.raises(OutputError, match="in the way"):
        publish_files(FOLDER, [("a", b"2"), ("b", b"3")])
    assert contents() == {"a": b"1", "b": b"mine"}


def test_a_manifest_cannot_reach_outside_its_folder():
    publish_files(FOLDER, [("a", b"1")])
    Path("outside").write_bytes(b"1")
    (FOLDER / MANIFEST).write_text((FOLDER / MANIFEST).read_text().replace('"a"', '"../outside"'))
    publish_files(FOLDER, [("b", b"2")])
    assert Path("outside").exists()


def test_a_subfolder_is_replaced_and_goes_with_its_last_file():
    publish_files(FOLDER, [("kit/a", b"1"), ("kit/b", b"2")])
    publish_files(FOLDER, [("kit/a", b"3")])
    assert [path.read_bytes() for path in (FOLDER / "kit").iterdir()] == [b"3"]
    publish_files(FOLDER, [("c", b"4")])
    assert contents() == {"c": b"4"}


def test_an_edited_file_in_a_subfolder_is_never_lost():
    publish_files(FOLDER, [("kit/a", b"1")])
    (FOLDER / "kit/a").write_bytes(b"mine now")
    with pytest.raises(OutputError, match="in the way"):
        publish_files(FOLDER, [("kit/a", b"2")])
    assert publish_files(FOLDER, [("b", b"3")]).kept == ["kit/a"]
    assert (FOLDER / "kit/a").read_bytes() == b"mine now"


def test_a_file_where_a_subfolder_goes_is_in_the_way():
    publish_files(FOLDER, [("a", b"1")])
    (FOLDER / "kit").write_bytes(b"mine")
    with pytest.raises(OutputError, match="kit is in the way"):
        publish_files(FOLDER, [("a", b"2"), ("kit/b", b"3")])
    assert contents() == {"a": b"1", "kit": b"mine"}
