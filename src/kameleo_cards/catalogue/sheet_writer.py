"""Catalogues written out as spreadsheets."""

import csv
import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from io import BytesIO, StringIO
from typing import Any

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sheet_reader.columns import FIGURES, OF_CARD, OF_COURSE, OF_DECK
from kameleo_cards.catalogue.sheet_reader.delimited import guarded
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.rules.grid import Grid

WIDTHS = {"id": 10, "title": 28, "level": 10, "grid": 14, "start": 11, "eat": 46, "odds": 11, "solutions": 11}
TEXT_STYLE = {"num_format": "@", "valign": "top", "text_wrap": True}
GRID_STYLE = {**TEXT_STYLE, "font_name": "Courier New"}
HEADER_STYLE = {"bold": True, "font_color": "white", "bg_color": "#138577"}
FIGURE_STYLE = {
    "valign": "top",
    "font_color": "#6b6257",
    "bg_color": "#f3f0e8",
    "indent": 1,
    "align": "right",
}
_LINE_HEIGHT = 14


def _in_lines(grid: Grid) -> str:
    return "\n".join(" ".join(row) for row in grid.rows)


def _table(
    cards: Sequence[Card], keys: Mapping[str, str], grid_text: Callable[[Grid], str]
) -> list[list[str]]:
    """`keys` are the deck's own columns, which are filled in on the first card's row."""
    own = {**dict.fromkeys(OF_DECK, ""), **keys}
    is_course = any(card.given_start or card.course_chapter for card in cards)
    rows = [[*OF_CARD, *(OF_COURSE if is_course else ()), *FIGURES, *own]]
    for card in cards:
        # A theme may give a kind's usual name to another kind.
        bites = (kind.value if keys.get("theme") else str(kind) for kind in card.solution.eat)
        solution = str(card.solution.start), ", ".join(bites)
        figures = format_odds(card.odds), str(card.solutions)
        of_course = [str(card.given_start or ""), str(card.course_chapter or "")] if is_course else []
        of_deck = list(own.values()) if len(rows) == 1 else [""] * len(own)
        grid = grid_text(card.grid)
        rows.append([card.id, card.title or "", card.level, grid, *solution, *of_course, *figures, *of_deck])
    return rows


def delimited_bytes(cards: Sequence[Card], keys: Mapping[str, str], delimiter: str) -> bytes:
    """With a byte order mark, without which Excel takes it for Windows-1252."""
    rows = (map(guarded, row) for row in _table(cards, keys, str))
    # Everything is quoted, since a spreadsheet that expects semicolons would split a title at one.
    csv.writer(buffer := StringIO(), delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    return buffer.getvalue().encode("utf-8-sig")


def xlsx_bytes(cards: Sequence[Card], keys: Mapping[str, str]) -> bytes:
    header, *rows = _table(cards, keys, _in_lines)
    buffer = BytesIO()
    with new_workbook(buffer) as book:
        sheet = book.add_worksheet("Cards")
        plain, grid, figure, heading = map(
            book.add_format, (TEXT_STYLE, GRID_STYLE, FIGURE_STYLE, HEADER_STYLE)
        )
        for column, name in enumerate(header):
            style = grid if name == "grid" else plain
            sheet.set_column(column, column, WIDTHS.get(name, 20), style)
            sheet.write_string(0, column, name, heading)
            for number, row in enumerate(rows, 1):
                if name in FIGURES:
                    sheet.write_number(number, column, float(row[column]), figure)
                elif row[column]:
                    write_text(sheet, number, column, row[column], style)
        for number, card in enumerate(cards, 1):
            sheet.set_row(number, _LINE_HEIGHT * card.grid.shape.rows + 4)
        sheet.freeze_panes(1, 1)
        offer_levels(sheet, 1, header.index("level"))
    return buffer.getvalue()


def new_workbook(buffer: BytesIO, **options: bool) -> Any:
    import xlsxwriter  # only a workbook pays for this

    book = xlsxwriter.Workbook(buffer, {"in_memory": True, **options})
    book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same deck gives the same bytes
    return book


def write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    """In several runs where the library would take it for XML, or would miss an escape within an escape."""
    if text.startswith("<r>") and text.endswith("</r>"):
        first, *others = text[0], *re.split("(?<=_)(?=x)", text[1:])
    elif re.search("_x[0-9A-Fa-f]{4}_x[0-9A-Fa-f]{4}_", text):
        first, *others = re.split("(?<=_)(?=x)", text)
    else:
        sheet.write_string(row, column, text, style)
        return
    sheet.write_rich_string(row, column, first, *(part for run in others for part in (style, run)), style)


def offer_levels(sheet: Any, first_row: int, column: int) -> None:
    levels = {"validate": "list", "source": list(map(str, Level))}
    sheet.data_validation(first_row, column, first_row + MOST_CARDS - 1, column, levels)
