import re
from io import BytesIO
from itertools import combinations
from pathlib import Path
from statistics import correlation

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageStat

import kameleo_cards
from kameleo_cards.art.colours import Shades, contrast
from kameleo_cards.jobs.export import Export
from kameleo_cards.wording.words import NAMES, languages, words_in
from tests.paper import MM, images, overlapping, photocopies, read_pages
from tests.products.test_photocopy import glance, patch
from tests.sight import INSECTS, see
from tests.theming.samples import ANT, LATIN, disc, flag, font, saved, svg, theme

RECTS = '<rect x="10" y="10" width="20" height="20" fill="#282828"/>'
RECTS += '<rect x="30" y="10" width="20" height="20" class="b"/>'
GREY = "<style>.b{fill:#969696}</style>"
FLAG = saved(flag(), "PNG")


def turned_jpeg():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(flag("white").convert("RGB").rotate(90, expand=True), "JPEG", exif=exif)


PICTURES = {
    "png": lambda: FLAG,
    "palette": lambda: saved(flag().quantize(4), "PNG"),
    "16 bits": lambda: saved(
        flag("white").convert("L").convert("I").point(lambda v: v * 257).convert("I;16"), "PNG"
    ),
    "exif": turned_jpeg,
    "cmyk": lambda: saved(flag("white").convert("CMYK"), "JPEG"),
    "webp": lambda: saved(flag(), "WEBP", lossless=True),
    "inkscape": lambda: svg(GREY + RECTS, 'width="210mm" height="297mm" viewBox="0 0 420 594"'),
    "illustrator": lambda: (
        '<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg [<!ENTITY g "#969696">]>'
        + svg("<style>.b{fill:&g;}</style>" + RECTS)
    ),
    "no viewBox": lambda: svg(GREY + RECTS, 'width="100" height="80"'),
    "linked": lambda: svg('<image href="b.png" width="90" height="80"/>'),
}


@pytest.fixture
def deck():
    """The first classic card, in a file that takes no time to check in a new theme."""
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB}]")
    return "deck.yaml"


