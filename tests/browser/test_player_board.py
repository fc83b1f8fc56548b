"""The player's board on its own: its buttons, its keys, what it tells a screen reader, and its moves."""

import pytest

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.products.player.pictures import pictures_data
from kameleo_cards.products.player.stylesheet import stylesheet
from kameleo_cards.wording.words import words_in
from tests.browser.modules import page_with_modules
from tests.browser.player_page import centre_of

SQUARE = ["AABA", "FFBB", "BFFA", "CCCC"]
LARGEST = ["A....", ".B...", "..C..", "...F.", "....A"]
LEFT_4 = 12
"""It faces the four caterpillars, and eating them goes round a corner to top 1."""

NEW_BOARD = """() => {
    window.board?.destroy();
    window.taps = [];
    window.board = new player.Board(document.body, {
        ...options,
        onStop: stop => taps.push(["stop", stop]),
        onCell: cell => taps.push(["cell", cell]),
    });
}"""
EAT = """stop => {
    const before = player.startAt(grid, stop);
    const [bite] = player.bitesAt(before);
    window.after = player.afterBite(before, bite.kind);
    window.eating = board.eat(before, bite, after);
}"""


@pytest.fixture(scope="module")
def empty_page(browser):
    style = Style(JUNGLE, words_in("en"))
    with page_with_modules(browser, "engine/rules.js", "board/board.js", "telling/words.js") as page:
        page.add_style_tag(content=stylesheet(style) + "body { margin: 0; height: 100vh }")
        page.evaluate(
            "([pictures, language]) => { window.options = { pictures, words: new player.Words(language) } }",
            [pictures_data(style), language_data(style, [])],
        )
        yield page


@pytest.fixture
def page(empty_page):
    empty_page.set_viewport_size({"width": 320, "height": 320})
    empty_page.emulate_media(reduced_motion="no-preference")
    empty_page.evaluate(NEW_BOARD)
    show(empty_page, SQUARE)
    return empty_page


def show(page, rows):
    page.evaluate("rows => board.show((window.grid = player.parseGrid(rows)), null)", rows)


def label(page, kind, number):
    return page.get_attribute(f'[data-{kind}="{number}"]', "aria-label").replace("\N{NO-BREAK SPACE}", " ")


def focused(page):
    data = page.evaluate("({ ...document.activeElement.dataset })")
    return next((kind, int(data[kind])) for kind in ("stop", "cell") if kind in data)


def boxes(page, selector="button"):
    return page.locator(selector).evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")


