"""A designer hears of mistakes in the theme's names, and may type what the game prints."""

from pathlib import Path

import pytest

NIGHT = """
hunter: {name: {en: cat, it: {name: gatta, gender: f}}}
prey: {name: {en: spook, it: {name: mostro, gender: m}}}
kinds:
  ant: {name: {en: ghost, it: {name: spettro, gender: m, the: lo spettro}}}
  beetle: {name: {en: black bat, it: {name: pipistrello, gender: m, the: il pipistrello}}}
  fly: {name: {en: spider, it: {name: aracnide, gender: m, the: l’aracnide}}}
"""


@pytest.fixture(autouse=True)
def night(run):
    Path("night").mkdir()
    Path("night/theme.yaml").write_text(NIGHT, encoding="utf-8")
    Path("night/it.yaml").write_text("level_easy: Facile")


def write_deck(card):
    Path("deck.yaml").write_text(f"theme: night\nlanguage: it\ncards:\n  - {card}\n")


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("spettro spetro/C C", "unknown spook in 'spetro' (did you mean 'spettro'?): use ghost, black bat,"),
        ("bat C/C C", "(did you mean 'black bat'?)"),
        ("caterpilar C/C C", "(did you mean 'caterpillar'?)"),
        ("AAA/AAC", "5 ghosts"),
    ],
)
def test_a_wrong_grid_is_told_in_the_themes_names(run, grid, message):
    write_deck(f"grid: {grid}")
    assert message in run("validate", "deck.yaml").stdout
    solved = run("solve", grid, "--theme", "night")
    assert solved.exit_code == run("solve", "AAA/AAC").exit_code
    assert message in solved.stderr


def test_a_wrong_solution_is_told_in_the_themes_names_and_a_title_is_left_alone(run):
    write_deck("{grid: CFF/CAB, level: ant, solution: {start: top 1, eat: F}}")
    told = run("validate", "deck.yaml").stdout
    assert "there is no spider to bite: at top 1 the cat faces" in told
    assert "unknown level 'ant'" in told


def test_play_suggests_the_themes_names(run):
    write_deck("grid: CFF/CAB")
    told = run("play", "deck.yaml", input="b3\nbat\npipistrelo\n").stdout
    assert "did you mean 'black bat'?" in told
    assert "did you mean 'pipistrello'?" in told


@pytest.mark.parametrize("spider", ["l’aracnide", "L'aracnide", "the spider"])
def test_a_name_may_be_typed_with_its_printed_article(run, spider):
    write_deck("grid: CFF/CAB")
    bites = ["il pipistrello", "Lo spettro", "the caterpillar", spider]
    assert run("answer", "deck.yaml", "--card", 1, "--moves", f"bottom 3: {', '.join(bites)}").exit_code == 0
    assert "You won!" in run("play", "deck.yaml", input="\n".join(["b3", *bites])).stdout


@pytest.mark.parametrize(
    "command", ["lessons course --chapter 1", "worksheets --cards 1", "export --cards 1"]
)
def test_a_chosen_language_is_not_said_to_be_missing(run, command):
    result = run(*command.split(), "--theme", "night", "--language", "it")
    assert result.exit_code == 0
    assert "names no language" not in result.stderr
