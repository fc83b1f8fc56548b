"""The jobs' advice, for someone who has the studio's tabs and no terminal."""

from kameleo_cards.studio.asking import in_page_words
from kameleo_cards.support.errors import named

_COURSE = "use the bundled deck course"
REWORDINGS = {
    _COURSE: "open the course",
    "give cards a given_start": "give your cards a start on the Design tab",
    "make some with generate --chapter": "generate cards by chapter on the Deck tab",
    "try a given_start": "give it a start",
    "solve GRID --start STOP shows the chapter": "the Design tab shows the chapter",
    f"print with {named('no_saved')}": "print without it",
}
"""These match the words of the jobs, so tests/studio/test_rewordings.py holds each against a real message."""


def in_studio_words(wording: str, option: str | None = None) -> str:
    for terminal, studio in REWORDINGS.items():
        wording = wording.replace(terminal, studio)
    return in_page_words(wording, option)


def suggests_course(wording: str) -> bool:
    return _COURSE in wording
