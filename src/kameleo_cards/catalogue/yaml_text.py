"""Cards and their values, written as YAML."""

import json
import re

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import DECK_FIELDS, CardForm, DeckForm, kind_names
from kameleo_cards.catalogue.schema import CARD, FORMAT
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.rules.grid import GAP, LETTERS
from kameleo_cards.support.text import counted

FIGURES_COMMENT = re.compile(r"# odds [\d.]+, [\d,]+ solutions?")

_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def figures_comment(card: Card) -> str:
    return f"# odds {format_odds(card.odds)}, {counted(card.solutions, 'solution')}"


def deck_head(form: DeckForm, note: str = "") -> str:
    """All that comes before the first card, under a comment that says how the deck was made."""
    comment = (f"# {line}" for line in note.splitlines())
    return "\n".join([*comment, f"format: {FORMAT}", *_deck_keys(form), "cards:"])


def _deck_keys(form: DeckForm) -> list[str]:
    return [f"{name}: {scalar(getattr(form, name))}" for name in DECK_FIELDS if getattr(form, name)]


def deck_text(form: DeckForm) -> str:
    return deck_head(form) + "".join(card_text(card, 2, bool(form.theme)) for card in form.cards)


def text_for_checking(form: DeckForm) -> bytes:
    """The first card is on line 2, and each has a line of its own."""
    head = "".join(f"{key}, " for key in _deck_keys(form))
    cards = ",".join(card_text(card, None, has_theme=True) for card in form.cards)
    return f"{{{head}cards: [{cards}]}}".encode()


def card_text(card: CardForm, indent: int | None, has_theme: bool, level_comment: str = "") -> str:
    """The text begins with a line break. Without an indent it is for a list in brackets, and is JSON too."""
    if has_theme and kind_names(card.eat):  # a theme may give a kind's usual name to another kind
        card = card._replace(eat=" ".join(card.eat))
    if indent is None:
        return f"\n  {_as_json(card)}"
    lines = [f"{name}: {scalar(text)}" for name, text in (("id", card.id), ("title", card.title)) if text]
    if card.level:
        lines.append(f"level: {scalar(card.level)}  {level_comment}".rstrip())
    if card.course_chapter:
        lines.append(f"course_chapter: {scalar(card.course_chapter)}")
    lines += ["grid:", *(f"  - {row_text(row, spaced=True)}" for row in card.grid.split("/"))]
    if card.given_start:
        lines.append(f"given_start: {scalar(card.given_start)}")
    if card.start or card.eat:
        lines.append("solution:")
    if card.start:
        lines.append(f"  start: {scalar(card.start)}")
    if card.eat:
        lines.append(f"  eat: {bites_text(card.eat)}")
    margin = " " * indent
    return f"\n{margin}- " + f"\n{margin}  ".join(lines) + "\n"


def _as_json(card: CardForm) -> str:
    def filled(keys: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in keys.items() if value}

    solution = filled({"start": card.start, "eat": kind_names(card.eat) or card.eat})
    keys = {name: getattr(card, name) for name in CARD.keys if name != "solution"}
    return _safe(json.dumps(filled({**keys, "solution": solution}), ensure_ascii=False))


def row_text(cells: str, spaced: bool) -> str:
    """A row, or rows with slashes between. What is not in letters stays as it is."""
    if not cells or set(cells) - {*LETTERS, GAP, "/"}:
        return scalar(cells)
    return " ".join(cells) if spaced else cells


def bites_text(eat: str) -> str:
    names = kind_names(eat)
    return f"[{', '.join(names)}]" if names else scalar(eat)


def scalar(text: str) -> str:
    is_plain = text.replace(" ", "").isalnum() and text == " ".join(text.split()) and text.lower() != "null"
    return text if is_plain else in_quotes(text)


def in_quotes(text: str) -> str:
    return _safe(json.dumps(text, ensure_ascii=False))


def _safe(quoted: str) -> str:
    """JSON lets some characters stand that YAML does not, and half a character cannot be saved at all."""
    escaped = _NOT_IN_YAML.sub(lambda char: f"\\u{ord(char[0]):04x}", quoted)
    return escaped.encode(errors="replace").decode()
