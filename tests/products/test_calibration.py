"""A simulated printer drifts, and a simulated reader follows the sheet's own instructions."""

import math
import re
from pathlib import Path

import pytest
from PIL import ImageOps

from kameleo_cards.products.calibration import calibration_pdf
from kameleo_cards.products.cards import deck_pdf
from tests.making import PLAIN, press_for
from tests.paper import page_image, read_pages, through_the_paper

PIXELS_PER_MM = 10


def hold_to_the_light(press, printer_flip, drift):
    """What is read from the back: the words at the dot, and the two numbers."""
    right, down = drift
    data = calibration_pdf(press, PLAIN).data
    front, back = read_pages(data)
    ink = page_image(data, 25.4 * PIXELS_PER_MM, grey=True)
    shadow = ImageOps.mirror(ink) if printer_flip == "long" else ImageOps.flip(ink)

    def shade(x, y):
        """How much of the front's ink lies behind a point of the back, once that has drifted."""
        x = (x + right + back.width / 2) * PIXELS_PER_MM
        y = (y + down + back.height / 2) * PIXELS_PER_MM
        return 255 - shadow.resize((1, 1), box=(x - 2, y - 2, x + 2, y + 2)).getpixel((0, 0))

    def nearest_text(pattern, point):
        labels = [label for label in back.labels if re.fullmatch(pattern, label.text)]
        return min(labels, key=lambda label: math.dist(label.box.middle, point)).text

    def read_scale(marks):
        darkest = max(marks, key=lambda mark: shade(*mark.middle))
        assert shade(*darkest.middle) > 40
        return nearest_text(r"-?[\d.]+", darkest.middle)

    rings = [box.middle for box in back.paths if box.width > 25]
    dot = next(box for box in front.paths if 11 < box.width < 13)
    dot_x, dot_y = through_the_paper(*dot.middle, printer_flip)
    (ring,) = [(x, y) for x, y in rings if abs(x + right - dot_x) < 9 and abs(y + down - dot_y) < 9]
    verdict = nearest_text("Dot here.*", ring)
    upright = read_scale(box for box in back.paths if box.width < 1 and box.bottom < -12)
    level = read_scale(box for box in back.paths if box.height < 1)
    return verdict, f"{upright},{level}"


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("drift", [(0, 0), (1.5, -2), (-3.6, 0.9), (4.1, 5.5)])
def test_the_reading_cancels_the_drift(deck_of, flip, drift):
    verdict, offset = hold_to_the_light(press_for(flip=flip), flip, drift)
    assert "edge is right" in verdict
    perfect, mended = (
        read_pages(deck_pdf(deck_of(1), press_for(flip=flip, back_offset=typed), PLAIN).data)[1].find("K1")
        for typed in ("0,0", offset)
    )
    assert (mended.x + drift[0], mended.y + drift[1]) == pytest.approx((perfect.x, perfect.y), abs=0.25)


@pytest.mark.parametrize(("asked", "actual"), [("long", "short"), ("short", "long")])
def test_a_wrong_flip_is_seen(asked, actual):
    verdict, _ = hold_to_the_light(press_for("letter", flip=asked), actual, (2, -1))
    assert "the printer flips" in verdict


def test_a_second_sheet_reaches_further_and_reads_the_whole_offset():
    _, offset = hold_to_the_light(press_for(back_offset="-5,3"), "long", (8, -3.5))
    assert offset == "-8,3.5"


def test_both_rulers_measure_100_mm():
    page = page_image(calibration_pdf(press_for(), PLAIN).data, 254, grey=True)
    ink = page.point(lambda shade: 255 * (shade < 200))
    left, _, right, _ = ink.crop((300, 2483, 1556, 2487)).getbbox()
    _, top, _, bottom = ink.crop((1908, 1446, 1912, 2490)).getbbox()
    assert right - left == pytest.approx(1000, abs=4)
    assert bottom - top == pytest.approx(1000, abs=4)


def test_the_sheet_ends_with_the_command_that_saves_its_readings(run):
    run("calibrate", "--paper", "letter", "--flip", "short", "-o", "test.pdf")
    last = max(read_pages(Path("test.pdf").read_bytes())[1].labels, key=lambda label: label.y).text
    program, *arguments = last.replace("____,____", "1,-2", 1).replace("____,____", "99,98").split()
    assert program == "kameleo-cards"
    assert re.search(r"(?s)letter.*short.*99,98.*1,-2", run(*arguments).stdout)
