"""Edits and their history."""

from pathlib import Path
from random import Random

import pytest

from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.studio.asking import Given
from kameleo_cards.studio.decks import state
from kameleo_cards.support.errors import KameleoError
from tests.studio.decks_at_work import PLAIN, Working


@pytest.fixture
def deck(ask):
    return Working.on(ask)


def test_typing_into_one_field_is_one_step(deck):
    for title in ("N", "Ne", "New ", "New"):
        assert deck.set(0, title=title)["cards"][0]["title"] == title
    assert deck.view["undo"] == "the title of card a"
    deck.do("undo")
    assert deck.each("title") == ["First", ""]
    assert not deck.view["isChanged"]
    assert (deck.view["undo"], deck.view["redo"]) == (None, "the title of card a")
    assert deck.view["touched"] == deck.each("key")[0]
    deck.do("redo")
    assert deck.each("title") == ["New", ""]


@pytest.mark.parametrize("between", ["save", "undo", "edit"])
def test_a_run_of_typing_ends_at(deck, between):
    deck.set(0, title="One")
    if between == "save":
        deck.save()
    elif between == "undo":
        deck.do("undo")
        deck.do("redo")
    else:
        deck.set(1, title="Other")
    deck.set(0, title="One more")
    deck.do("undo")
    assert deck.each("title")[0] == "One"


def test_each_step_has_a_label(deck):
    labels = [
        deck.edit("title", title="Ours")["undo"],
        deck.edit("cell", 0, row=0, column=0, letter="A")["undo"],
        deck.edit("size", 0, rows=3, columns=3)["undo"],
        deck.edit("grid", 0, grid="AB/CF")["undo"],
        deck.set(0, givenStart="top 1")["undo"],
        deck.set(0, start="top 1", eat="AB")["undo"],
        deck.edit("add")["undo"],
        deck.edit("move", 2, by=-1)["undo"],
        deck.edit("remove", 0)["undo"],
    ]
    assert labels == [
        "the deck's title",
        "a cell of card a",
        "the size of card a",
        "the grid of card a",
        "the given start of card a",
        "the solution of card a",
        "adding card c",
        "moving card c",
        "removing card a",
    ]


def test_an_edit_that_changes_nothing_is_no_step_and_drops_nothing(deck):
    before = deck.view
    deck.edit("cell", 0, row=0, column=0, letter="C")
    deck.edit("size", 0, rows=2, columns=3)
    deck.edit("grid", 0, grid="c f f\nc a b")
    deck.edit("move", 0, by=-1)
    deck.set(0, givenStart="")
    assert deck.view == before


def test_cells_return_when_the_grid_grows_again(deck):
    deck.edit("size", 1, rows=2, columns=4)
    deck.edit("size", 1, rows=2, columns=2)
    deck.edit("cell", 1, row=0, column=0, letter="F")
    deck.save()
    deck.edit("size", 1, rows=3, columns=5)
    assert deck.grid(1) == "FAAB./C.C../CABB."


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "cell", "row": 0, "column": 0, "letter": "A"},
        {"kind": "size", "rows": 3, "columns": 3},
        {"kind": "grid", "grid": "AB/CF"},
    ],
)
def test_another_puzzle_drops_what_was_stated_until_undo(deck, change):
    stated = deck.set(0, courseChapter="2")["cards"][0]
    card = deck.edit(index=0, **change)["cards"][0]
    assert [card[name] for name in ("level", "courseChapter", "start", "eat")] == ["", "", "", ""]
    assert deck.do("undo")["cards"][0] == stated


def test_a_given_start_goes_only_with_its_stop(deck):
    deck.set(1, givenStart="left 3")
    assert deck.edit("size", 1, rows=3, columns=3)["cards"][1]["givenStart"] == "left 3"
    assert deck.edit("size", 1, rows=2, columns=3)["cards"][1]["givenStart"] == ""


def test_a_misspelt_cell_survives_an_edit_of_another(ask):
    deck = Working.on(ask, "cards:\n  - grid:\n      - ant catterpillar fly\n      - C A B\n")
    deck.edit("cell", 0, row=0, column=0, letter="B")
    assert deck.each("cells") == [[["B", "catterpillar", "F"], ["C", "A", "B"]]]
    deck.save()
    assert "B catterpillar F" in Path("deck.yaml").read_text()
    deck.edit("cell", 0, row=0, column=1, letter="C")
    assert deck.grid(0) == "BCF/CAB"


