"""Unsaved work and the deck in use, from one run of the studio to the next."""

import json
import os
from pathlib import Path

import pytest

from kameleo_cards.support.errors import KameleoError

DECK = "# mine\ntitle: Old\ncards:\n- grid: CFF/CAB  # kept\n- grid: AB/CF\n"


@pytest.fixture(autouse=True)
def deck_file(in_empty_folder):
    Path("a.yaml").write_text(DECK)


def state():
    return Path(os.environ["KAMELEO_CARDS_STATE"])


def draft_files():
    return sorted(state().rglob("*.draft"))


def start(desk):
    return desk.answer("start", {})


def retitle(desk, title):
    """The deck in use, whose key is returned. Its draft is written without the usual delay."""
    deck = start(desk)["view"]["deck"]
    desk.answer("edit", {"deck": deck, "edit": {"kind": "title", "title": title}})
    desk.shelf.keeper.write_now()
    return deck


def leave_unsaved(open_desk, title="Pond"):
    desk = open_desk("a.yaml")
    retitle(desk, title)
    return desk.close()


def save(desk, view, name=None):
    return desk.answer("save", {"deck": view["deck"], "name": name, "accepted": []})


def labels(desk):
    return [choice["label"] for choice in start(desk)["folder"]["decks"]]


def test_unsaved_work_is_offered_again_and_saves_as_it_would_have(open_desk):
    assert leave_unsaved(open_desk) == (["a.yaml"], [])
    desk = open_desk()
    (offer,) = start(desk)["folder"]["drafts"]
    assert offer["label"].startswith("a.yaml, 2 cards, 20")
    view = desk.answer("recover", offer)
    assert view["isChanged"]
    assert start(desk)["folder"]["drafts"] == []
    assert [label for label in labels(desk) if "a.yaml" in label] == ["a.yaml"]
    assert desk.answer("open", {"name": "a.yaml"})["deck"] == view["deck"]
    save(desk, view)
    assert Path("a.yaml").read_text() == DECK.replace("Old", "Pond")
    assert desk.close() == ([], [])
    assert [path.name for path in state().rglob("*.*")] == ["last-deck.json"]


def test_work_that_is_passed_over_or_recovered_and_left_is_still_kept(open_desk):
    leave_unsaved(open_desk)
    open_desk().close()
    for _ in range(2):
        desk = open_desk()
        (offer,) = start(desk)["folder"]["drafts"]
        assert desk.answer("recover", offer)["title"] == "Pond"
        desk.close()


def test_a_new_deck_is_kept(open_desk):
    desk = open_desk("a.yaml")
    desk.answer("new", {})
    retitle(desk, "Pond")
    assert desk.close().kept == ["New deck"]
    desk = open_desk()
    view = desk.answer("recover", start(desk)["folder"]["drafts"][0])
    assert (view["name"], view["title"]) == (None, "Pond")


@pytest.mark.parametrize("meanwhile", [Path.unlink, lambda path: path.write_text("cards: [{grid: AB/CF}]")])
def test_it_is_offered_when_the_file_has_changed_or_gone(open_desk, meanwhile):
    leave_unsaved(open_desk)
    meanwhile(Path("a.yaml"))
    desk = open_desk()
    view = desk.answer("recover", start(desk)["folder"]["drafts"][0])
    assert view["conflict"]
    save(desk, view, "copy.yaml")
    assert Path("copy.yaml").read_text() == DECK.replace("Old", "Pond")


def test_recovering_spares_newer_work_on_the_same_file(open_desk):
    leave_unsaved(open_desk)
    desk = open_desk()
    deck = retitle(desk, "Newer")
    desk.answer("recover", start(desk)["folder"]["drafts"][0])
    assert labels(desk)[-2:] == ["a.yaml", "a.yaml (recovered draft)"]
    assert desk.answer("open", {"deck": deck})["title"] == "Newer"


def test_two_drafts_of_one_file_have_labels_of_their_own(open_desk):
    leave_unsaved(open_desk)
    leave_unsaved(open_desk, "Lake")
    desk = open_desk()
    for offer in start(desk)["folder"]["drafts"]:
        desk.answer("recover", offer)
    assert labels(desk)[-2:] == ["a.yaml (recovered draft)", "a.yaml (recovered draft 2)"]


def test_a_deck_whose_file_is_deleted_just_before_the_end_is_kept(open_desk):
    desk = open_desk("a.yaml")
    Path("a.yaml").unlink()
    assert desk.close().kept == ["a.yaml"]
    desk = open_desk()
    save(desk, desk.answer("recover", start(desk)["folder"]["drafts"][0]))
    assert Path("a.yaml").read_text() == DECK


def test_a_deck_out_of_view_gets_a_draft_when_its_file_is_deleted(open_desk):
    desk = open_desk("a.yaml")
    desk.answer("new", {})
    Path("a.yaml").unlink()
    start(desk)
    desk.shelf.keeper.write_now()
    assert len(draft_files()) == 1


