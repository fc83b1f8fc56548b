"""A message names the real cause, and nothing misleading is left in silence."""

import errno
import os
from pathlib import Path

import pytest

from kameleo_cards.jobs.running.saved_printer import FOLDER_VARIABLE, settings_path
from kameleo_cards.support.errors import OutputError
from kameleo_cards.support.files import check_folder


@pytest.mark.parametrize(
    ("command", "deck"),
    [
        ("answer --moves t1 --card L3", "logic"),
        ("explain logic --card x2", "expert"),
        ("export --cards L1-L3", "logic"),
    ],
)
def test_a_card_of_another_bundled_deck_is_traced_to_it(run, command, deck):
    result = run(*command.split())
    assert result.exit_code == 1
    assert f"the bundled deck {deck} has one" in result.stderr


@pytest.mark.parametrize("card", ["L999", "59"])
def test_any_other_missing_card_gets_the_decks_own_ids(run, starter, card):
    assert "the ids are 1" in run("play", starter, "--card", card).stderr


def test_an_old_key_beside_a_book_is_named_and_kept(run, starter):
    assert run("worksheets", starter, "-o", "w.pdf").stderr == ""
    assert run("worksheets", starter, "-o", "w.pdf").stderr == ""
    Path("w-key.pdf").write_bytes(b"%PDF- with my notes")
    assert (
        "warning: w-key.pdf was not written" in run("worksheets", starter, "--booklet", "-o", "w.pdf").stderr
    )
    assert Path("w-key.pdf").read_bytes() == b"%PDF- with my notes"


def test_old_sheets_and_cuts_are_named_and_other_files_are_not(run):
    old = ["k-2-back.png", "k-2-front.png", "k-cuts-3.dxf", "k-cuts-last-backs.svg", "k-cuts-last.svg"]
    for name in (*old, "k-notes.pdf", "j-key.pdf", "kk-cuts.svg", "k-cuts.svg"):
        Path(name).touch()
    told = run("export", "--cards", 1, "--layout", "fronts", "--cutter", "cricut", "-o", "k.pdf").stderr
    named = [path.name for path in Path().iterdir() if path.name in told]
    assert sorted(named) == sorted([*old, "k.pdf"])


def test_a_rendered_card_is_not_taken_for_an_old_sheet(run):
    assert run("render", "--card", 1, "--dpi", 30).exit_code == 0
    assert run("export", "--cards", 1).stderr == ""


@pytest.mark.parametrize("flags", ["500,500", "0,-149", "80,0 --paper a5"])
def test_an_offset_that_leaves_the_paper_is_not_saved(run, flags):
    result = run("printer", "--back-offset", *flags.split())
    assert result.exit_code == 2
    assert "off paper" in result.stderr
    assert not settings_path().exists()


def test_such_an_offset_that_is_already_saved_still_opens(run):
    settings_path().parent.mkdir()
    settings_path().write_text("format: 1\nback_offset: 500,500\n")
    assert run("printer", "--flip", "short").exit_code == 0
    assert "is left out" in run("export", "--cards", 1).stderr


@pytest.mark.parametrize("flags", ["--flip short", "--reset"])
def test_a_read_only_folder_of_settings_is_named(run, monkeypatch, flags):
    def refuse(*_, **__):
        raise OSError(errno.EACCES, "Permission denied")

    run("printer", "--paper", "letter")
    for method in ("mkdir", "unlink"):  # a real mode would not bind an administrator
        monkeypatch.setattr(Path, method, refuse)
    monkeypatch.setattr(os, "access", lambda *_: False)
    told = run("printer", *flags.split()).stderr
    assert f"the folder {settings_path().parent.resolve()} is read-only" in told
    assert FOLDER_VARIABLE in told


def test_a_missing_drive_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "exists", lambda _: False)  # not even the root, as for Q:\ on Windows
        with pytest.raises(OutputError, match="there is no drive"):
            check_folder(Path("/cards"), Path("/cards/deck.pdf"))


def test_a_themes_errors_come_last_under_its_name(run):
    Path("frog").mkdir()
    Path("frog/theme.yaml").write_text("colour: nope\nground: neither\n")
    result = run("validate", "classic", "--theme", "frog")
    *_, deck, _, first, second, theme = result.stdout.splitlines()
    assert result.exit_code == 1
    assert deck.endswith("classic.yaml: 60 good cards, 0 errors, 0 warnings.")
    assert "theme.yaml:1:9: error" in first
    assert "theme.yaml:2:9: error" in second
    assert theme == "Theme frog: 2 errors, 0 warnings."


def test_a_decks_own_errors_come_after_its_table(run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB}, {grid: XY/ZZ, id: bad}]")
    *_, problem, tally = run("validate", "deck.yaml").stdout.splitlines()
    assert "error: card bad" in problem
    assert tally == "deck.yaml: 1 good card, 2 errors, 0 warnings."


def test_color_is_colour(run):
    def printed(*flags):
        run("worksheets", "--cards", 2, "-o", "w.pdf", *flags)
        return Path("w.pdf").read_bytes()

    assert printed() != printed("--color") == printed("--colour")


def test_a_language_and_a_path_are_shown_how_to_go_together(run):
    assert "--language words/it.yaml" in run("new", "--language", "it", "full/it.yaml").stderr


def test_backs_for_sleeves_are_not_said_to_go_on_the_fronts(run):
    backs = "export", "--cards", 1, "--layout", "backs"
    assert "on the fronts" in run(*backs).stdout
    assert "on the fronts" not in run(*backs, "--back-marks").stdout
