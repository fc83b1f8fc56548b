"""Timing the web player in Chromium, from inside its page."""

import json
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.player_page import PlayerPage, action_button, winning_taps

# An answer counts as given once the frame after it has been drawn. The computer moves from a timer.
_STOPWATCH = """
    const later = window.setTimeout.bind(window);
    const untilDrawn = (began) => new Promise((resolve) =>
        requestAnimationFrame(() => later(() => resolve((performance.now() - began) / 1000))));
    addEventListener("click", (event) => (window.lastTap = untilDrawn(event.timeStamp)), true);
    window.computersMove = new Promise((resolve) => {
        window.setTimeout = (work, delay) => later(() => {
            const began = performance.now();
            work();
            resolve(untilDrawn(began));
        }, delay);
    });
"""


@contextmanager
def timed_player(folder):
    """The page in a folder, on a phone's screen, with its animations."""
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 390, "height": 844}, has_touch=True)
        page.add_init_script(_STOPWATCH)
        yield PlayerPage(page, (folder / "index.html").resolve().as_uri())


def tap_times(player, card):
    """Seconds for each tap of the printed solution."""
    player.open(card.id)
    return [_tap_time(player, selector) for selector in winning_taps(card)]


def hint_time(player, card):
    """Seconds for the hint before the start, on a page that has searched nothing yet."""
    player.open(card.id)
    return _tap_time(player, action_button("hint"))


def computer_time(player, card):
    """Seconds for the perfect computer to pick its start, which solves the game from every stop."""
    duel = {"opponent": "perfect", "placer": 1, "cardsKept": [0, 0], "drawn": [str(card.grid)], "moves": []}
    progress = json.dumps({"format": 1, "saved": {"duel": duel}})
    player.open()
    player.page.evaluate("text => localStorage.setItem('kameleo-progress', text)", progress)
    player.open("!duel")
    seconds = player.page.evaluate("computersMove")
    saved = player.page.evaluate("JSON.parse(localStorage.getItem('kameleo-progress')).saved.duel")
    assert saved["moves"], "what was timed was not the computer's move"
    return seconds


def _tap_time(player, selector):
    player.tap(selector)
    return player.page.evaluate("lastTap")
