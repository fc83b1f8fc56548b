"""The studio's shell in a real browser: history, saving, alerts, drafts and finding one's way."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import kameleo_cards
from tests.browser.axe import SERIOUS_FINDINGS
from tests.browser.studio_page import cards, hold, press, save, save_copy, settle, show_tab, title_of

DECK = """\
# My own deck
title: Mine
cards:
  - {id: a, grid: CFF/CAB}    # keep me
  - {id: b, grid: FFC./...A/FCA.}
"""
FILE = Path("deck.yaml")
WOULD_ASK = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


@pytest.fixture
def page(studio):
    FILE.write_text(DECK)
    return studio("deck.yaml")


def scroll_to_end(page):
    page.set_viewport_size({"width": 420, "height": 480})
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator("#deck-title")).not_to_be_in_viewport()


def test_ctrl_s_saves_the_typing_that_is_on_its_way_and_leaves_the_cursor(page):
    release = hold(page, "edit")
    title_of(page, "a").press_sequentially("Pod")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Control+s")
    release()
    settle(page)
    assert kameleo_cards.load(FILE).cards[0].title == "Pod"
    page.keyboard.type("n")
    settle(page)
    expect(title_of(page, "a")).to_have_value("Pond")


def test_the_keys_undo_and_redo_in_a_text_field_and_past_a_save(page):
    title = title_of(page, "a")
    title.fill("One")
    save(page)
    title.fill("Two")
    for key, text in [("z", "One"), ("z", ""), ("Shift+Z", "One"), ("y", "Two")]:
        title.press(f"Control+{key}")
        expect(title).to_have_value(text)
    expect(page.locator("#redo")).to_be_disabled()


def test_an_undo_brings_its_card_into_view(page):
    title_of(page, "b").fill("Far down")
    page.locator("#deck-title").focus()
    page.set_viewport_size({"width": 360, "height": 600})
    page.evaluate("scrollTo(0, 0)")
    expect(title_of(page, "b")).not_to_be_in_viewport()
    press(page, "Undo")
    expect(title_of(page, "b")).to_be_in_viewport()


def test_an_undo_of_the_decks_title_brings_it_into_view(page):
    page.locator("#deck-title").fill("Ours")
    scroll_to_end(page)
    press(page, "Undo")
    expect(page.locator("#deck-title")).to_be_in_viewport()


def test_an_undo_in_design_goes_to_the_card_that_it_touched(page):
    title_of(page, "b").fill("Elsewhere")
    press(page, "Design card a", "Undo")
    expect(page.locator("#card-choice option:checked")).to_have_text("b")


def test_ctrl_z_never_undoes_an_edit_that_is_out_of_view(page):
    title_of(page, "a").fill("Stays")
    for name in ("Try", "Print"):
        show_tab(page, name)
        page.keyboard.press("Control+z")
    show_tab(page, "Deck")
    settle(page)
    expect(title_of(page, "a")).to_have_value("Stays")


def test_a_double_click_on_save_saves(page):
    title_of(page, "a").fill("Twice")
    page.locator("#save").dblclick()
    settle(page)
    expect(page.locator("#file")).to_have_text("deck.yaml")
    expect(page.locator("#trouble")).to_be_hidden()
    assert kameleo_cards.load(FILE).cards[0].title == "Twice"


def test_a_reload_returns_to_the_deck_tab_and_card_whatever_another_tab_opened(page):
    title_of(page, "b").fill("Unsaved")
    press(page, "Design card b")
    settle(page)
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0])
    expect(title_of(other, "b")).to_have_value("Unsaved")
    press(other, "New deck")
    expect(cards(other)).to_have_count(1)
    page.reload()
    expect(page.locator("#tab-design")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#card-choice option:checked")).to_have_text("b · Unsaved")


def test_closing_asks_while_any_deck_has_unsaved_work(page):
    Path("other.yaml").write_text(DECK)
    assert not page.evaluate(WOULD_ASK)
    title_of(page, "a").fill("Unsaved")
    assert page.evaluate(WOULD_ASK)
    page.locator("#decks").select_option("other.yaml")
    expect(page.locator("#file")).to_have_text("other.yaml")
    assert page.evaluate(WOULD_ASK)
    page.locator("#decks").select_option(label="deck.yaml · not saved")
    expect(title_of(page, "a")).to_have_value("Unsaved")
    save(page)
    assert not page.evaluate(WOULD_ASK)


@pytest.mark.parametrize("of_another_deck", [False, True])
def test_a_late_answer_never_replaces_a_newer_view(page, of_another_deck):
    held = []
    page.route("**/ask/look", lambda route: route.continue_() if held else held.append(route))
    while not held:
        page.wait_for_timeout(20)
    old = held[0].fetch(post_data={**held[0].request.post_data_json, "revision": -1})
    if of_another_deck:
        press(page, "New deck")
        settle(page)
    page.locator("#deck-title").fill("Newer")
    settle(page)
    with page.expect_request("**/ask/look"):  # the next is asked only once this one has been dealt with
        held[0].fulfill(response=old)
    assert page.locator("#deck-title").input_value() == "Newer"


def test_the_page_follows_the_disk_until_there_is_a_conflict_with_two_ways_on(page):
    FILE.write_text(DECK.replace("Mine", "Theirs"))
    expect(page.locator("#deck-title")).to_have_value("Theirs")
    title_of(page, "a").fill("Unsaved")
    settle(page)
    FILE.write_text(DECK)
    press(page, "Take the file on disk")
    expect(page.locator("#deck-title")).to_have_value("Mine")
    expect(page.locator("#conflict")).to_be_hidden()
    press(page, "Undo")
    expect(title_of(page, "a")).to_have_value("Unsaved")
    FILE.write_text(DECK + "# again\n")
    press(page, "Save mine as a copy", "Save file")
    expect(page.locator("#conflict")).to_be_hidden()
    copy = Path(page.locator("#file").inner_text()).read_text()
    assert copy == DECK.replace("Mine", "Theirs").replace("id: a,", "id: a, title: Unsaved,")


def test_save_says_why_it_asks_for_a_name(studio):
    page = studio("classic")
    press(page, "Save")
    expect(page.locator("#naming")).to_contain_text("classic comes with kameleo-cards")


def test_a_deleted_file_cannot_be_taken_but_save_writes_it_anew(page):
    FILE.unlink()
    expect(page.locator("#file")).to_have_text("deck.yaml · not saved")
    expect(page.locator("#conflict")).to_be_visible()
    expect(page.locator("#revert")).to_be_hidden()
    save(page)
    assert FILE.read_text() == DECK


def test_a_refusal_is_in_view_however_far_the_page_is_scrolled(page):
    title_of(page, "a").fill("Unsaved")
    settle(page)
    FILE.write_text(DECK + "# edited elsewhere\n")
    scroll_to_end(page)
    page.keyboard.press("Control+s")
    expect(page.locator("#trouble-message")).to_be_in_viewport()
    assert FILE.read_text().endswith("elsewhere\n")


def test_a_stopped_studio_says_so_and_its_work_is_offered_at_the_next_start(page, studio):
    title_of(page, "a").fill("Kept")
    settle(page)
    scroll_to_end(page)
    page.stop_server()
    expect(page.locator("#offline")).to_be_in_viewport()
    expect(page.locator("#offline")).to_contain_text("will be offered at the next start")
    page.keyboard.type("lost")
    expect(title_of(page, "a")).to_have_value("Kept")
    later = studio()
    press(later, "Take it up")
    expect(title_of(later, "a")).to_have_value("Kept")
    expect(later.locator("#drafts")).to_be_hidden()


def test_discarding_a_draft_asks(page, studio):
    title_of(page, "a").fill("Unwanted")
    settle(page)
    page.stop_server()
    later = studio()
    press(later, "Discard", "Cancel")
    later.reload()
    press(later, "Discard", "Discard it")
    expect(later.locator("#drafts")).to_be_hidden()
    expect(title_of(later, "a")).to_have_value("")


def test_a_title_keeps_its_two_lines_and_a_loss_is_asked_about(studio):
    text = "cards:\n- grid: CFF/CAB\n  title: &t |\n    Part one\n    The pond\n- {grid: AB/CF, title: *t}\n"
    FILE.write_text(text)
    page = studio("deck.yaml")
    title_of(page, "1").press("Control+End")
    page.keyboard.type("s")
    page.locator("#save").dblclick()
    expect(page.get_by_role("alertdialog")).to_contain_text("*t on line 6")
    press(page, "Cancel")
    settle(page)
    assert FILE.read_text() == text
    press(page, "Save", "Save all the same")
    expect(page.locator("#file")).to_have_text("deck.yaml")
    titles = [card.title for card in kameleo_cards.load(FILE).cards]
    assert titles == ["Part one\nThe ponds", "Part one\nThe pond"]


def test_a_refused_name_is_mended_in_its_dialog(page):
    save_copy(page, "Class 3/4")
    expect(page.locator("#naming-error")).not_to_be_empty()
    expect(page.locator("#file-name")).to_be_focused()
    page.locator("#file-name").fill("Mrs. Smith")
    page.keyboard.press("Enter")
    expect(page.locator("#file")).to_have_text("Mrs. Smith.yaml")
    assert Path("Mrs. Smith.yaml").read_text() == DECK


def test_a_bundled_deck_is_saved_as_a_copy(studio, expert):
    page = studio("expert")
    press(page, "Save", "Save file")
    expect(page.locator("#file")).to_have_text("my-expert.yaml")
    assert Path("my-expert.yaml").read_bytes() == expert.path.read_bytes()


def test_a_newcomer_on_a_tablet_sees_three_ways_on_until_they_are_dismissed(page):
    page.set_viewport_size({"width": 768, "height": 1024})
    expect(page.locator("#welcome")).to_be_in_viewport(ratio=1)
    for name in ("try", "print"):
        page.locator(f"#welcome-{name}").click()
        expect(page.locator(f"#panel-{name}")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 768
        show_tab(page, "Deck")
    press(page, "Dismiss the welcome")
    page.reload()
    expect(cards(page)).to_have_count(2)
    expect(page.locator("#welcome")).to_be_hidden()


def test_axe_finds_nothing_serious_on_any_tab_or_dialog(page, root):
    page.evaluate((root / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    findings = {}

    def audit(name, landmark):
        expect(page.locator(landmark)).to_be_visible()
        expect(page.locator(".stale:visible")).to_have_count(0)
        if found := page.evaluate(SERIOUS_FINDINGS):
            findings[name] = found

    press(page, "Generate more cards")
    title_of(page, "a").fill("Unsaved")
    settle(page)
    FILE.write_text(DECK + "# edited elsewhere\n")
    audit("Deck", "#conflict")
    press(page, "Save a copy")
    audit("naming", "#naming")
    page.keyboard.press("Escape")
    page.locator("#tab-deck").focus()
    for name in ("design", "try", "print"):
        page.keyboard.press("ArrowRight")
        audit(name, f"#panel-{name}")
    assert findings == {}
