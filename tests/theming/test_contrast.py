"""Every letter of a finished PDF can be read on the pixels that are really behind it."""

import ctypes
from functools import cache
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from PIL import Image
from pypdfium2 import raw

import kameleo_cards
from kameleo_cards.printing import raster
from tests.theming.samples import disc, svg, theme

SCALE = 2
DECK = """
title: Night flight
cards:
  - {id: N1, grid: BAB/CCC, given_start: right 1}
  - {id: N2, title: A title that is long enough to need two lines on a card, grid: CFBF/CBAF/CBAF}
"""


def sky(ground, colours, count, radius):
    chance = Random(1)
    dots = "".join(
        f'<circle cx="{chance.uniform(0, 100):.1f}" cy="{chance.uniform(0, 100):.1f}" '
        f'r="{chance.uniform(0.3, 1) * radius:.2f}" fill="{chance.choice(colours)}"/>'
        for _ in range(count)
    )
    return svg(f'<path d="M0 0h100v100H0z" fill="{ground}"/>{dots}')


LOOKS = {
    "light": ('colour: "#ffd23f"', sky("#fff8e8", ["#dbe9ff"], 40, 6)),
    "dark": (
        'ground: "#0b1026"\ncolour: "#4338a8"\nkinds: {caterpillar: {picture: moon.svg}}',
        sky("#141b4d", ["#fff", "#ffe9a8"], 260, 0.45),
    ),
    "dusk": (
        'ground: "#d0d0d0"\ncolour: "#8a8aff"\nlevels: {easy: "#7fff00", hard: "#ffe0e0", expert: "#ff6060"}',
        sky("#8080a0", ["#706090"], 40, 6),
    ),
    "busy": (
        'ground: "#777777"\ncolour: "#777777"\nlevels: {easy: "#000000", medium: "#ffffff"}\n'
        'kinds: {ant: {colour: "#808080"}, fly: {colour: "#101010"}}',
        sky("#fff", ["#000", "#e33", "#fe0", "#fff"], 500, 3),
    ),
}


@cache
def luminance(colour):
    parts = [value / 255 for value in colour]
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    low, high = sorted((luminance(tuple(one)), luminance(tuple(other))))
    return (high + 0.05) / (low + 0.05)


def letters_of(page):
    """Each letter, with its colour and the middle of its box, in pixels."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.isalnum():
            parts = [ctypes.c_uint() for _ in range(4)]
            raw.FPDFText_GetFillColor(text, index, *parts)
            left, bottom, right, top = text.get_charbox(index)
            across, down = (right - left) / 4, (top - bottom) / 4
            box = left + across, height - top + down, right - across, height - bottom - down
            left, top, right, bottom = (int(SCALE * side) for side in box)
            yield letter, tuple(part.value for part in parts[:3]), (left, top, right + 1, bottom + 1)


def without_text(page) -> Image.Image:
    for text in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    return page.render(SCALE).to_pil().convert("RGB")


def faint_text(path, fewest_letters=50):
    """By page number, the letters that have under 4.5 to 1 with any pixel behind their middle."""
    faint, count = {}, 0
    with pypdfium2.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            letters = list(letters_of(page))
            count += len(letters)
            behind = without_text(page)
            for letter, colour, box in letters:
                patch = behind.crop(box)
                pixels = (pixel for _, pixel in patch.getcolors(patch.width * patch.height))
                if any(contrast(colour, pixel) < 4.5 for pixel in pixels):
                    faint[number] = faint.get(number, "") + letter
    assert count > fewest_letters
    return faint


@pytest.fixture(params=["light", "dark", "busy", pytest.param("dusk", marks=pytest.mark.slow)])
def deck(request):
    colours, backdrop = LOOKS[request.param]
    folder = theme(f"{colours}\nbackdrop: sky.svg", sky_svg=backdrop, moon_svg=disc("#fff"))
    Path("deck.yaml").write_text(f"theme: {folder}{DECK}")
    return "deck.yaml"


def test_a_whole_game_can_be_read(deck):
    assert faint_text(kameleo_cards.game(deck, "game.pdf")) == {}


@pytest.mark.slow
def test_a_book_can_be_read(deck):
    book = kameleo_cards.worksheets(deck, "book.pdf", booklet=True, colour=True)
    assert faint_text(book) == {}


@pytest.fixture
def rasterised(monkeypatch):
    """The PDF behind each picture that is made, where letters can be told from what is behind them."""
    pdfs = []
    rasterise = raster.rasterise

    def record(pdf, *arguments, **options):
        pdfs.append(pdf)
        return rasterise(pdf, *arguments, **options)

    monkeypatch.setattr(raster, "rasterise", record)
    return pdfs


def test_the_overview_can_be_read(deck, rasterised):
    with Path(deck).open("a") as file:
        file.write("  - {id: N3, grid: AAAB/C.C./CABB}\n")  # habits make it easier, so its odds are in colour
    kameleo_cards.overview(deck, "overview.png")
    chart, fronts = rasterised
    assert faint_text(chart) == {}
    assert faint_text(fronts) == {}


@pytest.mark.slow
def test_the_covers_for_tabletop_simulator_can_be_read(deck, rasterised):
    kameleo_cards.publish(deck, "table", target="tts")
    hidden_card, *_, thumbnail = rasterised
    assert faint_text(hidden_card, fewest_letters=15) == {}
    assert faint_text(thumbnail, fewest_letters=15) == {}


def test_a_front_counts_only_the_kinds_that_it_has():
    Path("deck.yaml").write_text(DECK)
    with pypdfium2.PdfDocument(kameleo_cards.export("deck.yaml", cards="N1")) as document:
        text = document[0].get_textpage().get_text_range()
    assert sorted(word for word in text.split() if word.startswith("×")) == ["×1", "×2", "×3"]
