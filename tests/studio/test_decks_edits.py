"""An edit keeps all that it need not change."""

from pathlib import Path

import pytest

from tests.studio.decks_at_work import Working


@pytest.mark.parametrize(
    ("grid", "first_row"),
    [
        ("AAXB/C.C./CABB", "A A X B"),
        ("aaxb/c.c./cabb", "A A x B"),
        ("AA XB/C.C./CABB", "A A X B"),
        ("A--0/C.C./CABB", "A - - 0"),
        ("AAXB/C.X./CXBB", "A A X B"),
        ("ant CAT fly/CAB", "A CAT F"),
        ("ant cat fly/ant cat fly", "A cat F"),
        ("catterpillar/CAB", "catterpillar . ."),
    ],
)
def test_a_run_of_letters_is_a_cell_a_letter_and_a_misspelt_name_is_one(ask, grid, first_row):
    deck = Working.on(ask, f"cards:\n  - grid: {grid}\n")
    assert deck.each("cells")[0][0] == first_row.split()


def test_a_row_with_a_wrong_letter_loses_no_cell(ask):
    deck = Working.on(ask, "cards:\n  - grid: AAXB/C.C./CABB\n")
    deck.edit("cell", 0, row=0, column=0, letter="F")
    assert deck.grid(0) == "FAXB/C.C./CABB"
    deck.edit("cell", 0, row=0, column=2, letter="A")
    deck.save()
    assert "FAAB/C.C./CABB" in Path("deck.yaml").read_text()


@pytest.mark.parametrize(
    ("old", "start", "new", "solution"),
    [
        ("", "b3", "bottom 3", ("b3", "BACF")),
        ("", "bottom 3", "top 1", ("", "")),
        ("bottom 3", "bottom 3", "", ("bottom 3", "BACF")),
        ("bottom 3", "", "", ("bottom 3", "BACF")),
        ("bottom 3", "", "top 1", ("", "")),
    ],
)
def test_a_start_drops_only_a_solution_that_begins_elsewhere(ask, old, start, new, solution):
    deck = Working.on(ask)
    deck.set(0, givenStart=old)
    deck.set(0, start=start, courseChapter="2")
    card = deck.set(0, givenStart=new)["cards"][0]
    assert (card["start"], card["eat"]) == solution
    assert (card["level"], card["courseChapter"]) == ("easy", "2")
