"""An unsaved state as JSON, so that it can be offered again after a restart."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import NamedTuple

from kameleo_cards.catalogue.forms import CardForm, DeckForm, draft_of
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.studio.decks.state import BaseText, DeckState, HeldCard
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json


class UnsavedWork(NamedTuple):
    name: str | None
    state: DeckState
    file_digest: str
    """Of the deck's file, as the studio last read or wrote it."""
    wrote_file: bool
    accepted: frozenset[str]
    is_behind: bool
    """True if that file has another program's change, which this state is older than."""

    def json(self) -> Json:
        base = self.state.base
        return {
            "name": self.name,
            "title": self.state.title,
            "cards": [{"origin": card.origin, "form": card.form._asdict()} for card in self.state.cards],
            "base": {
                **base.form._asdict(),
                "cards": [form._asdict() for form in base.form.cards],
                "name": base.name,
                "data": b64encode(base.data).decode(),
            },
            "fileDigest": self.file_digest,
            "wroteFile": self.wrote_file,
            "accepted": sorted(self.accepted),
            "isBehind": self.is_behind,
        }


def read_unsaved_work(workspace: Workspace, draft: Json, keys: Iterator[int]) -> UnsavedWork:
    try:
        base = _base(workspace, draft["base"])
        cards = tuple(HeldCard(next(keys), card["origin"], _form(card["form"])) for card in draft["cards"])
        _check_origins(cards, base)
        return UnsavedWork(
            _name(draft["name"]),
            DeckState(base, _text(draft["title"]), cards),
            _text(draft["fileDigest"]),
            draft["wroteFile"] is True,
            frozenset(map(_text, draft["accepted"])),
            draft.get("isBehind") is True,
        )
    except (KeyError, TypeError, ValueError, Unreadable):
        raise KameleoError("this unsaved work is damaged, and cannot be opened: discard it") from None


def _base(workspace: Workspace, kept: Json) -> BaseText:
    cards = list(map(_form, kept["cards"]))
    form = DeckForm(_text(kept["title"]), _text(kept["language"]), _text(kept["theme"]), cards)
    name, data = _name(kept["name"]), b64decode(kept["data"], validate=True)
    path = workspace.path_of(name)
    if len(draft_of(path, data).cards) != len(cards):
        raise ValueError("the cards are not those of the text")
    return BaseText.of(name, path, data, form)


def _check_origins(cards: tuple[HeldCard, ...], base: BaseText) -> None:
    origins = [card.origin for card in cards if card.origin is not None]
    known = {origin for origin in origins if isinstance(origin, int) and 0 <= origin < len(base.form.cards)}
    if not cards or len(known) != len(origins):
        raise ValueError("each card must be new, or a different one of the base")


def _form(fields: Json) -> CardForm:
    return CardForm(*map(_text, CardForm(**fields)))


def _name(value: object) -> str | None:
    return None if value is None else _text(value)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("text is needed")
    return value
