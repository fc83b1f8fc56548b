"""The player from disk, offline, without scripts, with awkward titles, and in Safari's engine."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player_page import hosted, published, winning_taps

MARKUP = "</script><img id=planted src=x>$title{id}&amp;"


def test_the_page_alone_plays_from_disk_and_asks_for_no_other_file(visitor, site, few_cards):
    player = visitor(Path(shutil.copy(site / "index.html", "alone.html")).resolve().as_uri())
    card = few_cards.cards[1]
    player.open(card.id)
    player.tap(*winning_taps(card))
    player.expect_state("won")
    player.press("home")
    expect(player.page.get_by_role("contentinfo")).to_contain_text("Kameleo")


def test_after_one_visit_it_plays_with_the_server_stopped(visitor, site, few_cards):
    with hosted(site) as address:
        player = visitor(address)
        player.open()
        player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    card = few_cards.cards[1]
    player.open(card.id)
    player.tap(*winning_taps(card))
    player.expect_state("won")


def test_without_scripts_it_says_what_to_do(visitor, site_address):
    page = visitor(site_address, java_script_enabled=False).page
    page.goto(site_address)
    assert "This game needs JavaScript. Turn it on" in page.locator("body").inner_text()


def test_titles_and_ids_stay_text(visitor, few_cards):
    card = replace(few_cards.cards[0], id="!<b>/%#", title=MARKUP, course_chapter=None)
    player = visitor(published(replace(few_cards, title=MARKUP, cards=(card,))))
    planted = player.page.locator("#planted, b")
    player.open()
    expect(player.heading).to_have_text(MARKUP)
    expect(player.page).to_have_title(MARKUP)
    expect(planted).to_have_count(0)
    player.tap("[data-card]")
    expect(player.heading).to_have_text(card.id)
    player.reload()
    expect(player.page.get_by_text(MARKUP)).to_be_visible()
    expect(planted).to_have_count(0)


@pytest.fixture
def display():
    """A screen in memory, since WebKitGTK cannot run without one."""
    assert shutil.which("Xvfb"), "install xvfb"
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    program = shutil.which("WebKitWebDriver")
    assert program, "install WebKitWebDriver (on Debian, webkit2gtk-driver)"
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")))
    service = webdriver.WebKitGTKService(program, env={**os.environ, "DISPLAY": display})
    with webdriver.WebKitGTK(options, service) as driver:
        yield driver


def test_a_game_is_won_in_webkit(webkit, site_address, few_cards):
    card = few_cards.cards[2]
    webkit.get(f"{site_address}#{card.id}")
    wait = WebDriverWait(webkit, timeout=60, poll_frequency=0.05)
    wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, '[data-action="hint"]')).click()
    wait.until(lambda _: webkit.find_element(By.ID, "message").text.endswith("?"))
    for selector in winning_taps(card):
        before = webkit.find_element(By.ID, "message").text
        webkit.find_element(By.CSS_SELECTOR, selector).click()
        wait.until(lambda _, before=before: webkit.find_element(By.ID, "message").text != before)
    assert webkit.find_element(By.TAG_NAME, "main").get_attribute("data-state") == "won"
