"""Small workbooks, from rows of cells. A formula is a pair: its text and its stored result."""

import re
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter

SAVED = Path(__file__).parent.parent / "data" / "saved-by-libreoffice"


def xlsx_of(hidden=(), merged=(), hidden_rows=(), **sheets):
    with xlsxwriter.Workbook(buffer := BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if name in hidden:
                sheet.hide()
            else:
                sheet.activate()
            for area in merged:
                sheet.merge_range(area, "")
            for row in hidden_rows:
                sheet.set_row(row - 1, options={"hidden": True})
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, tuple):
                        sheet.write_formula(row, column, cell[0], None, "EMPTY" if cell[1] == "" else cell[1])
                    elif isinstance(cell, str):
                        sheet.write_string(row, column, cell)
                    else:
                        sheet.write(row, column, cell)
    return changed(buffer.getvalue(), ".xml", lambda xml: xml.replace(b"<v>EMPTY</v>", b"<v></v>"))


def ods_of(**sheets):
    """Here a cell may also be a pair of its attributes and the text that it shows."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    tables = ""
    for name, rows in sheets.items():
        tables += f'<table:table table:name="{name}">'
        for cells in rows:
            tables += f"<table:table-row>{''.join(map(_ods_cell, cells))}</table:table-row>"
        tables += "</table:table>"
    with ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces} xmlns:calcext="calcext"><office:body>'
            f"<office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>",
        )
    return buffer.getvalue()


def _ods_cell(cell):
    if cell is None:
        return "<table:table-cell/>"
    attributes, shown = {"office:value-type": "string"}, cell
    if isinstance(cell, int | float):
        attributes, shown = {"office:value-type": "float", "office:value": str(cell)}, str(cell)
    elif isinstance(cell, tuple) and isinstance(cell[0], dict):
        attributes, shown = cell
    elif isinstance(cell, tuple):
        attributes["table:formula"], shown = "of:" + re.sub(r"[A-Z]\d+", r"[.\g<0>]", cell[0]), cell[1]
    stated = " ".join(f"{name}={quoteattr(value)}" for name, value in attributes.items())
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in shown.split("\n"))
    return f"<table:table-cell {stated}>{lines}</table:table-cell>"


def changed(data, part, change):
    with (
        ZipFile(BytesIO(data)) as old,
        ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return buffer.getvalue()
