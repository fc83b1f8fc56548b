"""The questions about the folder and its decks: DeckQuestions in page/types.d.ts."""

from collections.abc import Callable

from kameleo_cards.studio.asking import Given, Questions
from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.studio.forms import GENERATING
from kameleo_cards.studio.generating import DeckSearches
from kameleo_cards.studio.shelf import Shelf
from kameleo_cards.support.json_data import Json


class DeckQuestions:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.searches = DeckSearches(shelf.keeper.changed)
        self.questions: Questions = {
            "start": self._start,
            "look": self._look,
            "open": self._open,
            "new": lambda given: self._used(shelf.new()),
            "recover": lambda given: self._used(shelf.recover(given.text("draft"))),
            "discard": self._discard,
            "edit": self._edit,
            "undo": self._doing(OpenDeck.undo),
            "redo": self._doing(OpenDeck.redo),
            "revert": self._doing(OpenDeck.revert),
            "save": self._save,
            "problems": lambda given: shelf.deck(given).problems(),
            "generate": self._generate,
            "cancel": self._doing(self.searches.cancel),
        }

    def _start(self, given: Given) -> Json:
        deck = self._shelf.in_use
        deck.follow_disk()
        return {
            "view": deck.view(),
            "folder": self._shelf.folder(),
            "generating": GENERATING.controls(),
            "isFirstVisit": self._shelf.is_first_visit,
        }

    def _look(self, given: Given) -> Json:
        deck, revision, stamp = self._shelf.deck(given), given.whole("revision", -1), given.text("stamp")
        deck.follow_disk()
        view = None
        if deck.revision != revision:
            view = deck.view()
            self._shelf.keeper.changed(deck)
        folder = self._shelf.folder()
        return {"view": view, "folder": None if folder["stamp"] == stamp else folder}

    def _open(self, given: Given) -> Json:
        deck = self._shelf.deck(given) if given.has("deck") else self._shelf.open(given.text("name"))
        deck.follow_disk()
        return self._used(deck)

    def _discard(self, given: Given) -> Json:
        self._shelf.discard(given.text("draft"))
        return self._shelf.folder()

    def _edit(self, given: Given) -> Json:
        deck = self._shelf.deck(given)
        deck.edit(given.part("edit"))
        return self._used(deck)

    def _save(self, given: Given) -> Json:
        deck = self._shelf.deck(given)
        losses = deck.save(given.maybe_text("name"), given.texts("accepted"))
        return {"view": self._used(deck), "losses": list(losses)}

    def _generate(self, given: Given) -> Json:
        deck = self._shelf.deck(given)
        self.searches.start(deck, GENERATING.job(given.options("options")).brief)
        return self._used(deck)

    def _doing(self, action: Callable[[OpenDeck], object]) -> Callable[[Given], Json]:
        def answer(given: Given) -> Json:
            deck = self._shelf.deck(given)
            action(deck)
            return self._used(deck)

        return answer

    def _used(self, deck: OpenDeck) -> Json:
        self._shelf.use(deck)
        return deck.view()
