import json
import re
import struct
from io import BytesIO
from itertools import chain, combinations, product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pytest
from PIL import Image

import kameleo_cards
from kameleo_cards.art.inks import Inks
from kameleo_cards.products.vendors.autofill import order_files
from tests.making import PLAIN
from tests.paper import MM, read_pages
from tests.theming.samples import font, svg, theme


def test_the_game_crafter_can_pair_the_names():
    folder = kameleo_cards.publish(cards="9-10", target="gamecrafter", bulk=True)
    names = {path.name for path in folder.glob("*.png")}
    assert names == {f"{card}[{side},1].png" for card in ("001_9", "002_10") for side in ("face", "back")}


def test_an_order_gives_each_slot_its_own_front_and_back():
    folder = kameleo_cards.publish(cards="9-10", target="mpc", bulk=True, output="a & b")
    order = ElementTree.parse(folder / "order.xml")
    assert order.findtext("details/quantity") == "2"
    for side in ("front", "back"):
        cards = order.findall(f"{side}s/card")
        assert [card.findtext("slots") for card in cards] == ["0", "1"]
        pictures = [(folder / f"{stem}_{side}.png").resolve() for stem in ("001_9", "002_10")]
        assert [Path(card.findtext("id")) for card in cards] == pictures


def test_a_deck_too_large_for_one_order_gets_two():
    orders = order_files([Path(f"{number}.png") for number in range(2 * 613)])
    assert [ElementTree.fromstring(order).findtext("details/quantity") for _, order in orders] == ["612", "1"]


def test_tabletop_gets_a_thumbnail_hands_and_raw_paths():
    folder = kameleo_cards.publish(cards="1-2", target="tts", output="mes défis")
    deck = json.loads((folder / "classic.json").read_bytes())["ObjectStates"][0]
    assert Image.open(folder / "classic.png").size == (256, 256)
    assert all(card["Hands"] for card in deck["ContainedObjects"])
    assert re.fullmatch(r"file:///[^/].*mes défis.faces-1-\w+\.png", deck["CustomDeck"]["1"]["FaceURL"])


def heavy_profile():
    """A press that puts 400% of ink on black. Lightness alone decides, and it is no real press."""

    def table(inputs, outputs, cells):
        head = (
            b"mft1"
            + bytes(4)
            + bytes([inputs, outputs, 2, 0])
            + struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        )
        return head + inputs * bytes(range(256)) + bytes(cells) + outputs * bytes(range(256))

    to_inks = table(3, 4, [255 * (1 - light) for light, _, _ in product((0, 1), repeat=3) for _ in range(4)])
    labs = [(255 - 63 * sum(inks), 128, 128) for inks in product((0, 1), repeat=4)]
    to_lab = table(4, 3, chain.from_iterable(labs))
    tags = {b"A2B0": to_lab, b"A2B1": to_lab, b"B2A0": to_inks, b"B2A1": to_inks}
    index = b""
    end = 180
    for name, data in tags.items():
        index += name + struct.pack(">II", end, len(data))
        end += len(data)
    version = b"\2\x40\0\0"
    daylight = (63190, 65536, 54061)
    head = struct.pack(">I4x4s12s12x4s28x3i48x", end, version, b"prtrCMYKLab ", b"acsp", *daylight)
    return head + struct.pack(">I", 4) + index + b"".join(tags.values())


def separations(data):
    """Every flat colour, the inks of each run of small type, and the most ink in any picture."""
    flat, small = set(), set()
    most = 0
    with pikepdf.open(BytesIO(data)) as pdf:
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        for stream in (*pdf.pages, *(item for item in streams if item.get("/Subtype") == "/Form")):
            for operands, operator in pikepdf.parse_content_stream(stream):
                assert str(operator) not in ("rg", "RG", "sc", "scn")
                if str(operator) in ("k", "K"):
                    inks = tuple(map(float, operands))
                    flat.add(inks)
                elif str(operator) == "Tf":
                    size = operands[1]
                elif str(operator) == "Tj" and size <= 12:
                    small.add(inks)
        for image in streams:
            if image.get("/Subtype") == "/Image" and image.ColorSpace != "/DeviceGray":
                assert image.ColorSpace == "/DeviceCMYK"
                most = max(most, np.frombuffer(image.read_bytes(), np.uint8).reshape(-1, 4).sum(axis=1).max())
    return flat, small, most / 255


