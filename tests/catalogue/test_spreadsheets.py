import datetime
import json
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

import kameleo_cards
from kameleo_cards.catalogue.check import check
from tests.catalogue.workbooks import SAVED, changed, ods_of
from tests.theming.samples import theme

CLEAN = 'id,title,grid\n7,"Märchen, zwei",CFF/CAB\nB,,AB/CF\n'
CARDS = [("7", "Märchen, zwei", "CFF/CAB"), ("B", None, "AB/CF")]


def cards_of(report):
    assert not report.problems
    return [(card.id, card.title, str(card.grid)) for card in report.cards]


def workbook(*rows, before=(), formats=None):
    book = openpyxl.Workbook()
    for row in before:
        book.active.append(row)
    sheet = book.create_sheet("My cards")
    for row in rows:
        sheet.append(row)
    for cell, number_format in (formats or {}).items():
        sheet[cell].number_format = number_format
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def with_xml(data, part, old, new):
    return changed(data, part, lambda xml: xml.replace(old, new, 1))


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("7", "7.0").encode("cp1252"),
        "ID\tTitle\tGrid\r\n7\tMärchen, zwei\tC F F / C A B\r\nB\t\tAB/CF".encode("utf-16"),
        'sep=;\nGRID; Id ;title\n"CFF\nCAB";7;Märchen, zwei\nAB/CF;B;'.encode("utf-8-sig"),
        "Cards: my deck\n;;;\n;id;title;;Row1;row_2\n;7;Märchen, zwei;;C,F,F;CAB\n;;;\n;B;;;AB;CF\n".encode(),
        workbook(
            ["Deck"],
            [],
            [None, "Id", "Title", "Grid"],
            [None, 7.0, "Märchen, zwei", "CFF\nCAB"],
            [],
            [None, "B", None, "AB/CF"],
            before=[["Read me"]],
        ),
        b"cards: [{id: 7, title: 'M\xc3\xa4rchen, zwei', grid: CFF/CAB}, {id: B, grid: AB/CF}]",
    ],
    ids=range(7),
)
@pytest.mark.parametrize("name", ["deck.csv", "deck.txt", "deck.xlsx"])
def test_a_file_as_people_save_it_gives_the_clean_deck(name, data):
    assert cards_of(check(name, data=data)) == CARDS


@pytest.mark.parametrize("path", sorted(SAVED.iterdir()), ids=lambda path: path.suffix)
def test_files_that_libreoffice_saved(path):
    deck = kameleo_cards.load(path)
    assert (deck.title, deck.language, deck.warnings) == ("Été", "fr", ())
    assert [(card.id, card.title, str(card.grid)) for card in deck.cards] == [
        *CARDS,
        ("007", "=1+1", "AAAB/C.C./CABB"),
    ]


def test_a_number_is_read_as_it_is_shown():
    data = workbook(
        ["id", "title", "grid"],
        [7, 1, "AB/CF"],
        [1.1, None, "CFF/CAB"],
        formats={"A2": "000", "B2": "0%", "A3": "0.00"},
    )
    assert cards_of(check("deck.xlsx", data=data)) == [("007", "100%", "AB/CF"), ("1.10", None, "CFF/CAB")]


HEAD = ["id", "grid"]
ODS_ERROR = ({"table:formula": "of:=NA()", "office:string-value": "", "calcext:value-type": "error"}, "#N/A")
ODS_DATE = ({"office:value-type": "date", "office:date-value": "2026-01-02"}, "1-2")
ODS_ROW = b"<table:table-row "
ODS_REPEATED_ROW = ODS_ROW + b'table:number-rows-repeated="999999" '
FAULTS = [
    (lambda: b"id,grid\n1,CFF/CAX", "error unknown-insect B2", "CAX"),
    (lambda: b"id,titel,grid\n1,a,CFF/CAB", "error unknown-key B1", "did you mean 'title'"),
    (lambda: b"id,gird\n1,CFF/CAB", "error unknown-key B1", "did you mean 'grid'"),
    (lambda: b"id,title\n1,a", "error missing-key A1", "no column for the grid"),
    (lambda: b"CFF/CAB\nAB/CF", "error no-cards None", "row of headers"),
    (lambda: b"id,grid\n1,AB/CF\n1,CFF/CAB", "error repeated-id A3", "in row 2"),
    (lambda: b"id,grid\n1,AB/CF\nTotal,", "error missing-key B3", "no grid"),
    (lambda: b"row 1,row 2,row 3\nAB,,CF", "error empty-row A2", "left out"),
    (lambda: b"grid,start\nCFF/CAB,top 1", "error missing-key B2", "needs 'eat'"),
    (lambda: b"grid,language\nAB/CF,fr\nCFF/CAB,de", "error repeated-key B3", "keep one"),
    (lambda: b'grid,title\nAB/CF,"open\nCFF/CAB,x', "error csv-syntax A2", "left open"),
    (lambda: b"grid,title\nAB/CF,Hello, world", "warning passed-over C2", "quote text"),
    (lambda: b"grid\nAB/CF" + b" " * 2000 + b"/AB", "warning text-cut A2", "first 2,000 characters"),
    (lambda: b"grid,start,eat\nCFF/CAB,b3,BACF" + b" " * 2000 + b"A", "warning text-cut C2", "shorten it"),
    (lambda: b"grid,title\nAB/CF,One" + b" " * 1000 + b"two", "warning text-cut B2", "of the title"),
    (lambda: b"grid,id\nAB/CF,1" + b" " * 1000 + b"a", "warning text-cut B2", "of the id"),
    (lambda: workbook(HEAD, [datetime.date(2026, 1, 2), "AB/CF"]), "error cell-changed A2", "a date"),
    (lambda: workbook(HEAD, ["=ROW()", "AB/CF"]), "error cell-changed A2", "no stored value"),
    (lambda: workbook(HEAD, ["#N/A", "AB/CF"]), "error cell-changed A2", "an error"),
    (lambda: ods_of(Cards=[HEAD, [ODS_ERROR, "AB/CF"]]), "error cell-changed A2", "an error"),
    (lambda: ods_of(Cards=[HEAD, [ODS_DATE, "AB/CF"]]), "error cell-changed A2", "a date"),
    (lambda: ods_of(Cards=[HEAD, [1.1, "AB/CF"]]), "warning cell-changed A2", "may not be what was typed"),
    (lambda: workbook(HEAD, [1.1, "AB/CF"]), "warning cell-changed A2", "may not be what was typed"),
    (lambda: workbook(HEAD, [1, "AB/CF"])[:900], "error bad-workbook None", "damaged"),
    (
        lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        "error bad-workbook None",
        "password",
    ),
    (lambda: b"grid\n" + b"AB/CF\n" * 10**6, "error too-many-cards None", "split it"),
    (
        lambda: changed(workbook(HEAD), "sheet2.xml", lambda xml: xml + b" " * 3 * 10**7),
        "error too-large None",
        "unpacked",
    ),
    (
        lambda: with_xml(workbook(HEAD, [1, "AB/CF"]), "sheet2.xml", b'row r="2"', b'row r="1048576"'),
        "error too-many-cards None",
        "far below",
    ),
    (
        lambda: with_xml((SAVED / "deck.ods").read_bytes(), "content.xml", ODS_ROW, ODS_REPEATED_ROW),
        "error too-many-cards None",
        "far below",
    ),
]


