"""What help costs, how the browser's history treats it, and redo."""

import pytest
from playwright.sync_api import expect

from kameleo_cards.puzzles.solving.chances import best_start
from tests.browser.player_page import losing_taps, published, stop_button, winning_taps


@pytest.fixture
def card(few_cards):
    return few_cards.cards[2]


@pytest.fixture
def status(player):
    return player.page.locator(".table-status")


def expect_mark_after(player, card, taps, mark):
    player.tap(*taps)
    player.expect_state("won")
    player.press("home")
    player.expect_mark(card, mark)


@pytest.mark.parametrize("button", ["explain", "why"])
def test_help_that_is_declined_keeps_the_star(player, card, status, button):
    start, *bites = winning_taps(card)
    player.open(card.id)
    player.tap(start)
    expect(status).to_contain_text("A hint costs")
    player.press(button)
    expect(player.message).to_contain_text("no star")
    player.press("keep", button)
    expect_mark_after(player, card, bites, "unaided")  # playing on declines too
    player.open(card.id)
    player.press("explain")
    expect(status).to_contain_text("Step 1")


@pytest.mark.parametrize("button", ["why", "hint"])
def test_the_reason_is_free_once_stuck(player, card, button):
    player.open(card.id)
    player.tap(*losing_taps(card))
    player.press(button)
    expect(player.message).to_contain_text("went wrong")
    player.press("restart")
    expect_mark_after(player, card, winning_taps(card), "unaided")


def test_why_tells_a_lost_game_from_one_that_can_be_won_as_a_hint(player, card, status):
    start, *bites = winning_taps(card)
    player.open(card.id)
    player.tap(start)
    player.press("why", "spend")
    expect(player.message).to_contain_text("you can still win")
    expect(status).to_be_empty()
    for stop in card.grid.shape.stops:
        player.enter(stop_button(card.grid, stop))
        if stop != card.solution.start and player.table.get_attribute("data-state") == "playing":
            break
    player.press("why")
    expect(player.message).to_contain_text("Your start went wrong")
    expect_mark_after(player, card, [start, *bites], "solved")


def test_a_win_with_hints_says_how_to_earn_the_star(player, card):
    player.open(card.id)
    player.press("hint")
    player.tap(*winning_taps(card))
    expect(player.message).to_contain_text("For a star")
    expect(player.message.locator(".icon-star")).to_have_count(0)
    player.press("restart")
    player.tap(*winning_taps(card))
    expect(player.message.locator(".icon-star")).to_have_count(1)


@pytest.mark.parametrize("buttons", [("explain", "spend"), ("idea",)])
def test_a_reload_keeps_the_step_and_back_closes_it(player, card, status, buttons):
    player.open(card.id)
    player.press(*buttons, "forward")
    player.reload()
    expect(status).to_contain_text("Step 2 of")
    player.page.keyboard.press("PageUp")
    expect(status).to_contain_text("Step 1 of")
    player.page.go_back()
    expect(player.action("hint")).to_be_visible()
    expect(player.heading).to_have_text(card.id)


def test_back_does_not_reopen_what_was_closed(player, card):
    player.open()
    player.tap(f'[data-card="{card.id}"]')
    player.press("close", "explain", "spend", "close")
    expect(player.action("hint")).to_be_visible()
    player.page.go_back()
    expect(player.action("play")).to_be_visible()


@pytest.mark.parametrize("button", ["explain", "why"])
def test_back_declines_the_question_about_the_star(player, card, button):
    start, *bites = winning_taps(card)
    player.open(card.id)
    player.tap(start)
    player.press(button)
    player.page.go_back()
    expect(player.action("hint")).to_be_visible()
    expect_mark_after(player, card, bites, "unaided")


@pytest.mark.parametrize("answer", ["keep", "spend"])
def test_an_answered_question_leaves_nothing_for_back(player, card, answer):
    player.open()
    player.tap(f'[data-card="{card.id}"]')
    player.press("close")
    player.tap(winning_taps(card)[0])
    player.press("why", answer)
    player.page.wait_for_function("history.state === null")
    expect(player.message).to_contain_text("you can still win" if answer == "spend" else "Tap")
    player.page.go_back()
    expect(player.action("play")).to_be_visible()


def test_the_first_hint_about_the_walk_says_what_that_is(visitor, course):
    player = visitor(published(course.select("C25")))
    player.open("C25")
    player.press("hint")
    expect(player.message).to_contain_text("Your walk is the stops")
    player.press("hint")
    expect(player.message).not_to_contain_text("Your walk is the stops")
    player.press("idea", "close", "hint")
    expect(player.message).to_contain_text("your walk miss")
    expect(player.message).not_to_contain_text("Your walk is the stops")


def test_a_link_opens_its_card_and_offers_the_lesson_and_the_idea_once(player, card):
    player.open(card.id)
    expect(player.message).to_contain_text("New here?")
    player.press("learn")
    expect(player.action("skip")).to_be_visible()
    player.page.go_back()
    player.press("learn", "skip")
    expect(player.heading).to_have_text(card.id)
    expect(player.action("learn")).to_have_count(0)
    player.press("idea", "close")
    expect(player.heading).to_have_text(card.id)
    expect(player.action("idea")).to_have_count(0)


def test_the_solution_says_so_if_the_hints_start_elsewhere(visitor, classic, few_cards):
    card = next(
        card for card in classic.cards if best_start(card.grid, card.solution.start) != card.solution.start
    )
    for deck, has_other_ways in ((classic.select(card.id), True), (few_cards.select("C61"), False)):
        player = visitor(published(deck, deck.cards[0].id))
        player.open(deck.cards[0].id)
        player.press("explain", "spend")
        assert ("more than one way" in player.message.inner_text()) == has_other_ways


@pytest.mark.parametrize(("undo", "redo"), [("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+Z")])
def test_keys_undo_and_redo_until_another_move_is_made(player, card, undo, redo):
    start, first, *_ = winning_taps(card)
    player.open(card.id)
    boards = [player.board()]
    for selector in (start, first):
        player.tap(selector)
        boards.append(player.board())
    keys = [undo, undo, undo, redo, redo, redo, undo, undo]
    for key, moves in zip(keys, [1, 0, 0, 1, 2, 2, 1, 0], strict=True):
        player.page.keyboard.press(key)
        assert player.board() == boards[moves]
    player.tap(start)
    player.page.keyboard.press(redo)
    assert player.board() == boards[1]
