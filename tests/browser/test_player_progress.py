"""What the player keeps on the device, how tabs share it, and how it does without."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player_page import PlayerPage, published, winning_taps

KEY = "kameleo-progress"
REFUSALS = {
    "forbidden": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
    })""",
    "full": 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
}


def store(player, text):
    player.open()
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def win(player, card):
    player.open(card.id)
    player.tap(*winning_taps(card))
    player.expect_state("won")


def test_marks_survive_a_reload_until_they_are_reset(player, few_cards):
    alone, helped, untouched, _ = few_cards.cards
    win(player, alone)
    player.open(helped.id)
    player.press("hint")
    player.reload()
    player.tap(*winning_taps(helped))
    player.open()
    player.press("reset", "reset-no")
    player.reload()
    player.expect_mark(alone, "unaided")
    player.expect_mark(helped, "solved")
    player.expect_mark(untouched, "none")
    player.press("reset", "reset-yes")
    player.expect_mark(alone, "none")
    player.reload()
    player.expect_mark(helped, "none")


def test_the_game_in_hand_survives_a_reload(player, few_cards):
    card = few_cards.cards[2]
    taps = winning_taps(card)
    player.open(card.id)
    player.tap(*taps[:3])
    in_hand = player.board()
    player.reload()
    assert player.board() == in_hand
    player.press("undo")
    player.tap(*taps[2:])
    player.expect_state("won")


@pytest.mark.parametrize("refusal", REFUSALS)
def test_with_storage_refused_progress_lasts_for_the_visit(player, few_cards, refusal):
    player.page.add_init_script(REFUSALS[refusal])
    win(player, few_cards.cards[0])
    player.press("home")
    player.expect_mark(few_cards.cards[0], "unaided")
    player.reload()
    player.expect_mark(few_cards.cards[0], "none")


@pytest.mark.parametrize(
    "text", ["{broken", "null", '{"format": 1, "solved": 3, "games": [], "saved": null}']
)
def test_damaged_progress_is_begun_afresh(player, few_cards, text):
    store(player, text)
    win(player, few_cards.cards[0])
    player.open()
    player.expect_mark(few_cards.cards[0], "unaided")


def test_progress_of_a_newer_format_is_left_alone(player, few_cards):
    text = json.dumps({"format": 2, "stars": 7})
    store(player, text)
    win(player, few_cards.cards[0])
    assert player.page.evaluate("key => localStorage.getItem(key)", KEY) == text


def test_progress_of_format_1_still_opens(visitor, course, root):
    deck = course.select("C1-C3")
    player = visitor(published(deck))
    store(player, (root / "tests/data/progress-1.json").read_text(encoding="utf-8"))
    player.reload()
    for card, mark in zip(deck.cards, ("unaided", "solved", "none"), strict=True):
        player.expect_mark(card, mark)
    player.press("play")
    expect(player.heading).to_have_text("C3")
    player.tap(*winning_taps(deck.cards[2])[1:])
    player.press("home")
    player.expect_mark(deck.cards[2], "solved")  # the sample's game had a hint


def test_two_tabs_keep_each_others_wins(visitor, site_address, few_cards):
    cards = few_cards.cards[:2]
    first = visitor(site_address)
    tabs = [first, PlayerPage(first.page.context.new_page(), site_address)]
    for tab, card in zip(tabs, cards, strict=True):
        tab.open(card.id)
    for tab, card in zip(tabs, cards, strict=True):
        tab.page.bring_to_front()
        tab.tap(*winning_taps(card))
    first.open()
    for card in cards:
        first.expect_mark(card, "unaided")


def test_a_saved_game_is_taken_up_only_as_far_as_it_is_legal(player, few_cards):
    card = few_cards.cards[0]
    game = {"start": 3, "eat": ["A", "no kind", "B"]}
    store(player, json.dumps({"format": 1, "games": {"A../BBB@3": game}}))
    player.open(card.id)
    player.expect_state("playing")
    player.press("undo")
    expect(player.action("undo")).to_be_disabled()
