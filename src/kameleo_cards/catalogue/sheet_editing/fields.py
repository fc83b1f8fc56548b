"""A form's changed fields written into their cells, in the manner of the cells around them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from kameleo_cards.catalogue.forms import DECK_FIELDS, CardForm, DeckForm, kind_names
from kameleo_cards.catalogue.sheet_editing.canvas import Canvas
from kameleo_cards.catalogue.sheet_reader.columns import FIGURES, OF_DECK, ROWS
from kameleo_cards.catalogue.sheet_reader.values import EMPTY, Value
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import GridError, Kind
from kameleo_cards.rules.notation import NotationError, parse_grid
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.wording.typed_names import read_stop

_NAME = "|".join(map(str, Kind))
_NAMES = re.compile(f"(?:{_NAME})(?:, (?:{_NAME}))+")
_SPACED_LETTERS = re.compile(r"(?<!\w)\w \w(?!\w)")
_FIGURE = re.compile(r"[\d.,\s]*")


def write_cards(canvas: Canvas, old: DeckForm, new: DeckForm, origins: Sequence[int | None]) -> None:
    table = canvas.table
    last_card = next(table.fields(cells) for _, cells in reversed(table.rows) if table.is_card(cells))
    for row, card, origin in zip(canvas.moves.card_rows, new.cards, origins, strict=True):
        before = CardForm() if origin is None else old.cards[origin]
        if card == before:
            continue
        own = {name: value for name in canvas.columns if (value := canvas.get(row, name)).text.strip()}
        for name in ("id", "title", "level", "given_start", "course_chapter"):
            if getattr(card, name) != getattr(before, name):
                canvas.put(row, name.replace("_", " "), Value(getattr(card, name)))
        if card.grid != before.grid:
            _write_grid(canvas, row, card.grid, own if own.keys() & {"grid", *ROWS} else last_card)
        if (card.grid, card.given_start) != (before.grid, before.given_start):
            _write_figures(canvas, row, card)
        if card.start != before.start:
            canvas.put(row, "start", Value(card.start))
        if card.eat != before.eat:
            model = own.get("eat") or last_card.get("eat", EMPTY)
            canvas.put(row, "eat", Value(_bites(card.eat, model.text, has_theme=bool(new.theme))))


def _write_grid(canvas: Canvas, row: int, grid: str, model: dict[str, Value]) -> None:
    """In one cell or in one for each row, and spaced or not, as the card `model` has its grid."""
    lines = [line for line in grid.split("/") if line.strip()]
    example = next((model[name].text for name in ("grid", *ROWS) if name in model), "")
    if _SPACED_LETTERS.search(example):
        lines = [" ".join(line) if re.fullmatch("[ABCF.]+", line) else line for line in lines]
    has_row_columns = "grid" not in canvas.columns or ("grid" not in model and model.keys() & set(ROWS))
    if has_row_columns and len(lines) <= len(ROWS):
        cells = dict(zip(ROWS, lines, strict=False))
    else:
        cells = {"grid": ("\n" if "\n" in example else "/").join(lines)}
    for name in ("grid", *ROWS):
        text = cells.get(name, "")
        old = canvas.get(row, name)
        if old.is_lost or text != old.text.upper():
            canvas.put(row, name, Value(text))


def _bites(letters: str, example: str, has_theme: bool) -> str:
    """A theme may give the insects' names other meanings, and cannot do so to their letters."""
    if not (names := kind_names(letters)):
        return letters
    if _NAMES.fullmatch(example) and not has_theme:
        return ", ".join(names)
    return letters if len(kind_names(example)) > 1 else " ".join(letters)


def _write_figures(canvas: Canvas, row: int, card: CardForm) -> None:
    """A formula or a remark under one of these headers is the author's, and stays."""
    ours = [
        name
        for name in FIGURES
        if name in canvas.columns
        and not canvas.get(row, name).formula
        and _FIGURE.fullmatch(canvas.get(row, name).text)
    ]
    figures = _figures(card) if ours else {}
    for name in ours:
        canvas.put(row, name, Value(figures[name], stored=float(figures[name])) if figures else EMPTY)


def _figures(card: CardForm) -> dict[str, str]:
    """Nothing for a grid that is faulty or cannot be solved."""
    with suppress(GridError, NotationError, IllegalMove):
        grid = parse_grid(card.grid)
        start = Position.start(grid, read_stop(card.given_start)).stop if card.given_start else None
        analysis = analyse(grid, start)
        if analysis.odds is not None:
            return {"odds": format_odds(analysis.odds), "solutions": str(analysis.solutions)}
    return {}


def write_deck_keys(canvas: Canvas, old: DeckForm, new: DeckForm) -> None:
    """A key stays on its row, wherever that goes. If the row is removed, the first card takes the key."""
    table = canvas.table
    for name, field in zip(OF_DECK, DECK_FIELDS, strict=True):
        before, after = getattr(old, field), getattr(new, field)
        stated = canvas.moves.carried([row for row, cells in table.rows if name in table.fields(cells)])
        if not stated:
            canvas.put(canvas.moves.card_rows[0], name, Value(after))
        elif after != before:
            for row, _ in stated:
                canvas.put(row, name, Value(after))
