"""Each kind of edit that the page sends, as a step from one state to the next."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kameleo_cards.catalogue.forms import CardForm, as_read
from kameleo_cards.catalogue.ids import fresh_ids
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.rules.grid import GAP, LONGEST_LINE, SHORTEST_LINE, Shape
from kameleo_cards.rules.notation import NotationError
from kameleo_cards.studio.asking import Given
from kameleo_cards.studio.decks.grids import CELL_LETTERS, cells_of, fresh_grid, grid_of, shape_of
from kameleo_cards.studio.decks.history import Revision
from kameleo_cards.studio.decks.state import DeckState, HeldCard
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import counted, listed, quoted, shortened
from kameleo_cards.wording.typed_names import read_stop

CARD_FIELDS = {
    "id": "id",
    "title": "title",
    "level": "level",
    "start": "start",
    "eat": "eat",
    "givenStart": "given_start",
    "courseChapter": "course_chapter",
}
"""The page's name for each field of a form, but for the grid."""

_FIELD_LABELS = {
    "id": "id",
    "title": "title",
    "level": "level",
    "start": "solution",
    "eat": "solution",
    "given_start": "given start",
    "course_chapter": "chapter",
}
_TYPED_FIELDS = ("id", "title", "start", "eat")
"""The others are chosen with a click, and each choice is a step of its own."""


def apply_edit(state: DeckState, edit: Given, keys: Iterator[int]) -> Revision:
    """`keys` gives the key for a card that is added."""
    kind = edit.text("kind")
    if kind == "title":
        return Revision(replace(state, title=edit.text("title")), "the deck's title", typed_into="title")
    if kind == "add":
        return add_cards(state, [CardForm(grid=fresh_grid(state.form.cards))], keys)
    if kind not in _CARD_EDITS:
        raise KameleoError(f"there is no edit called {quoted(kind)}")
    return _CARD_EDITS[kind](state, state.index_of(edit.whole("card")), edit)


def add_cards(state: DeckState, forms: Sequence[CardForm], keys: Iterator[int]) -> Revision:
    """At the end, with ids that no other card has."""
    if len(state.cards) + len(forms) > MOST_CARDS:
        raise KameleoError(f"a deck holds at most {MOST_CARDS:,} cards: start another")
    ids = fresh_ids(state.shown_ids(), len(forms))
    added = [HeldCard(next(keys), None, form._replace(id=new)) for form, new in zip(forms, ids, strict=True)]
    state = replace(state, cards=(*state.cards, *added))
    if len(added) == 1:
        return Revision(state, f"adding {_name(state, len(state.cards) - 1)}", added[0].key)
    return Revision(state, f"adding {counted(len(added), 'card')}")


def _name(state: DeckState, index: int) -> str:
    return f"card {shortened(state.shown_id(index))}"


def _set_fields(state: DeckState, index: int, edit: Given) -> Revision:
    card, fields = state.cards[index], edit.part("fields")
    values = {name: fields.text(sent) for sent, name in CARD_FIELDS.items() if fields.has(sent)}
    if not values:
        raise KameleoError(f"this edit names no field: give {listed(CARD_FIELDS)}")
    form = card.form
    if values.get("given_start", form.given_start) != form.given_start:
        form = _with_given_start(form, values["given_start"])
    what = listed(dict.fromkeys(_FIELD_LABELS[name] for name in values), "and")
    field, *other_fields = values
    is_typing = field in _TYPED_FIELDS and not other_fields
    return Revision(
        state.with_card(index, replace(card, form=form._replace(**values))),
        f"the {what} of {_name(state, index)}",
        card.key,
        typed_into=(card.key, field) if is_typing else None,
    )


def _with_given_start(form: CardForm, given_start: str) -> CardForm:
    """Only a solution that begins elsewhere goes. A level or a chapter that no longer fits gets a warning."""
    # A solution that names no start begins at the given one.
    begins = form.start or (form.given_start if form.eat else "")
    form = form._replace(given_start=given_start)
    if not given_start:
        return form._replace(start=begins)
    return form._replace(start="", eat="") if _are_different_stops(begins, given_start) else form


def _are_different_stops(first: str, second: str) -> bool:
    try:
        return read_stop(first) != read_stop(second)
    except NotationError:
        return False


def _without_answers(form: CardForm) -> CardForm:
    """What was stated of one puzzle does not hold for another."""
    return form._replace(level="", course_chapter="", start="", eat="")


def _with_grid(card: HeldCard, grid: str) -> HeldCard:
    if grid == card.form.grid:
        return card
    form = _without_answers(card.form)._replace(grid=grid)
    if _is_off_the_ring(form.given_start, shape_of(cells_of(grid))):
        form = form._replace(given_start="")
    return replace(card, form=form)


