import re
import sys
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.jobs.running.saved_printer import settings_path

ONE = ("export", "-o", "one.pdf")


@pytest.fixture(autouse=True)
def one_card_in_place_of_classic(in_empty_folder):
    """A file comes before the bundled deck of its name."""
    Path("classic").write_text("cards: [{grid: AAAA/BCCF/FFCC/BFBB}]")


def made(run, *arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return Path("one.pdf").read_bytes(), result.stderr


def save(content):
    settings_path().parent.mkdir()
    settings_path().write_bytes(content)


def test_what_is_saved_is_used_and_told(run):
    flags = [
        "--paper",
        "letter",
        "--flip",
        "short",
        "--margin",
        "8",
        "--scale",
        "99,98",
        "--back-offset",
        "1,-2",
    ]
    plain, typed = made(run, *ONE), made(run, *ONE, *flags)
    assert plain[1] == typed[1] == ""
    assert not settings_path().parent.exists()
    run("printer", *flags[:4])
    run("printer", *flags[4:])
    assert made(run, *ONE) == (typed[0], f"Using the saved printer: {' '.join(flags)}\n")
    assert made(run, *ONE, "--no-saved") == plain
    assert kameleo_cards.export().read_bytes() == plain[0]
    assert "--scale        99,98\n" in run("printer").stdout
    assert "Nothing is saved" in run("printer", "--reset").stdout
    assert made(run, *ONE) == plain


def test_a_flag_comes_first_even_when_it_is_the_default(run):
    plain = made(run, *ONE)
    run("printer", "--paper", "letter")
    assert made(run, *ONE, "--paper", "a4") == plain


@pytest.mark.parametrize(
    ("saved", "command", "used", "left_out"),
    [
        ("--paper letter --back-offset 1,2", "export --layout fold", "--paper letter", "--back-offset 1,2"),
        ("--layout fold --flip short", "export --back-offset 1,2", "--flip short", "--layout fold"),
        ("--paper letter --back-offset 0,9", "export", "--paper letter", "--back-offset 0,9"),
        ("--paper a6 --flip short", "kit", "--flip short", "--paper a6"),
        ("--paper letter --margin 40", "kit --part mats", "--paper letter", "--margin 40"),
        ("--paper a6 --margin 9", "export --layout fold", "--paper a6", "--margin 9"),
        ("--paper a6 --layout fold", "export --card-size tarot", "--paper a6", "--layout fold"),
        ("--paper letter --margin 20", "worksheets --booklet", "--paper letter", "--margin 20"),
        ("--paper a5", "calibrate", None, "--paper a5"),
    ],
)
def test_what_is_saved_never_spoils_a_command(run, saved, command, used, left_out):
    arguments = [*command.split(), "-o", "one.pdf"]
    wanted, _ = made(run, *arguments, *(used or "").split())
    run("printer", *saved.split())
    data, told = made(run, *arguments)
    assert data == wanted
    assert f"the saved {left_out} does not suit" in told


def test_a_command_that_is_wrong_anyway_keeps_its_own_error(run):
    before = run("export", "--cards", "99")
    run("printer", "--paper", "letter")
    after = run("export", "--cards", "99")
    assert (after.exit_code, after.stderr) == (1, before.stderr)
    assert "the saved printer gives --paper letter" in run("export", "--card-size", "250x280").stderr


def test_warnings_are_not_repeated_by_a_second_try(run):
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB, level: hard}]")
    run("printer", "--back-offset", "90,0")
    assert run("export", "deck.yaml").stderr.count("deck.yaml:1") == 1


def test_a_wrong_value_is_not_saved(run):
    assert run("printer", "--paper", "letter", "--margin", "wide").exit_code == 2
    assert not settings_path().exists()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"paper: [a4", "not YAML"),
        (b"\x00\xff\x01", "not YAML"),
        (b"[" * 700, "not YAML"),
        (b"letter", "each line should be"),
        (b"paper: {a: 4}", "each line should be"),
        (b"format: 1\npapr: a4", ":2: .*did you mean 'paper'"),
        (b"paper: a44", "no paper 'a44'"),
        (b"paper: 8x11", "inches"),
        (b"paper: a4\npaper: a5", "twice"),
        (b"format: 2", "knows format 1"),
        (b"#" * 5000, "over 4096 bytes"),
    ],
    ids=range(11),
)
def test_a_damaged_file_is_named_with_its_cures(run, content, fault):
    save(content)
    for arguments in (ONE, ["printer"], ["printer", "--flip", "short"]):
        result = run(*arguments)
        assert result.exit_code == 1
        assert re.search(fault, result.stderr)
        assert all(x in result.stderr for x in (str(settings_path()), "printer --reset", "--no-saved"))
    assert settings_path().read_bytes() == content
    assert (
        run(*ONE, "--no-saved").exit_code == run("printer", "--reset").exit_code == run(*ONE).exit_code == 0
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens(run, root, encoding):
    save((root / "tests/data/printer-1.yaml").read_text().replace("\n", "\r\n").encode(encoding))
    told = "--paper letter --flip short --layout duplex --margin 1/4in --scale 99.5,98 --back-offset -1.5,2"
    assert told in made(run, *ONE)[1]


@pytest.mark.skipif(sys.platform != "linux", reason="the folder is named by XDG")
def test_the_file_is_in_the_configuration_folder(run, monkeypatch):
    monkeypatch.delenv("KAMELEO_CARDS_CONFIG")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("config").resolve()))
    run("printer", "--paper", "letter")
    assert "paper: letter" in Path("config/kameleo-cards/printer.yaml").read_text()
