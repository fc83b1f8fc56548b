"""The first lesson and the two-player match, played in the finished page."""

import re

import pytest
from playwright.sync_api import expect

import kameleo_cards
from kameleo_cards.puzzles.solving.strategy import best_moves
from kameleo_cards.rules.duel import CARDS_TO_WIN, Match
from tests.browser.player_page import (
    PlayerPage,
    action_button,
    cell_button,
    published,
    published_together,
    stop_button,
    winning_taps,
)

# Each step, what it asks for, and wrong taps with a part of their answers.
LESSON = [
    ("place", '[data-stop="11"]', {'[data-cell="4"]': "circles", '[data-stop="2"]': "a stop too"}),
    ("look", action_button("next"), {}),
    ("bite", '[data-cell="2"]', {'[data-cell="1"]': "that too", '[data-cell="7"]': "only eat in the line"}),
    ("behind", '[data-cell="8"]', {}),
    ("move", action_button("next"), {}),
    ("trap", '[data-cell="1"]', {'[data-cell="0"]': "nothing to eat", '[data-stop="5"]': "move by eating"}),
    ("stuck", action_button("undo"), {'[data-cell="3"]': "takes your bite back"}),
    ("retry", '[data-cell="7"]', {}),
    ("alone", '[data-cell="1"]', {}),
    ("last", '[data-cell="3"]', {}),
]
# In milliseconds: more than a move takes, but less than a move and the computer's answer.
A_MOVE = 600
A_LONG_WAIT = 5000


@pytest.fixture(scope="module")
def one_card(course):
    """It gives a start, which two players ignore. Whoever places on it can win."""
    return course.select("C25")


@pytest.fixture(scope="module")
def one_card_page(one_card, tmp_path_factory):
    return published(one_card, tmp_path_factory.mktemp("duel") / "site")


@pytest.fixture
def duellist(visitor, one_card_page):
    """At the choice of an opponent, with a clock that moves only when it is told to."""
    player = visitor(one_card_page, "phone")
    player.page.clock.install(time=0)
    player.open("!duel")
    player.page.clock.pause_at(3600)
    return player


def click(player, *selectors):
    """As a key would, so that the page's filter for double taps is not what protects the game."""
    for selector in selectors:
        player.page.dispatch_event(selector, "click")


def best_tap(game):
    """A perfect player's button, and the round after it."""
    move = best_moves(game)[0][0]
    if game.position is None:
        return stop_button(game.grid, move), game.place(move)
    return cell_button(game.grid, min(game.position.prey(move))), game.bite(move)


def score_of(player):
    script = "panels => panels.map(panel => Number(panel.dataset.cards))"
    return tuple(player.page.locator(".duel-score li").evaluate_all(script))


def test_the_lesson_answers_wrong_taps_and_leads_on_to_a_card(visitor, one_card_page):
    player = visitor(one_card_page, "phone")
    player.open("!learn")
    for step, wanted, mistakes in LESSON:
        expect(player.table).to_have_attribute("data-step", step)
        for selector, answer in mistakes.items():
            click(player, selector)
            expect(player.message).to_contain_text(answer)
        click(player, wanted)
    player.expect_state("won")
    player.tap(action_button("done"))
    player.page.wait_for_url(lambda address: not address.endswith("!learn"))


def test_the_lesson_can_be_skipped(visitor, one_card_page):
    player = visitor(one_card_page, "phone")
    player.open("!learn")
    player.tap(action_button("skip"))
    expect(player.page.locator("[data-step]")).to_have_count(0)


def test_two_friends_play_a_whole_match_on_one_card_and_play_again(duellist, one_card):
    click(duellist, action_button("friend"))
    match = Match()
    while match.winner is None:
        game = match.deal(one_card.cards[0].grid)
        while not game.is_over:
            expect(duellist.page.locator(".duel-score [aria-current]")).to_have_text(
                f"Player {game.turn + 1}"
            )
            selector, game = best_tap(game)
            click(duellist, selector)
            duellist.page.clock.run_for(A_MOVE)
        match = match.after(game)
        expect(duellist.message).to_contain_text(f"Player {game.turn + 1} has nothing to eat")
        assert score_of(duellist) == match.cards_kept
        if match.winner is None:
            click(duellist, action_button("next"))
    assert max(score_of(duellist)) == CARDS_TO_WIN
    expect(duellist.message).to_contain_text(f"Player {match.winner + 1} wins the game!")
    click(duellist, action_button("again"))
    assert score_of(duellist) == (0, 0)


@pytest.mark.parametrize("opponent", ["friend", "perfect"])
def test_a_hasty_second_tap_never_plays_for_the_other_player(duellist, one_card, opponent):
    placing, game = best_tap(Match().deal(one_card.cards[0].grid))
    biting, _ = best_tap(game)
    click(duellist, action_button(opponent), placing)
    placed = duellist.board()
    click(duellist, biting)
    expect(duellist.message).to_contain_text("Wait")
    duellist.page.clock.run_for(A_MOVE)
    expect(duellist.table).to_have_attribute("data-turn", "1")
    assert duellist.board() == placed


