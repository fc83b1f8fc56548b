"""A sheet is read as its author sees it, or a problem says where it may not be."""

import re

import pytest

from kameleo_cards.catalogue.check import check
from tests.catalogue.workbooks import SAVED, changed, ods_of, xlsx_of

# In each format: a hidden sheet named Cards, and then a visible one with a merged title and a hidden row.
HIDDEN_AND_MERGED = sorted((SAVED.parent / "hidden-and-merged").iterdir())
ONE_CARD = [["id", "title", "grid"], [7, "Mine", "CFF/CAB"]]
in_every_format = pytest.mark.parametrize("path", HIDDEN_AND_MERGED, ids=lambda path: path.suffix)


def read(data):
    report = check("deck.csv", data=data)
    assert report.problems == ()
    return [(card.id, card.title) for card in report.cards]


@in_every_format
def test_a_hidden_sheet_is_not_read(path):
    assert [card_id for card_id, _ in read(path.read_bytes())] == ["a", "b", "c"]


def test_a_very_hidden_sheet_is_not_read():
    data = xlsx_of(Cards=[["id", "grid"], ["draft", "AB/CF"]], Mine=ONE_CARD, hidden=["Cards"])
    assert read(changed(data, "workbook.xml", lambda xml: xml.replace(b"hidden", b"veryHidden"))) == [
        ("7", "Mine")
    ]


@in_every_format
def test_a_merged_title_is_on_all_its_cards(path):
    assert [title for _, title in read(path.read_bytes())] == ["Warm-up"] * 3


@in_every_format
def test_a_hidden_row_gets_a_note(path):
    (note,) = check(path).notes
    assert (note.code, note.sheet, note.line) == ("hidden-rows", "Mine", 3)


def test_a_hidden_row_that_is_no_card_gets_no_note():
    data = xlsx_of(Cards=[["Scratch"], *ONE_CARD], hidden_rows=[1, 4])
    assert check("deck.xlsx", data=data).notes == ()


@pytest.mark.parametrize(("area", "field"), [("B2:B3", "level"), ("C2:C3", "grid")])
def test_any_column_may_be_merged(area, field):
    second = ["b", None, "AB/CF"] if field == "level" else ["b", "easy"]
    data = xlsx_of(Cards=[["id", "level", "grid"], ["a", "expert", "CFF/CAB"], second], merged=[area])
    first, second = check("deck.xlsx", data=data).cards
    assert getattr(second, field) == getattr(first, field)


def test_a_card_that_is_two_rows_tall_is_one_card():
    assert read(xlsx_of(Cards=ONE_CARD, merged=["A2:A3", "B2:B3", "C2:C3"])) == [("7", "Mine")]


@pytest.mark.parametrize(
    ("kind", "number", "shown"),
    [
        ("percentage", "1", "100%"),
        ("currency", "5", "5 €"),
        ("float", "7", "007"),
        ("float", "1500", "1.500,00"),
    ],
)
def test_an_ods_number_is_the_text_that_it_shows(kind, number, shown):
    cell = ({"office:value-type": kind, "office:value": number}, shown)
    assert read(ods_of(Cards=[["title", "grid"], [cell, "AB/CF"]])) == [("1", shown)]


def test_a_comment_in_an_ods_is_no_part_of_its_cell():
    comment = b"<office:annotation><text:p>Why?</text:p></office:annotation><text:p>My<text:s/>own"
    data = changed(ods_of(Cards=ONE_CARD), "content.xml", lambda xml: xml.replace(b"<text:p>Mine", comment))
    assert read(data) == [("7", "My own")]


def strict(xml):
    xml = xml.replace(b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml")
    return xml.replace(
        b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
    )


def with_rows(rows):
    return lambda xml: xml.replace(b"</sheetData>", b"".join(rows) + b"</sheetData>")


ODDITIES = {
    "strict": ("", strict),
    "an empty fill": ("styles.xml", lambda xml: re.sub(b"<fill>.*?</fill>", b"<fill/>", xml)),
    "an odd font family": ("styles.xml", lambda xml: xml.replace(b'family val="2"', b'family val="34"')),
    "cells without places": ("sheet1.xml", lambda xml: re.sub(rb' r="\w+"', b"", xml)),
    "prefixed tags": (
        "sheet1.xml",
        lambda xml: re.sub(rb"(</?)(?=\w)", rb"\1x:", xml).replace(b"xmlns=", b"xmlns:x="),
    ),
    "formatted to row 40,000": (
        "sheet1.xml",
        with_rows(b'<row r="%d"><c r="A%d" s="0"/></row>' % (row, row) for row in range(3, 40_001)),
    ),
    "400,000 rows of a set height": (
        "sheet1.xml",
        with_rows(b'<row r="%d" ht="20" customHeight="1"/>' % row for row in range(3, 400_003)),
    ),
}


@pytest.mark.parametrize("name", ODDITIES)
def test_an_odd_xlsx_is_read(name):
    assert read(changed(xlsx_of(Cards=ONE_CARD), *ODDITIES[name])) == [("7", "Mine")]


def test_a_csv_from_a_mac_is_read_as_one():
    report = check("deck.csv", data="title,grid\rScarabée doré,CFF/CAB\r".encode("mac_roman"))
    assert report.cards[0].title == "Scarabée doré"
    assert [(problem.severity, problem.code, problem.cell) for problem in report.problems] == [
        ("warning", "encoding", "A2")
    ]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Scarabée doré", "mac_roman"),
        ("Wait…", "mac_roman"),
        ("Käfer", "cp850"),
        ("Straße", "cp437"),
        ("Brouček", "cp1250"),
        ("Żółty", "iso8859_2"),
        ("Böceği", "cp1254"),
        ("Vabalėlis", "cp1257"),
        ("ад", "cp1251"),
        ("жук", "koi8_r"),
        ("σκαθάρι", "cp1253"),
        ("甲虫", "cp932"),
        ("甲虫", "gbk"),
    ],
)
def test_no_old_code_page_is_misread_in_silence(title, encoding):
    report = check("deck.csv", data=f"title,grid\r\n{title},CFF/CAB\r\n".encode(encoding))
    assert "encoding" in [problem.code for problem in report.problems]
