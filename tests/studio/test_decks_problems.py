"""The studio's problems are those of `validate`, for the text that Save would write."""

import json
import re
from pathlib import Path

import pytest

from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.studio.workspace import Workspace
from tests.studio.decks_at_work import PLAIN, Working

UNSOLVABLE = "CFB./C.CF/CBF."
GRIDS = ("CFF/CAB", UNSOLVABLE, "AAAB/C.C./CABB")
FAULTY = {
    "titel.yaml": PLAIN.replace("title: Mine", "titel: Mine"),
    "ids.yaml": PLAIN.replace("id: b", "id: a"),
    "gird.yaml": PLAIN.replace("grid: AAAB", "gird: AAAB"),
    "key.yaml": PLAIN.replace("level: easy", "level: easy\n    level: hard"),
    "level.yaml": PLAIN.replace("easy", "hard\n    course_chapter: 2"),
    "start.yaml": PLAIN.replace("id: b", "id: b\n    given_start: top 2"),
    "unsolvable.yaml": PLAIN.replace("AAAB/C.C./CABB", UNSOLVABLE),
    "theme.yml": f"theme: nowhere\n{PLAIN}",
    "ids.csv": "id,grid,title,language\na,CFF/CAB,,fr\na,AAAB/C.C./CABB,,de\n",
}


@pytest.mark.parametrize("name", FAULTY)
def test_problems_are_those_that_validate_gives_once_the_deck_is_saved(ask, run, name):
    deck = Working.on(ask, FAULTY[name], name)
    untouched = deck.problems()
    deck.set(0, title="Second")
    shown = deck.problems()
    assert shown == untouched
    deck.save("copy")
    validated = json.loads(run("validate", deck.view["name"], "--json").stdout)
    ids = dict(zip(deck.each("key"), deck.each("shownId"), strict=True))
    found = [
        (problem["severity"], problem["code"], ids.get(problem["card"])) for problem in shown["problems"]
    ]
    expected = [*validated["problems"], *validated["notes"]]
    assert found == [(problem["severity"], problem["code"], problem["card"]) for problem in expected]
    assert found != []
    assert f", {sum(severity == 'error' for severity, _, _ in found)} error" in shown["summary"]
    for problem in shown["problems"]:
        assert not re.search(r"(?i:line|row) \d|[ABCF.]{2}/[ABCF.]{2}", problem["message"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("block.yaml", "cards:\n" + "".join(f"- id: a\n  grid: {grid}\n" for grid in GRIDS)),
        ("flow.yaml", "cards: [" + ", ".join(f"{{id: a, grid: {grid}}}" for grid in GRIDS) + "]"),
        ("sheet.csv", "id,grid\n" + "".join(f"a,{grid}\n" for grid in GRIDS)),
    ],
    ids=["block", "flow", "sheet"],
)
def test_cards_that_share_an_id_each_get_their_own_problems(ask, name, text):
    deck = Working.on(ask, text, name)
    _, second, third = deck.each("key")
    found = [(problem["card"], problem["code"]) for problem in deck.problems()["problems"]]
    assert found == [(second, "repeated-id"), (second, "unsolvable"), (third, "repeated-id")]


def test_a_new_decks_problems_quote_no_file(ask):
    deck = Working(ask, ask("new"))
    deck.edit("title", title="Long " * 100)
    deck.edit("grid", 0, grid=UNSOLVABLE)
    of_deck, of_card = deck.problems()["problems"]
    assert of_deck["card"] is None
    assert "yaml" not in of_deck["message"]
    assert of_card["message"].startswith("This grid is unsolvable")


def test_a_chosen_theme_comes_before_a_broken_one_of_the_decks():
    Path("deck.yaml").write_text(f"theme: nowhere\n{PLAIN}")
    workspace = Workspace(Path())
    snapshot = OpenDeck.from_file(workspace, "deck.yaml").snapshot()
    assert snapshot.report().errors == 1
    Path("look").mkdir()
    Path("look/theme.yaml").write_text("format: 1\n")
    assert snapshot.report(workspace.theme_folder("look")).errors == 0
    Path("look/theme.yaml").write_text("format: 1\ncolurs: {}\n")
    assert snapshot.report(workspace.theme_folder("look")).errors == 1


def test_a_card_is_checked_alone_under_its_own_number():
    Path("deck.yaml").write_text(f"cards:\n  - {{id: 2, grid: {UNSOLVABLE}}}\n  - grid: CFF/CAB\n")
    deck = OpenDeck.from_file(Workspace(Path()), "deck.yaml")
    report = deck.snapshot().card_report(deck.view()["cards"][1]["key"])
    assert report.problems == ()
    assert [card.id for card in report.cards] == ["2"]


def test_a_deck_keeps_the_names_of_its_own_theme_under_a_chosen_one():
    Path("sky").mkdir()
    Path("sky/theme.yaml").write_text("kinds: {ant: {name: star}}")
    Path("deck.yaml").write_text("theme: sky\ncards: [{grid: [C F F, C star B]}]")
    workspace = Workspace(Path())
    snapshot = OpenDeck.from_file(workspace, "deck.yaml").snapshot()
    assert snapshot.report(workspace.theme_folder("reef")).problems == ()
