"""Catalogues written out: the generator's, and a starter for authors."""

import codecs
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.schema import FORMAT
from kameleo_cards.catalogue.sheet_writer import delimited_bytes, xlsx_bytes
from kameleo_cards.catalogue.yaml_reader.outline import outline_of
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Text, key_name, parse
from kameleo_cards.puzzles.levels import format_odds
from kameleo_cards.support.text import counted

STARTER = Path(__file__).parent / "starter.yaml"


WRITTEN_SUFFIXES = (".yaml", ".csv", ".tsv", ".xlsx")


def catalogue_bytes(cards: Sequence[Card], suffix: str, note: str = "", **keys: str | None) -> bytes:
    """The `keys` are the deck's own: title, language and theme."""
    if suffix == ".yaml":
        return catalogue_text(cards, note, **keys).encode()
    columns = {f"deck {key}" if key == "title" else key: value for key, value in keys.items() if value}
    columns |= {"made by": note.replace("\n", ". ").partition(": ")[2]} if note else {}
    return (
        xlsx_bytes(cards, columns)
        if suffix == ".xlsx"
        else delimited_bytes(cards, columns, "\t" if suffix == ".tsv" else ",")
    )


def catalogue_text(cards: Iterable[Card], note: str, title: str | None = None, **keys: str | None) -> str:
    """A tidy catalogue, headed by a comment that says how it was made."""
    lines = [f"# {line}" for line in note.splitlines()]
    lines.append(f"format: {FORMAT}")
    lines += [f"{key}: {scalar(value)}" for key, value in {"title": title, **keys}.items() if value]
    lines.append("cards:")
    return "\n".join(lines) + "".join(entry(card, 2) for card in cards)


def extended_text(data: bytes, cards: Iterable[Card], note: str) -> bytes | None:
    """A valid catalogue as it was typed, and then these cards. None if there is no list to add them to."""
    text = decode(data, Log(""))
    if not (outline := outline_of(text)):
        return None
    added = [entry(card, outline.indent) for card in cards]
    margin = " " * (2 if outline.indent is None else outline.indent)
    added[0] = "".join(f"\n{margin}# {line}" for line in note.splitlines()) + added[0]
    return saved_like(data, outline._replace(cards=[*outline.cards, *added]).text())


def with_key(data: bytes, name: str, value: str) -> bytes:
    """A catalogue as it was typed, but for one of the deck's own keys."""
    text = decode(data, Log(""))
    (root, _), lines = parse(Source(text)), text.split("\n")
    if not isinstance(root, Fields):
        return data
    old = next((node for key, node in root.pairs if key_name(key) == name), None)
    if isinstance(old, Text):
        before, after = lines[old.line - 1][: old.column - 1], lines[old.end_line - 1][old.end_column - 1 :]
        after = (
            f"\n{after}" if old.end_column == 1 else after
        )  # a block of text ends where the next key begins
        lines[old.line - 1 : old.end_line] = [f"{before.rstrip()} {scalar(value)}{after}"]
    else:
        cards = next(key for key, _ in root.pairs if key_name(key) == "cards")
        before, after = lines[cards.line - 1][: cards.column - 1], lines[cards.line - 1][cards.column - 1 :]
        between = ", " if lines[root.line - 1][root.column - 1] == "{" else f"\n{before}"
        lines[cards.line - 1] = f"{before}{name}: {scalar(value)}{between}{after}"
    return saved_like(data, "\n".join(lines))


def saved_like(original: bytes, text: str) -> bytes:
    """Always as UTF-8, but with the original's line ends and byte order mark."""
    is_crlf = b"\r\n" in original.replace(b"\0", b"")
    encoding = "utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8"
    return text.replace("\n", "\r\n" if is_crlf else "\n").encode(encoding)


def entry(card: Card, indent: int | None) -> str:
    """After a line break. Without an indent, it is for a list in brackets, and is JSON too."""
    if indent is None:
        solution = {"start": str(card.solution.start), "eat": list(map(str, card.solution.eat))}
        keys = {
            "id": card.id,
            "title": card.title,
            "level": card.level,
            "grid": str(card.grid),
            "solution": solution,
        }
        return "\n  " + json.dumps({key: value for key, value in keys.items() if value}, ensure_ascii=False)
    return "\n" + "".join(f"{' ' * indent}{line}\n" for line in _card_lines(card))


def _card_lines(card: Card) -> Iterator[str]:
    yield f"- id: {scalar(card.id)}"
    if card.title:
        yield f"  title: {scalar(card.title)}"
    yield f"  level: {card.level}  # odds {format_odds(card.odds)}, {counted(card.solutions, 'solution')}"
    yield "  grid:"
    yield from (f"    - {' '.join(row)}" for row in card.grid.rows)
    yield "  solution:"
    yield f"    start: {card.solution.start}"
    yield f"    eat: [{', '.join(map(str, card.solution.eat))}]"


def scalar(text: str) -> str:
    is_plain = text.replace(" ", "").isalnum() and text == " ".join(text.split()) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=False)
