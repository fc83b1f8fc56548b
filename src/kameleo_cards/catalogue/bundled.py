"""Which bundled deck has a card, for a user who forgot to name it."""

from collections.abc import Iterator
from pathlib import Path

from kameleo_cards.catalogue.drafts import card_id
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.readers import reader_for
from kameleo_cards.catalogue.source import bundled_decks, read_bytes


def bundled_deck_with(wanted: str, other_than: Path) -> str | None:
    """The deck's name. The id may be in any letter case."""
    for name, path in bundled_decks().items():
        if path != other_than and wanted.lower() in _ids_in(path):
            return name
    return None


def _ids_in(path: Path) -> Iterator[str]:
    data = read_bytes(path)
    for position, card in enumerate(reader_for(path, data)(data, Log("")).draft().cards, 1):
        yield card_id(card.id.text if card.id else None, position).lower()
