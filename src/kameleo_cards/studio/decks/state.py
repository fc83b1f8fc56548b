"""One immutable state of an open deck: the text that was opened, and the cards as they now are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from kameleo_cards.catalogue.drafts import card_id
from kameleo_cards.catalogue.editing import edited
from kameleo_cards.catalogue.forms import CardForm, DeckForm, Edited
from kameleo_cards.catalogue.readers import is_yaml
from kameleo_cards.catalogue.writer import WRITTEN_SUFFIXES
from kameleo_cards.catalogue.yaml_editor.editor import CannotEdit
from kameleo_cards.catalogue.yaml_text import deck_text
from kameleo_cards.rules.grid import Cell
from kameleo_cards.studio.stamps import digest_of
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.file_types import suffix_of

_WRITTEN_AFRESH = (
    "these changes cannot be worked into the file as it was typed, so it is written afresh, "
    "without its comments and any keys that the studio does not show"
)


@dataclass(frozen=True)
class BaseText:
    """A catalogue as it was opened. Every edit is worked into this, however often the deck is saved."""

    name: str | None
    path: Path
    data: bytes
    form: DeckForm
    digest: str
    suffixes: tuple[str, ...]
    """Those that it can be saved with, the nearest to its own first."""
    edition: int = 0
    """Grows with each change by another program that the deck takes in."""

    @classmethod
    def of(cls, name: str | None, path: Path, data: bytes, form: DeckForm) -> "BaseText":
        suffixes: tuple[str, ...] = (".yaml",)
        if not is_yaml(path, data):
            nearest = suffix_of(path) if suffix_of(path) in (".csv", ".tsv") else ".xlsx"
            suffixes = tuple(dict.fromkeys([nearest, *WRITTEN_SUFFIXES]))
        return cls(name, path, data, form, digest_of(data), suffixes)

    def suffix_for(self, path: Path) -> str:
        """The path's own suffix if this text can be saved with it, or else the nearest that it can."""
        return suffix_of(path) if suffix_of(path) in self.suffixes else self.suffixes[0]


@dataclass(frozen=True, slots=True)
class HeldCard:
    key: int
    origin: int | None
    """Its index among the cards of the base, or None if it was added."""
    form: CardForm
    cut_off: Mapping[Cell, str] = field(default_factory=dict)
    """The cells that went when the grid was made smaller. They return when it grows."""


@dataclass(frozen=True)
class DeckState:
    base: BaseText
    title: str
    cards: tuple[HeldCard, ...]

    @classmethod
    def of(cls, base: BaseText, keys: Iterable[int]) -> "DeckState":
        keyed = enumerate(zip(base.form.cards, keys, strict=False))
        return cls(base, base.form.title, tuple(HeldCard(key, origin, form) for origin, (form, key) in keyed))

    @property
    def form(self) -> DeckForm:
        return self.base.form._replace(title=self.title, cards=[card.form for card in self.cards])

    @property
    def content(self) -> tuple[object, ...]:
        """Two states with the same content are saved as the same text."""
        return self.base.digest, self.title, [(card.origin, card.form) for card in self.cards]

    def has_card(self, key: int | None) -> bool:
        return any(card.key == key for card in self.cards)

    def index_of(self, key: int) -> int:
        for index, card in enumerate(self.cards):
            if card.key == key:
                return index
        raise KameleoError("that card is no longer in the deck")

    def shown_id(self, index: int) -> str:
        return card_id(self.cards[index].form.id, index + 1)

    def shown_ids(self) -> list[str]:
        return [self.shown_id(index) for index in range(len(self.cards))]

    def with_card(self, index: int, card: HeldCard) -> "DeckState":
        return replace(self, cards=(*self.cards[:index], card, *self.cards[index + 1 :]))

    def written(self, suffix: str) -> Edited:
        """The file for this state. It takes a while for a large deck."""
        base, origins = self.base, [card.origin for card in self.cards]
        try:
            return edited(base.path, base.data, base.form, self.form, origins, suffix)
        except CannotEdit:  # work that could never be saved would be a greater loss
            return Edited(deck_text(self.form).encode(), (_WRITTEN_AFRESH,))
