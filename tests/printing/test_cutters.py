"""Cut files are read by other libraries, and laid over the finished sheets."""

import math
import re
from pathlib import Path
from typing import NamedTuple

import ezdxf
import ezdxf.path
import pytest
import svgelements
from ezdxf.lldxf.tagger import ascii_tags_loader
from ezdxf.lldxf.tags import group_tags
from PIL import Image, ImageOps, ImageStat

from tests.paper import page_image, read_pages, through_the_paper
from tests.sight import INSECTS, see

PIXELS = 20
"""To the millimetre."""
FRAME_INSET = 4.15


class Cut(NamedTuple):
    """Millimetres from the top left."""

    left: float
    top: float
    right: float
    bottom: float
    length: float


def from_svg(name):
    elements = svgelements.SVG.parse(name, ppi=25.4).elements()
    return [
        Cut(*path.bbox(), path.length(error=1e-3)) for path in elements if isinstance(path, svgelements.Path)
    ]


def from_dxf(name, height):
    drawing = ezdxf.readfile(name)
    assert drawing.header["$INSUNITS"] == ezdxf.units.MM
    audit = drawing.audit()
    assert not audit.errors
    assert not audit.fixes
    cuts = []
    for polyline in drawing.modelspace():
        points = [(x, height - y) for x, y, _ in ezdxf.path.make_path(polyline).flattening(0.001)]
        xs, ys = zip(*points, strict=True)
        assert polyline.closed
        cuts.append(Cut(min(xs), min(ys), max(xs), max(ys), sum(map(math.dist, points, points[1:]))))
    return cuts


def assert_each_cut_is_round_a_frame(grey, cuts):
    for *edges, _ in cuts:
        card = grey.crop([round(PIXELS * edge) for edge in edges])
        left, top, right, bottom = card.point(lambda shade: 255 * (shade < 200)).getbbox()
        insets = [pixels / PIXELS for pixels in (left, top, card.width - right, card.height - bottom)]
        assert insets == pytest.approx([FRAME_INSET] * 4, abs=0.1)


def assert_has_registration_marks(grey):
    """A full square at the top left, and an angle at the top right and at the bottom left."""
    for corner, share in ((grey, 1), (ImageOps.mirror(grey), 0.17), (ImageOps.flip(grey), 0.17)):
        mark = corner.crop((140, 140, 364, 364)).point(lambda shade: 255 * (shade < 252))
        assert mark.getbbox() == pytest.approx((64, 64, 168, 168), abs=5)
        assert ImageStat.Stat(mark.crop(mark.getbbox())).mean[0] / 255 == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
def test_a_silhouette_cuts_round_each_card_and_finds_its_marks(run, paper, flip):
    run(*f"export --cards 11-21 --cutter silhouette --paper {paper} --flip {flip} -o s.pdf".split())
    data = Path("s.pdf").read_bytes()
    backs = read_pages(data)[1::2]
    for sheet, (name, ids) in enumerate({"s-cuts": range(11, 19), "s-cuts-last": range(19, 22)}.items()):
        back = backs[sheet]
        cuts = from_dxf(f"{name}.dxf", back.height)
        for cut, same, card in zip(cuts, from_svg(f"{name}.svg"), ids, strict=True):
            assert cut == pytest.approx(same, abs=0.02)
            assert cut.length == pytest.approx(2 * 151 - 24 + 6 * math.pi, abs=0.05)
            heading = max(
                (label for label in back.labels if label.text == str(card)), key=lambda label: label.size
            )
            x, y = through_the_paper(heading.x, heading.y, flip)
            assert cut.left < x + back.width / 2 < cut.right
            assert cut.top < y + back.height / 2 < cut.bottom
        front = page_image(data, 25.4 * PIXELS, 2 * sheet, grey=True)
        assert_each_cut_is_round_a_frame(front, cuts)
        assert_has_registration_marks(front)


