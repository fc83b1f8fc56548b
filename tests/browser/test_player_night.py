"""A theme with dark cards gets a dark page, whose lettering and marks are clear on the pixels behind them."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageColor, ImageStat

from kameleo_cards.art.colours import PAPER, READABLE, contrast
from kameleo_cards.art.style import Style
from kameleo_cards.products.player.trial import TrialPages
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.wording.words import words_in
from tests.browser.player_page import losing_taps, published, winning_taps
from tests.theming.samples import theme

NIGHT = "ground: '#10142e'\ncolour: '#1a1f4a'\nlevels: {easy: '#ffff80', hard: '#300000'}"
CLEAR_MARK = 3
INKS = """() => {
    const inks = [];
    const add = (name, colour, box) => {
        const { left, top, right, bottom } = box;
        if (box.width && top >= 0 && bottom <= innerHeight)
            inks.push({ name, colour, box: [left, top, right, bottom] });
    };
    const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement, range = new Range();
        if (!text.data.trim() || parent.closest(":disabled")) continue;
        range.selectNode(text);
        const { fill, color } = getComputedStyle(parent);
        for (const box of range.getClientRects()) add(text.data, parent.closest("svg") ? fill : color, box);
    }
    return inks;
}"""
NO_LETTERING = "#app * { -webkit-text-fill-color: transparent } #app text { visibility: hidden }"
MARKS = {
    "board-arrow": "fill",
    "board-walk": "stroke",
    "board-crossed": "stroke",
    "board-trouble": "stroke",
}


@pytest.fixture
def player(visitor, few_cards):
    return visitor(published(few_cards.select("C1,C61"), theme=theme(NIGHT)), "phone")


def usual_colour(image):
    return bytes(ImageStat.Stat(image.convert("RGB")).median).hex()


def hexadecimal(colour):
    return bytes(ImageColor.getrgb(colour)).hex()


def faults(page):
    """Each text is compared with a picture of the screen that has no lettering."""
    inks = page.evaluate(INKS)
    assert inks
    behind = Image.open(BytesIO(page.screenshot(style=NO_LETTERING)))
    found = [
        ink["name"]
        for ink in inks
        if contrast(hexadecimal(ink["colour"]), usual_colour(behind.crop(ink["box"]))) < READABLE
    ]
    if contrast(usual_colour(behind), PAPER) < READABLE:
        found.append("the page is pale")
    return found


def test_every_screen_is_dark_and_can_be_read(player, few_cards):
    first, _, later, _ = few_cards.cards
    found = {}

    def audit(name, landmark):
        player.page.locator(landmark).first.wait_for()
        if unclear := faults(player.page):
            found[name] = unclear

    player.open()
    audit("home", ".home")
    player.press("learn")
    audit("lesson", "[data-step]")
    player.press("skip")
    audit("idea", '[data-action="forward"]')
    player.press("close")
    player.enter(*winning_taps(first))
    audit("won", '[data-state="won"]')
    player.open(later.id)
    player.enter(*losing_taps(later))
    player.press("why")
    audit("why", ".board-trouble")
    player.press("restart")
    player.enter(*winning_taps(later))
    player.press("next")
    audit("ending", ".ending")
    player.open()
    player.press("duel")
    audit("opponents", ".duel-choice")
    player.press("friend")
    audit("duel", ".duel-score")
    assert found == {}


def test_the_marks_stand_out_from_the_ring(player):
    player.open("C61")
    player.press("hint", "hint")
    painted = player.page.evaluate(
        """marks => Object.entries(marks).map(([name, paint]) => {
            const colour = getComputedStyle(document.querySelector(`.${name}`))[paint];
            return [name, colour];
        })""",
        {**MARKS, "board-lawn": "stroke"},
    )
    colours = {name: hexadecimal(colour) for name, colour in painted}
    assert [name for name in MARKS if contrast(colours[name], colours["board-lawn"]) < CLEAR_MARK] == []


def test_a_card_on_trial_is_dark_too_and_dim_lettering_would_be_noticed(visitor, few_cards):
    style = Style(read_theme(Path(theme(NIGHT))).theme, words_in("en"))
    path = Path("trial.html").resolve()
    path.write_bytes(TrialPages(style).page(few_cards.cards[0], "Night"))
    player = visitor(path.as_uri(), "phone")
    player.open()
    assert faults(player.page) == []
    player.page.add_style_tag(content=".board-name { fill: #6b6257 }")
    assert "top\N{NO-BREAK SPACE}1" in faults(player.page)
