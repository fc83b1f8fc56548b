"""A catalogue as a form holds it, right or wrong; and its changes, worked into the text that was typed."""

import json
import re
from collections.abc import Sequence

import yaml

from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.forms import CardForm, DeckForm
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.schema import FORMAT
from kameleo_cards.catalogue.writer import saved_like, scalar, with_key
from kameleo_cards.catalogue.yaml_reader.limits import events
from kameleo_cards.catalogue.yaml_reader.outline import outline_of
from kameleo_cards.catalogue.yaml_reader.text import Source

_COMPUTED_COMMENT = re.compile(r"# odds [\d.]+, [\d,]+ solutions?")


def text_for_checking(form: DeckForm) -> bytes:
    """The first card is on line 2, and each has a line of its own."""
    keys = {"title": form.title, "language": form.language, "theme": form.theme}
    head = "".join(f"{key}: {scalar(value)}, " for key, value in keys.items() if value)
    return f"{{{head}cards: [{','.join(_entry(card, None) for card in form.cards)}]}}".encode(
        errors="replace"
    )


def fresh_text(form: DeckForm) -> bytes:
    keys = {"format": str(FORMAT), "title": form.title, "language": form.language, "theme": form.theme}
    head = "".join(f"{key}: {scalar(value)}\n" for key, value in keys.items() if value)
    return f"{head}cards:{''.join(_entry(card, 2) for card in form.cards)}".encode(errors="replace")


def edited_text(data: bytes, old: DeckForm, new: DeckForm, origins: Sequence[int | None]) -> bytes | None:
    """`origins` says which old card each new one was. None if the text has no plain list of cards."""
    if not (outline := outline_of(decode(data, Log("")))) or len(outline.cards) != len(old.cards):
        return None

    def chunk(card: CardForm, origin: int | None) -> str:
        if origin is None:
            return _entry(card, outline.indent)
        if card == old.cards[origin]:
            return outline.cards[origin]
        comments = _comments(outline.cards[origin])
        if card.grid != old.cards[origin].grid:
            comments = [it for it in comments if not _COMPUTED_COMMENT.fullmatch(it)]
        margin = " " * (2 if outline.indent is None else outline.indent)
        return "".join(f"\n{margin}{it}" for it in comments) + _entry(card, outline.indent)

    edited = saved_like(data, outline._replace(cards=list(map(chunk, new.cards, origins))).text())
    for key in ("title", "theme"):
        edited = (
            edited if getattr(new, key) == getattr(old, key) else with_key(edited, key, getattr(new, key))
        )
    return edited


def _comments(chunk: str) -> list[str]:
    """Each # that begins a word, outside quotes."""
    lines = chunk.split("\n")
    bare = [list(line) for line in lines]
    for event in events(Source(chunk).text):
        if (
            isinstance(event, yaml.ScalarEvent)
            and event.style in ("'", '"')
            and event.start_mark
            and event.end_mark
        ):
            start, end = event.start_mark, event.end_mark
            for number in range(start.line, end.line + 1):
                first, last = (
                    start.column * (number == start.line),
                    end.column if number == end.line else len(bare[number]),
                )
                bare[number][first:last] = "x" * (last - first)
    found = ((line, re.search(r"(?<!\S)#", "".join(chars))) for line, chars in zip(lines, bare, strict=True))
    return [line[at.start() :].rstrip() for line, at in found if at]


def _entry(card: CardForm, indent: int | None) -> str:
    keys = {key: value for key, value in zip(("id", "title", "level"), card, strict=False) if value}
    solution = {key: value for key, value in (("start", card.start), ("eat", " ".join(card.eat))) if value}
    if indent is None:
        return "\n  " + json.dumps(
            {**keys, "grid": card.grid, **({"solution": solution} if solution else {})}, ensure_ascii=False
        )
    rows = (" ".join(row) if re.fullmatch("[ABCF.]+", row) else scalar(row) for row in card.grid.split("/"))
    lines = [
        *(f"{key}: {scalar(value)}" for key, value in keys.items()),
        "grid:",
        *(f"  - {row}" for row in rows),
    ]
    lines += ["solution:"] * bool(solution) + [f"  {key}: {scalar(value)}" for key, value in solution.items()]
    return "\n" + "".join(f"{' ' * indent}{' ' if at else '-'} {line}\n" for at, line in enumerate(lines))
