import json
from pathlib import Path

import pytest
from PIL import Image

from kameleo_cards import __version__, load
from tests.paper import read_pages

BROKEN = "cards:\n  - grid: CFF/CAB\n  - id: 4\n    grid: AABC/ABFC/AFCC\n"


def test_version(run):
    assert run("--version").stdout == f"kameleo-cards {__version__}\n"


def test_solve_as_json(run):
    answer = json.loads(run("solve", "CFF/CAB", "--json").stdout)
    duel = answer.pop("duel")
    assert answer == {
        "habit_odds": pytest.approx(1.672, abs=0.001),
        "reasoning": None,
        "given_start": None,
        "chapter": None,
        "grid": ["CFF", "CAB"],
        "solutions": 24,
        "winning_starts": 9,
        "odds": pytest.approx(1.7454545),
        "level": "easy",
        "solution": {"start": "right 1", "eat": ["fly", "beetle", "ant", "caterpillar"]},
    }
    assert (len(duel), duel["top 1"], duel["top 3"], duel["right 1"]) == (10, "win", "loss", "draw")


def test_an_unsolvable_grid_is_an_answer(run):
    result = run("solve", "AABC/ABFC/AFCC", "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["solutions"], answer["odds"], answer["level"], answer["solution"]) == (
        0,
        0,
        None,
        None,
        None,
    )
    assert "Unsolvable" in run("solve", "AABC/ABFC/AFCC").stdout


def test_solve_readably(run):
    assert "1. at right 1   eat 2 flies" in run("solve", "c f f / c a scarab").stdout


def test_validate_lists_cards_and_then_problems(run):
    Path("deck.yaml").write_text(BROKEN)
    result = run("validate", "deck.yaml")
    lines = result.stdout.splitlines()
    assert result.exit_code == 1
    assert lines[-2].startswith("deck.yaml:4:11: error: card 4: ")
    assert lines[1].split() == ["1", "easy", "1.745", "24", "9/10", "CFF/CAB"]


def test_validate_has_a_chapter_column_only_if_a_card_states_one(run):
    deck = "cards:\n- grid: CFF/CAB\n- grid: BAB/CCC\n  given_start: right 1\n"
    Path("deck.yaml").write_text(deck)
    assert "Chapter" not in run("validate", "deck.yaml").stdout
    Path("deck.yaml").write_text(deck + "  course_chapter: 2\n")
    assert run("validate", "deck.yaml").stdout.splitlines()[:3] == [
        "Id  Level   Odds  Solutions   Starts  Chapter  Grid     Title",
        "1   easy   1.745         24     9/10           CFF/CAB",
        "2   easy       4          1  right 1        2  BAB/CCC",
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("1-12", "C1-C12"), ("c13-c14", "C13-C14"), ("C1-12", "C1-C12"), ("C1,c3-4", "C3-C4"), ("13", "C13")],
)
def test_ids_and_ranges_that_are_nearly_right_get_a_suggestion(run, typed, meant):
    assert f"(did you mean '{meant}'?)" in run("export", "course", "--cards", typed).stderr


def test_a_number_that_two_ids_share_gets_no_suggestion(run):
    Path("deck.yaml").write_text("cards: [{id: A1, grid: CFF/CAB}, {id: B1, grid: BAB/CCC}]")
    assert "there is no card '1': the ids are A1, B1" in run("export", "deck.yaml", "--cards", "1").stderr


def test_validate_as_json(run):
    Path("deck.yaml").write_text(BROKEN)
    answer = json.loads(run("validate", "deck.yaml", "--json").stdout)
    assert answer["ok"] is False
    assert list(answer["cards"][0]) == [
        "id",
        "title",
        "grid",
        "solutions",
        "winning_starts",
        "odds",
        "level",
        "solution",
        "given_start",
        "course_chapter",
    ]
    assert answer["cards"][0]["id"] == "1"
    expected = {"severity": "error", "code": "unsolvable", "card": "4", "line": 4, "column": 11}
    assert expected.items() < answer["problems"][0].items()
    assert json.loads(run("validate", "absent.yaml", "--json").stdout)["problems"][0]["code"] == "unreadable"


