"""The model's decks as files: typed as an author might, and read back with PyYAML."""

import json
import re
from random import Random

import yaml

from tests.browser.studio_model import Card, Deck

CARD_KEYS = ("id", "title", "given_start", "level", "notes")


def typed_text(deck: Deck, random: Random) -> str:
    """Each call picks its own indentation and ways to write a grid."""
    loose_comments = deck.comments - {card.comment for card in deck.cards}
    lines = [f"# {comment}" for comment in sorted(loose_comments)]
    if deck.title:
        lines.append(f"title: {json.dumps(deck.title)}")
    lines += [f"owner: {deck.owner}", "cards:"]
    indent = random.choice(["", "  ", "    "])
    for card in deck.cards:
        lines += [indent + line for line in _card_lines(card, random)]
        if random.random() < 0.5:
            lines.append("")
    return "\n".join(lines) + "\n"


def _card_lines(card: Card, random: Random) -> list[str]:
    spaced = [" ".join(row) for row in card.grid]
    grids = [
        [f"grid: {'/'.join(card.grid)}"],
        [f"grid: {json.dumps(card.grid)}"],
        ["grid:", *(f"  - {row}" for row in spaced)],
        ["grid: |", *(f"  {row}" for row in spaced)],
    ]
    entries = [[f"{key}: {json.dumps(getattr(card, key))}"] for key in CARD_KEYS[1:] if getattr(card, key)]
    entries.insert(random.randint(0, len(entries)), random.choice(grids))
    comment = [f"# {card.comment}"] if card.comment else []
    return [*comment, f"- id: {card.id}", *(f"  {line}" for entry in entries for line in entry)]


def assert_holds(text: str, deck: Deck) -> None:
    read = yaml.load(text, yaml.BaseLoader)  # every value stays text, as in a catalogue
    read["cards"] = [{**card, "grid": _rows(card["grid"])} for card in read["cards"]]
    cards = [_stated(grid=card.grid, **{key: getattr(card, key) for key in CARD_KEYS}) for card in deck.cards]
    assert read == _stated(title=deck.title, owner=deck.owner, cards=cards), text
    assert sorted(_comments(text)) == sorted(deck.comments), text
    above_each_card = re.split(r"^ *- id:", text, flags=re.MULTILINE)
    for card, above in zip(deck.cards, above_each_card[:-1], strict=True):
        if card.comment:
            assert card.comment in _comments(above), text


def _stated(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _rows(grid: str | list[str]) -> tuple[str, ...]:
    rows = re.split("[/\n]", grid.strip()) if isinstance(grid, str) else grid
    return tuple(row.replace(" ", "") for row in rows)


def _comments(text: str) -> list[str]:
    return re.findall(r"^ *# (.*)$", text, flags=re.MULTILINE)