@pytest.mark.parametrize(("make", "verdict", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_gives_one_problem_at_its_cell(make, verdict, words):
    (problem,) = check("deck.csv", data=make()).problems
    assert f"{problem.severity} {problem.code} {problem.cell}" == verdict
    assert words in problem.message


def test_a_problem_names_its_sheet_and_cell_and_a_note_fails_nothing(run):
    Path("deck.xlsx").write_bytes(workbook([], ["notes", "id", "grid"], ["x", 1, "CFF/CAX"]))
    assert "deck.xlsx:My cards!C3: error: card 1: unknown insect" in run("export", "deck.xlsx").stderr
    (problem,) = json.loads(run("validate", "deck.xlsx", "--json").stdout)["problems"]
    assert [problem[key] for key in ("sheet", "cell", "line", "column")] == ["My cards", "C3", 3, 3]
    Path("deck.csv").write_text("Why I like it,grid\nx,CFF/CAB")
    result = run("validate", "deck.csv", "--strict")
    assert result.exit_code == 0
    assert "deck.csv:A1: note: the column 'Why I like it'" in result.stdout


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_a_round_trip_loses_nothing(suffix):
    theme("name: Pond")
    titles = ["=1+1", "'=x", "-", '@a; "b",', "two\nlines", "null", "<r>x</r>", "_x0041_", "1e3", "2.0"]
    titles += ["a_x005F_b", "_x0041_x0042_", "a_x000D_b", "<r>_x0041_</r>"]
    card = {"grid": "CFF/CAB", "level": "hard", "solution": {"start": "bottom 3", "eat": "BACF"}}
    cards = [{"id": f"00{number}", "title": title, **card} for number, title in enumerate(titles)]
    Path("a.yaml").write_text(
        json.dumps({"title": "+Mine", "language": "de", "theme": "look", "cards": cards})
    )
    sheet = kameleo_cards.convert("a.yaml", f"sub/b.{suffix}")
    first, *others = map(kameleo_cards.load, ("a.yaml", sheet, kameleo_cards.convert(sheet, "c.yaml")))
    assert [card.title for card in first.cards] == titles
    for deck in others:
        assert deck.cards == first.cards
        assert (deck.title, deck.language, deck.theme) == ("+Mine", "de", Path("look"))
    assert suffix == "xlsx" or b'"\'=1+1"' in sheet.read_bytes()


def test_the_xlsx_is_pleasant_and_holds_no_formula():
    Path("a.yaml").write_text("cards: [{id: 007, title: =1+1, grid: CFF/CAB}]")
    sheet = openpyxl.load_workbook(kameleo_cards.convert("a.yaml", "b.xlsx"))["Cards"]
    for cell, text in ((sheet["A2"], "007"), (sheet["B2"], "=1+1")):
        assert (cell.value, cell.data_type, cell.number_format) == (text, "s", "@")
    assert (sheet.freeze_panes, sheet["G2"].value, sheet["H2"].value) == ("B2", 1.745, 24)
    assert "easy,medium" in sheet.data_validations.dataValidation[0].formula1


def test_the_suffix_names_the_format_and_nothing_is_replaced_unasked(run):
    run("new", "a.xlsx")
    run("generate", "--extend", "a.xlsx", "--count", 1, "--size", "3x3", "--jobs", 1, "-o", "b.csv")
    assert Path("b.csv").read_text(encoding="utf-8-sig").startswith('"id",')
    assert kameleo_cards.__version__ in Path("b.csv").read_text()
    assert (len(kameleo_cards.load("b.csv").cards), check("b.csv").notes) == (4, ())
    assert [run("convert", "b.csv", "-o", "a.xlsx", *more).exit_code for more in ([], ["--force"])] == [1, 0]
    assert run("convert", "b.csv", "-o", "b.csv", "--force").exit_code == 1
    assert run("convert", "b.csv", "-o", "c.ods", "--force").exit_code == 2
    assert "not written" in run("new", "c.ods").stderr
