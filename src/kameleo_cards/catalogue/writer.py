"""Catalogues written afresh from their cards, in any format."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import CardForm, DeckForm
from kameleo_cards.catalogue.sheet_writer import delimited_bytes, xlsx_bytes
from kameleo_cards.catalogue.yaml_text import card_text, deck_head, figures_comment

STARTER = Path(__file__).parent / "starter.yaml"
WRITTEN_SUFFIXES = (".yaml", ".csv", ".tsv", ".xlsx")


def catalogue_bytes(cards: Sequence[Card], suffix: str, note: str = "", **keys: str | None) -> bytes:
    """The `keys` are the deck's own: title, language and theme."""
    if suffix == ".yaml":
        return catalogue_text(cards, note, **keys).encode()
    columns = {f"deck {key}" if key == "title" else key: value for key, value in keys.items() if value}
    if note:
        columns["made by"] = made_by(note)
    if suffix == ".xlsx":
        return xlsx_bytes(cards, columns)
    return delimited_bytes(cards, columns, "\t" if suffix == ".tsv" else ",")


def made_by(note: str) -> str:
    """A note on how cards were made, for a spreadsheet's column: on one line, and without 'Made by: '."""
    return note.replace("\n", ". ").partition(": ")[2]


def catalogue_text(
    cards: Iterable[Card],
    note: str,
    title: str | None = None,
    language: str | None = None,
    theme: str | None = None,
) -> str:
    """A tidy catalogue, headed by a comment that says how it was made."""
    head = deck_head(DeckForm(title or "", language or "", theme or "", []), note)
    return head + "".join(
        card_text(CardForm.of(card), 2, bool(theme), figures_comment(card)) for card in cards
    )
