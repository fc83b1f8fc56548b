"""The studio's Design tab in a real browser."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.studio_page import hold, press, save, settle, show_tab


@pytest.fixture
def design(studio):
    def open_card(card):
        Path("deck.yaml").write_text(f"cards:\n  - {{{card}}}\n", encoding="utf-8")
        page = studio("deck.yaml")
        show_tab(page, "Design")
        expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
        return page

    return open_card


def figure(page, name):
    return page.locator(f'#figures [data-figure="{name}"] .value')


def saved(page):
    save(page)
    return Path("deck.yaml").read_text(encoding="utf-8")


def test_fast_typing_loses_no_letter(design):
    page = design("grid: CFF/CAB")
    release = hold(page, "edit")
    page.get_by_label("Row 1, column 1").focus()
    page.keyboard.type("babccc")
    release()
    assert "BAB/CCC" in saved(page)


def test_a_slow_older_answer_is_never_shown(design):
    page = design("grid: CFF/CAB")
    held = []
    page.route("**/ask/preview", lambda route: held.append((route, route.fetch())), times=1)
    page.get_by_label("Row 1, column 1").press("b")
    while not held:
        page.wait_for_timeout(20)
    [(route, older)] = held
    page.locator("#undo").click()
    settle(page)
    release = hold(page, "preview")
    with page.expect_request("**/ask/preview"):
        route.fulfill(response=older)
    assert '"value":"24"' not in older.text().replace(" ", "")
    assert figure(page, "Solutions").text_content() == "24"
    release()


def test_a_stop_sets_and_clears_the_given_start(design):
    page = design("grid: CFF/CAB")
    expect(page.locator("#stops .wins")).to_have_count(9)
    loser = page.get_by_role("button", name="which cannot win")
    loser.click()
    expect(loser.locator("img")).to_be_visible()
    expect(page.locator("#card-problems")).to_contain_text("give a start that can win, which is")
    loser.click()
    expect(figure(page, "Winning starts")).to_have_text("9 of 10")
    assert "given_start" not in saved(page)


def test_what_is_wrongly_stated_is_mended_beside_its_problem(design):
    page = design("grid: CFF/CAB, level: hard, solution: {start: top 1, eat: [ant]}")
    problems = page.locator("#card-problems")
    problems.get_by_role("button", name="Use the computed solution").click()
    expect(page.locator("#front")).to_be_visible()
    problems.get_by_role("button", name="Remove the level").click()
    expect(problems).to_be_empty()
    assert "level" not in saved(page)
    press(page, "Enlarge the back")
    expect(page.locator("#enlarged img")).to_have_js_property("naturalWidth", 992)


def test_an_unsolvable_grid_leads_to_try_and_a_suggestion_mends_it(design):
    page = design("grid: AABC/ABFC/AFCC")
    press(page, "See why in Try")
    expect(page.locator("#tab-try")).to_have_attribute("aria-selected", "true")
    show_tab(page, "Design")
    press(page, "Suggest changes")
    page.locator("#suggestions button").first.click()
    expect(page.locator("#back")).to_be_visible()
    expect(page.locator("#card-problems")).to_be_empty()


def test_what_an_edit_drops_is_told_beside_the_grid_until_it_is_undone(design):
    page = design("grid: CFF/CAB, level: easy, solution: {start: bottom 3, eat: BACF}")
    notice = page.locator("#dropped")
    page.get_by_label("Start at bottom 3").click()
    settle(page)
    expect(notice).to_be_empty()
    page.get_by_label("Row 1, column 1").focus()
    page.keyboard.type("ba")
    settle(page)
    expect(notice).to_contain_text("stated level and solution")
    expect(notice).to_be_in_viewport()
    for _ in range(2):
        notice.get_by_role("button", name="Undo a cell").click()
        settle(page)
    expect(notice).to_be_empty()
    expect(page.locator("#stated-level")).to_have_value("easy")


def test_a_misspelt_level_is_offered_as_it_was_meant(design):
    page = design("grid: CFF/CAB, level: meduim")
    expect(page.get_by_role("button", name="Make it easy")).to_be_visible()
    press(page, "Make it medium")
    expect(figure(page, "Level")).to_have_text("easy, but printed as medium")


def test_a_stops_number_is_clear_of_the_tail_of_its_g(design):
    name = design("grid: CFF/CAB").locator("#stops .right .name").first
    size = name.evaluate("name => parseFloat(getComputedStyle(name).fontSize)")
    assert name.evaluate("name => parseFloat(getComputedStyle(name).lineHeight)") >= 1.25 * size
