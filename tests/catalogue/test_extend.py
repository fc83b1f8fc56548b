import csv
import json
import warnings
from functools import partial
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.extending import extended
from kameleo_cards.catalogue.ids import fresh_ids
from tests import oracle

SHAPES = {
    "indented": "# mine\ncards:\n    # first\n    - grid: CFF/CAB   # easy\n      # more\n\n"
    "    - grid: |\n        AB\n        CF\n",
    "keys after": "cards:\n- {grid: CFF/CAB}\n-\n  grid:\n  - AB\n  - CF\n\n# name\ntitle: Mär\n...\n",
    "no last line break": "Cards:\n  - &one\n    grid: CFF/CAB\n  - grid: [AB, CF]",
    "brackets": "cards: [{grid: CFF/CAB} , # one, two\n  {grid: AB/CF}, ]  # done\ntitle: T\n",
    "alias": "x-all: &all [{grid: CFF/CAB}, {grid: AB/CF}]\ncards: *all\n",
    "json": json.dumps(
        {"cards": [{"title": "é", "grid": "CFF/CAB"}, {"grid": ["AB", "CF"]}]}, ensure_ascii=False
    ),
}


TWO_SMALL_CARDS = ["--count", 2, "--level", "easy", "--size", "2x3", "--seed", 1, "--jobs", 1]


def extend(run, *more, deck="deck.yaml"):
    return run("generate", "--extend", deck, *TWO_SMALL_CARDS, *more)


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_the_old_text_is_kept_as_typed(classic, text, newline, encoding):
    before = text.replace("\n", newline).encode(encoding)
    added = classic.cards[2:4]
    after = extended(Path("deck.yaml"), before, added, "Two more", ".yaml", theme=None).data
    old, new = (check("deck.yaml", data=data).deck() for data in (before, after))
    assert (new.cards, new.title, new.warnings) == (old.cards + added, old.title, ())
    first_change = next((at for at in range(len(before)) if before[at] != after[at]), len(before))
    assert after.rstrip().endswith(before[first_change:].strip())


def test_new_cards_are_unlike_the_old_even_from_the_same_seed(run):
    run("generate", *TWO_SMALL_CARDS, "-o", "deck.yaml")
    assert extend(run, "-o", "new.yaml").exit_code == 0
    cards = kameleo_cards.load("new.yaml").cards
    assert [card.id for card in cards] == list("1234")
    assert oracle.fewest_differences([card.grid for card in cards]) >= 3
    assert Path("new.yaml").read_text().startswith(Path("deck.yaml").read_text())
    assert Path("new.yaml").read_text().count(f"version {kameleo_cards.__version__}") == 2


SHEET = "Week,grid,id\r\n3,c f f / c a b,007\r\n"


def test_a_spreadsheet_keeps_its_columns_and_its_cells_as_typed(run):
    Path("deck.csv").write_bytes(SHEET.encode())
    result = extend(run, "-o", "new.csv", deck="deck.csv")
    assert "warning" not in result.stderr
    header, first, *others = csv.reader(Path("new.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (header[:3], first[:3]) == (["Week", "grid", "id"], ["3", "c f f / c a b", "007"])
    assert [row[2] for row in others] == ["008", "009"]


@pytest.mark.parametrize(
    ("name", "text", "output", "lost"),
    [
        ("deck.csv", SHEET, "new.yaml", "'Week'"),
        ("deck.yaml", "cards: [{grid: CFF/CAB}]  # for Mia", "new.xlsx", "'# for Mia'"),
        ("deck.yaml", "x-mine: 1\ncards: [{grid: CFF/CAB}]", "new.csv", "'x-mine'"),
    ],
)
def test_what_another_format_cannot_keep_is_named_before_it_is_written(name, text, output, lost):
    Path(name).write_text(text)
    for write in (
        partial(kameleo_cards.generate, output, extend=name, count=1, size="2x3", seed=1, jobs=1),
        partial(kameleo_cards.convert, name, output),
    ):
        with warnings.catch_warnings(action="error"), pytest.raises(UserWarning, match=lost):
            write()
        assert not Path(output).exists()


def test_the_deck_itself_is_never_replaced_and_a_broken_one_is_not_extended(run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAX}]")
    assert "the catalogue itself" in extend(run, "-o", "deck.yaml", "--force").stderr
    assert "unknown insect" in extend(run).stderr
    assert [path.name for path in Path().iterdir()] == ["deck.yaml"]


@pytest.mark.parametrize(
    ("taken", "fresh"),
    [
        ("X1 X2 X27", "X28 X29"),
        ("007 009 bonus", "010 011"),
        ("1a 2a 3", "3a 4a"),
        ("S1-1 S1-2 S2-1 S2-2", "S2-3 S2-4"),
        ("X Y", "Z AA"),
        ("one two", "3 4"),
        ("5 1", "6 7"),
    ],
)
def test_fresh_ids_are_in_the_decks_own_style(taken, fresh):
    assert fresh_ids(taken.split(), 2) == fresh.split()