def test_a_draft_goes_when_its_edit_is_undone(open_desk):
    desk = open_desk("a.yaml")
    deck = retitle(desk, "Pond")
    assert len(draft_files()) == 1
    desk.answer("undo", {"deck": deck})
    desk.shelf.keeper.write_now()
    assert draft_files() == []


def test_a_draft_goes_when_it_is_discarded(open_desk):
    leave_unsaved(open_desk)
    desk = open_desk()
    assert desk.answer("discard", start(desk)["folder"]["drafts"][0])["drafts"] == []
    assert draft_files() == []


def test_another_folder_is_offered_nothing(open_desk):
    leave_unsaved(open_desk)
    Path("other").mkdir()
    started = start(open_desk(root="other"))
    assert started["folder"]["drafts"] == []
    assert started["isFirstVisit"]


def test_two_studios_leave_each_others_drafts_alone(open_desk):
    one, other = open_desk("a.yaml"), open_desk("a.yaml")
    retitle(one, "One")
    (draft,) = draft_files()
    deck = retitle(other, "Other")
    assert start(other)["folder"]["drafts"] == []
    other.answer("discard", {"draft": draft.stem})
    with pytest.raises(KameleoError, match="another studio"):
        other.answer("recover", {"draft": draft.stem})
    save(other, {"deck": deck})
    other.close()
    assert draft_files() == [draft]
    assert start(one)["view"]["title"] == "One"


def test_only_one_of_two_studios_recovers_a_draft(open_desk):
    leave_unsaved(open_desk)
    one, other = open_desk(), open_desk()
    (offer,) = start(other)["folder"]["drafts"]
    one.answer("recover", offer)
    with pytest.raises(KameleoError, match="another studio"):
        other.answer("recover", offer)


@pytest.mark.parametrize(
    ("damage", "warning"),
    [
        (lambda text: text[:50], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: json.dumps({**json.loads(text), "deck": {}}), "damaged"),
        (lambda text: json.dumps({**json.loads(text), "format": 2}), "later version"),
    ],
)
def test_a_draft_that_cannot_be_read_gives_a_warning_and_is_left(open_desk, damage, warning):
    leave_unsaved(open_desk)
    (draft,) = draft_files()
    draft.write_text(damage(draft.read_text()))
    folder = start(open_desk())["folder"]
    assert folder["drafts"] == []
    (given,) = folder["warnings"]
    assert warning in given
    assert str(draft) in given
    assert draft.exists()


def test_a_state_folder_that_cannot_be_written_gives_a_warning_until_it_can(open_desk):
    state().write_text("a file in its place")
    desk = open_desk("a.yaml")
    (warning,) = start(desk)["folder"]["warnings"]
    assert "KAMELEO_CARDS_STATE" in warning
    assert leave_unsaved(open_desk) == ([], ["a.yaml"])
    retitle(desk, "Pond")
    state().unlink()
    retitle(desk, "Lake")
    assert start(desk)["folder"]["warnings"] == []
    assert len(draft_files()) == 1


def test_it_opens_on_the_argument_or_the_deck_last_in_use_or_classic(open_desk):
    def first_view(argument=None):
        desk = open_desk(argument)
        started = start(desk)
        desk.close()
        return started["view"]["name"], started["isFirstVisit"]

    assert first_view() == ("classic", True)
    desk = open_desk()
    desk.answer("open", {"name": "a.yaml"})
    desk.close()
    assert first_view() == ("a.yaml", False)
    Path("b.yaml").write_text(DECK)
    assert first_view("./b.yaml") == ("b.yaml", False)
    Path("b.yaml").unlink()
    assert first_view() == ("classic", False)
    next(state().rglob("last-deck.json")).write_text("{")
    assert first_view() == ("classic", True)


def test_a_deck_that_is_left_stays_open_and_is_marked(open_desk):
    desk = open_desk("a.yaml")
    deck = retitle(desk, "Pond")
    desk.answer("new", {})
    choice = {"name": "a.yaml", "deck": deck, "label": "a.yaml", "isChanged": True}
    assert choice in start(desk)["folder"]["decks"]
    assert desk.answer("open", {"name": "a.yaml"})["undo"]


def test_a_look_brings_only_what_has_changed(open_desk):
    desk = open_desk("a.yaml")
    started = start(desk)
    view = started["view"]
    known = {"deck": view["deck"], "revision": view["revision"], "stamp": started["folder"]["stamp"]}
    assert desk.answer("look", known) == {"view": None, "folder": None}
    Path("b.yaml").write_text(DECK)
    looked = desk.answer("look", known)
    assert looked["view"] is None
    assert looked["folder"]["decks"][-1]["name"] == "b.yaml"
    Path("a.yaml").write_text(DECK.replace("Old", "Outside"))
    assert desk.answer("look", known)["view"]["title"] == "Outside"
