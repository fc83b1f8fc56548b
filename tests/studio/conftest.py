import time
from pathlib import Path

import pytest

from kameleo_cards.studio.desk import Desk


@pytest.fixture
def open_desk():
    """Starts a studio without its web server, by default in the test's folder."""
    desks = []

    def start(first=None, root="."):
        desks.append(Desk(Path(root), first))
        return desks[-1]

    yield start
    for desk in desks:
        desk.close()


@pytest.fixture
def desk(open_desk):
    return open_desk()


@pytest.fixture
def ask(desk):
    return lambda question, /, **given: desk.answer(question, given)


@pytest.fixture
def wait_until():
    """For work in the background. The limit is only so that a fault cannot hang the tests."""

    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    return wait
