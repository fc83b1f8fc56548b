"""Cut files are read by other libraries, and laid over the finished sheets."""

import math
import re
from pathlib import Path

import ezdxf
import ezdxf.path
import pytest
import svgelements
from PIL import Image, ImageOps

from tests.paper import images, read_pages, through_the_paper
from tests.sight import INSECTS, see


def from_svg(name):
    """Each cut's bounds and length, in millimetres from the top left."""
    paths = [
        it for it in svgelements.SVG.parse(name, ppi=25.4).elements() if isinstance(it, svgelements.Path)
    ]
    return [(*path.bbox(), path.length(error=1e-3)) for path in paths]


def from_dxf(name, height):
    drawing, cuts = ezdxf.readfile(name), []
    assert drawing.header["$INSUNITS"] == 4 and not drawing.audit().has_errors
    for polyline in drawing.modelspace():
        points = [(x, height - y) for x, y, _ in ezdxf.path.make_path(polyline).flattening(0.001)]
        xs, ys = zip(*points, strict=True)
        assert polyline.closed
        cuts.append((min(xs), min(ys), max(xs), max(ys), sum(map(math.dist, points, points[1:]))))
    return cuts


def frames(image, cuts):
    """How far inside each edge of each cut a card's frame begins, on a picture of 20 pixels to the
    millimetre.
    """
    for left, top, right, bottom, _ in cuts:
        card = image.crop([round(20 * edge) for edge in (left, top, right, bottom)]).convert("L")
        box = card.point(lambda shade: 255 * (shade < 200)).getbbox()
        yield from (it / 20 for it in (box[0], box[1], card.width - box[2], card.height - box[3]))


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
def test_a_silhouette_cuts_round_each_card_and_finds_its_marks(run, paper, flip):
    run(
        "export",
        "--cards",
        "11-21",
        "--cutter",
        "silhouette",
        "--paper",
        paper,
        "--flip",
        flip,
        "-o",
        "s.pdf",
    )
    data = Path("s.pdf").read_bytes()
    pages, pictures = read_pages(data), images(data, 508)
    for sheet, (name, ids) in enumerate({"s-cuts": range(11, 19), "s-cuts-last": range(19, 22)}.items()):
        back, picture = pages[2 * sheet + 1], pictures[2 * sheet]
        cuts = from_dxf(f"{name}.dxf", back.height)
        for cut, same, card in zip(cuts, from_svg(f"{name}.svg"), ids, strict=True):
            assert cut == pytest.approx(same, abs=0.02) and cut[4] == pytest.approx(
                2 * 151 - 24 + 6 * math.pi, abs=0.05
            )
            x, y = through_the_paper(
                *max((it for it in back.labels if it.text == str(card)), key=lambda it: it.size)[1:3], flip
            )
            assert cut[0] < x + back.width / 2 < cut[2] and cut[1] < y + back.height / 2 < cut[3]
        assert all(inset == pytest.approx(4.15, abs=0.1) for inset in frames(picture, cuts))
        for corner, share in ((picture, 1), (ImageOps.mirror(picture), 0.17), (ImageOps.flip(picture), 0.17)):
            clear = corner.crop((140, 140, 364, 364)).convert("L")
            mark = clear.point(lambda shade: 255 * (shade < 252))
            assert mark.getbbox() == pytest.approx((64, 64, 168, 168), abs=5)
            assert mark.crop(mark.getbbox()).resize((1, 1), Image.BOX).getpixel(
                (0, 0)
            ) / 255 == pytest.approx(share, abs=0.04)


def test_the_marks_to_type_for_a_silhouette_are_those_on_the_page(run):
    told = run("export", "--cards", 1, "--cutter", "silhouette", "--margin", 14, "-o", "s.pdf").stdout
    typed = re.search(r"inset ([\d.]+) mm, length ([\d.]+) mm, thickness ([\d.]+) mm", told)
    inset, length, thickness = map(float, typed.groups())
    front, _ = read_pages(Path("s.pdf").read_bytes())
    left, top = inset - front.width / 2, inset - front.height / 2
    square = left, top, left + length, top + length
    arm = [
        edge + side * thickness / 2 for edge, side in ((-left - length, -1), (top, -1), (-left, 1), (top, 1))
    ]
    assert pytest.approx(square, abs=0.02) in front.paths
    assert pytest.approx(arm, abs=0.02) in front.paths


def test_a_silhouette_cuts_round_each_token(run):
    run("kit", "--part", "tokens", "--cutter", "silhouette", "-o", "k.pdf")
    tokens = next(see(Path("k.pdf").read_bytes())).named(*INSECTS)
    for token, (left, top, right, bottom, _) in zip(tokens, from_dxf("k-cuts.dxf", 297), strict=True):
        assert (left, top, right - left, bottom - top) == pytest.approx(
            (token.x + 92.5, token.y + 136, 25, 25), abs=0.1
        )
    assert len(tokens) == 16 and "nothing for" in run("kit", "--part", "box", "--cutter", "cricut").stderr


@pytest.mark.parametrize(("paper", "area"), [("a4", (7.2, 10.62)), ("letter", (7.44, 9.94))])
def test_a_cricut_gets_pictures_cuts_and_the_width_to_type(run, paper, area):
    told = run("export", "--cards", "1-7", "--cutter", "cricut", "--paper", paper, "-o", "c.pdf").stdout
    width = float(re.search(r"picture's width to ([\d.]+) in", told)[1])
    for number, name, count in ((1, "c-cuts.svg", 6), (2, "c-cuts-last.svg", 1)):
        picture, cuts = Image.open(f"c-{number}-front.png"), from_svg(name)
        height = width * picture.height / picture.width
        assert width <= area[0] and height <= area[1] and len(cuts) == count
        typed = picture.resize((round(508 * width), round(508 * height)))
        assert all(inset == pytest.approx(4.15, abs=0.1) for inset in frames(typed, cuts))
    assert from_svg("c-cuts-last-backs.svg")[0][0] > 60 and Path("c-2-back.png").is_file()


def typed_width(words):
    """In millimetres. It is given in two units, which must agree."""
    inches, centimetres = map(float, re.search(r"([\d.]+) in \(([\d.]+) cm\)", words).groups())
    assert 25.4 * inches == pytest.approx(10 * centimetres, abs=0.07)
    return 25.4 * inches


def test_at_the_widths_to_type_a_cricut_prints_and_cuts_true_cards(run):
    told = run("export", "--cards", "1-7", "--cutter", "cricut", "--layout", "fronts", "-o", "c.pdf").stdout
    advice = re.findall(r"For sheet (\d), set the picture's (.*) ends in (\S+) to (.*)", told)
    assert [(sheet, name) for sheet, _, name, _ in advice] == [("1", "-cuts.svg"), ("2", "-cuts-last.svg")]
    for sheet, for_picture, name, for_cuts in advice:
        # The width of an SVG is that of its shapes, and not of its page.
        cuts = from_svg(f"c{name}")
        scale = typed_width(for_cuts) / (max(cut[2] for cut in cuts) - min(cut[0] for cut in cuts))
        for left, top, right, bottom, _ in cuts:
            sides = sorted((scale * (right - left), scale * (bottom - top)))
            assert sides == pytest.approx((63, 88), abs=0.05)
        with Image.open(f"c-{sheet}-front.png") as picture:
            zoom = 20 * typed_width(for_picture) / picture.width
            typed = picture.convert("L").resize([round(zoom * side) for side in picture.size])
        assert list(frames(typed, cuts)) == pytest.approx([4.15] * 4 * len(cuts), abs=0.1)