@pytest.mark.parametrize(("paper", "cards"), [("a4", "11-19"), ("letter", "11-13")])
def test_the_figures_to_type_put_a_partial_sheet_right_wherever_the_import_left_it(run, paper, cards):
    told = run(*f"export --cards {cards} --cutter silhouette --paper {paper} -o s.pdf".split()).stdout
    *_, (sheet, name, steps) = re.findall(r"Cut sheet (\d) with .* ends in (\S+)\.\n(.*)", told)
    figures = [tuple(map(float, pair)) for pair in re.findall(r"([\d.]+) mm \(([\d.]+) in\)", steps)]
    for millimetres, inches in figures:
        assert 25.4 * inches == pytest.approx(millimetres, abs=0.02)
    width, height, x, y = (millimetres for millimetres, _ in figures)

    imported = from_dxf(f"s{name}", height=1000)  # far off the page
    lefts, tops, rights, bottoms, _ = zip(*imported, strict=True)

    def placed(across, down):
        return (
            x + width * (across - min(lefts)) / (max(rights) - min(lefts)),
            y + height * (down - min(tops)) / (max(bottoms) - min(tops)),
        )

    cuts = [Cut(*placed(cut.left, cut.top), *placed(cut.right, cut.bottom), cut.length) for cut in imported]
    front = page_image(Path("s.pdf").read_bytes(), 25.4 * PIXELS, 2 * (int(sheet) - 1), grey=True)
    assert_each_cut_is_round_a_frame(front, cuts)


def test_a_dxf_has_all_that_its_version_needs(run):
    """From its bare tags, since ezdxf supplies whatever a drawing lacks as it loads it."""
    run("export", "--cards", "1-2", "--cutter", "silhouette", "-o", "s.pdf")
    with Path("s-cuts.dxf").open() as file:
        header, *records = group_tags(ascii_tags_loader(file))

    def names(kind):
        return [record.get_first_value(2) for record in records if record.dxftype() == kind]

    assert header.get_first_value(1) == "AC1015"
    assert names("SECTION") == ["CLASSES", "TABLES", "BLOCKS", "ENTITIES", "OBJECTS"]
    assert " ".join(names("TABLE")) == "VPORT LTYPE LAYER STYLE VIEW UCS APPID DIMSTYLE BLOCK_RECORD"
    assert names("LTYPE") == ["ByBlock", "ByLayer", "Continuous"]
    assert names("LAYER") == ["0"]
    assert names("STYLE") == names("DIMSTYLE") == ["Standard"]
    assert names("APPID") == ["ACAD"]
    assert names("BLOCK_RECORD") == names("BLOCK") == ["*Model_Space", "*Paper_Space"]
    tags = [tag for record in records for tag in record]
    assert (3, "ACAD_GROUP") in tags
    handles = [int(value, 16) for code, value in tags if code in (5, 105)]
    assert len(set(handles)) == len(handles)
    assert max(handles) < int(header.get_first_value(5), 16)
    assert {int(value, 16) for code, value in tags if code in (330, 340, 350, 390)} <= {0, *handles}


def test_the_marks_to_type_for_a_silhouette_are_those_on_the_page(run):
    told = run("export", "--cards", 1, "--cutter", "silhouette", "--margin", 14, "-o", "s.pdf").stdout
    typed = re.search(r"inset ([\d.]+) mm, length ([\d.]+) mm, thickness ([\d.]+) mm", told)
    inset, length, thickness = map(float, typed.groups())
    front, _ = read_pages(Path("s.pdf").read_bytes())
    left, top = inset - front.width / 2, inset - front.height / 2
    half = thickness / 2
    square = left, top, left + length, top + length
    arm = -left - length - half, top - half, -left + half, top + half
    assert pytest.approx(square, abs=0.02) in front.paths
    assert pytest.approx(arm, abs=0.02) in front.paths


def test_a_silhouette_cuts_round_each_token(run):
    run("kit", "--part", "tokens", "--cutter", "silhouette", "-o", "k.pdf")
    tokens = next(see(Path("k.pdf").read_bytes(), dpi=100)).named(*INSECTS)
    assert len(tokens) == 16
    for token, cut in zip(tokens, from_dxf("k-cuts.dxf", 297), strict=True):
        assert (cut.left, cut.top) == pytest.approx((token.x + 92.5, token.y + 136), abs=0.1)
        assert (cut.right - cut.left, cut.bottom - cut.top) == pytest.approx((25, 25), abs=0.1)


def test_a_box_is_not_for_a_cutter(run):
    assert "nothing for" in run("kit", "--part", "box", "--cutter", "cricut").stderr


def typed_width(words):
    """In millimetres. It is given in two units, which must agree."""
    inches, centimetres = map(float, re.search(r"([\d.]+) in \(([\d.]+) cm\)", words).groups())
    assert 25.4 * inches == pytest.approx(10 * centimetres, abs=0.07)
    return 25.4 * inches


