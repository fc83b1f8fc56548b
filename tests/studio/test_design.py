import shutil
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.studio.asking import MalformedError
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.theming.folder import bundled_themes


@pytest.fixture
def design(ask):
    """Opens a deck of one card, and gives a function that asks about that card."""

    def open_card(card, head=""):
        Path("deck.yaml").write_text(f"{head}cards:\n  - {{{card}}}\n", encoding="utf-8")
        view = ask("open", name="deck.yaml")
        about = {"deck": view["deck"], "card": view["cards"][0]["key"]}
        return lambda question, **given: ask(question, **about, **given)

    return open_card


def figures(preview):
    return {figure["name"]: figure["value"] for figure in preview["figures"]}


def test_every_figure_is_explained(design):
    preview = design("grid: CFF/CAB")("preview")
    assert figures(preview)["Odds"] == "1.745"
    assert figures(preview)["Solutions"] == "24"
    assert len(preview["winningStarts"]) == 9
    lines = {figure["name"]: figure["help"] for figure in preview["figures"]}
    assert {"Level", "Odds", "Habit odds", "Reasoning", "Chapter"} <= set(lines)
    assert "57 games in 100" in lines["Odds"]
    assert "do not lose at once" in lines["Odds"]
    assert "only one solution" in lines["Chapter"]
    assert all(line.endswith(".") for line in lines.values())


def test_a_card_with_a_given_start_has_its_chapter_in_place_of_reasoning(design, course):
    card = course.card("C1")
    preview = design(f"grid: {card.grid}, given_start: {card.given_start}")("preview")
    assert figures(preview)["Chapter"] == "1. Count and move"
    assert "Reasoning" not in figures(preview)


def test_a_wrong_solution_leaves_the_figures_and_what_was_stated(design):
    ask = design("grid: CFF/CAB, level: Hard, solution: {start: t1, eat: [ant]}")
    preview = ask("preview")
    assert preview["faces"] is None
    assert figures(preview)["Level"] == "easy, but printed as hard"
    assert preview["stated"] == {"level": "hard", "courseChapter": "", "start": "top 1", "eat": "A"}


def test_a_figure_tells_what_is_printed_only_if_that_differs(design):
    told = figures(design("grid: CFF/CAB, level: Easy, course_chapter: 2")("preview"))
    assert told["Level"] == "easy"
    assert told["Chapter"] == "none, but printed as chapter 2"


@pytest.mark.parametrize("slip", ["titel: Two", "title: One, title: Two", "levle: hard"])
def test_a_card_with_a_wrong_key_is_drawn_and_is_to_be_mended_in_the_file(design, slip):
    ask = design(f"grid: CFF/CAB, {slip}")
    assert ask("preview")["faces"]
    [problem] = ask("problems")["problems"]
    assert problem["message"].endswith("in the file itself, which the page follows.")


def test_an_unsolvable_grid_is_told_without_letters(design):
    ask = design("grid: AABC/ABFC/AFCC")
    assert ask("preview")["winningStarts"] == []
    [problem] = ask("problems")["problems"]
    assert problem["message"].startswith("This grid is unsolvable")


def test_suggestions_can_be_won_from_the_given_start(design):
    suggestions = design("grid: CFF/CAB, given_start: right 1")("suggest")["suggestions"]
    assert suggestions
    for suggestion in suggestions:
        solved = kameleo_cards.solve(suggestion["grid"], start="right 1")
        assert solved.solutions
        assert f"{solved.level}, odds " in suggestion["figures"]
        assert f", {solved.solutions} solution" in suggestion["figures"]


def test_the_pieces_follow_a_theme_until_it_breaks(design):
    shutil.copytree(bundled_themes()["reef"], "sea")
    ask = design("grid: CFF/CAB", head="theme: sea\n")
    assert ask("pieces")["chameleon"]["name"] == "octopus"
    Path("sea/theme.yaml").write_text("[", encoding="utf-8")
    preview = ask("preview")
    assert ask("pieces")["chameleon"]["name"] == "chameleon"
    assert preview["faces"]
    assert "built-in look" in preview["remarks"][0]


def test_what_cannot_be_answered_is_refused(design):
    ask = design("grid: AAA/AAA")
    assert ask("preview")["winningStarts"] is None
    for question in ("thumbnail", "suggest"):
        with pytest.raises(KameleoError):
            ask(question)
    with pytest.raises(MalformedError):
        ask("face", side="edge")


def test_the_hunter_has_a_picture_for_each_side(design):
    pictures = design("grid: CFF/CAB")("pieces")["chameleon"]["pictures"]
    assert set(pictures) == {"top", "right", "bottom", "left"}
    assert len(set(pictures.values())) == 4
