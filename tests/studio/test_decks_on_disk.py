"""Saving, copies, following the file, and recovered work."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kameleo_cards.catalogue.yaml_editor.editor import CannotEdit
from kameleo_cards.studio.asking import Given
from kameleo_cards.studio.decks import state
from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from tests.studio.decks_at_work import PLAIN, Working

FILE = Path("deck.yaml")
OUTSIDE = PLAIN.replace("title: Mine", "title: Theirs")
SHEET = "id,title,grid,owner\na,First,CFF/CAB,Sam\nb,,AAAB/C.C./CABB,Kim\n"


@pytest.fixture
def deck(ask):
    return Working.on(ask)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("level: easy", "notes: for Sam"),
        PLAIN.replace("grid: CFF", "gird: CFF"),
        PLAIN.replace("beetle, ant, caterpillar, fly", "fly, catterpillar"),
        PLAIN.replace("title: Mine", "titel: Mine"),
    ],
)
def test_a_retitle_changes_only_the_title(ask, text):
    deck = Working.on(ask, text)
    deck.set(0, title="Second")
    assert deck.save() == []
    assert FILE.read_text() == text.replace("First", "Second")


@pytest.mark.parametrize("typed", ["|\n      One\n      Two", '"One\\nTwo"', "One\n\n      Two"])
def test_a_title_of_two_lines_stays_two_lines(ask, run, typed):
    deck = Working.on(ask, PLAIN.replace("First", typed))
    assert deck.each("title")[0] == "One\nTwo"
    deck.set(0, title="One\nTwo more")
    deck.save()
    assert json.loads(run("validate", FILE, "--json").stdout)["cards"][0]["title"] == "One\nTwo more"


def test_a_comment_above_a_removed_card_stays(deck):
    deck.edit("add")
    deck.edit("remove", 1)
    deck.save()
    assert "# About the second." in FILE.read_text()


def test_a_copy_of_a_csv_keeps_ones_own_column_and_then_saves_in_place(ask):
    deck = Working.on(ask, SHEET, "deck.csv")
    deck.set(0, title="Second")
    assert (deck.view["savesInPlace"], deck.view["copyName"]) == (False, "my-deck.csv")
    with pytest.raises(KameleoError, match="save a copy"):
        deck.save()
    assert deck.save("ours") == []
    deck.set(0, title="Third")
    deck.save()
    assert Path("ours.csv").read_text() == SHEET.replace("First", "Third")
    assert Path("deck.csv").read_text() == SHEET


def test_losses_are_asked_about_once(ask):
    deck = Working.on(ask, SHEET, "deck.csv")
    losses = deck.save("ours.yaml")
    assert losses == ["your own columns are left out: 'owner' (D)"]
    assert not Path("ours.yaml").exists()
    assert deck.save("ours.yaml", losses) == []
    deck.set(0, title="Second")
    assert deck.save() == []
    assert "Second" in Path("ours.yaml").read_text()


def test_changes_that_cannot_be_worked_in_can_still_be_saved(deck, monkeypatch):
    def refuse(path, *others):
        raise CannotEdit(path)

    monkeypatch.setattr(state, "edited", refuse)
    deck.set(0, title="Second")
    losses = deck.save()
    assert "written afresh" in losses[0]
    assert FILE.read_text() == PLAIN
    deck.save(None, losses)
    assert "title: Second" in FILE.read_text()


@pytest.mark.parametrize("name", [None, "copy"])
def test_saving_twice_at_once_just_saves(deck, name):
    deck.set(0, title="Second")
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(deck.save, [name, name])) == [[], []]
    assert not deck.view["isChanged"]
    assert Path(deck.view["name"]).read_text() == PLAIN.replace("First", "Second")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Mrs. Smith", "Mrs. Smith.yaml"),
        (" b.YML ", "b.YML"),
        ("Year 3.", "Year 3.yaml"),
        ("Été", "Été.yaml"),
    ],
)
def test_a_copy_goes_beside_its_original(ask, typed, name):
    deck = Working.on(ask, name="class/deck.yaml")
    deck.save(typed)
    assert deck.view["name"] == f"class/{name}"
    assert Path("class", name).read_text() == PLAIN


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Class 3/4", "cannot hold '/'"),
        ("a\\b", "cannot hold"),
        ("a\0b", "cannot hold"),
        pytest.param("x" * 5000, "too long", id="long"),
        ("  ", "needs a name"),
        (".hidden", "hides the file"),
        ("theme", "kept for another use"),
        ("a.csv", "end its name in .yaml"),
        ("deck", "deck.yaml already exists"),
    ],
)
def test_a_name_that_will_not_do_writes_nothing(deck, typed, message):
    deck.set(0, title="Second")
    before = sorted(Path().iterdir())
    with pytest.raises(KameleoError, match=message):
        deck.save(typed)
    assert sorted(Path().iterdir()) == before
    assert FILE.read_text() == PLAIN


def test_a_bundled_deck_is_copied_to_the_root_under_a_free_name(ask, root):
    Path("my-classic.yaml").write_text(PLAIN)
    deck = Working(ask, ask("open", name="classic"))
    with pytest.raises(KameleoError, match="save a copy"):
        deck.save()
    deck.save(deck.view["copyName"])
    assert Path("my-classic-2.yaml").read_bytes() == (root / "cards/classic.yaml").read_bytes()
    assert deck.view["savesInPlace"]


def test_a_new_deck_has_nothing_to_lose_until_it_is_edited(ask, run):
    deck = Working(ask, ask("new"))
    assert not deck.view["isChanged"]
    assert deck.edit("title", title="Ours")["isChanged"]
    deck.save(deck.view["copyName"])
    assert run("validate", "my-deck.yaml", "--strict").exit_code == 0


@pytest.mark.parametrize(
    "name", ["x" * 5000 + ".yaml", "x" * 300 + ".yaml", "", "a\0.yaml", "../a.yaml"], ids=len
)
def test_opening_what_cannot_be_a_deck_here_is_refused(ask, name):
    with pytest.raises(KameleoError) as refused:
        ask("open", name=name)
    assert len(str(refused.value)) < 200


def test_the_deck_follows_its_file_and_its_cards_keep_their_keys(deck):
    keys = deck.each("key")
    FILE.write_text(
        OUTSIDE.replace("cards:\n", "cards:\n  - {id: z, grid: AB/CF}\n").replace("First", "Next")
    )
    view = deck.look()
    assert (view["title"], view["isChanged"], view["conflict"]) == ("Theirs", False, None)
    assert deck.each("key")[1:] == keys
    assert deck.each("key")[0] not in keys
    assert deck.look() is None
    deck.do("undo")
    deck.save(None, deck.save())
    assert FILE.read_text() == PLAIN


@pytest.mark.parametrize("taken_by", ["look", "revert"])
def test_saving_over_an_outside_change_asks_each_time(deck, taken_by):
    for text in (OUTSIDE, OUTSIDE + "# again\n"):
        deck.set(0, title=f"Edit {len(text)}")
        if taken_by == "look":
            deck.save()
        FILE.write_text(text)
        deck.look()
        if taken_by == "revert":
            deck.do("revert")
        deck.do("undo")
        (loss,) = deck.save()
        assert "another program changed deck.yaml" in loss
        assert FILE.read_text() == text
        assert deck.save(None, [loss]) == []
        assert FILE.read_text() == PLAIN.replace("First", f"Edit {len(text)}")


def test_saving_asks_nothing_when_no_outside_change_is_replaced(deck):
    FILE.write_text(OUTSIDE)
    deck.set(0, title="Second")
    assert deck.save() == []
    deck.set(0, title="Third")
    deck.do("revert")
    deck.do("undo")
    assert deck.save() == []


def test_recovered_work_still_asks_before_it_replaces_an_outside_change():
    FILE.write_text(PLAIN)
    deck = OpenDeck.from_file(Workspace(Path()), FILE.name)
    FILE.write_text(OUTSIDE)
    deck.follow_disk()
    deck.undo()
    recovered = OpenDeck.from_draft(Workspace(Path()), deck.draft())
    assert "another program changed" in recovered.save(None, [])[0]
    assert FILE.read_text() == OUTSIDE


@pytest.mark.parametrize(("name", "text"), [("deck.yaml", PLAIN), ("deck.csv", SHEET)], ids=["yaml", "csv"])
def test_save_writes_a_deleted_file_anew(ask, name, text):
    deck = Working.on(ask, text, name)
    Path(name).unlink()
    assert "Save writes the file anew" in deck.look()["conflict"]
    assert deck.save() == []
    assert Path(name).read_text() == text
    assert (deck.view["isChanged"], deck.view["conflict"]) == (False, None)


def test_a_file_that_takes_a_deleted_ones_name_during_a_save_is_spared(deck, monkeypatch):
    edited = state.edited

    def edit_slowly(*given):
        FILE.write_text(OUTSIDE)
        return edited(*given)

    FILE.unlink()
    monkeypatch.setattr(state, "edited", edit_slowly)
    with pytest.raises(KameleoError, match="has changed on disk"):
        deck.save()
    assert FILE.read_text() == OUTSIDE


def test_a_file_that_cannot_be_read_is_not_written_over(deck):
    FILE.write_text("cards: [")
    with pytest.raises(KameleoError, match="save a copy"):
        deck.save()
    assert FILE.read_text() == "cards: ["


def test_a_deck_that_is_held_back_only_for_redo_says_so(deck):
    deck.set(0, title="Second")
    deck.do("undo")
    for text in ("title: Bad: colon", OUTSIDE):
        FILE.write_text(text)
        deck.look()
    assert not deck.view["isChanged"]
    assert "so that you can redo" in deck.view["conflict"]
    assert deck.do("revert")["title"] == "Theirs"


def test_a_deck_that_is_saved_as_a_copy_says_why(ask, deck):
    assert deck.view["whyCopy"] is None
    assert "comes with kameleo-cards" in ask("open", name="classic")["whyCopy"]
    assert "your own spreadsheet" in Working.on(ask, SHEET, "deck.csv").view["whyCopy"]


def test_in_a_conflict_a_copy_is_the_opened_text_with_the_edits(deck):
    deck.set(0, title="Second")
    FILE.write_text(OUTSIDE)
    with pytest.raises(KameleoError, match="has changed on disk"):
        deck.save()
    assert "has changed on disk" in deck.look()["conflict"]
    deck.save("copy")
    assert Path("copy.yaml").read_text() == PLAIN.replace("First", "Second")
    assert FILE.read_text() == OUTSIDE
    assert deck.view["conflict"] is None


def test_edits_undone_in_a_conflict_can_be_redone(deck):
    deck.set(0, title="Second")
    FILE.write_text(OUTSIDE)
    deck.look()
    deck.do("undo")
    deck.look()
    assert "has changed on disk" in deck.view["conflict"]
    deck.do("redo")
    assert deck.each("title")[0] == "Second"


def test_going_back_to_the_file_can_be_undone(deck):
    deck.set(0, title="Second")
    FILE.write_text(OUTSIDE)
    view = deck.do("revert")
    assert (view["title"], view["isChanged"], view["conflict"]) == ("Theirs", False, None)
    deck.do("undo")
    assert deck.each("title")[0] == "Second"


@pytest.mark.parametrize("spoil", [FILE.unlink, lambda: FILE.write_text("cards: [")], ids=["gone", "broken"])
def test_a_file_that_cannot_be_read_is_a_conflict_until_it_is_back(deck, spoil):
    spoil()
    assert "shown as it was" in deck.look()["conflict"]
    assert deck.each("id") == ["a", "b"]
    assert deck.view["isChanged"]
    assert not deck.view["canRevert"]
    with pytest.raises(KameleoError, match=r"deck\.yaml"):
        deck.do("revert")
    FILE.write_text(PLAIN)
    assert deck.look()["conflict"] is None
    assert deck.view["undo"] is None
    assert not deck.view["isChanged"]


def test_a_change_to_the_theme_changes_every_stamp(ask):
    Path("look").mkdir()
    Path("look/theme.yaml").write_text("format: 1\n")
    deck = Working.on(ask, f"theme: look\n{PLAIN}")
    workspace = Workspace(Path())
    stamps, folder_stamp = deck.each("stamp"), workspace.stamp()
    Path("look/theme.yaml").write_text("format: 1\ncolurs: {}\n")
    deck.look()
    assert set(deck.each("stamp")).isdisjoint(stamps)
    assert workspace.stamp() != folder_stamp
    assert deck.problems()["problems"][0]["message"].startswith("In look/theme.yaml, line 2: ")


def test_the_folders_stamp_follows_catalogues_and_the_saved_printer(run):
    workspace = Workspace(Path())
    stamps = [workspace.stamp()]
    FILE.write_text(PLAIN)
    stamps.append(workspace.stamp())
    run("printer", "--paper", "letter")
    stamps.append(workspace.stamp())
    Path("notes.txt").write_text("no catalogue")
    assert len(set(stamps)) == 3
    assert workspace.stamp() == stamps[-1]


def draft_of_a_retitle():
    FILE.write_text(PLAIN)
    deck = OpenDeck.from_file(Workspace(Path()), FILE.name)
    deck.edit(Given({"kind": "title", "title": "Saved"}))
    deck.save(None, [])
    deck.edit(Given({"kind": "title", "title": "Unsaved"}))
    return json.loads(json.dumps(deck.draft()))


def test_recovered_work_saves_in_place_and_can_be_undone():
    deck = OpenDeck.from_draft(Workspace(Path()), draft_of_a_retitle())
    assert deck.is_changed
    deck.undo()
    assert (deck.view()["title"], deck.is_changed) == ("Saved", False)
    deck.redo()
    deck.save(None, [])
    assert FILE.read_text() == PLAIN.replace("Mine", "Unsaved")


def test_recovered_work_whose_file_has_changed_is_a_conflict():
    draft = draft_of_a_retitle()
    FILE.write_text(OUTSIDE)
    deck = OpenDeck.from_draft(Workspace(Path()), draft)
    deck.follow_disk()
    assert "has changed on disk" in deck.view()["conflict"]
    deck.save("copy", [])
    assert Path("copy.yaml").read_text() == PLAIN.replace("Mine", "Unsaved")


def test_recovered_work_saves_in_place_once_its_file_is_back():
    draft = draft_of_a_retitle()
    FILE.rename("away")
    deck = OpenDeck.from_draft(Workspace(Path()), draft)
    Path("away").rename(FILE)
    deck.save(None, [])
    assert FILE.read_text() == PLAIN.replace("Mine", "Unsaved")


@pytest.mark.parametrize(
    "damage", [{"cards": []}, {"title": 3}, {"base": None}, {"cards": [{"origin": 7, "form": {}}]}]
)
def test_a_damaged_draft_is_refused(damage):
    with pytest.raises(KameleoError, match="damaged"):
        OpenDeck.from_draft(Workspace(Path()), {**draft_of_a_retitle(), **damage})