def resize(page, width, height):
    """Waits until the board has been fitted and drawn."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


@pytest.mark.parametrize("rows", [SQUARE, LARGEST])
def test_every_target_is_44_pixels_on_the_narrowest_phone(page, rows):
    page.set_viewport_size({"width": 312, "height": 312})  # what the margins leave of 320
    show(page, ["AB", "CF"])
    show(page, rows)
    assert min(min(box["width"], box["height"]) for box in boxes(page)) >= 44


@pytest.mark.parametrize("rows", [["AB", "CF"], ["ABCFA", "BCFAB"], LARGEST])
@pytest.mark.parametrize(("width", "height"), [(320, 500), (1920, 900)])
def test_the_board_fills_its_container_after_a_resize(page, rows, width, height):
    show(page, rows)
    resize(page, width, height)
    left, top = (min(box[side] for box in boxes(page)) for side in ("left", "top"))
    assert top < 1 or left < 0.05 * width


@pytest.mark.parametrize("rows", [["AB", "CF"], SQUARE])
def test_the_names_at_the_sides_keep_clear_of_the_edge(page, rows):
    show(page, rows)
    for width in range(320, 460, 20):
        resize(page, width, 320)
        names = boxes(page, ".board-name text:visible")
        assert min(min(name["left"], width - name["right"]) for name in names) >= 10


def test_taps_are_reported(page):
    page.click('[data-stop="5"]')
    page.click('[data-cell="6"]')
    assert page.evaluate("taps") == [["stop", 5], ["cell", 6]]


def test_arrows_cross_the_grid_go_round_corners_and_stop_at_the_edge(page):
    page.evaluate("board.focus()")
    visited = []
    for key in ("Up", "Left", "Right", "Down", "Left", "Up", "Up"):
        page.keyboard.press(f"Arrow{key}")
        visited.append(focused(page))
    assert visited == [
        ("stop", 0),
        ("stop", 15),
        ("cell", 0),
        ("cell", 4),
        ("stop", 14),
        ("stop", 15),
        ("stop", 0),
    ]


def test_there_is_one_tab_stop_and_enter_and_space_tap_it(page):
    page.focus('[data-cell="3"]')
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    assert page.evaluate("taps") == [["cell", 3], ["cell", 3]]
    assert page.locator('button[tabindex="0"]').count() == 1


def test_tab_comes_in_at_the_chameleon_wherever_the_focus_was(page):
    page.evaluate("document.body.prepend(Object.assign(document.createElement('input'), { id: 'before' }))")
    page.evaluate("board.show(grid, player.startAt(grid, 5))")
    page.focus('[data-cell="3"]')
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Tab")
    entered = [focused(page)]
    page.keyboard.press("Shift+Tab")
    page.evaluate(EAT, LEFT_4)
    page.keyboard.press("Tab")
    entered.append(focused(page))
    page.evaluate("document.querySelector('#before').remove()")
    assert entered == [("stop", 5), ("stop", 0)]


@pytest.mark.parametrize("rows", [SQUARE, LARGEST])
def test_the_lit_line_keeps_clear_of_every_name(page, rows):
    show(page, rows)
    gaps = page.evaluate(
        """() => Array.from({ length: grid.stopCount }, (_, stop) => {
            board.show(grid, player.startAt(grid, stop));
            const beam = document.querySelector(".board-beam").getBoundingClientRect();
            return [...document.querySelectorAll(".board-name text")]
                .map(text => text.getBoundingClientRect())
                .map(name => Math.max(
                    name.left - beam.right, beam.left - name.right,
                    name.top - beam.bottom, beam.top - name.bottom,
                ));
        }).flat()"""
    )
    assert min(gaps) >= 1.5


def test_each_count_is_on_the_stop_that_it_counts(page):
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(EAT, LEFT_4)
    for count, stop in zip(page.locator(".board-count circle").all(), [13, 14, 15, 0], strict=True):
        assert centre_of(count) == pytest.approx(centre_of(page.locator(f'[data-stop="{stop}"]')), abs=12)


def test_a_count_gives_way_to_a_mark_on_its_stop(page):
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(EAT, LEFT_4)
    page.evaluate("board.setMarks({ stops: [14] })")
    assert page.locator(".board-count:visible").all_text_contents() == ["1", "3", "4"]


def test_the_focus_outlives_a_move_and_stays_on_the_board_for_another_grid(page):
    page.focus('[data-cell="13"]')
    page.evaluate(EAT, LEFT_4)
    page.evaluate("board.finish()")
    assert focused(page) == ("cell", 13)
    show(page, ["AB", "CF"])
    assert focused(page) == ("stop", 0)


def test_labels_tell_what_is_eaten_what_is_faced_and_where_the_chameleon_is(page):
    page.evaluate(EAT, LEFT_4)
    assert label(page, "stop", 0) == "stop top 1, the chameleon is here"
    assert label(page, "cell", 0) == "ant, row 1, column 1, the chameleon faces this square"
    assert label(page, "cell", 13) == "caterpillar, row 4, column 2, eaten"


@pytest.mark.parametrize(
    ("marks", "kind", "number", "ending", "shape"),
    [
        ({"stops": [2]}, "stop", 2, "here is the trouble", "trouble"),
        ({"cells": [2]}, "cell", 2, "here is the trouble", "trouble"),
        ({"crossedStops": [2]}, "stop", 2, "do not start here", "crossed"),
        ({"goodStops": [2]}, "stop", 2, "choose this", "good"),
        ({"choice": {"stop": 2, "cells": [2, 10]}}, "cell", 10, "one of your choices", "choice"),
        ({"goodCells": [2]}, "cell", 2, "choose this", "good"),
        (
            {"bites": [{"stop": 2, "kind": "F", "cells": [10]}], "firstNumber": 3},
            "cell",
            10,
            "bite 3",
            "bite",
        ),
        ({"walkOf": {"stop": 0, "remaining": 0b11}}, "stop", 1, "land here, your walk ends here", "sure"),
    ],
)
def test_each_mark_is_drawn_and_told_until_it_is_taken_away(page, marks, kind, number, ending, shape):
    page.evaluate("marks => board.setMarks(marks)", marks)
    assert label(page, kind, number).endswith(ending)
    assert page.locator(f".board-{shape}").first.is_visible()
    page.evaluate("board.setMarks({})")
    assert not label(page, kind, number).endswith(ending)
    assert page.locator(f".board-{shape}").count() == 0


def test_hops_are_counted_one_by_one(page):
    counts = page.evaluate(
        f"""async stop => {{
            const layer = document.querySelector(".board-counts");
            const added = [];
            const note = records => records.forEach(record => added.push(record.addedNodes[0].textContent));
            ({EAT})(stop);
            new MutationObserver(note).observe(layer, {{ childList: true }});
            await eating;
            return added;
        }}""",
        LEFT_4,
    )
    assert counts == ["1", "2", "3", "4"]


def test_a_move_that_is_cut_short_ends_as_a_whole_one_would(page):
    page.evaluate(EAT, LEFT_4)
    assert page.evaluate("board.finish(), document.querySelectorAll('.board-eaten').length") == 4
    page.evaluate("eating")
    assert page.locator(".board-tongue").count() == 0


def test_with_reduced_motion_nothing_moves_and_the_count_stays_until_the_position_changes(page):
    page.emulate_media(reduced_motion="reduce")
    counts_at_once = f"stop => (({EAT})(stop), document.querySelectorAll('.board-count').length)"
    assert page.evaluate(counts_at_once, LEFT_4) == 4
    page.evaluate("board.show(grid, after)")
    assert page.locator(".board-count").all_text_contents() == ["1", "2", "3", "4"]
    page.evaluate("board.show(grid, null)")
    assert page.locator(".board-count").count() == 0


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_a_win_is_shown_and_moves_only_if_it_may(page, preference, moves):
    page.emulate_media(reduced_motion=preference)
    page.evaluate("board.show(grid, { grid, stop: 0, remaining: 0 })")
    assert page.evaluate("board.celebrate(), document.getAnimations().length > 0") is moves
    assert page.locator(".board-medal").count() == 1


@pytest.mark.parametrize(("options", "stars"), [("", 3), ("{ hasStar: false }", 0)])
def test_the_medal_has_stars_unless_none_was_earned(page, options, stars):
    page.evaluate(f"board.celebrate({options})")
    assert page.locator(".board-portrait").count() == 1
    assert page.locator(".board-star").count() == stars


@pytest.mark.parametrize("refusal", ["refuseCell", "refuseStop"])
def test_a_refused_tap_is_answered_even_with_reduced_motion(page, refusal):
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(f"board.{refusal}(3), document.querySelectorAll('.board-refusal').length") == 1


@pytest.mark.parametrize(("width", "is_whole"), [(320, False), (420, True)])
def test_the_sides_have_whole_names_where_they_fit(page, width, is_whole):
    page.set_viewport_size({"width": width, "height": 320})
    show(page, SQUARE[::-1])
    assert page.get_by_text("right 3").is_visible() is is_whole


UPRIGHT_POSES = """() => {
    const pictures = { ...options.pictures, pointer: options.pictures.pawn };
    board.destroy();
    window.board = new player.Board(document.body, { ...options, pictures });
    const angleOf = name => {
        const { a, b } = document.querySelector(name).getCTM();
        return (Math.round(Math.atan2(b, a) * 180 / Math.PI) + 360) % 360;
    };
    return [0, 4, 8, 12].map(stop => {
        board.show(grid, player.startAt(grid, stop));
        return [angleOf(".board-upright"), angleOf(".board-pointer")];
    });
}"""


def test_a_pawn_with_a_pointer_stays_upright_on_every_side(page):
    assert page.evaluate(UPRIGHT_POSES) == [[0, 180], [0, 270], [0, 0], [0, 90]]
