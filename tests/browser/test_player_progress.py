"""The stored format of progress, and how tabs share it."""

import json
from pathlib import Path

from playwright.sync_api import expect

import kameleo_cards
from tests.browser.player_page import PlayerPage, hosted, winning_taps

KEY = "kameleo-progress"
FORMAT_1 = Path(__file__).parents[1] / "data" / "progress-1.json"


def store(player, text):
    player.open()
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def test_format_1_is_still_read(visitor, course, tmp_path):
    deck = course.select("C1-C3")
    alone, helped, in_hand = deck.cards
    with hosted(kameleo_cards.publish(deck, tmp_path / "site", target="web")) as address:
        player = visitor(address)
        store(player, FORMAT_1.read_text())
        player.open(in_hand.id)
        player.tap(*winning_taps(in_hand)[1:])
        player.expect_state("won")
        player.press("home")
        player.expect_mark(alone, "unaided")
        player.expect_mark(helped, "solved")
        player.expect_mark(in_hand, "solved")  # the sample's game had a hint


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


def test_a_saved_game_is_taken_up_only_as_far_as_it_is_legal(visitor, site_address, few_cards):
    card, player = few_cards.cards[0], visitor(site_address)
    game = {"start": 3, "eat": ["A", "no kind", "B"]}
    store(player, json.dumps({"format": 1, "games": {"A../BBB@3": game}}))
    player.open(card.id)
    player.expect_state("playing")
    player.press("undo")
    expect(player.action("undo")).to_be_disabled()
