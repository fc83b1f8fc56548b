"""The studio's Print tab in a real browser."""

import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kameleo_cards.jobs.running.saved_printer import settings_path
from tests.browser.studio_page import hold, press, show_tab, title_of
from tests.studio.print_deck import chapterless_deck, texts_of, write_deck

DECK = Path("mine.yaml")


@pytest.fixture
def page(studio, course):
    write_deck(DECK, course)
    page = studio(DECK)
    show_tab(page, "Print")
    choose(page, "cards")
    return page


def drawn(page):
    expect(page.locator("#print-result[aria-busy]")).to_have_count(0)


def choose(page, product):
    page.locator(f"#products input[value={product}]").check()
    drawn(page)


def download(page):
    drawn(page)
    with page.expect_download() as started:
        page.locator("#downloads a").first.click()
    return Path(started.value.path()).read_bytes()


def test_the_download_is_what_the_command_makes(page, run):
    page.locator("#print-language").select_option(label="Deutsch")
    page.locator("#print-cards").fill("C2")
    pdf = download(page)
    run(*shlex.split(page.locator("#command").inner_text())[1:])
    assert Path("output/mine.pdf").read_bytes() == pdf


def test_what_is_set_stays_in_view_and_with_its_own_product(page):
    page.locator("#print-more").click()
    page.locator("#print-copies").fill("2")
    page.locator("#print-margin").fill("9")
    press(page, "Fewer options")
    expect(page.locator("#print-copies")).to_be_visible()
    expect(page.locator("#print-bleed")).to_be_hidden()
    choose(page, "worksheets")
    expect(page.locator("#print-margin")).to_be_visible()
    expect(page.locator("#command")).to_have_text("kameleo-cards worksheets mine.yaml --margin 9 --no-saved")
    expect(page.locator("#print-flip")).to_have_count(0)
    choose(page, "cards")
    expect(page.locator("#print-copies")).to_have_value("2")


def test_errors_stand_by_their_controls_and_in_view(page):
    page.locator("#print-more").click()
    page.locator("#print-cards").fill("C9")
    page.locator("#print-margin").fill("99")
    expect(page.locator("#print-margin-error")).to_contain_text("99 mm")
    expect(page.locator("#print-margin-error")).to_be_in_viewport(ratio=1)
    expect(page.locator("#print-margin")).to_be_focused()
    expect(page.locator("#print-cards-error")).to_contain_text("C9")
    expect(page.locator("#print-obstacles b")).to_have_text(["Cards:", "Margin:"])
    expect(page.locator("#print-margin")).to_have_css("background-color", "rgb(253, 240, 236)")
    expect(page.locator("#downloads a")).to_have_count(0)