def card(deck, **options):
    return Image.open(kameleo_cards.render(deck, 1, theme="look", **options))


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_is_trimmed_upright_and_unstretched(deck, kind):
    files = {"a_img": PICTURES[kind](), "b_png": FLAG}
    theme("backdrop: none\nkinds: {ant: {picture: a.img, colour: red}}", **files)
    cell = card(deck, dpi=254).crop((245, 470, 385, 580))  # inside the ant's tile
    grey = cell.convert("HSV").getchannel("S").point(lambda value: 255 if value < 12 else 0)
    left, top, right, bottom = grey.getbbox()
    assert (right - left, bottom - top) == pytest.approx((136, 68), abs=4)
    shades = [cell.getpixel((x, (top + bottom) // 2))[0] for x in (left + 20, right - 20)]
    assert shades == pytest.approx([40, 150], abs=8)


@pytest.mark.parametrize("language", languages())
def test_the_reef_reaches_every_page(language, logic):
    options = {"theme": "reef", "language": language}
    pdfs = [
        kameleo_cards.game(logic, cards="L1", **options),
        kameleo_cards.explain(logic, card="L3", **options),
    ]
    pdfs += [kameleo_cards.worksheets(logic, cards="L1", **options), Path("output/logic-worksheets-key.pdf")]
    pages = [page for pdf in pdfs for page in read_pages(pdf.read_bytes())]
    credit = words_in(language)("credit").replace("\xa0", " ")
    usual = {words_in(language)(name).split()[-1] for name in NAMES}
    texts = [text for page in pages for text in page.texts if text not in credit or text == "Kameleo"]
    assert not re.search(rf"\b({'|'.join(usual)}|Kameleo)\b", " ".join(texts), re.IGNORECASE)
    assert any("Bruno" in text for page in pages for text in page.texts)
    assert not any(overlapping(page.labels) for page in pages)
    if language == "en":
        seen = [scene for pdf in pdfs for scene in see(pdf.read_bytes(), dpi=40)]
        assert not any(scene.named(*INSECTS, "chameleon") for scene in seen)


def test_each_picture_is_stored_once_at_the_resolution_that_printing_needs(classic):
    data = kameleo_cards.export(classic, theme="reef").read_bytes()
    assert len(data) < 1_500_000
    with pikepdf.open(BytesIO(data)) as pdf:
        assert not pdf.check_pdf_syntax()
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        *small, largest = sorted(int(stream.Width) for stream in streams if "/SMask" in stream)
    assert len(small) == 6
    assert all(80 < width < 320 for width in small)
    assert largest < 1000


def test_vendors_files_are_themed(run, deck):
    run("publish", deck, "--for", "tts", "--theme", "reef", "-o", "tts")
    saved_object = Path("tts/deck.json").read_text().replace(Path.cwd().as_uri(), "")
    assert "octopus" in saved_object
    assert not re.search(r"Kameleo|chameleon|\bant\b|beetle", saved_object)


def test_a_catalogue_names_its_theme_and_spells_its_kinds(run):
    run("new", "--theme", "sets/mine")
    Path("sets/deck.yaml").write_text(
        "theme: mine\ncards: [{grid: 'Seahorse, étoile de mer, starfish / C crab beetle'}]"
    )
    assert kameleo_cards.load("sets/deck.yaml").cards[0].grid.rows == ("CFF", "CAB")
    extend = ["--extend", "sets/deck.yaml", "--count", 1, "--size", "3x3", "--jobs", 1]
    assert run("generate", *extend, "-o", "new/d.yaml").exit_code == 0
    assert kameleo_cards.load("new/d.yaml").theme == Path("sets/mine")
    shown = run("play", "sets/deck.yaml", input="b3\ncrab\nhint\nfish\ncrab\nseahorses\nstarfish\n").stdout
    assert "You won!" in shown
    assert "faces 1 fish and 1 starfish" in shown
    assert not re.search(r"\b(ants?|beetles?|caterpillars?|fly|flies|insects?|chameleon)\b", shown)
    assert run("answer", "sets/deck.yaml", "--card", 1, "--moves", "b3 fish crab C starfish").exit_code == 0


def test_traced_line_art_survives_a_photocopier(root, deck):
    files = {path.name.replace(".", "_"): path.read_bytes() for path in root.glob("themes/reef/*.svg")}
    theme(re.sub(r".*line_art.*", "", (root / "themes/reef/theme.yaml").read_text(encoding="utf-8")), **files)
    data = kameleo_cards.export(deck, theme="look", low_ink=True).read_bytes()
    copy = photocopies(data)[0]
    cells = [patch(copy, -63 + 16.8 * x, -88 + y, 14) for x, y in ((-1, 8.4), (0, 8.4), (1, 8.4), (1, -8.4))]
    assert all(0.06 < 1 - ImageStat.Stat(cell).mean[0] / 255 < 0.4 for cell in cells)
    assert all(correlation(glance(one), glance(other)) < 0.55 for one, other in combinations(cells, 2))
    assert images(data, 30)[0].convert("HSV").getextrema()[1] == (0, 0)


@pytest.mark.parametrize("main", ["000000", "ffffff", "ffff00", "777777", "0000ff", "d9480f"])
def test_lettering_can_be_read_on_any_colour(main):
    shades = Shades.from_one(main)
    assert min(contrast(shades.lettering.full, main), contrast(shades.dark.full, shades.pale.full)) >= 4.5


def test_a_dark_ground_gets_light_lettering(deck):
    theme("ground: '#102040'")
    _, lightest = card(deck, side="back", dpi=254).crop((150, 800, 480, 845)).convert("L").getextrema()
    assert lightest > 240


@pytest.mark.parametrize("kind", ["ttf", "otf", "ttc", "variable"])
def test_fonts_as_people_download_them(deck, kind):
    theme("fonts: {regular: a.font, bold: a.font}", a_font=font(LATIN, kind))
    data = kameleo_cards.export(deck, theme="look", low_ink=True).read_bytes()
    assert b"Bars" in data
    _, back = read_pages(data)
    left, top, right, bottom = back.find("Solution").box
    margins = [back.width / 2 + left, back.height / 2 - bottom, back.width / 2 - right, back.height / 2 + top]
    with pypdfium2.PdfDocument(data) as document:
        word = document[1].render(scale=254 / 72, crop=[margin / MM for margin in margins]).to_pil()
    ink = 1 - ImageStat.Stat(word.convert("L")).mean[0] / 255
    assert ink == pytest.approx(0.82 if kind == "variable" else 0.22, abs=0.06)


def test_a_chinese_title_prints_and_wraps_with_a_fallback(run):
    title = "变色龙今天很饿很饿很饿，它想吃掉网格里所有的虫子。"
    Path("deck.yaml").write_text(f"cards: [{{title: {title}, grid: AB/CF}}]", encoding="utf-8")
    assert "as a fallback" in run("export", "deck.yaml").stderr
    theme("fonts: {fallback: [a.ttc]}", a_ttc=font(title, "ttc", width=1000))
    front = read_pages(kameleo_cards.export("deck.yaml", theme="look").read_bytes())[0]
    lines = [text for text in front.texts if not text.isascii() and text in title]
    assert len(lines) == 2
    assert "".join(lines) == title
    assert not lines[1].startswith("，")


def test_titles_are_measured_in_the_themes_font(run):
    Path("deck.yaml").write_text("cards: [{id: iiiiiiiiii, grid: AB/CF}]")
    theme("fonts: {bold: a.ttf}", a_ttf=font(LATIN, width=900))
    assert [run("validate", "deck.yaml", *more).exit_code for more in ([], ["--theme", "look"])] == [0, 1]


def test_watching_follows_the_themes_files(deck):
    theme(ANT, a_svg=disc("red"))
    watched = Export(deck=deck, theme="look").catalogue.files_read("eo.yaml")
    assert {Path("look/theme.yaml"), Path("look/a.svg"), Path("eo.yaml")} <= set(watched)
    before = card(deck, dpi=30).tobytes()
    theme(ANT, a_svg=svg(GREY + RECTS))
    assert card(deck, dpi=30).tobytes() != before
