"""Each job, in a real browser, through to the files."""

import re
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

import kameleo_cards

DECK = """\
# My own deck
title: Mine   # for the box
cards:
  # the teaching card
  - {id: a, grid: CFF/CAB}    # keep me

  - id: b
    grid: FFC./...A/FCA.   # needs no guess

  # broken on purpose
  - id: c
    grid: AABC/ABFC/AFCC
"""


@pytest.fixture
def page(studio):
    Path("deck.yaml").write_text(DECK)
    return studio("deck.yaml")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def save(page):
    press(page, "Save")
    expect(page.locator("#file")).not_to_contain_text("not saved")


def figure(page, name):
    return page.locator("#figures div", has=page.get_by_text(name, exact=True)).locator("dd")


def test_cards_are_reordered_retitled_and_removed_and_the_rest_stays_as_typed(page):
    expect(page.locator("#cards > li").nth(2)).to_contain_text("unsolvable")
    press(page, "Remove card c", "Move card b earlier")
    page.get_by_label("Title of card b").fill("<img src=x> & #1")
    page.get_by_label("Deck title").fill("Ours")
    assert Path("deck.yaml").read_text() == DECK
    save(page)
    text, deck = Path("deck.yaml").read_text(), kameleo_cards.load("deck.yaml")
    assert [(card.id, card.title) for card in deck.cards] == [("b", "<img src=x> & #1"), ("a", None)]
    assert text.startswith("# My own deck\ntitle: Ours   # for the box\n")
    assert "# needs no guess" in text
    assert "  # the teaching card\n  - {id: a, grid: CFF/CAB}    # keep me\n" in text
    assert not page.locator("img[src=x]").count()


def test_a_new_deck_is_typed_generated_and_saved(page):
    press(page, "New deck", "Design card 1")
    page.get_by_label("Row 1, column 1").focus()
    page.keyboard.type("ab.cfa")
    expect(figure(page, "Solutions")).to_have_text(str(kameleo_cards.solve("AB./CFA").solutions))
    tab(page, "Deck")
    page.get_by_text("Generate more cards").click()
    page.get_by_label("Count").fill("900")
    press(page, "Generate", "Cancel")
    expect(page.locator("#generated")).to_have_text("Cancelled.")
    page.get_by_label("Count").fill("none")
    press(page, "Generate")
    expect(page.locator("#generate-count-error")).to_contain_text("not a whole number")
    page.get_by_label("Count").fill("2")
    page.locator("#generate-level").fill("easy")
    press(page, "Generate")
    expect(page.locator("#cards > li")).to_have_count(3)
    press(page, "Save", "Save file")
    expect(page.locator("#file")).to_have_text("my-deck.yaml")
    cards = kameleo_cards.load("my-deck.yaml").cards
    assert ([card.id for card in cards], str(cards[0].grid)) == (["1", "2", "3"], "AB./CFA")


def test_a_suggestion_is_applied_and_undone(page):
    press(page, "Design card c")
    expect(page.locator("#card-problems")).to_contain_text("unsolvable")
    press(page, "Suggest changes")
    page.locator("#suggestions button").first.click()
    expect(figure(page, "Level")).to_have_text("hard")
    expect(page.get_by_alt_text("The back of the card")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator("#card-problems")).to_contain_text("unsolvable")
    expect(page.locator("#file")).to_have_text("deck.yaml")


def test_a_slow_older_answer_never_replaces_a_newer_one(page):
    press(page, "Design card a")
    expect(figure(page, "Solutions")).to_have_text("24")
    held = []
    page.route("**/ask/preview", lambda route: route.continue_() if held else held.append(route))
    page.evaluate("""() => {
        window.seen = [];
        const figures = document.getElementById("figures");
        new MutationObserver(() => seen.push(figures.textContent)).observe(figures, {childList: true});
    }""")
    page.get_by_label("Row 1, column 1").focus()
    page.keyboard.type("ab")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(figure(page, "Solutions")).to_have_text(str(kameleo_cards.solve("ABF/CAB").solutions))
    assert len(page.evaluate("seen")) == 1


def test_a_card_is_played_with_hints_and_explained(page):
    press(page, "Design card b")
    tab(page, "Try")
    for rung in (r"^From which starts .*\?$", r"^From (top|right|bottom|left) \d", r"^Start at right 1\.$"):
        press(page, "Hint")
        expect(page.locator("#hint-text")).to_have_text(re.compile(rung))
    press(page, "right 1")
    for cell, then in [("1, column 3", "faces 1 ant"), (None, "At right 1"), ("3, column 1", "out of reach")]:
        page.locator("#mat").get_by_label(f"Row {cell}").click() if cell else press(page, "Undo move")
        expect(page.locator("#state")).to_contain_text(then)
    for cell in ((1, 1), (3, 3), (2, 4), (1, 3), (3, 2), (3, 1)):
        page.locator("#mat").get_by_label("Row {}, column {}".format(*cell)).click()
        expect(page.locator("#mat").get_by_label("Row {}, column {}: eaten".format(*cell))).to_be_visible()
    expect(page.locator("#state")).to_contain_text("You won!")
    press(page, "Show the explanation")
    expect(page.locator("#opening")).to_contain_text("just one solution, from right 1")
    expect(page.locator("#step h3")).to_have_text("Starts that fail at a glance")
    expect(page.get_by_alt_text("The grid at this step")).to_be_visible()
    count = int(page.locator("#step-count").inner_text().split()[-1])
    for number in range(2, count + 1):
        press(page, "Next step")
        expect(page.locator("#step-count")).to_have_text(f"{number} of {count}")
    expect(page.locator("#step h3")).to_have_text("The whole route")
    expect(page.get_by_alt_text("The grid at this step")).to_be_visible()


