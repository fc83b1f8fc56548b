"""How to solve a card or a grid."""

from typing import NamedTuple

from kameleo_cards.art.style import Style
from kameleo_cards.catalogue.deck import tidy_id
from kameleo_cards.jobs.options.deck import WHOLE_DECK, DeckOptions, read_id
from kameleo_cards.jobs.options.grid import read_grid
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.press import PressOptions
from kameleo_cards.jobs.options.request import Maybe, Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob, printed
from kameleo_cards.products.explanation import explanation_pdf
from kameleo_cards.puzzles.reasoning.analysis import ReasonedAnalysis
from kameleo_cards.puzzles.reasoning.explanation import Case, explain
from kameleo_cards.rules.grid import Stop
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import file_safe, with_plain_spaces
from kameleo_cards.wording.telling import ProofTeller, rule_of
from kameleo_cards.wording.typed_names import read_stop


def _read_start(given: object) -> Stop:
    try:
        return read_stop(str(given))
    except NotationError as error:
        raise OptionError(str(error)) from None


class Explained(NamedTuple):
    card_id: str | None
    analysis: ReasonedAnalysis
    cases: list[Case]
    style: Style

    @property
    def teller(self) -> ProofTeller:
        return ProofTeller(self.analysis.grid, self.style.words)

    def json(self) -> Json:
        found, cases = self.analysis, {start: case for case in self.cases for start in case.starts}
        starts = {str(stop): self._case_json(cases[stop]) for stop in found.grid.shape.stops if stop in cases}
        return {
            "grid": found.grid.rows,
            "solutions": found.solutions,
            "reasoning": found.reasoning,
            "starts": starts,
        }

    def _case_json(self, case: Case) -> Json:
        teller = self.teller
        steps = [
            {
                "rule": rule_of(step),
                "text": with_plain_spaces(teller.step(step)),
                "supposing": step.is_supposing,
            }
            for step in case.steps
        ]
        return {
            "verdict": case.verdict,
            "steps": steps,
            "choice": with_plain_spaces(teller.closing(case)) or None,
        }


class Explain(PdfJob):
    catalogue = Takes(DeckOptions, only=WHOLE_DECK)
    styling = Takes(StyleOptions, only=(*THEME_AND_LANGUAGE, "low_ink"))
    printing = Takes(PressOptions, only=("paper", "margin", "scale"))

    output = Maybe(read_path, "FILE.pdf", "Write it as a PDF, with a picture for each step.")
    card = Maybe(read_id, "ID", "The card to explain.")
    grid = Maybe(read_grid, "GRID", "Or a grid, such as CFF/CAB.")
    start = Maybe(_read_start, "STOP", "Only this start, such as 'top 2'.")

    def check(self) -> None:
        if (self.card is None) == (self.grid is None):
            raise OptionError(f"give either {named('card')} or {named('grid')}")
        if self.grid and "deck" in self.given:
            raise OptionError(f"{named('grid')} needs no catalogue: leave one of them out")

    @property
    def default_name(self) -> str:
        return (
            "explained"
            if self.card is None
            else self.catalogue.file_name(file_safe(tidy_id(self.card)), "explained")
        )

    def explained(self, host: Host) -> Explained:
        deck = None if self.card is None else self.catalogue.open(host)
        card = deck.card(self.card or "") if deck else None
        grid = card.grid if card else self.grid
        assert grid
        if self.start:
            Position.start(grid, self.start)  # refuses a stop that is not on the ring
        analysis = ReasonedAnalysis.of(grid)
        return Explained(
            card.id if card else None, analysis, explain(analysis, self.start), self.styling.style(deck, host)
        )

    def make(self, host: Host) -> Made:
        card_id, analysis, cases, style = self.explained(host)
        return printed(
            explanation_pdf(analysis, cases, card_id, self.printing.press, style), "the explanation"
        )
