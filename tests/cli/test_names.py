"""A stop or a kind means the same wherever it is typed."""

import json
from pathlib import Path

import pytest

import kameleo_cards

FROG = "kinds:\n  ant: {name: fly, plural: flies}\n  fly: {name: moth}\n  beetle: {name: fire ant}\n"


@pytest.mark.parametrize("stop", ["bottom 3", "b3", "B-3", "bottom.3", "bas 3", "Unten 3", "abajo３"])
def test_every_command_reads_a_stop_alike(run, checked, stop):
    report = checked(f"cards:\n  - grid: CFF/CAB\n    solution: {{start: {stop}, eat: BACF}}")
    assert str(report.deck().cards[0].solution.start) == "bottom 3"
    assert run("answer", "deck.yaml", "--card", 1, "--moves", f"{stop} bacf").exit_code == 0
    assert "At bottom 3" in run("play", "deck.yaml", input=f"{stop}\n").stdout
    explained = run("explain", "--grid", "CFF/CAB", "--start", stop, "--json")
    assert list(json.loads(explained.stdout)["starts"]) == ["bottom 3"]


def test_the_api_reads_a_stop_as_the_commands_do():
    short, long = (kameleo_cards.explain(grid="CFF/CAB", start=stop).read_bytes() for stop in ("t3", "top 3"))
    assert short == long


def write_frog(grid, theme=FROG, more=""):
    Path("frog").mkdir()
    Path("frog/theme.yaml").write_text(theme)
    Path("frog.yaml").write_text(f"theme: frog\ncards:\n  - grid: {grid}\n{more}")


def validated(run):
    report = json.loads(run("validate", "frog.yaml", "--json").stdout)
    return report["cards"][0]["grid"], [
        problem for problem in report["problems"] if problem["file"] == "frog.yaml"
    ]


def test_a_name_with_two_meanings_keeps_the_usual_one_with_a_warning_at_the_word(run):
    write_frog("C Fly moth / C A fire ant", more="    solution: {start: b3, eat: B A C flies}")
    grid, problems = validated(run)
    assert grid == ["CFF", "CAB"]
    assert [(problem["code"], problem["line"], problem["column"]) for problem in problems] == [
        ("doubtful-name", 3, 13),
        ("doubtful-name", 4, 38),
    ]
    assert "write F to keep that meaning, or A for the theme's 'fly'" in problems[0]["message"]


def test_a_name_that_is_a_row_of_letters_is_doubtful_too(run):
    write_frog("CFF/CAB", "kinds: {fly: {name: cab}}")
    grid, (problem,) = validated(run)
    assert grid == ["CFF", "CAB"]
    assert "write C A B to keep that meaning" in problem["message"]


@pytest.mark.parametrize("theme", [FROG, "kinds: {fly: {name: fly}, ant: {name: B}}"])
def test_letters_and_names_with_one_meaning_get_no_warning(run, theme):
    write_frog("C F F / C ant B", theme)
    assert validated(run) == (["CFF", "CAB"], [])


def test_play_reads_a_doubtful_name_as_a_catalogue_does_and_offers_the_letter(run):
    write_frog("CFF/CAB")
    result = run("play", "frog.yaml", input="b3\nfire ant\nA\nC\nfly\n")
    assert "bite fly (A) or moth" in result.stdout
    assert "You won!" in result.stdout
    assert "'fly' means F" in result.stderr


@pytest.mark.parametrize(
    ("moves", "status", "reading"),
    [
        ("b3 B A C flies", 0, "B, A, C, F"),
        ("b3 fire ant, fly, caterpillars, moths", 0, "B, A, C, F"),  # as the theme's key prints it
        ("b3 fly", 2, "F"),
    ],
)
def test_answer_tries_the_usual_meaning_first_and_never_fails_the_printed_key(run, moves, status, reading):
    write_frog("CFF/CAB")
    result = run("answer", "frog.yaml", "--card", 1, "--moves", moves, "--json")
    assert result.exit_code == status
    assert json.loads(result.stdout)["readings"][0]["moves"] == f"bottom 3: {reading}"
    assert "means F" in result.stderr


@pytest.mark.parametrize("output", ["new.yaml", "new.csv", "new.xlsx"])
def test_what_we_write_ourselves_is_never_in_doubt(run, output):
    write_frog("CFF/CAB")
    assert "'fly'" not in run("validate", "--theme", "frog").stdout
    run("convert", "frog.yaml", "-o", output)
    run(
        "generate",
        "--extend",
        output,
        "--count",
        3,
        "--size",
        "3x3",
        "--level",
        "easy",
        "-o",
        f"more-{output}",
    )
    deck = kameleo_cards.load(f"more-{output}")
    assert len(deck.cards) == 4
    assert "doubtful-name" not in [problem.code for problem in deck.warnings]
