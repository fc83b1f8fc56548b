"""The problems that `validate` finds, each with its card, in words for someone who sees cards and no file."""

import re
from collections import defaultdict
from pathlib import Path

from kameleo_cards.catalogue.forms import draft_of
from kameleo_cards.catalogue.problems import Place, Problem
from kameleo_cards.studio.decks.snapshot import Snapshot
from kameleo_cards.support.codes import Code
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import counted, visible

_GRID = r"[ABCF.]+(?:/[ABCF.]+)+"
_REWORDINGS: dict[str, list[tuple[str, str]]] = {
    Code.UNSOLVABLE: [(f"^{_GRID}", "this grid")],
    Code.GIVEN_START: [(f"^{_GRID}", "this grid")],
    Code.DOUBTFUL_TABS: [(f", which gives {_GRID}", "")],
    Code.REPEATED_ID: [(r"^the card (?:on line|in row) \d+", "an earlier card")],
    Code.REPEATED_KEY: [(r"is already given on line \d+", "is given twice")],
    Code.OPEN_QUOTE: [(r"until line \d+", "until a later line")],
    Code.LINES_JOINED: [(r"^line \d+", "a later line")],
    Code.CHAPTER_DIFFERS: [("no given_start", "no given start"), ("given_start", "the given start")],
}
_EARLIER_ROW = re.compile(r"^row \d+(?= gives the )")


def problems_json(snapshot: Snapshot, root: Path) -> Json:
    report = snapshot.report()
    owners = _Owners(snapshot)
    problems = []
    for problem in (*report.problems, *report.notes):
        if problem.file == str(report.path):
            card, message = owners.key_of(problem), in_plain_words(problem)
        else:
            card, message = None, _with_its_file(problem, root)
        problems.append({"card": card, "severity": problem.severity, "message": message})
    totals = {"card": len(snapshot.form.cards), "error": report.errors, "warning": report.warnings}
    summary = ", ".join(counted(total, thing) for thing, total in totals.items())
    if report.omitted:
        summary += f" ({report.omitted:,} not listed)"
    return {"summary": summary, "problems": problems}


def in_plain_words(problem: Problem) -> str:
    """A sentence with no grid in letters, and no line of a text that may not have been saved."""
    message = _EARLIER_ROW.sub("an earlier row", problem.message)
    for pattern, words in _REWORDINGS.get(problem.code, []):
        message = re.sub(pattern, words, message)
    return _sentence(message)


def _with_its_file(problem: Problem, root: Path) -> str:
    """A theme is mended in an editor, so its file and line are of use."""
    file = Path(problem.file)
    name = file.relative_to(root).as_posix() if file.is_relative_to(root) else str(file)
    line = f", line {problem.line}" if problem.line else ""
    return _sentence(f"in {name}{line}: {problem.message}")


def _sentence(message: str) -> str:
    stop = "" if message.endswith((".", "?")) else "."
    return visible(f"{message[:1].upper()}{message[1:]}{stop}")


class _Owners:
    """Finds a problem's card by its id, and among cards that share an id by its place in the file."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._indexes: defaultdict[str | None, list[int]] = defaultdict(list)
        for index, shown_id in enumerate(snapshot.state.shown_ids()):
            self._indexes[shown_id].append(index)
        self._places: dict[int, Place] = {}

    def key_of(self, problem: Problem) -> int | None:
        indexes = self._indexes[problem.card]
        if not indexes:
            return None
        owner = indexes[0]
        for index in indexes[1:]:
            if self._begins_before(index, problem):
                owner = index
        return self._snapshot.state.cards[owner].key

    def _begins_before(self, index: int, problem: Problem) -> bool:
        if not self._places:
            cards = draft_of(self._snapshot.path, self._snapshot.data).cards
            self._places = dict(enumerate(card.place for card in cards))
        place = self._places.get(index)
        if place is None or problem.line is None or problem.column is None:
            return False
        return place.line <= problem.line if problem.cell else place <= (problem.line, problem.column)