def _is_off_the_ring(start: str, shape: Shape) -> bool:
    """A start that cannot be read is left for its author to mend."""
    try:
        return read_stop(start) not in shape.stops
    except NotationError:
        return False


def _set_cell(state: DeckState, index: int, edit: Given) -> Revision:
    card, letter = state.cards[index], edit.text("letter")
    if letter not in CELL_LETTERS:
        raise KameleoError(f"a cell cannot hold {quoted(letter)}: use A, B, C, F or '.'")
    cells = cells_of(card.form.grid)
    shape = shape_of(cells)
    cells[edit.whole("row", 0, shape.rows - 1)][edit.whole("column", 0, shape.columns - 1)] = letter
    card = _with_grid(card, grid_of(cells))
    return Revision(state.with_card(index, card), f"a cell of {_name(state, index)}", card.key)


def _set_size(state: DeckState, index: int, edit: Given) -> Revision:
    card = state.cards[index]
    old = cells_of(card.form.grid)
    # A grid that was typed too large may be cut down one side at a time.
    rows = edit.whole("rows", SHORTEST_LINE, max(LONGEST_LINE, shape_of(old).rows))
    columns = edit.whole("columns", SHORTEST_LINE, max(LONGEST_LINE, shape_of(old).columns))
    known = dict(card.cut_off)
    for row, letters in enumerate(old):
        known.update({(row, column): letter for column, letter in enumerate(letters)})
    cells = [[known.pop((row, column), GAP) for column in range(columns)] for row in range(rows)]
    card = replace(_with_grid(card, grid_of(cells)), cut_off=known)
    return Revision(state.with_card(index, card), f"the size of {_name(state, index)}", card.key)


def _set_grid(state: DeckState, index: int, edit: Given) -> Revision:
    grid = as_read(CardForm(grid=re.sub(r"[\r\n]+", "/", edit.text("grid")))).grid
    if not grid or grid.count("/") >= LONGEST_LINE or shape_of(cells_of(grid)).columns > LONGEST_LINE:
        raise KameleoError(f"a grid has {SHORTEST_LINE} to {LONGEST_LINE} rows and columns, as in CFF/CAB")
    card = state.cards[index]
    if grid != card.form.grid:
        card = replace(_with_grid(card, grid), cut_off={})
    return Revision(state.with_card(index, card), f"the grid of {_name(state, index)}", card.key)


def _remove(state: DeckState, index: int, edit: Given) -> Revision:
    if len(state.cards) == 1:
        raise KameleoError("a deck needs a card: add another before you remove this one")
    cards = list(state.cards)
    removed = cards.pop(index)
    return Revision(_rearranged(state, cards), f"removing {_name(state, index)}", removed.key)


def _move(state: DeckState, index: int, edit: Given) -> Revision:
    """A move past an end of the deck stops there."""
    cards = list(state.cards)
    moved = cards.pop(index)
    cards.insert(max(0, index + edit.whole("by", -MOST_CARDS, MOST_CARDS)), moved)
    return Revision(_rearranged(state, cards), f"moving {_name(state, index)}", moved.key)


def _rearranged(old: DeckState, cards: Sequence[HeldCard]) -> DeckState:
    """A card without an id is numbered by its place, and its new number may be another card's id.

    In that case each such card that has shifted is given, as its id, the number that it had.
    """
    new = replace(old, cards=tuple(cards))
    old_ids = {card.key: shown for card, shown in zip(old.cards, old.shown_ids(), strict=True)}
    new_ids = {card.key: shown for card, shown in zip(new.cards, new.shown_ids(), strict=True)}
    renumbered = {key for key, shown in new_ids.items() if shown != old_ids[key]}
    uses = Counter(new_ids.values())
    if all(uses[new_ids[key]] == 1 for key in renumbered):
        return new
    taken = {shown for key, shown in new_ids.items() if key not in renumbered}
    spare_ids = iter(fresh_ids(list(old_ids.values()), len(renumbered)))

    def with_lasting_id(card: HeldCard) -> HeldCard:
        if card.key not in renumbered:
            return card
        lasting = next(spare_ids) if old_ids[card.key] in taken else old_ids[card.key]
        return replace(card, form=card.form._replace(id=lasting))

    return replace(new, cards=tuple(map(with_lasting_id, cards)))


_CARD_EDITS = {
    "fields": _set_fields,
    "cell": _set_cell,
    "size": _set_size,
    "grid": _set_grid,
    "remove": _remove,
    "move": _move,
}
