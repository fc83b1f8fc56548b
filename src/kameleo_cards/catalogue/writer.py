"""Catalogues written out: the generator's, and a starter for authors."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.schema import FORMAT
from kameleo_cards.puzzles.levels import format_odds
from kameleo_cards.support.text import counted

STARTER = Path(__file__).parent / "starter.yaml"


def catalogue_text(cards: Iterable[Card], note: str, title: str | None = None) -> str:
    """A tidy catalogue, headed by a comment that says how it was made."""
    lines = [f"# {line}" for line in note.splitlines()]
    lines.append(f"format: {FORMAT}")
    if title:
        lines.append(f"title: {_scalar(title)}")
    lines.append("cards:")
    entries = ("\n".join(_card_lines(card)) for card in cards)
    return "\n".join(lines) + "\n" + "\n\n".join(entries) + "\n"


def _card_lines(card: Card) -> Iterator[str]:
    yield f"  - id: {_scalar(card.id)}"
    yield f"    level: {card.level}  # odds {format_odds(card.odds)}, {counted(card.solutions, 'solution')}"
    yield "    grid:"
    yield from (f"      - {' '.join(row)}" for row in card.grid.rows)
    yield "    solution:"
    yield f"      start: {card.solution.start}"
    yield f"      eat: [{', '.join(map(str, card.solution.eat))}]"


def _scalar(text: str) -> str:
    return text if text.replace(" ", "").isalnum() else json.dumps(text, ensure_ascii=False)