def centred_on(picture_name, picture_width, cuts_name, cuts_width):
    """The picture and the cuts, at the widths that were typed and with one centre, as in Design Space."""
    with Image.open(picture_name) as picture:
        height = picture_width * picture.height / picture.width
        pixels = round(PIXELS * picture_width), round(PIXELS * height)
        printed = picture.convert("L").resize(pixels, Image.BILINEAR)
    shapes = from_svg(cuts_name)
    lefts, tops, rights, bottoms, _ = zip(*shapes, strict=True)
    scale = cuts_width / (max(rights) - min(lefts))

    def placed(x, y):
        return (
            picture_width / 2 + scale * (x - (min(lefts) + max(rights)) / 2),
            height / 2 + scale * (y - (min(tops) + max(bottoms)) / 2),
        )

    return printed, [Cut(*placed(cut.left, cut.top), *placed(cut.right, cut.bottom), 0) for cut in shapes]


def widths_to_type(told):
    """For each sheet: its number, its picture's width, and its cut file's name and width."""
    advice = re.findall(r"For sheet (\d), set the picture's (.*) ends in (\S+) to (.*)", told)
    return [(sheet, typed_width(picture), name, typed_width(cuts)) for sheet, picture, name, cuts in advice]


@pytest.mark.parametrize(
    ("paper", "on_last_sheet", "widest", "tallest"), [("a4", 1, 7.2, 10.62), ("letter", 3, 7.44, 9.94)]
)
def test_at_the_widths_to_type_a_cricut_prints_and_cuts_true_cards(
    run, paper, on_last_sheet, widest, tallest
):
    flags = f"--cards 1-{6 + on_last_sheet} --paper {paper} --layout fronts"
    advice = widths_to_type(run("export", "--cutter", "cricut", *flags.split(), "-o", "c.pdf").stdout)
    assert [(sheet, name) for sheet, _, name, _ in advice] == [("1", "-cuts.svg"), ("2", "-cuts-last.svg")]
    for (sheet, for_picture, name, for_cuts), count in zip(advice, (6, on_last_sheet), strict=True):
        printed, cuts = centred_on(f"c-{sheet}-front.png", for_picture, f"c{name}", for_cuts)
        assert len(cuts) == count
        for cut in cuts:
            assert sorted((cut.right - cut.left, cut.bottom - cut.top)) == pytest.approx((63, 88), abs=0.05)
        assert printed.width / PIXELS <= 25.4 * widest
        assert printed.height / PIXELS <= 25.4 * tallest
        assert_each_cut_is_round_a_frame(printed, cuts)
        assert svgelements.SVG.parse(f"c{name}", ppi=25.4).width == pytest.approx(for_cuts, abs=0.02)
    assert not list(Path().glob("c*back*"))


@pytest.mark.parametrize(("cards", "name"), [("1", "-cuts.svg"), ("1-3", "-cuts-backs.svg")])
def test_a_cricut_is_told_the_cuts_for_the_backs_of_a_partial_sheet(run, cards, name):
    told = run("export", "--cards", cards, "--cutter", "cricut", "-o", "c.pdf").stdout
    assert f"ends in {name}" in told
    assert Path("c-cuts-backs.svg").exists() == (name == "-cuts-backs.svg")
    ((_, for_picture, _, for_cuts),) = widths_to_type(told)
    printed, cuts = centred_on("c-1-back.png", for_picture, f"c{name}", for_cuts)
    for *edges, _ in cuts:
        card = printed.crop([round(PIXELS * edge) for edge in edges])
        left, top, right, bottom = card.point(lambda shade: 255 * (shade < 200)).getbbox()
        assert min(left, top, card.width - right, card.height - bottom) / PIXELS > 3.5


def test_nobody_is_told_to_print_the_preview_of_what_a_cricut_prints(run):
    told = run("export", "--cards", 1, "--cutter", "cricut").stdout
    assert "The PDF is only a preview" in told
    assert "Print at" not in told


@pytest.mark.parametrize("layout", ["duplex", "fold"])
def test_a_cricut_user_is_told_which_pages_of_a_game_to_print(run, layout):
    parts = ["--part", "rules", "--part", "tokens", "--part", "box"]
    told = run("game", "--cards", 1, *parts, "--layout", layout, "--cutter", "cricut", "-o", "g.pdf").stdout
    pages = read_pages(Path("g.pdf").read_bytes())
    needed, standee = {"duplex": ("1-4 and 9-10", 5), "fold": ("1-3 and 6", 4)}[layout]
    assert f"From the PDF you need pages {needed}. Print at 100%" in told
    assert f"The standing piece is in no picture: print page {standee} of the PDF" in told
    assert "Cut out the chameleon" in " ".join(pages[standee - 1].texts)
    assert needed.endswith(str(len(pages)))