def test_warnings_fail_only_when_strict(run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB, level: hard}]")
    assert [run("validate", "deck.yaml", *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_export_by_default_makes_the_classic_deck(run):
    assert "60 cards on 14 pages" in run("export").stdout
    assert len(read_pages(Path("output/classic.pdf").read_bytes())) == 14


def test_export_selects_by_id_and_level(run):
    run("export", "--cards", "19-22,41", "--level", "Medium", "--level", "hard", "--layout", "fronts")
    (page,) = read_pages(Path("output/classic-fronts.pdf").read_bytes())
    assert [text for text in page.texts if text.isdigit()] == ["21", "22", "41"]


@pytest.mark.parametrize("command", [["export"], ["kit"], ["overview"], ["render", "--card", "1"]])
def test_errors_leave_an_older_file_as_it_was(run, command):
    Path("deck.yaml").write_text(BROKEN)
    run(*command, "-o", "old", *["--cards", 1] * (len(command) == 1))
    before = Path("old").read_bytes()
    result = run(*command, "deck.yaml", "-o", "old")
    assert (result.exit_code, Path("old").read_bytes()) == (1, before)
    assert "deck.yaml:4:11: error: card 4" in result.stderr


def test_an_unknown_id_shows_those_that_exist(run, starter):
    result = run("render", starter, "--card", "9")
    assert (result.exit_code, result.stderr) == (1, "error: there is no card '9': the ids are 1, 2, 3\n")


def test_the_overview_plots_each_card_in_its_colour(run, starter):
    run("overview", starter)
    image = Image.open("output/mine-overview.png")
    plot, thumbnails = (
        {colour for _, colour in image.crop((0, top, image.width, bottom)).getcolors(10**6)}
        for top, bottom in ((140, 730), (760, image.height))
    )
    easy, medium, hard, expert = (tuple(bytes.fromhex(x)) for x in ("2f8535", "f08c1a", "cc2f3a", "7443ad"))
    assert {easy, medium, expert} <= plot & thumbnails
    assert hard not in plot


def test_new_writes_a_valid_catalogue_and_never_overwrites(run, starter):
    assert run("validate", starter, "--strict").exit_code == 0
    starter.write_text("mine")
    assert (run("new", starter).exit_code, starter.read_text()) == (1, "mine")


def test_generate_writes_a_strictly_valid_catalogue_and_its_own_recipe(run):
    assert (
        run("generate", "--count", 6, "--size", "3x4", "--gaps", 3, "--seed", 1, "-o", "a.yaml").exit_code
        == 0
    )
    assert run("validate", "a.yaml", "--strict").exit_code == 0
    assert [card.level for card in load("a.yaml").cards] == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 2
    text = Path("a.yaml").read_text()
    recipe = text.splitlines()[0].split("kameleo-cards ")[1].split()
    Path("a.yaml").write_text("mine")
    assert (run(*recipe, "-o", "a.yaml").exit_code, Path("a.yaml").read_text()) == (1, "mine")
    run(*recipe, "-o", "a.yaml", "--force", "--jobs", 1)
    assert Path("a.yaml").read_text() == text


@pytest.mark.parametrize(
    "arguments",
    [
        "export --bleed -1",
        "export --bleed nan",
        "export --bleed inf",
        "export --paper 0x0",
        "export --paper a9",
        "export --paper nanxnan",
        "export --card-size -63x88",
        "export --back-offset 1",
        "export --back-offset nan,0",
        "export --layout fold --back-offset 1,1",
        "export --reverse-backs",
        "export --language xx",
        "export expert --cards X10-X1",
        "render --card 1 --dpi 0",
        "render --card 1 --dpi nan",
        "kit expert --stock 0",
        "kit expert --stock nan",
        "generate --count 0",
        "generate --count 10001",
        "generate --gaps -1",
        "generate --size 6x6",
        "generate --size big",
        "generate --jobs 0",
        "play --strength perfect",
        "publish expert --for tts --base-url nowhere",
        "publish expert --for mpc --base-url https://example.org",
        "exprot",
    ],
)
def test_nonsense_is_a_usage_error(run, arguments):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert "Usage:" in result.stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve CFF/CA", "row 2 has 2 cells"),
        ("solve CFF/CAX", "unknown insect"),
        ("export expert --level easy", "choose expert"),
        ("export expert --card-size mini", "Choose a larger --card-size"),
        ("render expert --card X1 --dpi 100000", "--dpi of 2412 or less"),
        ("generate --level hard --size 3x3 --gaps 0", "none exists"),
    ],
)
def test_what_cannot_be_done_gets_one_line(run, arguments, words):
    result = run(*arguments.split())
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert words in result.stderr
    assert not Path("output").exists()


def test_repeated_cards_add_up(run):
    assert "6 cards on" in run("export", "--cards", "1-3", "--cards", "10-12").stdout


@pytest.mark.parametrize(
    "arguments",
    ["export --cards 1 --paper a4 --paper letter", "render --dpi 9 --card 1 --card 2", "calibrate -o a -o b"],
)
def test_a_repeated_single_value_is_never_dropped_in_silence(run, arguments):
    result = run(*arguments.split())
    assert result.exit_code == 0
    assert f"only the last is used: '{arguments.split()[-1]}'" in result.stderr


def test_a_front_is_not_refused_for_its_back(run):
    arguments = ["render", "expert", "--card", "X27", "--card-size", "mini", "--side"]
    assert [run(*arguments, side).exit_code for side in ("front", "back", "both")] == [0, 1, 1]
