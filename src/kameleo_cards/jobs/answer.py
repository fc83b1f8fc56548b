"""Anyone's answer to a card, replayed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.hinted import with_start_given
from kameleo_cards.catalogue.sets import distinct_sets, in_set
from kameleo_cards.jobs.options.deck import SET, WHOLE_DECK, DeckOptions, read_id
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Option, Request, Switch, Takes
from kameleo_cards.jobs.options.values import read_text
from kameleo_cards.rules.grid import Kind
from kameleo_cards.rules.notation import NotationError, doubt_about, doubtful_names, whole_words
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import listed
from kameleo_cards.wording.answers.marking import mark
from kameleo_cards.wording.answers.readings import MissingStart
from kameleo_cards.wording.answers.replay import Replay
from kameleo_cards.wording.answers.vocabulary import UnknownWord
from kameleo_cards.wording.retelling import Retell, retelling

_SETS_TRIED = 8
"""A class has few sets, and among all 96 a wrong answer would often win somewhere by chance."""


class Marked(NamedTuple):
    card: Card
    replays: list[Replay]
    """Several if the answer has readings that fail differently."""
    warnings: list[str]
    retell: Retell
    advice: str | None = None
    """Names the other sets in which the answer wins."""

    @property
    def wins(self) -> bool:
        return self.replays[0].wins

    @property
    def is_in_doubt(self) -> bool:
        return len(self.replays) > 1

    @property
    def message(self) -> str:
        if self.is_in_doubt:
            return f"It can be read in {len(self.replays)} ways, and none wins."
        return self.replays[0].message

    def json(self) -> Json:
        return {
            "wins": self.wins,
            "bite": None if self.is_in_doubt else self.replays[0].bite,
            "message": f"{self.message} {self.advice}" if self.advice else self.message,
            "grid": self.card.grid.rows,
            "readings": [
                {"moves": str(replay.reading), "bite": replay.bite, "message": replay.message}
                for replay in self.replays
            ],
        }


class Answer(Request):
    catalogue = Takes(DeckOptions, only=WHOLE_DECK)

    card = Option(read_id, "ID", "The card's id.")
    set = SET
    moves = Option(
        read_text, "MOVES", "The start and the bites, as in 'bottom 3: B A C F', or the stops in order."
    )
    give_start = Switch("The sheet marks where to start, even if the card does not say.")

    def run(self, host: Host) -> Marked:
        deck = self.catalogue.open(host)
        own_names = self.catalogue.own_names(deck)
        names, retell = own_names.kinds, retelling(own_names.english)
        original = deck.card(self.card)
        if self.give_start:
            original = with_start_given(original)
        card = in_set(self.set, original)
        moves = own_names.as_read(self.moves)
        try:
            replays = mark(moves, names, card.grid, card.given_start)
        except MissingStart as error:
            raise OptionError(
                f"{named('moves')}: {error}, or add {named('give_start')} if the sheet was made with it"
            ) from None
        except UnknownWord as error:
            cure = "" if names else f". If the sheet has a theme, add {named('theme')}"
            raise OptionError(f"{named('moves')}: {error}{cure}") from None
        except NotationError as error:
            raise OptionError(f"{named('moves')}: {error}") from None
        replays = [replay._replace(message=retell(replay.message)) for replay in replays]
        advice = None if replays[0].wins else self._advice_on_set(moves, original, names)
        return Marked(card, replays, self._doubts(names), retell, advice)

    def _advice_on_set(self, moves: str, original: Card, theme_names: Mapping[str, Kind]) -> str | None:
        winning = []
        for number in range(1, min(_SETS_TRIED, distinct_sets(original)) + 1):
            card = in_set(number, original)
            if mark(moves, theme_names, card.grid, card.given_start)[0].wins:
                winning.append(number)
        if not winning:
            return None
        verb = "add" if self.set == 1 else "use"
        flags = listed(as_flag("set", str(number)) for number in winning)
        return f"This wins in set {listed(winning)}: {verb} {flags}, if the sheet is of that set."

    def _doubts(self, theme_names: Mapping[str, Kind]) -> list[str]:
        return [
            doubt_about(name, kind)
            for name, kind in doubtful_names(theme_names).items()
            if re.search(whole_words([name]), self.moves.lower())
        ]
