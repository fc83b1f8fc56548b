"""The project's site leads to the right ready-made PDF by three questions."""

from itertools import product

import pikepdf
import pytest
from playwright.sync_api import expect

from kameleo_cards.wording.words import languages
from scripts.make_site import DOCS

SITE = (DOCS / "index.html").resolve().as_uri()
PAPER_WIDTHS = {"a4": 595, "letter": 612}


def offered_files(page):
    return [DOCS / link.get_attribute("href") for link in page.locator(".print-file").all()]


def as_a_printer_sees(path):
    with pikepdf.open(path) as pdf:
        needs_two_sides = "Flip" in str(pdf.Root.ViewerPreferences.get("/Duplex"))
        return str(pdf.Root.Lang), round(pdf.pages[0].MediaBox[2]), needs_two_sides


def test_every_answer_leads_to_files_that_suit_it_and_every_file_can_be_reached(visitor):
    player = visitor(SITE, "phone")
    player.open()
    player.press("print")
    reached = set()
    for language, paper, sides in product(languages(), PAPER_WIDTHS, (1, 2)):
        for question, answer in {"language": language, "paper": paper, "sides": sides}.items():
            player.page.locator(f'[name="{question}"][value="{answer}"]').press("Space")
        files = offered_files(player.page)
        reached.update(files)
        is_made = language == "en" or paper == "a4"
        expect(player.page.locator("#notice")).to_have_count(0 if is_made else 1)
        width = PAPER_WIDTHS[paper if is_made else "a4"]
        suitable = {(language, width, False), (language, width, sides == 2)}
        assert set(map(as_a_printer_sees, files)) == suitable
        assert [path.name.split("-")[0] for path in files[:3]] == ["starter", "course", "classic"]
    assert reached == set((DOCS / "print").iterdir())
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("locale", "first", "warnings"),
    [("en-US", "starter-letter.pdf", 0), ("en-GB", "starter-a4.pdf", 0), ("fr-CA", "starter-fr-a4.pdf", 1)],
)
def test_the_first_answers_come_from_the_browser(visitor, locale, first, warnings):
    player = visitor(SITE, locale=locale)
    player.open("!print")
    expect(player.page.locator(".print-file").first).to_have_attribute("href", f"print/{first}")
    expect(player.page.locator("#notice")).to_have_count(warnings)


def test_a_tap_on_an_answers_words_chooses_it_and_it_is_remembered(visitor):
    player = visitor(SITE, "phone", locale="fr-FR")
    player.open("!print")
    player.tap('label:has([name="sides"][value="1"])', 'label:has([value="de"])')
    first = player.page.locator(".print-file").first
    assert first.get_attribute("href") == "print/starter-one-sided-de-a4.pdf"
    player.reload()
    expect(first).to_have_attribute("href", "print/starter-one-sided-de-a4.pdf")


def test_a_page_without_files_offers_none(player):
    player.open("!print")
    expect(player.page.locator(".home #notice")).to_be_visible()
    expect(player.action("print")).to_have_count(0)
