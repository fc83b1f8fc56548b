"""How to solve a card or a grid: in short, or with the whole proof."""

from dataclasses import dataclass
from functools import cached_property

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import tidy_id
from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.jobs.options.deck import PRINTED_DECK, SET, DeckOptions, read_id
from kameleo_cards.jobs.options.grid import read_grid, read_start
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Maybe, Switch, Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob, printed
from kameleo_cards.products.explaining.proof import proof_pdf
from kameleo_cards.products.explaining.short import short_pdf
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.explanation import Case, explain
from kameleo_cards.puzzles.solving.chances import hinted_route
from kameleo_cards.rules.grid import Stop
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe, with_plain_spaces
from kameleo_cards.wording.short_explanation import ShortExplanation, explain_grid, explain_loss, explain_win
from kameleo_cards.wording.telling import ProofTeller, rule_of


@dataclass
class Explained:
    name: str | None
    """The card's id, with its set."""
    analysis: ReasonedAnalysis
    solution: Solution | None
    """The one on the card's back."""
    start: Stop | None
    chapter: Chapter | None
    style: Style

    @cached_property
    def short(self) -> ShortExplanation:
        grid, words = self.analysis.grid, self.style.words
        if self.start is None:
            return explain_grid(self.analysis, self.solution, words, self.chapter)
        if self.solution is None or self.start not in self.analysis.winning_starts:
            return explain_loss(grid, self.start, words)
        if self.start == self.solution.start:
            return explain_win(grid, self.solution, words, self.chapter)
        return explain_win(grid, hinted_route(grid, self.solution, self.start), words)

    @cached_property
    def proof(self) -> list[Case]:
        return explain(self.analysis, self.start or self.analysis.given_start)

    @cached_property
    def teller(self) -> ProofTeller:
        return ProofTeller(self.analysis.grid, self.style.words)

    def json(self) -> Json:
        grid, cases = self.analysis.grid, {start: case for case in self.proof for start in case.starts}
        return {
            "grid": grid.rows,
            "solutions": self.analysis.solutions,
            "reasoning": self.analysis.reasoning,
            "starts": {str(stop): self._case_json(cases[stop]) for stop in grid.shape.stops if stop in cases},
            "summary": [
                {"part": paragraph.part, "text": with_plain_spaces(paragraph.text)}
                for paragraph in self.short.paragraphs
            ],
        }

    def _case_json(self, case: Case) -> Json:
        steps = [
            {
                "rule": rule_of(step),
                "text": with_plain_spaces(self.teller.step(step)),
                "supposing": step.is_supposing,
            }
            for step in case.steps
        ]
        choice = with_plain_spaces(self.teller.closing(case))
        return {"verdict": case.verdict, "steps": steps, "choice": choice or None}


class Explain(PdfJob):
    catalogue = Takes(DeckOptions, only=PRINTED_DECK)
    styling = Takes(StyleOptions, only=(*THEME_AND_LANGUAGE, "low_ink"))
    printing = Takes(PressOptions, only=("paper", "margin", "scale"))

    output = Maybe(read_path, "FILE.pdf", "Write it as a PDF, with pictures.")
    card = Maybe(read_id, "ID", "The card to explain.")
    set = SET
    grid = Maybe(read_grid, "GRID", "Or a grid, such as CFF/CAB.")
    start = Maybe(read_start, "STOP", "Only this start, such as 'top 2'.")
    full = Switch("The whole proof by the four rules, for every start.")

    def check(self) -> None:
        if (self.card is None) == (self.grid is None):
            raise OptionError(f"give either {named('card')} or {named('grid')}")
        if self.grid and "deck" in self.given:
            raise OptionError(f"{named('grid')} needs no catalogue: leave one of them out")
        if self.grid and self.set > 1:
            raise OptionError(f"{named('set')} is for a {named('card')}: give the grid as the sheet shows it")

    @property
    def default_name(self) -> str:
        if self.card is None:
            return "explained"
        version = f"set-{self.set}" if self.set > 1 else ""
        return self.catalogue.file_name(file_safe(tidy_id(self.card)), version, "explained")

    def explained(self, host: Host) -> Explained:
        if self.card is not None:
            explained = self._of_card(self.card, host)
        else:
            assert self.grid, "check() has seen to it"
            analysis, style = ReasonedAnalysis.of(self.grid), self.styling.style(None, host)
            explained = Explained(None, analysis, analysis.solution, self.start, chapter=None, style=style)
        if self.start:
            Position.start(explained.analysis.grid, self.start)  # refuses a stop that is not on the ring
        return explained

    def _of_card(self, card_id: str, host: Host) -> Explained:
        deck = self.catalogue.open(host)
        card, style = in_set(self.set, deck.card(card_id)), self.styling.style(deck, host)
        if card.given_start and self.start not in (None, card.given_start):
            raise OptionError(
                f"this card gives its start, {card.given_start}: leave out {named('start')}, "
                f"or try it with {named('grid', card.grid)}"
            )
        name = f"{card.id} · {style.words('sheet_set', number=self.set)}" if self.set > 1 else card.id
        analysis = ReasonedAnalysis.of(card.grid, card.given_start)
        chapter = card.chapter if card.given_start else card.course_chapter
        return Explained(name, analysis, card.solution, self.start, chapter, style)

    def make(self, host: Host) -> Made:
        explained, press = self.explained(host), self.printing.press
        short, name, style = explained.short, explained.name, explained.style
        if self.full:
            pdf = proof_pdf(explained.analysis, explained.proof, short.solution, name, press, style)
        else:
            pdf = short_pdf(short, name, press, style)
        return printed(pdf, "the explanation")