@pytest.mark.parametrize("product", ["Cards", "Whole game", "Worksheets", "Booklet"])
def test_the_download_is_what_its_command_makes(studio, run, product):
    Path("my deck.yaml").write_text(DECK.partition("  # broken")[0])
    page = studio("my deck.yaml")
    tab(page, "Print")
    page.get_by_role("radio", name=product).check()
    page.locator("#print-paper").fill("a44")
    expect(page.locator("#print-paper-error")).to_contain_text("There is no paper 'a44'")
    page.locator("#print-paper").fill("letter")
    page.locator("#print-language").select_option("fr")
    if product == "Cards":
        page.locator("#print-theme").select_option("reef")
    expect(page.locator("#print-summary")).not_to_contain_text("Drawing")
    page.locator("#pages img").first.evaluate("image => image.decode()")
    assert run(*shlex.split(page.locator("#command").inner_text())[1:]).exit_code == 0
    links = page.locator("#downloads a").all()
    assert len(links) == 1 + (product == "Worksheets")
    for link in links:
        with page.expect_download() as download:
            link.click()
        assert (
            download.value.path().read_bytes()
            == Path("output", download.value.suggested_filename).read_bytes()
        )


def test_an_error_stands_beside_its_control_in_the_pages_words(studio):
    page = studio("logic")
    tab(page, "Print")
    page.locator("#print-form").get_by_text("More options").click()
    page.locator("#print-reverse_backs").check()
    expect(page.locator("#print-reverse_backs-error")).to_have_text(
        "“Reverse backs” is for paper fed by hand: use it with “Layout: backs”"
    )


def test_nothing_is_lost(page):
    page.get_by_label("Title of card a").fill("Unsaved")
    page.reload()
    expect(page.get_by_label("Title of card a")).to_have_value("Unsaved")
    Path("deck.yaml").write_text(DECK + "# edited elsewhere\n")
    press(page, "Save")
    expect(page.locator("#trouble")).to_contain_text("has changed on disk")
    assert Path("deck.yaml").read_text().endswith("elsewhere\n")
    press(page, "Save a copy", "Save file")
    expect(page.locator("#file")).to_have_text("my-deck.yaml")
    assert Path("my-deck.yaml").read_text() == DECK.replace("id: a,", "id: a, title: Unsaved,")
    assert page.stop_server()[1] == 0
    expect(page.locator("#offline")).to_be_visible()


def test_a_title_keeps_its_two_lines_and_a_loss_is_asked_about(studio):
    text = "cards:\n- grid: CFF/CAB\n  title: &t |\n    Part one\n    The pond\n- {grid: AB/CF, title: *t}\n"
    Path("deck.yaml").write_text(text)
    page, questions = studio("deck.yaml"), []
    page.get_by_label("Title of card 1").press("Control+End")
    page.keyboard.type("s")
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    with page.expect_event("dialog"):
        press(page, "Save")
    assert "*t on line 6" in questions[0]
    assert Path("deck.yaml").read_text() == text
    page.once("dialog", lambda dialog: dialog.accept())
    save(page)
    titles = [card.title for card in kameleo_cards.load("deck.yaml").cards]
    assert titles == ["Part one\nThe ponds", "Part one\nThe pond"]


@pytest.mark.parametrize("untouched", ["fly beetel ant", "A B C F A B"])
def test_a_row_with_a_mistake_outlives_an_edit_of_another(studio, untouched):
    other = " ".join("C" * len(untouched.split()))
    text = f"cards:\n- grid:\n  - {untouched}\n  - {other}\n"
    Path("deck.yaml").write_text(text)
    page = studio("deck.yaml")
    press(page, "Design card 1")
    page.get_by_label("Row 2, column 1").press("f")
    save(page)
    assert Path("deck.yaml").read_text() == text.replace("- C", "- F")


def test_a_bundled_deck_is_saved_as_a_copy_and_the_page_fits_a_tablet(studio, expert):
    page = studio("expert")
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_role("tab", name="Deck").focus()
    for name in ("Deck", "Design", "Try", "Print"):
        expect(page.get_by_role("tabpanel", name=name)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 768
        unnamed = (
            "all => all.filter(el => !(el.labels?.length || el.ariaLabel || el.textContent.trim())).length"
        )
        assert page.locator("button, input, select").evaluate_all(unnamed) == 0
        page.keyboard.press("ArrowRight")
    press(page, "Save", "Save file")
    expect(page.locator("#file")).to_have_text("my-expert.yaml")
    assert Path("my-expert.yaml").read_bytes() == expert.path.read_bytes()
