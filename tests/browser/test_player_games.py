"""Whole games on a published page."""

import pytest
from playwright.sync_api import expect

import kameleo_cards
from kameleo_cards.catalogue.source import bundled_decks
from tests.browser.player_page import action_button, losing_taps, published, winning_taps

PLAY_ALL = """async (games) => {
    const outcomes = {};
    for (const [id, taps] of games) {
        await new Promise((resolve) => {
            addEventListener("hashchange", resolve, { once: true });
            location.hash = encodeURIComponent(id);
        });
        const states = taps.map((selector) => {
            document.querySelector(selector).click();
            return document.querySelector("main").dataset.state;
        });
        outcomes[document.querySelector("h1").textContent] = states;
    }
    return outcomes;
}"""
CENTRES = """(selector) => [document.activeElement, document.querySelector(selector)].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""
MOST_KEYS = 20


@pytest.fixture
def card(few_cards):
    return few_cards.cards[2]


@pytest.mark.parametrize("name", bundled_decks())
def test_every_bundled_card_is_won_by_its_printed_solution(visitor, name):
    deck = kameleo_cards.load(name)
    player = visitor(published(deck))
    player.open()
    games = [(card.id, winning_taps(card)) for card in deck.cards]
    expected = {card_id: ["playing"] * (len(taps) - 1) + ["won"] for card_id, taps in games}
    assert player.page.evaluate(PLAY_ALL, games) == expected


def test_a_newcomer_is_led_from_the_lesson_through_an_idea_to_the_cards(player, few_cards):
    first, second = few_cards.cards[:2]
    player.open()
    player.tap(action_button("play"))
    expect(player.heading).to_have_text("How to play")
    player.tap(action_button("skip"), action_button("close"))
    expect(player.heading).to_have_text(first.id)
    player.tap(*winning_taps(first), action_button("next"))
    expect(player.heading).to_have_text(second.id)


def test_taps_during_an_animation_are_not_lost(visitor, site_address, card):
    player = visitor(site_address, reduced_motion="no-preference")
    player.open(card.id)
    player.tap(*winning_taps(card))
    player.expect_state("won")


def has_focus(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


def tab_to(page, selector):
    for _ in range(MOST_KEYS):
        if has_focus(page, selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def steer_to(page, selector):
    """Presses the arrow that points most nearly at the button, until it has the focus."""
    for _ in range(MOST_KEYS):
        if has_focus(page, selector):
            return
        (x, y), (goal_x, goal_y) = page.evaluate(CENTRES, selector)
        gains = {"Right": goal_x - x, "Left": x - goal_x, "Down": goal_y - y, "Up": y - goal_y}
        page.keyboard.press(f"Arrow{max(gains, key=gains.get)}")
    pytest.fail(f"the arrows never reach {selector}")


def test_a_game_is_won_by_keyboard_alone(player, card):
    player.open(card.id)
    tab_to(player.page, "[data-stop], [data-cell]")
    for selector in winning_taps(card):
        steer_to(player.page, selector)
        player.page.keyboard.press("Enter")
    player.expect_state("won")
    tab_to(player.page, action_button("next"))
    player.page.keyboard.press("Space")
    expect(player.heading).not_to_have_text(card.id)


def test_a_double_tap_counts_once(player, card):
    start, first, second, *_ = winning_taps(card)
    player.open(card.id)
    player.tap(start, first)
    board, message = player.board(), player.message.inner_text()
    player.press("undo")
    player.double_tap(first)
    assert player.board() == board
    assert player.message.inner_text() == message
    player.tap(second)
    player.double_tap(action_button("undo"))
    assert player.board() == board


def test_a_tap_that_is_no_move_is_answered_and_changes_nothing(player, card):
    start, first, *_ = winning_taps(card)
    player.open(card.id)
    player.tap(first)
    expect(player.message).to_contain_text("First pick your start")
    player.tap(start, first)
    board = player.board()
    player.tap(start)
    expect(player.message).to_contain_text("You only move by eating")
    player.tap(first)
    expect(player.message).to_contain_text("empty")
    assert player.board() == board


def test_a_lost_game_says_why_and_can_be_begun_again(player, card):
    player.open(card.id)
    untouched = player.board()
    player.tap(*losing_taps(card))
    player.expect_state("stuck")
    player.tap(action_button("why"))
    expect(player.message).to_contain_text("If you eat")
    player.tap(action_button("undo"))
    player.expect_state("playing")
    player.tap(action_button("restart"))
    assert player.board() == untouched


def climb_the_ladder(player):
    """The text of each hint, down to the one that marks the move."""
    hints = []
    while not any("choose this" in label for label in player.board()):
        player.press("hint")
        assert player.message.inner_text() not in hints
        hints.append(player.message.inner_text())
    return hints


def test_following_the_hints_wins_the_card_but_no_star(player, card):
    player.open(card.id)
    ladders = []
    for _ in winning_taps(card):
        ladders.append(climb_the_ladder(player))
        player.tap('[aria-label*="choose this"] >> nth=0')
    player.expect_state("won")
    question, _reason, move = ladders[0]
    assert question.endswith("?")
    assert str(card.solution.start) in move.replace("\N{NO-BREAK SPACE}", " ")
    player.press("home")
    player.expect_mark(card, "solved")


def test_the_explanation_steps_through_and_gives_the_game_back(player, card):
    player.open(card.id)
    player.tap(*winning_taps(card)[:2])
    in_hand = player.board()
    player.press("explain", "spend")
    steps = [(player.message.inner_text(), player.board())]
    while player.action("forward").is_enabled():
        player.press("forward")
        steps.append((player.message.inner_text(), player.board()))
    assert len({text for text, _ in steps}) == len(steps) > 2
    assert steps[0][1] != steps[-1][1]
    player.press("back")
    assert (player.message.inner_text(), player.board()) == steps[-2]
    player.press("close")
    expect(player.action("hint")).to_be_visible()
    assert player.board() == in_hand


def test_an_explanation_follows_quick_taps_and_a_clicker(player, card):
    player.open(card.id)
    player.press("explain", "spend")
    status = player.page.locator(".table-status")
    player.double_tap(action_button("forward"))
    expect(status).to_contain_text("3 of")
    player.page.keyboard.press("PageUp")
    expect(status).to_contain_text("2 of")
    player.page.keyboard.press("Escape")
    expect(player.action("hint")).to_be_visible()
    player.page.keyboard.press("PageDown")
    expect(status).to_be_empty()


def test_the_walk_is_shown_on_request(player, card):
    player.open(card.id)
    player.tap(winning_taps(card)[0])
    walk = player.page.locator(".board-walk")
    expect(walk).to_have_count(0)
    player.press("aid")
    expect(walk).to_have_count(1)
    player.press("aid")
    expect(walk).to_have_count(0)


@pytest.mark.parametrize("route", ["nowhere", "%E0%A4", "!idea/"])
def test_a_broken_link_leads_home_with_a_notice(player, route):
    player.open(route)
    expect(player.page.get_by_role("alert")).to_contain_text("no card")
