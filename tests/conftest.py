import math
import os
import signal
import subprocess
import sys
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from kameleo_cards import load
from kameleo_cards.catalogue import check as checking
from kameleo_cards.catalogue.check import check
from kameleo_cards.cli import progress
from kameleo_cards.cli.app import app

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KAMELEO_CARDS_CONFIG", f"{tmp_path}-config")  # never the developer's own printer
    monkeypatch.setenv("KAMELEO_CARDS_STATE", f"{tmp_path}-state")  # nor their drafts
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(progress, "_LINE_DELAY", math.inf)  # so that no output depends on the machine's speed


@pytest.fixture(scope="session", autouse=True)
def whole_decks_are_solved_once():
    """Hundreds of tests name a bundled deck."""
    solve, solved = checking._solve, {}

    def solve_once(grids, jobs, progress):
        if len(grids) < 20:
            return solve(grids, jobs, progress)
        if tuple(grids) not in solved:
            solved[tuple(grids)] = solve(grids, jobs, progress)
        return solved[tuple(grids)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checking, "_solve", solve_once)
        yield


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def classic():
    return load("classic")


@pytest.fixture(scope="session")
def expert():
    return load("expert")


@pytest.fixture(scope="session")
def logic():
    return load("logic")


@pytest.fixture(scope="session")
def course():
    return load("course")


@pytest.fixture(scope="session")
def worst():
    return load(ROOT / "tests/data/worst.yaml")


@pytest.fixture(scope="session")
def deck_of(classic):
    """A deck of any length, with the ids K1, K2 and so on, which no other text on a page can be taken for."""

    def make(count):
        cards = (replace(card, id=f"K{n}") for n, card in zip(range(1, count + 1), cycle(classic.cards)))
        return replace(classic, cards=tuple(cards))

    return make


@pytest.fixture(scope="session")
def checked():
    """Save text or bytes as deck.yaml, and check it."""

    def save_and_check(content):
        Path("deck.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return check("deck.yaml")

    return save_and_check


@pytest.fixture
def run():
    def invoke(*arguments, input=None):
        return CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)

    return invoke


@pytest.fixture
def starter(run):
    assert run("new", "mine.yaml").exit_code == 0
    return Path("mine.yaml")


@pytest.fixture
def launch():
    """Start the real program. Whatever is still running at the end is killed."""
    processes = []

    def start(*arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        if os.name == "posix":  # a test run in the background would pass on its deafness to Ctrl-C
            options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        command = [sys.executable, "-m", "kameleo_cards", *map(str, arguments)]
        processes.append(subprocess.Popen(command, **{**pipes, **options}))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()
