"""A state's cards as the page shows them."""

from kameleo_cards.studio.decks.edits import CARD_FIELDS
from kameleo_cards.studio.decks.grids import cells_of
from kameleo_cards.studio.decks.state import DeckState
from kameleo_cards.studio.stamps import stamp_of
from kameleo_cards.support.json_data import Json


def card_views(state: DeckState, theme_stamp: str) -> list[Json]:
    deck_stamp = stamp_of(state.title, state.base.form.language, state.base.form.theme, theme_stamp)
    return [
        {
            "key": card.key,
            "shownId": shown_id,
            "cells": cells_of(card.form.grid),
            **{sent: getattr(card.form, name) for sent, name in CARD_FIELDS.items()},
            "stamp": stamp_of(deck_stamp, shown_id, *card.form),
        }
        for card, shown_id in zip(state.cards, state.shown_ids(), strict=True)
    ]
