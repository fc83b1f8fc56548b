from pathlib import Path

import pypdfium2
import pytest

import kameleo_cards
from kameleo_cards.theming.reader import read_theme
from tests.theming.samples import theme


@pytest.mark.parametrize(("signs", "on_card", "on_mat"), [("sizes", 1, 2), ("pictures", 0, 0)])
def test_a_theme_can_match_cards_and_mats_by_their_size(signs, on_card, on_mat):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB}]")
    folder = theme(f"signs: {signs}")
    assert sizes_in(kameleo_cards.export("deck.yaml", theme=folder)) == on_card
    assert sizes_in(kameleo_cards.kit("deck.yaml", part="mats", theme=folder)) == on_mat


def sizes_in(path):
    with pypdfium2.PdfDocument(path) as document:
        return document[0].get_textpage().get_text_range().count("2×3")


def test_other_signs_are_refused_with_the_choices():
    (problem,) = read_theme(Path(theme("signs: numbers"))).problems
    assert "pictures or sizes" in problem.message
