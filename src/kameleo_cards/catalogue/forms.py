"""A catalogue as a form holds it, right or wrong: the text of each field, for a person to edit."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Entry, Rows
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.readers import reader_for
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.rules.grid import LETTERS, Kind
from kameleo_cards.rules.notation import NotationError, parse_rows, read_cells


class CardForm(NamedTuple):
    """Whatever is left out is empty. Grid and bites are in letters, as far as they can be read."""

    id: str = ""
    title: str = ""
    level: str = ""
    grid: str = ""
    start: str = ""
    eat: str = ""
    given_start: str = ""
    course_chapter: str = ""

    @classmethod
    def of(cls, card: Card) -> "CardForm":
        start, bites = card.solution
        eat = "".join(kind.value for kind in bites)
        return cls(
            card.id,
            card.title or "",
            str(card.level),
            str(card.grid),
            str(start),
            eat,
            str(card.given_start or ""),
            str(card.course_chapter or ""),
        )


class DeckForm(NamedTuple):
    title: str
    language: str
    theme: str
    cards: Sequence[CardForm]


DECK_FIELDS = ("title", "language", "theme")


def is_unchanged(old: DeckForm, new: DeckForm, origins: Sequence[int | None]) -> bool:
    """`origins` says which old card each new one was, if any."""
    has_same_keys = all(getattr(old, name) == getattr(new, name) for name in DECK_FIELDS)
    is_in_order = list(origins) == list(range(len(old.cards)))
    return has_same_keys and is_in_order and list(old.cards) == list(new.cards)


class Edited(NamedTuple):
    """A catalogue's file with some edits worked in."""

    data: bytes
    losses: tuple[str, ...] = ()
    """A sentence for each thing in the original that it does not hold."""


def kind_names(eat: str) -> list[str]:
    """The names of the bites, or none if something is not the letter of a kind."""
    return [str(Kind(letter)) for letter in eat] if set(eat) <= set(LETTERS) else []


def draft_of(path: Path, data: bytes) -> DeckDraft:
    """What the file says, without its problems. Raises Unreadable."""
    return reader_for(path, data)(data, Log("")).draft()


def form_of(draft: DeckDraft, theme: ThemeForChecks) -> DeckForm:
    cards = [_card_form(card, theme) for card in draft.cards]
    return DeckForm(_text(draft.title), _text(draft.language), _text(draft.theme), cards)


def as_read(card: CardForm) -> CardForm:
    """What a form would hold after it was written to a file and read back."""
    tidy = CardForm(*(field.encode(errors="replace").decode().strip() for field in card))
    rows = [row.strip() for row in tidy.grid.split("/") if row.strip()]
    return tidy._replace(grid="/".join(_letters(rows)), eat=_bites([tidy.eat] if tidy.eat else []))


def _card_form(card: CardDraft, theme: ThemeForChecks) -> CardForm:
    return CardForm(
        id=_text(card.id),
        title=_text(card.title),
        level=_text(card.level),
        grid="/".join(_letters(_typed(theme.in_letters(card.grid)))),
        start=_text(card.start),
        eat=_bites(_typed(theme.in_letters(card.eat))),
        given_start=_text(card.given_start),
        course_chapter=_text(card.course_chapter),
    )


def _text(entry: Entry | None) -> str:
    return entry.text.strip() if entry else ""


def _typed(draft: Rows | None) -> list[str]:
    return [row.text for row in draft.rows] if draft else []


def _letters(rows: list[str]) -> Sequence[str]:
    try:
        if letters := parse_rows(rows):
            return letters
    except NotationError:
        pass
    return list(map(row_form, rows))


def row_form(typed: str) -> str:
    """A row's letters. With a misspelt word among them, there is a space between each cell and the next."""
    letters, slips = read_cells(typed)
    if not slips:
        return letters
    cells: list[str] = []
    for word in typed.replace(",", " ").split():
        letters, slips = read_cells(word)
        cells.append(word if slips else " ".join(letters))
    return " ".join(cells)


def _bites(typed: list[str]) -> str:
    """With a misspelt word among them, they stay words."""
    letters, slips = read_cells(" ".join(typed))
    return " ".join(" ".join(typed).split()) if slips else letters
