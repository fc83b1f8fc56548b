"""The page that the Try tab frames, read back from what the server sends."""

import gzip
import json
import re
from base64 import b64decode
from pathlib import Path

import pytest

from kameleo_cards.products.player import trial
from kameleo_cards.support.errors import KameleoError

UNSOLVABLE = "CFB./C.CF/CBF."
STOPS_OF_UNSOLVABLE = 14
WON_FROM_TOP_2 = ".A.A/..BA/F.../..CA"


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """What was made for the pages, in order. The browser tests use real fonts and pictures."""
    made = []

    def fonts(typeface, text, is_local):
        made.append("fonts")
        return [f"/* has Ω: {'Ω' in text} */"]

    def pictures(style):
        made.append("pictures")
        return {"theme": style.theme.name}

    monkeypatch.setattr(trial, "font_rules", fonts)
    monkeypatch.setattr(trial, "pictures_data", pictures)
    return made


@pytest.fixture
def opened(ask):
    def first_card(*cards, head=""):
        lines = "".join(f"  - {{{card}}}\n" for card in cards)
        Path("mine.yaml").write_text(f"{head}\ncards:\n{lines}", encoding="utf-8")
        view = ask("open", name="mine.yaml")
        return {"deck": view["deck"], "card": view["cards"][0]["key"]}

    return first_card


def page_of(ask, card):
    return ask("player", **card, **ask("trial", **card)).data.decode()


def data_of(ask, card):
    packed = re.search(r'type="application/gzip">(.*?)</script>', page_of(ask, card), re.DOTALL)[1]
    return json.loads(gzip.decompress(b64decode(packed)))


def edit(ask, card, **change):
    ask("edit", deck=card["deck"], edit={"card": card["card"], **change})


def test_the_card_is_as_it_is_now_though_it_is_not_saved(ask, opened):
    card = opened("grid: AB/BA")
    edit(ask, card, kind="cell", row=0, column=0, letter="F")
    assert data_of(ask, card)["card"]["grid"] == ["FB", "BA"]


def test_an_unsolvable_card_is_explained_start_by_start(ask, opened):
    card = data_of(ask, opened(f"grid: {UNSOLVABLE}"))["card"]
    assert card["verdict"] == "There is no way to win this card, from any start."
    crossed = [stop for step in card["steps"][:-1] for stop in step["marks"].get("crossedStops", [])]
    assert set(crossed) == set(range(STOPS_OF_UNSOLVABLE))
    assert not any("--" in step["text"] for step in card["steps"])


def test_a_given_start_that_loses_is_kept_and_the_starts_that_win_are_named(ask, opened):
    card = data_of(ask, opened(f"grid: {WON_FROM_TOP_2}, given_start: top 1"))["card"]
    assert card["givenStart"] == 0
    assert "the start that this card gives" in card["verdict"]
    assert card["steps"][-1]["marks"]["goodStops"] == [1]


@pytest.mark.parametrize(
    "fault",
    ["level: tricky", "start: top 1, eat: [fly]", "course_chapter: 99", "title: 日本", "id: 2", "gird: AB"],
)
def test_a_card_is_played_whatever_else_is_wrong_with_it(ask, opened, fault):
    card = data_of(ask, opened(f"grid: AB/BA, {fault}", "grid: AC/CC"))["card"]
    assert card["level"] == "easy"
    assert len(card["solution"]["eat"]) == 4


def test_a_given_start_that_is_no_stop_is_left_out_and_the_page_says_so(ask, opened):
    data = data_of(ask, opened("grid: AB/BA, given_start: top 4"))
    assert data["card"]["givenStart"] is None
    assert "not one of its stops" in data["greeting"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [("grid: AB/..", "Row 2 has no insect"), ("grid: [ant flie, ant ant]", "flie"), ("title: x", "no grid")],
)
def test_only_a_grid_that_cannot_be_read_is_refused(ask, opened, fields, reason):
    with pytest.raises(KameleoError, match=reason):
        ask("trial", **opened(fields))


def test_the_page_is_in_the_theme_and_language_of_the_deck(ask, opened):
    plain = data_of(ask, card := opened(f"grid: {UNSOLVABLE}"))
    opened(f"grid: {UNSOLVABLE}", head="language: fr\ntheme: reef")
    view = ask("revert", deck=card["deck"])
    themed = data_of(ask, {**card, "card": view["cards"][0]["key"]})
    assert "impossible à gagner" in themed["card"]["verdict"]
    assert themed["pictures"] != plain["pictures"]


def test_the_stamp_changes_with_the_card_and_not_with_its_neighbours(ask, opened):
    card = opened("grid: AB/BA")
    stamp = ask("trial", **card)
    ask("edit", deck=card["deck"], edit={"kind": "add"})
    assert ask("trial", **card) == stamp
    edit(ask, card, kind="fields", fields={"givenStart": "top 2"})
    assert ask("trial", **card) != stamp


def test_pictures_are_made_once_and_fonts_again_only_for_a_new_character(ask, opened, drawn):
    card = opened("grid: AB/BA")
    page_of(ask, card)
    edit(ask, card, kind="grid", grid=UNSOLVABLE)
    page_of(ask, card)
    assert drawn == ["pictures", "fonts"]
    edit(ask, card, kind="fields", fields={"title": "Ω"})
    assert "has Ω: True" in page_of(ask, card)
