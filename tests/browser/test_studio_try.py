"""The Try tab: the web player in a frame, on the card as it is now."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.studio_page import press, settle, show_tab, title_of

DECK = """\
cards:
  - {id: easy, title: First, grid: AB/BA}
  - {id: lost, grid: CFB./C.CF/CBF.}
  - {id: hollow, grid: AB/..}
  - {id: given, grid: .A.A/..BA/F.../..CA, given_start: top 1}
"""


class Trial:
    """The player is worked by keyboard, which needs no pause between two presses."""

    def __init__(self, page):
        self.page = page
        self.frame = page.frame_locator("#player")
        self.message = self.frame.locator("#message")

    def choose(self, position):
        self.page.locator("#card-choice").select_option(index=position)

    def action(self, name):
        return self.frame.locator(f'[data-action="{name}"]')

    def press(self, *actions):
        for name in actions:
            self.action(name).press("Enter")

    def start(self):
        self.frame.locator('[data-stop="0"]').press("Enter")
        expect(self.message).to_contain_text("You are at top 1")

    def eat(self, *cells):
        for cell in cells:
            self.frame.locator(f'[data-cell="{cell}"]').press("Enter")


@pytest.fixture
def trial(studio):
    Path("mine.yaml").write_text(DECK, encoding="utf-8")
    trial = Trial(studio("mine.yaml"))
    title_of(trial.page, "easy").fill("Unsaved")
    settle(trial.page)
    show_tab(trial.page, "Try")
    expect(trial.message).to_contain_text("Where will you start?")
    return trial


def test_a_card_is_won_with_no_star_no_way_on_and_no_trace(trial):
    page = trial.page
    entries = page.evaluate("history.length")
    expect(trial.frame.locator(".table-subtitle")).to_have_text("Unsaved")
    expect(trial.frame.locator(".table-status")).to_be_empty()
    expect(trial.action("home")).to_have_count(0)
    expect(trial.action("learn")).to_have_count(0)
    trial.press("explain", "forward", "close", "aid")
    trial.start()
    trial.eat(0, 3, 1, 2)
    expect(trial.message).to_have_text("You win! You ate every insect.")
    expect(trial.frame.locator(".table-actions button")).to_have_text(["Restart", "Solution"])
    page.locator("#undo").click()
    expect(trial.message).to_contain_text("One step back")
    trial.choose(1)
    expect(trial.frame.locator("h1")).to_have_text("lost")
    assert page.evaluate("history.length") == entries
    assert page.evaluate("localStorage.getItem('kameleo-progress')") is None
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0


def test_undo_and_redo_act_on_the_moves_and_save_on_the_deck(trial):
    page = trial.page
    expect(page.locator("#undo")).to_be_disabled()
    trial.start()
    page.keyboard.press("Control+z")
    expect(trial.message).to_contain_text("One step back")
    page.locator("#redo").click()
    expect(trial.message).to_contain_text("One step forward")
    page.locator("#tab-try").press("Control+z")
    expect(trial.message).to_contain_text("One step back")
    page.locator("#tab-try").press("Control+z")
    trial.action("hint").press("Control+z")
    trial.action("hint").press("Control+s")
    expect(page.locator("#file")).not_to_contain_text("not saved")
    assert "title: Unsaved" in Path("mine.yaml").read_text(encoding="utf-8")


def test_the_game_outlives_another_tab_until_its_card_changes(trial):
    page = trial.page
    trial.start()
    show_tab(page, "Deck")
    title_of(page, "lost").fill("Another card")
    title_of(page, "easy").click()  # selects it again
    settle(page)
    show_tab(page, "Try")
    trial.eat(0)
    expect(trial.message).to_contain_text("You eat the ant")
    show_tab(page, "Deck")
    title_of(page, "easy").fill("Changed")
    settle(page)
    show_tab(page, "Try")
    expect(trial.message).to_contain_text("Where will you start?")
    expect(page.locator("#undo")).to_be_disabled()


def test_an_unsolvable_card_is_played_and_explained(trial):
    verdict = "There is no way to win this card, from any start."
    trial.choose(1)
    expect(trial.frame.locator("h1")).to_have_text("lost")
    trial.press("hint")
    expect(trial.message).to_contain_text(f"{verdict} From")
    trial.start()
    trial.eat(0)
    trial.press("why")
    expect(trial.message).to_contain_text(f"{verdict} From top 1")
    trial.press("explain")
    expect(trial.message).to_have_text(verdict)
    expect(trial.page.locator("#undo")).to_be_disabled()
    while trial.action("forward").is_enabled():
        trial.press("forward")
    expect(trial.message).to_have_text("This grid has no solution.")


def test_a_given_start_that_loses_is_played_from(trial):
    trial.choose(3)
    expect(trial.message).to_contain_text("You start at top 1")
    trial.press("hint")
    expect(trial.message).to_contain_text(
        "There is no way to win from top 1, the start that this card gives."
    )


def test_a_grid_that_cannot_be_read_leads_to_design(trial):
    page = trial.page
    trial.choose(2)
    expect(page.locator("#try-reason")).to_contain_text("Row 2 has no insect")
    expect(page.locator("#player")).to_have_count(0)
    press(page, "Mend it in Design")
    expect(page.locator("#panel-design")).to_be_visible()
