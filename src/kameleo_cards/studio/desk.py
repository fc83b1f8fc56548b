"""Everything that the page can ask, as methods from JSON to JSON or bytes. None knows of HTTP."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.drafts import card_id
from kameleo_cards.catalogue.forms import CardForm, DeckForm
from kameleo_cards.catalogue.ids import fresh_ids
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.jobs.generate import Generate
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.jobs.options.style import StyleOptions
from kameleo_cards.jobs.options.theme import load_theme
from kameleo_cards.jobs.running.file_jobs import FileJob
from kameleo_cards.jobs.running.saved_printer import load_settings
from kameleo_cards.printing.raster import page_count, page_png
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.rules.examples import TEACHING_GRID
from kameleo_cards.rules.grid import GAP, LONGEST_LINE, SHORTEST_LINE
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.studio import cards
from kameleo_cards.studio.forms import GENERATING, PRINTED, command_for
from kameleo_cards.studio.generating import Generating
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import counted
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, sentence, words_in

_KEPT = 8
"""Of the latest PDFs and searches, enough for a few tabs."""
_THUMBNAIL_DPI, _PAGE_WIDTH = 110, 900


class Desk:
    def __init__(self, root: Path, first: str) -> None:
        self._workspace, self._first = Workspace(root), first
        self._workspace.open(first)
        self._drawing = threading.Lock()
        self._made: dict[str, dict[str, bytes]] = {}
        self._searches: dict[str, Generating] = {}
        self._in_turn: dict[str, Callable[[Json], Json | bytes]] = {
            "start": self._start,
            "open": self._open,
            "check": self._check,
            "save": self._save,
            "pieces": lambda given: cards.pieces(self._subject(given)),
            "thumbnail": self._thumbnail,
            "preview": lambda given: cards.preview(self._subject(given)),
            "play": lambda given: cards.play(
                self._subject(given), list(map(str, given["moves"]))[:20], int(given.get("hints", 0))
            ),
            "explain": lambda given: cards.explanation(self._subject(given), int(given["index"])),
            "print": self._print,
            "page": lambda given: page_png(self._file(given), int(given["page"]), _PAGE_WIDTH),
        }
        self._at_once: dict[str, Callable[[Json], Json | bytes]] = {
            "ping": lambda given: {},
            "blank": lambda given: CardForm(
                fresh_ids(_ids(_form(given)), 1)[0], grid=str(TEACHING_GRID)
            )._asdict(),
            "suggest": lambda given: cards.suggestions(str(given["grid"])),
            "generate": self._generate,
            "progress": self._progress,
            "file": self._file,
        }

    def answer(self, question: str, given: Json) -> Json | bytes:
        """Drawing is not safe in threads, and saving must not race, so most questions wait their turn."""
        if question in self._at_once:
            return self._at_once[question](given)
        with self._drawing:
            return self._in_turn[question](given)

    def _start(self, given: Json) -> Json:
        (decks, themes), printer = self._workspace.contents(), {}
        with suppress(KameleoError):
            printer = load_settings()
        return {
            "first": self._first,
            "decks": decks,
            "gap": GAP,
            "lines": list(range(SHORTEST_LINE, LONGEST_LINE + 1)),
            "printed": {
                name: {"title": form.title, "controls": form.controls(themes)}
                for name, form in PRINTED.items()
            },
            "generating": GENERATING.controls(themes),
            "printer": printer,
        }

    def _open(self, given: Json) -> Json:
        name = str(given["name"])
        opened = self._workspace.open(name)
        its_cards = [{**card._asdict(), "origin": at} for at, card in enumerate(opened.form.cards)]
        return {
            **opened.form._asdict(),
            "cards": its_cards,
            "name": name,
            "version": opened.version,
            "inPlace": opened.in_place,
            "suffix": opened.suffixes[0],
        }

    def _check(self, given: Json) -> Json:
        name, form = given["deck"]["name"], _form(given)
        report, path = self._workspace.report(name, form), self._workspace.path_of(name)
        problems = [self._problem_json(problem, _card_of(problem, path)) for problem in report.problems]
        if name and not given["changed"]:  # the file as it was typed may have faults that no form shows
            known = {(problem.code, problem.card) for problem in report.problems}
            for problem in check(path, find_theme=self._workspace.find_theme).problems:
                if (problem.code, problem.card) not in known:
                    problems.append(self._problem_json(problem, None))
        totals = {"card": len(form.cards), "error": report.errors, "warning": report.warnings}
        summary = ", ".join(counted(count, thing) for thing, count in totals.items())
        return {"problems": problems, "summary": summary}

    def _problem_json(self, problem: Problem, card: int | None) -> Json:
        with_place = str(problem).removeprefix(str(self._workspace.root)).lstrip("/\\")
        message = with_place if card is None else sentence(problem.message)
        return {"card": card, "severity": problem.severity, "message": message}

    def _save(self, given: Json) -> Json:
        deck, target = given["deck"], str(given["target"]).strip()
        if not Path(target).suffix and target != deck["name"]:
            target += str(deck.get("suffix", ".yaml"))
        origins = [None if card.get("origin") is None else int(card["origin"]) for card in deck["cards"]]
        accepted = list(map(str, given.get("accepted", ())))
        losses = self._workspace.save(deck["name"], deck["version"], _form(given), origins, target, accepted)
        return {"losses": losses} if losses else self._open({"name": target})

    def _subject(self, given: Json) -> cards.ShownCard:
        """The deck holds only the card in question."""
        form = _form(given)
        position = str(given.get("position", 1))
        form = form._replace(cards=[card._replace(id=card.id or position) for card in form.cards[:1]])
        report = self._workspace.report(given["deck"]["name"], form)
        is_broken = any(problem.severity == "error" for problem in load_theme(report.theme).problems)
        theme = None if is_broken else report.theme
        title, card = (None, None) if report.errors else (report.title, report.cards[0])
        style = StyleOptions().style(Deck(report.path, title, report.language, (), (), theme))
        problems = sorted(report.problems, key=lambda problem: problem.severity)
        return cards.ShownCard(
            card, tuple(problems), style, load_theme(theme).words(words_in(DEFAULT_LANGUAGE))
        )

    def _thumbnail(self, given: Json) -> bytes:
        subject = self._subject(given)
        return card_png(subject.good, Faces.FRONT, _THUMBNAIL_DPI, subject.style)

    def _generate(self, given: Json) -> Json:
        job, form, grids = Generate(**GENERATING.typed(given["options"])), _form(given), []
        for card in form.cards:
            with suppress(KameleoError):
                grids.append(parse_grid(card.grid))
        for old in list(self._searches)[:-_KEPT]:
            self._searches.pop(old).cancel()
        self._searches[key := secrets.token_hex(8)] = Generating(job.brief, _ids(form), grids)
        return {"search": key}

    def _progress(self, given: Json) -> Json:
        if given.get("cancel"):
            self._searches[given["search"]].cancel()
        return self._searches[given["search"]].state

    def _print(self, given: Json) -> Json:
        name, printed = given["deck"]["name"], PRINTED[given["job"]]
        typed = printed.typed(given["options"])
        theme = self._workspace.theme_folder(str(typed["theme"])) if "theme" in typed else None
        form = _form(given)
        report = self._workspace.report(name, form._replace(theme=form.theme or str(theme or "")))
        if report.errors:
            first = next(problem for problem in report.problems if problem.severity == "error")
            where = f"card {first.card}" if first.card else "the deck or its theme"
            raise KameleoError(f"{where} must be mended first: {first.message}")
        job = printed.job(**{**typed, "deck": report.deck(), "theme": theme})
        assert isinstance(job, FileJob)
        made, key = job.make(QUIET), secrets.token_hex(8)
        files = {
            f"{job.default_name}{ending}": data for ending, data in {".pdf": made.data, **made.beside}.items()
        }
        self._made = {**dict(list(self._made.items())[1 - _KEPT :]), key: files}
        return {
            "made": key,
            "files": list(files),
            "pages": page_count(made.data),
            "summary": " ".join(map(sentence, [made.summary, *made.warnings])),
            "command": command_for(job, name or "my-deck.yaml", typed),
        }

    def _file(self, given: Json) -> bytes:
        return self._made[given["made"]][given["name"]]


def _form(given: Json) -> DeckForm:
    deck = given["deck"]
    its_cards = [CardForm(*(str(card.get(key) or "") for key in CardForm._fields)) for card in deck["cards"]]
    return DeckForm(str(deck["title"]), str(deck["language"]), str(deck["theme"]), its_cards)


def _card_of(problem: Problem, path: Path) -> int | None:
    """Its index. In the text that is checked, the first card is on line 2 and each has a line of its own."""
    return problem.line - 2 if problem.file == str(path) and problem.line and problem.line > 1 else None


def _ids(form: DeckForm) -> list[str]:
    return [card_id(card.id, position) for position, card in enumerate(form.cards, 1)]
