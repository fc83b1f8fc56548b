"""Everything that the page can ask, gathered from the studio's areas. None of them knows of HTTP."""

from pathlib import Path

from kameleo_cards.studio.asking import Given, MalformedError, Questions, Sent
from kameleo_cards.studio.deck_questions import DeckQuestions
from kameleo_cards.studio.designing import Designing
from kameleo_cards.studio.printing import Printing
from kameleo_cards.studio.shelf import Shelf, Unsaved
from kameleo_cards.studio.trying import Trying
from kameleo_cards.support.json_data import Json


class Desk:
    """Several threads may ask at once."""

    def __init__(self, root: Path, first: str | None = None) -> None:
        """Without a `first` deck, it opens the one last in use in that folder."""
        self.shelf = Shelf(root, first)
        self._decks = DeckQuestions(self.shelf)
        self.questions: Questions = {
            **self._decks.questions,
            **Designing(self.shelf).questions,
            **Trying(self.shelf).questions,
            **Printing(self.shelf).questions,
        }

    def answer(self, question: str, given: object) -> Json | Sent:
        if question not in self.questions:
            raise MalformedError("there is no such question")
        return self.questions[question](Given(given))

    def may_change_a_deck(self, question: str) -> bool:
        return question in self._decks.questions

    def close(self) -> Unsaved:
        """End the searches, and write the last drafts."""
        self._decks.searches.cancel_all()
        return self.shelf.close()
