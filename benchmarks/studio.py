"""Asking a running studio for previews, as its page does."""

import json
import subprocess
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit

from benchmarks.measure import timed


def preview_times(program, deck):
    """Seconds from request to answer, for each card."""
    command = [program, "studio", deck, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
        try:
            ask = partial(_ask, urlsplit(studio.stdout.readline().strip()))
            opened = ask("open", {"name": deck})
            previews = ({"deck": opened | {"cards": [card]}} for card in opened["cards"])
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
