"""A theme or a language file that is named in the wrong place gets advice that works."""

import shlex
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def files():
    for folder in ("sky", "my sky"):
        Path(folder).mkdir()
        Path(folder, "theme.yaml").write_text("name: Sky\ncredit: Me")
        Path(folder, "it.yaml").write_text("solution: Soluzione\nlevel_easy: Facile")
    Path("eo.yaml").write_text("solution: Solvo")
    Path("mostri.yaml").write_text("cards: [{grid: CFF/CAB}]")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("sky", "--theme sky"),
        ("my sky", '--theme "my sky"'),
        ("reef", "--theme reef"),
        ("sky/theme.yaml", "--theme sky"),
        ("sky/it.yaml", "--theme sky --language sky/it.yaml"),
        ("eo.yaml", "--language eo.yaml"),
    ],
)
def test_validate_gives_the_command_that_checks_it(run, name, options):
    result = run("validate", name)
    assert result.exit_code == 1
    (message,) = result.stderr.splitlines()
    assert message.endswith(f"check it with 'kameleo-cards validate {options}'")
    assert run("validate", "mostri.yaml", *shlex.split(options)).exit_code == 0


@pytest.mark.parametrize(
    ("name", "text"),
    [("sky/theme.yaml", "cards: [{grid: X}]"), ("deck.yaml", "solution: x\ngrid: X"), ("deck.yaml", "")],
)
def test_a_faulty_catalogue_is_still_a_catalogue(run, name, text):
    Path(name).write_text(text)
    result = run("validate", name)
    assert result.exit_code == 1
    assert "not a catalogue" not in result.output


@pytest.mark.parametrize(("typed", "meant"), [("it.yaml", "my sky/it.yaml"), ("eo.yml", "eo.yaml")])
def test_a_missing_language_file_is_looked_for_in_themes_too(run, typed, meant):
    assert f"(did you mean '{meant}'?)" in run("export", "mostri.yaml", "--language", typed).stderr


def test_a_catalogue_is_never_suggested_as_a_language(run):
    assert "did you mean" not in run("export", "mostri.yaml", "--language", "mostro.yaml").stderr


@pytest.mark.parametrize("command", ["export", "play", "lessons"])
def test_every_command_tells_a_theme_from_a_catalogue(run, command):
    (message,) = run(command, "sky/theme.yaml").stderr.splitlines()
    assert "this is a theme, not a catalogue" in message
