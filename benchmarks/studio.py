"""Asking a running studio for previews, as its page does."""

import json
import os
import subprocess
import tempfile
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.measure import timed


def preview_times(program, deck):
    """Seconds from request to answer, for each card."""
    command = [program, "studio", deck, "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as state,
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env={**os.environ, "KAMELEO_CARDS_STATE": state},
        ) as studio,
    ):
        try:
            ask = partial(_ask, urlsplit(studio.stdout.readline().strip()))
            view = ask("start", {})["view"]
            previews = ({"deck": view["deck"], "card": card["key"]} for card in view["cards"])
            return [timed(partial(ask, "preview", preview)) for preview in previews]
        finally:
            studio.terminate()


def _ask(address, question, given):
    connection = HTTPConnection(address.netloc)
    connection.request("POST", f"{address.path}ask/{question}", json.dumps(given))
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, answer
    return json.loads(answer)
