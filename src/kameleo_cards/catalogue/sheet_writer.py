"""Catalogues written out as spreadsheets."""

import csv
import datetime
from collections.abc import Mapping, Sequence
from io import BytesIO, StringIO

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sheet_reader.columns import OF_CARD, OF_DECK
from kameleo_cards.catalogue.sheet_reader.delimited import GUARDED
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.puzzles.levels import Level, format_odds

_WIDTHS = {
    "id": 10,
    "title": 28,
    "level": 10,
    "grid": 14,
    "start": 11,
    "eat": 46,
    "odds": 11,
    "solutions": 11,
}
_LINE_HEIGHT = 14


def _table(cards: Sequence[Card], keys: Mapping[str, str], between_rows: str) -> list[list[str]]:
    """`keys` are the deck's own columns, which are filled in on the first card's row."""
    own = {**dict.fromkeys(OF_DECK, ""), **keys}
    rows = [[*OF_CARD, "odds", "solutions", *own]]
    for card in cards:
        grid = between_rows.join(" ".join(row) if between_rows == "\n" else row for row in card.grid.rows)
        solution = str(card.solution.start), ", ".join(map(str, card.solution.eat))
        figures = format_odds(card.odds), str(card.solutions)
        rows.append(
            [
                card.id,
                card.title or "",
                card.level,
                grid,
                *solution,
                *figures,
                *(it * (len(rows) == 1) for it in own.values()),
            ]
        )
    return rows


def delimited_bytes(cards: Sequence[Card], keys: Mapping[str, str], delimiter: str) -> bytes:
    """With a byte order mark, without which Excel takes it for Windows-1252."""
    rows = (["'" * bool(GUARDED.match(text)) + text for text in row] for row in _table(cards, keys, "/"))
    # Everything is quoted, since a spreadsheet that expects semicolons would split a title at one.
    csv.writer(buffer := StringIO(), delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(rows)
    return buffer.getvalue().encode("utf-8-sig")


def xlsx_bytes(cards: Sequence[Card], keys: Mapping[str, str]) -> bytes:
    import xlsxwriter  # only a workbook pays for this

    (header, *rows), buffer = _table(cards, keys, "\n"), BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same deck gives the same bytes
        sheet, text = book.add_worksheet("Cards"), {"num_format": "@", "valign": "top", "text_wrap": True}
        computed = book.add_format(
            {"valign": "top", "font_color": "#6b6257", "bg_color": "#f3f0e8", "indent": 1, "align": "right"}
        )
        styles = {
            "grid": book.add_format({**text, "font_name": "Courier New"}),
            "odds": computed,
            "solutions": computed,
        }
        plain, heading = (
            book.add_format(text),
            book.add_format({"bold": True, "font_color": "white", "bg_color": "#138577"}),
        )
        for column, name in enumerate(header):
            style = styles.get(name, plain)
            sheet.set_column(column, column, _WIDTHS.get(name, 20), plain if style is computed else style)
            sheet.write_string(0, column, name, heading)
            for number, row in enumerate(rows, 1):
                if style is computed:
                    sheet.write_number(number, column, float(row[column]), style)
                elif row[column].startswith("<r>") and row[column].endswith(
                    "</r>"
                ):  # the library takes it for XML
                    sheet.write_rich_string(number, column, row[column][:1], plain, row[column][1:], style)
                elif row[column]:
                    sheet.write_string(number, column, row[column], style)
        for number, card in enumerate(cards, 1):
            sheet.set_row(number, _LINE_HEIGHT * card.grid.shape.rows + 4)
        sheet.freeze_panes(1, 1)
        level = header.index("level")
        sheet.data_validation(
            1, level, MOST_CARDS, level, {"validate": "list", "source": list(map(str, Level))}
        )
    return buffer.getvalue()
