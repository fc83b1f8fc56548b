"""The problems that `validate` finds, each with its card, in words for someone who sees cards and no file."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from kameleo_cards.catalogue.forms import draft_of
from kameleo_cards.catalogue.problems import Place, Problem
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.studio.decks.snapshot import Snapshot
from kameleo_cards.studio.problem_words import in_picture_words
from kameleo_cards.studio.shown_card import is_broken
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import counted, visible
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, Words, sentence, words_in


def problems_json(snapshot: Snapshot, root: Path) -> Json:
    report = snapshot.report()
    totals = {"card": len(snapshot.form.cards), "error": report.errors, "warning": report.warnings}
    summary = ", ".join(counted(total, thing) for thing, total in totals.items())
    if report.omitted:
        summary += f" ({report.omitted:,} not listed)"
    problems = problem_list(snapshot, (*report.problems, *report.notes), root, report.theme)
    return {"summary": summary, "problems": problems}


def problem_list(
    snapshot: Snapshot, problems: Iterable[Problem], root: Path, theme: Path | None
) -> list[Json]:
    """As the page shows them, with the names that `theme` gives the insects."""
    owners, words = _Owners(snapshot), _english(theme)
    shown = []
    for problem in problems:
        if problem.file == str(snapshot.path):
            card, message = owners.key_of(problem), in_picture_words(problem, words)
        else:
            card, message = None, _with_its_file(problem, root)
        shown.append({"card": card, "severity": problem.severity, "code": problem.code, "message": message})
    return shown


def _english(theme: Path | None) -> Words:
    words = words_in(DEFAULT_LANGUAGE)
    return words if theme is None or is_broken(theme) else load_theme(theme).words(words)


def _with_its_file(problem: Problem, root: Path) -> str:
    """A theme is mended in an editor, so its file and line are of use."""
    file = Path(problem.file)
    name = file.relative_to(root).as_posix() if file.is_relative_to(root) else str(file)
    line = f", line {problem.line}" if problem.line else ""
    return visible(sentence(f"in {name}{line}: {problem.message}"))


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