def test_added_cards_can_be_solved_and_are_no_twins(deck):
    for _ in range(40):
        deck.edit("add")
    assert deck.view["touched"] == deck.each("key")[-1]
    assert deck.problems() == {"summary": "42 cards, 0 errors, 0 warnings", "problems": []}


def test_found_cards_get_fresh_ids_in_one_step(desk, deck):
    desk.shelf.deck(Given(deck.view)).add_cards([CardForm(id="a", grid="AB/CF")] * 2)
    deck.look()
    assert deck.each("id") == ["a", "b", "c", "d"]
    assert deck.view["undo"] == "adding 2 cards"


def test_moving_a_card_of_the_starter_makes_no_clash(ask, starter, run):
    deck = Working(ask, ask("open", name=starter.name))
    deck.edit("move", 0, by=1)
    assert deck.each("shownId") == ["2", "1", "3"]
    deck.save()
    assert run("validate", starter, "--strict").exit_code == 0


def test_cards_without_ids_stay_numbered_by_place(ask):
    deck = Working.on(ask, "cards:\n  - grid: AB/CF\n  - grid: CFF/CAB\n")
    deck.edit("move", 0, by=1)
    assert deck.each("id") == ["", ""]


def test_no_run_of_moves_and_removals_makes_ids_clash(ask):
    chance = Random(1)
    for number in range(20):
        ids = [f"id: {place}, " if chance.random() < 0.5 else "" for place in range(1, 8)]
        text = "cards:\n" + "".join(f"  - {{{stated}grid: AB/CF}}\n" for stated in ids)
        deck = Working.on(ask, text, f"{number}.yaml")
        for _ in range(5):
            index = chance.randrange(len(deck.view["cards"]))
            deck.edit(chance.choice(["move", "move", "remove", "add"]), index, by=chance.randint(-4, 4))
            assert len(set(deck.each("shownId"))) == len(deck.view["cards"])


def test_a_double_click_removes_one_card_and_the_last_stays(deck):
    removal = {"kind": "remove", "card": deck.each("key")[0]}
    deck.do("edit", edit=removal)
    with pytest.raises(KameleoError, match="that card is no longer in the deck"):
        deck.do("edit", edit=removal)
    with pytest.raises(KameleoError, match="a deck needs a card"):
        deck.edit("remove", 0)
    assert deck.each("id") == ["b"]


@pytest.mark.parametrize(
    "edit",
    [
        {"kind": "paint"},
        {"kind": "cell", "row": 2, "column": 0, "letter": "A"},
        {"kind": "cell", "row": 0, "column": -1, "letter": "A"},
        {"kind": "cell", "row": 0, "column": 0, "letter": "AB"},
        {"kind": "size", "rows": 6, "columns": 3},
        {"kind": "grid", "grid": ""},
        {"kind": "grid", "grid": "ABCFAB/ABCFAB"},
        {"kind": "fields", "fields": {"grid": "AB/CF"}},
        {"kind": "move", "by": float("inf")},
    ],
)
def test_a_wrong_edit_is_refused_and_changes_nothing(deck, edit):
    with pytest.raises(KameleoError):
        deck.edit(index=0, **edit)
    assert deck.look() is None


def test_undo_outlives_saving_and_brings_back_a_removed_cards_own_keys(ask):
    text = PLAIN.replace("    level: easy\n", "    notes: for Sam  # ask first\n")
    deck = Working.on(ask, text)
    deck.edit("remove", 0)
    deck.save()
    assert "Sam" not in Path("deck.yaml").read_text()
    assert deck.do("undo")["isChanged"]
    deck.save()
    assert Path("deck.yaml").read_text() == text


def test_an_edit_does_not_work_out_the_text_to_save(deck, monkeypatch):
    written = []
    edited = state.edited
    monkeypatch.setattr(state, "edited", lambda *given: written.append(given) or edited(*given))
    deck.set(0, title="New")
    deck.look()
    assert written == []
    deck.problems()
    deck.problems()
    assert len(written) == 1


def test_a_cards_stamp_changes_only_with_its_picture(deck):
    first, second = deck.each("stamp")
    deck.set(0, title="New")
    assert deck.each("stamp")[0] != first
    assert deck.each("stamp")[1] == second
    deck.edit("title", title="Ours")
    assert deck.each("stamp")[1] != second
