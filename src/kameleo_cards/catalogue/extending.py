"""A catalogue as it was typed, with more cards after its own."""

from collections.abc import Sequence
from pathlib import Path

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import CardForm, Edited, draft_of, form_of
from kameleo_cards.catalogue.readers import is_yaml
from kameleo_cards.catalogue.sheet_editing.edit import edited_sheet
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.catalogue.writer import made_by
from kameleo_cards.catalogue.yaml_editor.editor import edited_yaml, extended_yaml


def extended(
    path: Path,
    data: bytes,
    cards: Sequence[Card],
    note: str,
    suffix: str,
    theme: str | None,
    language: str | None = None,
) -> Edited:
    """`note` says how the cards were made. A `theme` or `language` replaces the one that the catalogue names.

    YAML stays YAML. A spreadsheet takes the format that `suffix` names.
    """
    old = form_of(draft_of(path, data), ThemeForChecks())
    new = old._replace(theme=theme or old.theme, language=language or old.language)
    origins = range(len(old.cards))
    if is_yaml(path, data):
        rethemed = edited_yaml(path, data, old, new, origins)
        longer = extended_yaml(rethemed.data, cards, note)
        return Edited(longer.data, rethemed.losses + longer.losses)
    new = new._replace(cards=[*old.cards, *map(CardForm.of, cards)])
    return edited_sheet(path, data, old, new, [*origins, *(None for _ in cards)], suffix, made_by(note))