def test_a_decks_error_leads_to_its_card(page):
    DECK.write_text(DECK.read_text().replace("id: C2", "id: C2\n    eat: nothing", 1))
    expect(page.locator("#print-obstacles")).to_contain_text("Card C2: ")
    expect(page.locator("#print-advice")).to_contain_text("Every card of the deck")
    press(page, "Go to card C2")
    expect(page.locator("#tab-design")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#card-choice option:checked")).to_contain_text("C2")


def test_undo_acts_on_the_options_and_not_on_the_deck(page):
    show_tab(page, "Deck")
    title_of(page, "C1").fill("Picnic")
    show_tab(page, "Print")
    page.locator("#print-paper").press_sequentially("letter")
    page.keyboard.press("Control+z")
    expect(page.locator("#print-paper")).to_have_value("")
    page.locator("#redo").click()
    expect(page.locator("#print-paper")).to_have_value("letter")
    assert "Picnic" in texts_of(download(page))[0]
    expect(page.locator("#command")).to_have_count(0)
    expect(page.locator("#command-note")).to_contain_text("unsaved edits")


def test_options_survive_a_reload(page):
    page.locator("#print-layout").select_option("fold")
    page.reload()
    expect(page.locator("#command")).to_contain_text("export mine.yaml --layout fold")
    expect(page.locator("#print-layout")).to_have_value("fold")


def test_the_print_follows_the_deck_and_the_printer_on_disk(page, run):
    run("printer", "--layout", "Fold")
    expect(page.locator("#print-layout option:checked")).to_have_text("Fold and glue (saved)")
    DECK.write_text(DECK.read_text().replace("id: C2", "id: Z9"))
    page.locator("#print-cards").fill("Z9")
    expect(page.locator("#print-summary")).to_have_text("1 card on 1 page.")
    settings_path().write_text("papr: a4\n")
    press(page, "Print without it")
    expect(page.locator("#print-summary")).to_have_text("1 card on 2 pages.")
    expect(page.locator("#use-saved")).not_to_be_checked()


def test_a_page_of_the_key_can_be_enlarged_until_small_type_can_be_read(page):
    choose(page, "worksheets")
    page.get_by_role("button", name="Key: page 1 of").click()
    expect(page.locator("#enlarged [aria-busy]")).to_have_count(0)
    press(page, "Zoom in", "Zoom in")
    page.keyboard.press("+")
    picture, points_across = page.locator("#enlarged img"), 595
    assert picture.bounding_box()["width"] * 6 / points_across > 14
    assert picture.evaluate("image => image.naturalWidth") * 6 / points_across > 14
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Worksheets: page 1 of").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#enlarged-caption")).to_contain_text("page 2 of")


def test_lessons_from_a_deck_without_chapters_lead_to_the_course(page):
    DECK.write_bytes(chapterless_deck())
    expect(page.locator("#print-summary")).to_contain_text("1 card")
    choose(page, "lessons")
    hold(page, "print")
    press(page, "Open the course")
    expect(page.locator("#file")).to_contain_text("course")


def test_a_folded_book_is_enlarged_upright_and_can_be_turned(page):
    choose(page, "book")
    page.get_by_role("button", name="Book: side 2 of").click()
    expect(page.locator("#enlarged [aria-busy]")).to_have_count(0)
    picture = page.locator("#enlarged img")

    def is_wide():
        box = picture.bounding_box()
        return box["width"] > box["height"]

    assert is_wide()
    press(page, "Turn (R)")
    assert not is_wide()
    expect(picture).to_be_in_viewport(ratio=1)
    page.keyboard.press("r")
    assert is_wide()


def test_nothing_of_the_last_product_is_on_offer_while_the_next_is_drawn(page):
    release = hold(page, "print")
    page.locator("#products input[value=worksheets]").check()
    for part in ("#print-advice", "#downloads a", "#command", "#pages section"):
        expect(page.locator(part)).to_be_hidden()
    release()
    expect(page.locator("#downloads a").first).to_be_visible()


def test_a_preview_says_that_it_is_loading(page):
    release = hold(page, "print_page")
    choose(page, "worksheets")
    first = page.locator("#pages button").first
    expect(first).to_have_attribute("data-note", "Loading…")
    release()
    expect(first).not_to_have_attribute("data-note", "Loading…")


def test_on_a_tablet_the_download_stays_in_view(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    page.locator("#print-more").click()
    page.locator("#print-cards").focus()
    expect(page.locator("#downloads a")).to_be_in_viewport(ratio=1)


def test_the_playable_page_can_be_tried_and_downloaded(page):
    choose(page, "page")
    expect(page.frame_locator("#pages iframe").get_by_role("button").first).to_be_visible()
    assert download(page).lower().startswith(b"<!doctype html>")


def test_no_option_is_on_offer_before_the_form_has_arrived(studio):
    page = studio("expert")
    hold(page, "print")  # and print_form, whose name begins so
    show_tab(page, "Print")
    expect(page.locator("#print-form")).to_be_visible()
    assert page.locator("#print-form :is(button, input):enabled:visible").count() == 0
