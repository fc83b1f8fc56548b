import pytest

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.printing.document import Document
from kameleo_cards.support.errors import FitError
from tests.making import PLAIN
from tests.paper import read_pages


def labelled(text, width, height):
    document = Document(PLAIN)
    with document.page(Size(100, 100)) as pen:
        pen.label(text, Box.around((0, 0), width, height), Font.BOLD, 30, most_lines=3)
    return read_pages(document.finish())[0].labels


@pytest.mark.parametrize(("text", "width", "height"), [("Tidy", 90, 4), ("Two long lines of type", 30, 7)])
def test_a_label_keeps_within_its_box(text, width, height):
    labels = labelled(text, width, height)
    assert " ".join(label.text for label in labels) == text
    assert all(max(-label.box.top, label.box.bottom) <= height / 2 + 0.3 for label in labels)


@pytest.mark.parametrize(("text", "width", "height"), [("Tidy", 90, 1.5), ("Two long lines of type", 14, 4)])
def test_a_box_too_low_for_the_smallest_type_is_refused(text, width, height):
    with pytest.raises(FitError, match="does not fit"):
        labelled(text, width, height)


def test_a_long_word_is_broken_at_a_hyphen():
    labels = labelled("Eat-as-much-as-you-like", 16, 5)
    assert [label.text for label in labels] == ["Eat-as-much-", "as-you-like"]