def test_the_computer_waits_while_the_screen_is_left_and_moves_after_a_reload(duellist, one_card):
    placing, game = best_tap(Match().deal(one_card.cards[0].grid))
    click(duellist, action_button("perfect"), placing)
    duellist.page.clock.run_for(A_MOVE)
    placed = duellist.board()
    click(duellist, best_tap(game)[0], action_button("home"))
    expect(duellist.table).to_have_count(0)
    duellist.page.clock.run_for(A_LONG_WAIT)
    duellist.open("!duel")
    assert duellist.board() == placed
    duellist.page.clock.run_for(A_LONG_WAIT)
    expect(duellist.message).to_contain_text("The computer eats")


def test_a_match_that_has_begun_is_given_up_only_after_asking(duellist, one_card):
    page = duellist.page
    page.evaluate("() => { window.asked = 0; window.confirm = () => (window.asked++, window.agrees); }")
    click(duellist, action_button("friend"), action_button("new"), action_button("friend"))
    assert page.evaluate("asked") == 0
    fresh = duellist.board()
    click(duellist, best_tap(Match().deal(one_card.cards[0].grid))[0])
    page.clock.run_for(A_MOVE)
    placed = duellist.board()

    click(duellist, action_button("new"), action_button("gentle"))
    assert page.evaluate("asked") == 1
    expect(page.locator(".duel-offer button").first).to_have_attribute("data-action", "resume")
    click(duellist, action_button("resume"))
    assert duellist.board() == placed

    page.evaluate("window.agrees = true")
    click(duellist, action_button("new"), action_button("gentle"))
    assert duellist.board() == fresh != placed


@pytest.mark.parametrize("opponent", ["friend", "perfect"])
def test_undo_takes_back_a_persons_move_and_the_computers_answer(duellist, one_card, opponent):
    click(duellist, action_button(opponent))
    expect(duellist.page.locator(action_button("undo"))).to_be_disabled()
    fresh = duellist.board()
    click(duellist, best_tap(Match().deal(one_card.cards[0].grid))[0])
    for wait in (A_MOVE, A_LONG_WAIT, A_MOVE):
        duellist.page.clock.run_for(wait)
    assert duellist.board() != fresh
    if opponent == "friend":
        duellist.page.keyboard.press("Control+z")
    else:
        click(duellist, action_button("undo"))
    duellist.page.clock.run_for(A_LONG_WAIT)
    expect(duellist.table).to_have_attribute("data-turn", "0")
    assert duellist.board() == fresh


def test_a_match_goes_on_with_its_own_deck_after_another_was_opened(visitor, one_card, classic, tmp_path):
    player = visitor(published_together([one_card, classic.select("1")], tmp_path))
    player.open("!duel")
    click(player, action_button("friend"), '[data-stop="0"]')
    expect(player.table).not_to_have_attribute("data-turn", re.compile("0|moving"))
    placed = player.board()
    player.open("classic/1")
    expect(player.heading).to_have_text("1")
    player.open("!duel")
    assert player.board() == placed


def test_a_drawn_round_is_nobodys_and_the_match_goes_on(visitor, tmp_path):
    catalogue = tmp_path / "deck.yaml"
    catalogue.write_text("cards: [{grid: AB/BA}]")
    deck = kameleo_cards.load(catalogue)
    player = visitor(published(deck), "phone")
    player.open("!duel")
    click(player, action_button("friend"))
    for selector in winning_taps(deck.cards[0]):
        expect(player.table).not_to_have_attribute("data-turn", "moving")
        click(player, selector)
    expect(player.message).to_contain_text("no one wins this card")
    assert score_of(player) == (0, 0)
    click(player, action_button("next"))
    player.expect_state("playing")


def test_clearing_progress_ends_the_match_in_another_tab(visitor, one_card_page):
    player = visitor(one_card_page, "phone")
    player.open("!duel")
    click(player, action_button("friend"), '[data-stop="0"]')
    other = PlayerPage(player.page.context.new_page(), one_card_page)
    other.open()
    other.press("reset", "reset-yes")
    expect(player.action("play")).to_be_visible()
    player.open("!duel")
    expect(player.action("friend")).to_be_visible()


def test_every_choice_is_in_view_on_a_small_phone_on_its_side(duellist):
    duellist.page.set_viewport_size({"width": 568, "height": 320})
    perfect = duellist.page.locator(action_button("perfect"))
    expect(perfect).to_be_in_viewport(ratio=1)
    click(duellist, action_button("friend"), action_button("new"))
    expect(perfect).to_be_in_viewport(ratio=1)
