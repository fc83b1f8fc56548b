"""The studio's Deck tab in a real browser: the list of cards, their problems, and generating."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import kameleo_cards
from tests.browser.studio_page import cards, hold, press, save, settle, show_tab, title_of

DECK = """\
title: Mine   # for the box
cards:
  # the teaching card
  - {id: a, grid: CFF/CAB}    # keep me

  - id: b
    grid: FFC./...A/FCA.   # needs no guess

  - id: c
    grid: AABC/ABFC/AFCC
"""
FILE = Path("deck.yaml")


@pytest.fixture
def page(studio):
    FILE.write_text(DECK)
    return studio("deck.yaml")


def wait_for_pictures(page):
    """The last card is unsolvable, so it has only a sketch of its twelve cells."""
    expect(page.locator("#cards img.drawn")).to_have_count(2)
    expect(page.locator("#cards .sketch img")).to_have_count(12)


def test_cards_are_reordered_retitled_and_removed_and_the_rest_stays_as_typed(page):
    press(page, "Remove card c", "Move card b earlier")
    title_of(page, "b").fill("<img src=x> & #1")
    page.get_by_label("Deck title").fill("Ours")
    settle(page)
    assert FILE.read_text() == DECK
    save(page)
    text, deck = FILE.read_text(), kameleo_cards.load(FILE)
    assert [(card.id, card.title) for card in deck.cards] == [("b", "<img src=x> & #1"), ("a", None)]
    assert text.startswith("title: Ours   # for the box\n")
    assert "  # the teaching card\n  - {id: a, grid: CFF/CAB}    # keep me\n" in text
    assert not page.locator("img[src=x]").count()


def test_a_double_click_removes_one_card_though_the_next_has_taken_its_place(page):
    page.get_by_role("button", name="Remove card a").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)
    expect(cards(page)).to_have_count(2)


def test_the_keyboard_stays_with_a_card_that_it_moves_or_with_the_next_after_a_removal(page):
    page.get_by_role("button", name="Move card a later").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    expect(cards(page).last.get_by_role("button", name="Design card a")).to_be_focused()
    page.get_by_role("button", name="Remove card b").press("Enter")
    expect(page.get_by_role("button", name="Design card c")).to_be_focused()


def test_a_problem_stays_by_its_card(page):
    expect(cards(page).nth(2).locator(".problems .error")).to_be_visible()
    press(page, "Move card c earlier")
    expect(cards(page).nth(1).locator(".problems .error")).to_be_visible()
    expect(page.locator("#cards .problems .error")).to_have_count(1)
    title_of(page, "a").focus()
    press(page, "Next problem")
    expect(cards(page).nth(1)).to_have_attribute("aria-current", "true")


def test_a_problem_of_the_deck_is_counted_and_outlives_an_edit(studio):
    FILE.write_text("titel: Mine\ncards:\n- {id: a, grid: CFF/CAB}\n- {id: b, grid: AB/CF}\n")
    page = studio("deck.yaml")
    expect(page.locator("#deck-problems")).to_contain_text("titel")
    press(page, "Remove card b")
    expect(page.locator("#summary")).to_contain_text("1 card")
    expect(page.locator("#summary")).to_contain_text("1 error")
    expect(page.locator("#deck-problems")).to_contain_text("titel")


def test_an_edit_touches_no_other_card(page):
    wait_for_pictures(page)
    cards(page).nth(1).evaluate("""card => {
        window.changes = 0;
        const everything = {subtree: true, childList: true, attributes: true, characterData: true};
        new MutationObserver(() => changes++).observe(card, everything);
        window.watched = card;
    }""")
    title_of(page, "a").fill("New")
    settle(page)
    assert page.evaluate("changes") == 0
    assert page.evaluate("watched.isConnected")


def test_pictures_leave_connections_free_for_edits(page):
    asked = []
    page.on("request", lambda request: "thumbnail" in request.url and asked.append(request))
    wait_for_pictures(page)
    asked.clear()
    release = hold(page, "thumbnail")
    for name in "abc":
        title_of(page, name).fill("New")
    settle(page)
    page.wait_for_event("request", lambda request: request.url.endswith("look"))
    assert len(asked) == 2
    with page.expect_request("**/ask/thumbnail*"):
        release()


def test_a_search_keeps_its_progress_and_cancel_through_other_work_and_a_reload(page):
    press(page, "Generate more cards")
    page.locator("#generate-count").fill("1900")
    press(page, "Generate", "Add a card")
    expect(page.locator("#panel-design")).to_be_visible()
    show_tab(page, "Deck")
    save(page)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    press(page, "Cancel, and keep those found")
    expect(page.locator("#generated")).to_contain_text("Cancelled. Kept the")
    page.locator("#undo").click()
    expect(cards(page)).to_have_count(4)


def test_cards_of_a_chapter_reach_the_deck_that_asked_for_them(page):
    press(page, "Generate more cards")
    page.locator("#generate-count").fill("none")
    press(page, "Generate")
    expect(page.locator("#generate-count-error")).to_be_in_viewport()
    page.locator("#generate-count").fill("2")
    page.locator("#generate-chapter").get_by_role("checkbox").first.check()
    press(page, "Generate", "New deck")
    expect(cards(page)).to_have_count(1)
    page.locator("#decks").select_option("deck.yaml")
    expect(page.locator("#generated")).to_have_text("Added 2 cards.")
    press(page, "Remove card c")
    save(page)
    chapters = [card.course_chapter for card in kameleo_cards.load(FILE).cards]
    assert [chapter is not None for chapter in chapters] == [False, False, True, True]
