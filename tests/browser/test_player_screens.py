"""Every screen fits each size of device, and can be used with a screen reader."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from kameleo_cards.products.player.data import PdfLink
from kameleo_cards.rules.grid import Shape
from kameleo_cards.wording.words import languages, words_in
from tests.browser.axe import SERIOUS_FINDINGS
from tests.browser.player_page import (
    SCREENS,
    action_button,
    losing_taps,
    published,
    published_together,
    winning_taps,
)

LAYOUT_FAULTS = """() => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
    for (const part of document.querySelectorAll("button, #message, .board-stage")) {
        const box = part.getBoundingClientRect();
        const name = part.ariaLabel ?? part.textContent;
        if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
            faults.push(`out of view: ${name}`);
        if (part.matches("button") && Math.round(Math.min(box.width, box.height)) < 44)
            faults.push(`${Math.round(box.width)} by ${Math.round(box.height)} px: ${name}`);
        if (part.matches(".table-actions button") && part.scrollWidth > part.clientWidth)
            faults.push(`too narrow for its word: ${name}`);
        if (part.matches("#message") && part.scrollHeight > part.clientHeight + 1)
            faults.push(`cut short: ${name}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("screen", SCREENS)
def test_a_game_is_played_by_touch_with_everything_in_view(visitor, site_address, few_cards, screen):
    card = few_cards.cards[2]
    player = visitor(site_address, screen, is_mobile=screen != "projector")
    player.open(card.id)
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    hint, why, restart = map(action_button, ("hint", "why", "restart"))
    for selector in [hint, hint, *losing_taps(card), why, restart, *winning_taps(card)]:
        player.tap(selector)
        assert player.page.evaluate(LAYOUT_FAULTS) == []
    player.expect_state("won")


@pytest.mark.parametrize("screen", SCREENS)
def test_the_lesson_and_a_duel_fit_and_home_never_scrolls_sideways(visitor, site_address, screen):
    player = visitor(site_address, screen)
    player.open()
    assert player.page.evaluate("document.documentElement.scrollWidth") == SCREENS[screen][0]
    player.press("learn")
    expect(player.table).to_be_visible()
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    player.press("home", "duel", "friend")
    player.tap('[data-stop="0"]')
    expect(player.table).to_have_attribute("data-turn", "1")
    # The card is drawn at random, and the squares of the largest are as big as a phone allows.
    faults = player.page.evaluate(LAYOUT_FAULTS)
    assert [fault for fault in faults if " px: " not in fault] == []


@pytest.fixture(scope="module")
def two_decks(few_cards, classic, tmp_path_factory):
    """The address of a page like docs/index.html: it has decks and languages to choose from, and links."""
    decks = [few_cards.select("C1"), classic.select("1,30,60")]
    links = [PdfLink("classic", "en", "a4", (2,), "classic.pdf")]
    return published_together(decks, tmp_path_factory.mktemp("decks"), ("en", "de"), links)


@pytest.mark.parametrize(("locale", "code"), [("de-AT", "de"), ("ja-JP", "en")])
def test_the_language_is_the_browsers_if_the_page_has_it(visitor, two_decks, locale, code):
    player = visitor(two_decks, locale=locale)
    player.open("classic/30")
    expect(player.heading).to_have_text("30")
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    expect(player.action("hint")).to_have_text(words_in(code)("player_hint"))


@pytest.mark.parametrize("screen", ["phone", "phone on its side"])
@pytest.mark.parametrize("language", languages())
def test_the_buttons_fit_a_phone_in_every_language(visitor, few_cards, language, screen):
    card = few_cards.cards[2]
    player = visitor(published(few_cards.select(card.id), language=language), screen)
    player.open(card.id)
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    start, *bites = winning_taps(card)
    for selector in [start, action_button("why"), action_button("spend"), *bites]:
        player.enter(selector)
        assert player.page.evaluate(LAYOUT_FAULTS) == []


@pytest.mark.parametrize("language", languages())
def test_a_5x5_grid_keeps_its_targets_on_a_small_phone_on_its_side(visitor, expert, language):
    card = next(card for card in expert.cards if card.grid.shape == Shape(5, 5))
    player = visitor(published(expert.select(card.id), language=language), "phone on its side")
    player.open(card.id)
    for selector in [winning_taps(card)[0], action_button("hint"), action_button("hint")]:
        player.enter(selector)
        assert player.page.evaluate(LAYOUT_FAULTS) == []


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_a_full_level_dot_has_no_pinhole(visitor, two_decks, forced_colors):
    """Browsers round a border down to whole pixels, so a border alone cannot fill a dot."""
    player = visitor(two_decks, "phone", forced_colors=forced_colors)
    player.open()
    player.tap('[data-deck="classic"]')
    first, *_, last = player.page.locator('.group[data-level="easy"] .level-dots span').all()
    assert len(colours_in_the_middle(first)) == 1
    assert colours_in_the_middle(first) != colours_in_the_middle(last)


def colours_in_the_middle(dot):
    picture = Image.open(BytesIO(dot.screenshot()))
    x, y = picture.width // 2, picture.height // 2
    return {colour for _, colour in picture.crop((x - 2, y - 2, x + 2, y + 2)).getcolors()}


def test_axe_finds_nothing_serious_on_any_screen(visitor, two_decks, few_cards, classic, root):
    player = visitor(two_decks, "phone")
    player.open()
    player.page.evaluate((root / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    findings = {}

    def audit(name, landmark):
        expect(player.page.locator(landmark)).to_be_visible()
        if found := player.page.evaluate(SERIOUS_FINDINGS):
            findings[name] = found

    audit("home", ".home")
    player.press("reset")
    audit("reset", "dialog")
    player.press("reset-no", "learn")
    audit("lesson", "[data-step]")
    player.press("skip")
    audit("idea", action_button("forward"))
    player.press("close")
    player.tap(*winning_taps(few_cards.cards[0]))
    audit("won", '[data-state="won"]')
    player.press("next")
    audit("ending", ".ending")
    player.press("next", "hint")
    audit("hint", '[data-tone="hint"]')
    player.tap(*losing_taps(classic.cards[0]))
    audit("stuck", '[data-state="stuck"]')
    player.press("explain")
    audit("explanation", action_button("forward"))
    player.press("home")
    audit("home with every level", ".home")
    player.press("print")
    audit("files to print", ".print")
    player.press("home", "duel")
    audit("opponents", ".duel-choice")
    player.press("friend")
    audit("duel", ".duel-score")
    assert findings == {}
