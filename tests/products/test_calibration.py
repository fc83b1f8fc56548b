"""A simulated printer drifts, and a simulated reader follows the sheet's own instructions."""

import re
from pathlib import Path

import pytest
from PIL import ImageOps

from kameleo_cards.products.calibration import calibration_pdf
from kameleo_cards.products.cards import deck_pdf
from tests.making import PLAIN, press_for
from tests.paper import images, read_pages, through_the_paper

PIXELS_PER_MM = 10


def hold_to_the_light(press, printer_flip, drift):
    """What is read from the back: the words at the dot, and the two numbers."""
    data = calibration_pdf(press, PLAIN).data
    front, back = read_pages(data)
    ink = images(data, 25.4 * PIXELS_PER_MM)[0].convert("L")
    shadow = ImageOps.mirror(ink) if printer_flip == "long" else ImageOps.flip(ink)

    def shade(x, y):
        """How much of the front's ink lies behind a point of the back, once that has drifted."""
        at = (x + drift[0] + back.width / 2) * PIXELS_PER_MM, (y + drift[1] + back.height / 2) * PIXELS_PER_MM
        return 255 - shadow.resize((1, 1), box=(at[0] - 2, at[1] - 2, at[0] + 2, at[1] + 2)).getpixel((0, 0))

    def centre(box):
        return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2

    def nearest(labels, point):
        return min(
            labels, key=lambda label: sum((a - b) ** 2 for a, b in zip(centre(label.box), point, strict=True))
        )

    def read_scale(is_its_mark):
        mark = max(filter(is_its_mark, back.paths), key=lambda box: shade(*centre(box)))
        assert shade(*centre(mark)) > 40
        return nearest(
            [label for label in back.labels if re.fullmatch(r"-?[\d.]+", label.text)], centre(mark)
        ).text

    rings = [centre(box) for box in back.paths if box[2] - box[0] > 25]
    dot = centre(next(box for box in front.paths if 11 < box[2] - box[0] < 13))
    x, y = through_the_paper(*dot, printer_flip)
    (ring,) = [ring for ring in rings if abs(ring[0] + drift[0] - x) < 9 and abs(ring[1] + drift[1] - y) < 9]
    verdict = nearest([label for label in back.labels if label.text.startswith("Dot here")], ring).text
    upright = read_scale(lambda box: box[2] - box[0] < 1 and box[3] < -12)
    level = read_scale(lambda box: box[3] - box[1] < 1)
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
    assert hold_to_the_light(press_for(back_offset="-5,3"), "long", (8, -3.5))[1] == "-8,3.5"


def test_both_rulers_measure_100_mm():
    ink = (
        images(calibration_pdf(press_for(), PLAIN).data, 254)[0].convert("L").point(lambda v: 255 * (v < 200))
    )
    across = ink.crop((300, 2483, 1556, 2487)).getbbox()
    down = ink.crop((1908, 1446, 1912, 2490)).getbbox()
    assert (across[2] - across[0], down[3] - down[1]) == pytest.approx((1000, 1000), abs=4)


def test_the_sheet_ends_with_the_command_that_saves_its_readings(run):
    run("calibrate", "--paper", "letter", "--flip", "short", "-o", "test.pdf")
    last = max(read_pages(Path("test.pdf").read_bytes())[1].labels, key=lambda label: label.y).text
    program, *arguments = last.replace("____,____", "1,-2", 1).replace("____,____", "99,98").split()
    assert program == "kameleo-cards"
    assert re.search(r"(?s)letter.*short.*99,98.*1,-2", run(*arguments).stdout)
