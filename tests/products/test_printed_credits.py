"""Where a theme's credit stands in a game, and how it reads there."""

import json
import re
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.wording.words import languages, words_in
from tests.paper import overlapping, page_image, read_pages
from tests.theming.samples import theme

ENGLISH = words_in("en")
LICENCES = [
    "Saucer by Anna Lì, CC BY 4.0, https://creativecommons.org/licenses/by/4.0/",
    "Stars by Bo Berg, CC0, https://creativecommons.org/publicdomain/zero/1.0/",
    "Planets by Niccolò Rè, CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/deed.it",
]
PARTS = [f"Part {number} by Ann Lee." for number in range(20)]


def made(make, credit, **options):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB}, {grid: CFF/CAB/ABF}, {grid: AAAB/C.C./CABB}]")
    folder = theme("credit: " + json.dumps("\n".join(credit)))
    return make("deck.yaml", theme=folder, **options).read_bytes()


def credit_on_box(page):
    """The theme's lines, which stand between the facts and the game's credit."""
    first = next(index for index, text in enumerate(page.texts) if text.startswith("Cards:")) + 1
    last = next(index for index, text in enumerate(page.texts) if text.startswith("Kameleo is"))
    return page.labels[first:last]


def test_three_licences_stand_on_the_box_in_dark_type_of_a_readable_size():
    data = made(kameleo_cards.kit, LICENCES, part="box")
    page = read_pages(data)[0]
    lines = credit_on_box(page)
    assert "".join(line.text for line in lines).replace(" ", "") == "".join(LICENCES).replace(" ", "")
    assert min(line.size for line in lines) > 7.4
    assert min(len(line.text) for line in lines) >= 8
    corner = [page.width / 2, page.height / 2] * 2
    area = [10 * (edge + shift) for edge, shift in zip(lines[0].box, corner, strict=True)]
    darkest, _ = page_image(data, 254, grey=True).crop(area).getextrema()
    assert darkest < 60


@pytest.mark.parametrize(
    ("address", "after_break"),
    [
        ("https://example.org/free-night-sky/moons-and-many-stars/by-ann-lee-and-bo/all-sizes", r"(?<=/)\n"),
        ("www.pictures.of.the.night.sky.drawn.by.ann.lee.and.bo.berg.example.org", r"\n(?=\.)"),
        ("https://example.org/moons-and-stars-and-planets-and-comets-by-ann-lee-and-bo", r"(?<=/)\n|\n(?=-)"),
    ],
    ids=["slashes", "dots", "hyphens"],
)
def test_an_address_breaks_after_a_slash_or_before_punctuation(address, after_break):
    page = read_pages(made(kameleo_cards.kit, [address, address], part="box"))[0]
    lines = [line.text for line in credit_on_box(page)]
    first_copy = lines[: len(lines) // 2]
    assert len(first_copy) > 1
    assert re.sub(after_break, "", "\n".join(first_copy)) == address


@pytest.mark.parametrize(
    ("credit", "paper"),
    [(LICENCES, "a4"), (LICENCES, "a5"), (PARTS[:7], "letter")],
    ids=["a4", "a5", "letter"],
)
def test_a_usual_credit_stands_under_the_rules(credit, paper):
    _, page = read_pages(made(kameleo_cards.kit, credit, part="rules", paper=paper))
    assert min(page.find(line).size for line in credit) > 6.4
    assert not overlapping(page.labels)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_a_usual_credit_stands_under_the_rules_in_every_language(language):
    _, page = read_pages(made(kameleo_cards.kit, LICENCES, part="rules", language=language))
    assert set(LICENCES) <= set(page.texts)
    assert not overlapping(page.labels)


def test_a_usual_credit_leaves_a_starter_at_four_sheets():
    assert len(read_pages(made(kameleo_cards.game, LICENCES, starter=True))) == 8


def test_a_very_long_credit_comes_last_and_is_listed_as_something_that_can_wait():
    pages = read_pages(made(kameleo_cards.game, PARTS, starter=True))
    guide = pages[0]
    assert guide.find("To start playing: pages 1–8").y < guide.find("This can wait: pages 9–10").y
    assert guide.find("This can wait: pages 9–10").y < guide.find("Credits").y
    assert ENGLISH("credits_at_end") in " ".join(pages[3].texts)
    assert set(PARTS) <= set(pages[8].texts)
