"""Disks, pipes, consoles and signals."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kameleo_cards.cli import progress
from kameleo_cards.puzzles.solving.board import Board

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")


def wait_until(condition):
    """The bound only keeps a broken program from hanging the tests."""
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def assert_one_line(result, words):
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert words in result.stderr


@pytest.mark.parametrize("command", ["validate", "export"])
@pytest.mark.parametrize(
    ("name", "words"), [("clasic", "did you mean 'classic'"), (".", "is a folder"), ("x" * 300, "error")]
)
def test_a_catalogue_that_cannot_be_read(run, command, name, words):
    assert_one_line(run(command, name), words)


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("mine.yaml", "is the catalogue itself"),
        ("sub/../mine.yaml", "is the catalogue itself"),
        ("link.pdf", "is the catalogue itself"),
        ("other.yml", "ends in .pdf"),
        ("sub", "is a folder"),
        ("new/", "is a folder"),
        ("mine.yaml/deck.pdf", "a file stands where a folder is needed"),
    ],
)
def test_an_output_that_must_not_be_written(run, starter, output, words):
    Path("sub").mkdir()
    os.link(starter, "link.pdf")
    before = starter.read_bytes()
    assert_one_line(run("export", starter, "-o", output), words)
    assert starter.read_bytes() == before


@pytest.mark.parametrize(
    ("call", "number", "words"),
    [("fsync", errno.ENOSPC, "free some space"), ("replace", errno.EACCES, "close any program")],
)
def test_a_full_disk_or_a_locked_file_leaves_the_old_one_whole(
    run, starter, monkeypatch, call, number, words
):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    Path("deck.pdf").write_text("%PDF-old")
    monkeypatch.setattr(os, call, refuse)
    assert_one_line(run("export", starter, "-o", "deck.pdf"), words)
    assert Path("deck.pdf").read_text() == "%PDF-old"
    assert sorted(map(str, Path().iterdir())) == ["deck.pdf", "mine.yaml"]


def test_a_read_only_file_is_not_replaced(run, starter, monkeypatch):
    Path("deck.pdf").write_text("%PDF-old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # a real mode would not bind an administrator
    assert_one_line(run("export", starter, "-o", "deck.pdf"), "read-only")
    assert Path("deck.pdf").read_text() == "%PDF-old"


@pytest.mark.parametrize(
    "command", ["export", "kit", "calibrate", "overview", "render --card 1", "generate --force"]
)
@pytest.mark.parametrize("name", ["notes.docx", "notes", "link"])
def test_no_output_replaces_a_file_of_another_type(run, command, name):
    Path("notes.docx").write_bytes(b"PK\3\4\0\0")
    Path("notes").write_text("my notes")
    Path("link").symlink_to("notes")
    assert_one_line(run(*command.split(), "-o", name), "so it is not replaced")
    assert Path("notes").read_text() == "my notes"
    assert Path("notes.docx").read_bytes().startswith(b"PK")


def test_an_output_replaces_an_empty_file_or_its_own_type_but_never_a_catalogue(run):
    run("new", "mydeck")
    Path("deck.pdf").symlink_to("mydeck")
    assert [run("export", "-o", name).exit_code for name in ("mydeck", "deck.pdf")] == [1, 1]
    Path("empty").touch()
    assert [run("calibrate", "-o", "empty").exit_code for _ in range(2)] == [0, 0]
    assert run("generate", "--count", 1, "--force", "-o", "mydeck").exit_code == 0


@pytest.mark.parametrize("command", ["generate", "export", "render --card 1", "publish --for mpc"])
def test_a_read_only_folder_is_named_before_any_work(run, monkeypatch, command):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "touch", refuse)  # a real mode would not bind an administrator
    monkeypatch.setattr(Board, "__init__", None)
    assert_one_line(run(*command.split(), "-o", "new/deep/result"), "is read-only")


def test_spaces_and_accents_in_paths(run):
    run("new", "mes défis/été 1.yaml")
    assert run("export", "mes défis/été 1.yaml").exit_code == 0
    assert Path("output/été 1.pdf").read_bytes().startswith(b"%PDF")


def test_an_id_never_steers_where_a_file_is_written(run):
    Path("d.yaml").write_text("cards: [{id: ../../x, grid: AB/CF}, {id: /../x, grid: CFF/CAB}]")
    for card in ("../../x", "/../x"):
        run("render", "d.yaml", "--card", card, "--dpi", 20)
    run("publish", "d.yaml", "--for", "mpc")
    assert (
        sorted(str(path.parent.as_posix()) for path in Path().rglob("*.png"))
        == ["output"] * 2 + ["output/d-mpc"] * 4
    )


def test_markup_and_control_characters_are_shown_and_not_obeyed(run):
    Path("d.yaml").write_text(
        'cards: [{title: "[red]x[/] {0}", grid: AB/CF}, {id: "\\e[2J", "\\a": 1, grid: CFF/CAB}]'
    )
    shown = run("validate", "d.yaml").stdout
    assert "[red]x[/] {0}" in shown
    assert "card \\x1b[2J:" in shown
    assert "'\\x07'" in shown


def test_a_console_that_is_not_utf8(launch):
    Path("d.yaml").write_text("cards: [{title: Ωμέγα, grid: AB/CF}]", encoding="utf-8")
    process = launch("validate", "d.yaml", env={**os.environ, "PYTHONIOENCODING": "cp437"})
    assert b"\\u03bc" in process.communicate()[0]
    assert process.returncode == 0


@posix
def test_a_closed_pipe_ends_quietly(launch):
    reader, writer = os.pipe()
    os.close(reader)
    assert launch("solve", "CFF/CAB", stdout=writer).communicate()[1] == b""
    os.close(writer)


@linux
def test_standard_output_on_a_full_disk(launch):
    with Path("/dev/full").open("w") as full:
        process = launch("schema", stdout=full)
        assert process.communicate()[1] == b"error: cannot go on: no space left on device\n"
    assert process.returncode == 1


@posix
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_shows_the_offending_line_and_honours_no_color(launch, no_colour):
    Path("d.yaml").write_text("cards:\n  - grid: CFF/CAX\n")
    screen, terminal = os.openpty()
    launch(
        "validate", "d.yaml", stdout=terminal, env={**os.environ, "TERM": "xterm", "NO_COLOR": no_colour}
    ).wait()
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    os.close(terminal)
    assert "     2 |   - grid: CFF/CAX\r\n       | " + " " * 14 in shown
    assert ("\x1b[" in shown) == (not no_colour)


def test_progress_goes_to_standard_error(run, starter, monkeypatch):
    monkeypatch.setattr(progress, "_LINE_DELAY", 0)
    result = run("validate", starter, "--json")
    assert result.stderr == "Solving: 1 of 3\n"
    assert result.stdout.startswith("{")


@posix
@pytest.mark.parametrize(
    ("command", "success"), [("validate", "1 good card,"), ("export", "1 card on 2 pages")]
)
def test_watching_survives_a_broken_file_and_a_save_by_renaming(launch, starter, command, success):
    log = Path("log")
    with log.open("w") as file:
        process = launch(command, starter, "--watch", stdout=file, stderr=subprocess.STDOUT)
    wait_until(lambda: "Watching" in log.read_text())
    starter.write_text("cards: [")
    wait_until(lambda: "bracket is not closed" in log.read_text() or "not valid YAML" in log.read_text())
    starter.unlink()
    wait_until(lambda: "no such file" in log.read_text())
    Path("draft").write_text("cards: [{grid: AB/CF}]")
    Path("draft").replace(starter)
    wait_until(lambda: success in log.read_text())
    process.send_signal(signal.SIGINT)
    assert process.wait() == 0
    assert "Traceback" not in log.read_text()


def running_in(session):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, its_session = path.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(its_session) == session and state != "Z":
            found.append(path)
    return found


@linux
@pytest.mark.parametrize(("send", "number"), [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("kill", "SIGKILL")])
def test_an_interrupted_search_leaves_no_file_and_no_process(launch, send, number):
    process = launch("generate", "--jobs", 2, "--seed", 1, start_new_session=True)
    wait_until(lambda: len(running_in(process.pid)) >= 3)
    getattr(os, send)(process.pid, getattr(signal, number))
    assert b"Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    wait_until(lambda: not running_in(process.pid))
    assert not any(Path().iterdir())


@pytest.mark.parametrize("arguments", [["--version"], ["solve", "ABC/FBF/CBA"]])
def test_quick_commands_load_no_drawing_library(launch, arguments):
    imports = launch(*arguments, env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}).communicate()[1].decode()
    assert "typer" in imports
    assert not [name for name in ("reportlab", "PIL", "pypdfium2", "yaml") if name in imports]


@posix
def test_a_second_publisher_is_refused_and_the_next_tidies_up_after_a_killed_one(run, launch):
    first = launch("publish", "--for", "gamecrafter", "-o", "up", start_new_session=True)
    wait_until(lambda: list(Path("up").glob(".kameleo-*/*.png")))
    os.killpg(first.pid, signal.SIGSTOP)
    second = ["publish", "--for", "mpc", "--cards", 1, "-o", "up"]
    refused = run(*second)
    os.killpg(first.pid, signal.SIGKILL)
    assert_one_line(refused, "another run is publishing")
    wait_until(lambda: run(*second).exit_code == 0)
    assert [path.name for path in Path("up").glob(".*")] == [".kameleo-cards.json"]
    assert len(list(Path("up").glob("*.png"))) == 2


@posix
def test_workers_start_deaf_where_signals_cannot_be_held_back():
    Path("probe.py").write_text(
        """
import multiprocessing, signal
from kameleo_cards.support.workers import Workers

AT_START = signal.getsignal(signal.SIGINT)

def was_deaf(_):
    return AT_START is signal.SIG_IGN

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method("spawn")
    with Workers(2) as workers:
        del signal.pthread_sigmask
        assert all(workers.map(was_deaf, range(9)))
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
"""
    )
    assert subprocess.run([sys.executable, "probe.py"], check=False).returncode == 0


def test_an_export_does_not_wait_for_pydantic(launch):
    listing_imports = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}
    process = launch("export", "classic", "--cards", "1", "--low-ink", env=listing_imports)
    imports = process.communicate()[1].decode()
    assert process.returncode == 0
    assert "reportlab" in imports
    assert "pydantic" not in imports
