"""What `worksheets` says it wrote, and what `answer` says of a word from a theme."""

from pathlib import Path

import pypdfium2
import pytest


@pytest.fixture
def said(run):
    Path("one.yaml").write_text("cards: [{grid: CFF/CAB}]")
    return lambda command, *more: " ".join(run(command, "one.yaml", *more).output.split())


def test_sheets_say_that_every_set_is_copied(said):
    message = said("worksheets", "--sets", 2, "--copies", 3, "--no-solutions", "-o", "out.pdf")
    assert "2 sets of 1 puzzle, with 3 copies of the example and of every set, on 9 pages." in message
    assert len(pypdfium2.PdfDocument("out.pdf")) == 9


@pytest.mark.parametrize(
    ("options", "expected", "sides"),
    [
        ((), "a book of 1 puzzle, with 12 pages on 3 sheets of paper.", 6),
        (("--reading-order",), "a book of 1 puzzle, with 12 pages.", 12),
        (
            ("--sets", 2, "--copies", 2),
            "4 books of 1 puzzle (2 sets, 2 copies of each), with 12 pages each, on 12 sheets of paper.",
            24,
        ),
    ],
)
def test_a_book_says_its_pages_and_its_paper(said, options, expected, sides):
    assert expected in said("worksheets", "--booklet", *options, "-o", "out.pdf")
    assert len(pypdfium2.PdfDocument("out.pdf")) == sides


@pytest.mark.parametrize("moves", ["b3 crab fish", "b3 crab b2 fish b1"])
def test_an_unknown_word_suggests_a_theme(said, moves):
    assert "If the sheet has a theme, add --theme" in said("answer", "--card", 1, "--moves", moves)


def test_it_does_not_when_a_theme_is_in_use(said):
    message = said("answer", "--card", 1, "--moves", "b3 zebra", "--theme", "reef")
    assert "is not a kind" in message
    assert "--theme" not in message