@pytest.mark.parametrize("profile", [None, "press.icc"])
def test_a_print_shop_gets_four_inks_within_its_limit(profile):
    Path("press.icc").write_bytes(heavy_profile())
    theme(
        "ground: '#000030'\nkinds: {ant: {picture: a.svg}}",
        a_svg=svg('<rect width="90" height="90" fill="#000018"/>'),
    )
    folder = kameleo_cards.publish(cards="1,60", target="printshop", theme="look", profile=profile)
    data = (folder / "print-shop.pdf").read_bytes()
    flat, small, most = separations(data)
    assert 2.3 < max(map(sum, flat)) <= 2.4
    assert 2.3 < most <= 2.4
    assert small == {(0, 0, 0, 1), (0, 0, 0, 0)}
    assert b"PDFXVersion" not in data
    with pikepdf.open(BytesIO(data)) as pdf:
        assert [float(edge) * MM for edge in pdf.pages[3].TrimBox] == pytest.approx(
            [3.175, 3.175, 66.675, 92.075], abs=0.01
        )
        intents = [intent.DestOutputProfile.read_bytes() for intent in pdf.Root.get("/OutputIntents", [])]
        assert intents == ([heavy_profile()] if profile else [])


def test_the_kinds_stay_apart_in_inks():
    flat, _, _ = separations(
        (kameleo_cards.publish(cards=1, target="printshop") / "print-shop.pdf").read_bytes()
    )
    kinds = [
        tuple(map(float, Inks().operands(shades.main.full).split()))
        for shades in PLAIN.theme.palette.kinds.values()
    ]
    assert set(kinds) <= flat
    assert all(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 0.4 for pair in combinations(kinds, 2))


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        ("tts --bulk", 2, "only for"),
        ("mpc --profile a", 2, "only for"),
        ("printshop --profile a", 1, "cannot read"),
        ("printshop --profile b", 1, "not an ICC"),
    ],
)
def test_wrong_requests(run, arguments, status, told):
    Path("b").write_text("no profile")
    result = run("publish", "--cards", 1, "--for", *arguments.split())
    assert result.exit_code == status
    assert told in result.stderr


def test_the_map_back_to_text_keeps_to_the_standard():
    signs = "".join(map(chr, range(0x4E00, 0x4E00 + 140))) + "\U00020000"
    titles = [signs[at : at + 20] for at in range(0, len(signs), 20)]
    Path("deck.yaml").write_text(
        "cards:\n" + "".join(f"- {{title: {title}, grid: AB/CF}}\n" for title in titles), encoding="utf-8"
    )
    data = kameleo_cards.export(
        "deck.yaml", theme=theme("fonts: {fallback: a.ttf}", a_ttf=font(signs))
    ).read_bytes()
    with pikepdf.open(BytesIO(data)) as pdf:
        dictionaries = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary)]
        maps = b"".join(item.ToUnicode.read_bytes() for item in dictionaries if "/ToUnicode" in item)
    assert max(map(int, re.findall(rb"(\d+) beginbfchar", maps))) == 100
    assert set(titles) <= set(read_pages(data)[0].texts)


def test_different_documents_have_different_ids(classic):
    def id_of(card):
        with pikepdf.open(kameleo_cards.export(classic, cards=card)) as pdf:
            return bytes(pdf.trailer.ID[0])

    assert id_of(1) == id_of(1)
    assert id_of(1) != id_of(2)
