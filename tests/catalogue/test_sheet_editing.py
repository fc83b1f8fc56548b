"""An edited spreadsheet keeps everything else. What is written is read back with other libraries."""

import csv
import datetime
import random
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.catalogue.sheet_editing.edit import edited_sheet
from tests.catalogue.reading import form_in
from tests.catalogue.workbooks import SAVED, ods_of, xlsx_of

NEW = CardForm("9", "", "easy", "CFF/CAB", "bottom 3", "BACF")


def edit(data, cards=None, suffix=".xlsx", name="deck.csv", **keys):
    """Each of the cards is an old one's index, that index with changed fields, or a new card."""
    old = form_in(name, data)
    new_cards, origins = [], []
    for card in range(len(old.cards)) if cards is None else cards:
        if isinstance(card, CardForm):
            new_cards.append(card)
            origins.append(None)
        else:
            origin, fields = (card, {}) if isinstance(card, int) else card
            new_cards.append(old.cards[origin]._replace(**fields))
            origins.append(origin)
    new = old._replace(cards=new_cards, **keys)
    edited = edited_sheet(Path(name), data, old, new, origins, suffix)
    assert form_in(f"copy{suffix}", edited.data) == new
    return edited


def cells(data, sheet=0, stored=False):
    book = openpyxl.load_workbook(BytesIO(data), data_only=stored)
    return [list(row) for row in book.worksheets[sheet].values]


def test_a_csv_changes_only_in_the_cell_that_was_edited():
    text = (
        'sep=;\nMy deck\r\n\nWhy; ID ;title;grid\n"a\nb"; 1;"Old";c f f / c a b\n-5;2;=x;"AB/CF";\n;;;\nend'
    )
    edited = edit(text.encode(), [(0, {"title": "New; too"}), 1], ".csv")
    assert edited == (text.replace('"Old"', '"New; too"').encode(), ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_keeps_its_encoding_and_its_line_ends(encoding):
    edited = edit("title\tgrid\r\nÉté\tAB/CF\r\n".encode(encoding), [0, CardForm(grid="CFF/CAB")], ".csv")
    assert edited.data == "title\tgrid\r\nÉté\tAB/CF\r\n\tCFF/CAB\r\n".encode(encoding)


@pytest.mark.parametrize("title", ["Plain", "Été"])
def test_a_csv_becomes_utf8_with_a_mark_when_its_encoding_lacks_a_letter(title):
    edited = edit(f"title,grid\n{title},AB/CF\n".encode("cp1252"), [0], ".csv", title="Żuk")
    assert edited.data == f"title,grid,deck title\n{title},AB/CF,Żuk\n".encode("utf-8-sig")


def test_missing_columns_are_added_after_all_the_others():
    edited = edit(b"grid,mine\nAB/CF,x,stray\n", [0, NEW], ".csv")
    assert edited.data.decode().splitlines() == [
        "grid,mine,,id,level,start,eat",
        "AB/CF,x,stray",
        "CFF/CAB,,,9,easy,bottom 3,B A C F",
    ]


def test_a_grid_goes_into_the_columns_for_its_rows():
    data = b"row 1,Row2,mine\nA B,c f,x\n"
    edited = edit(data, [(0, {"grid": "BA/CF"}), CardForm(grid="AB/CF/AB")], ".csv")
    assert edited.data == b"row 1,Row2,mine,row 3\nB A,c f,x\nA B,C F,,A B\n"


def test_a_grid_is_rewritten_when_only_its_shape_changes():
    assert edit(b'grid\n"A B\nC F"\n', [(0, {"grid": "ABCF"})], ".csv").data == b"grid\nA B C F\n"


def test_a_heading_between_cards_stays_with_the_cards_that_stay():
    data = b"id,grid,mine\n,,Easy\n1,AB/CF\n2,AB/CF\n,,Hard\n3,AB/CF\n4,AB/CF\n5,AB/CF\n,,End\n"
    lines = edit(data, [4, 1, 2, 3], ".csv").data.decode().splitlines()
    assert " ".join(line.strip(",").split(",")[0] for line in lines) == "id Easy 5 2 Hard 3 4 End"


def test_the_decks_keys_outlive_the_first_card():
    data = b"id,grid,deck title,language\n1,AB/CF,Mine,fr\n2,CFF/CAB\n"
    assert edit(data, [1], ".csv").data == b"id,grid,deck title,language\n2,CFF/CAB,Mine,fr\n"


def test_an_id_is_not_changed_by_another_that_has_a_point():
    edited = edit(b"id,grid\n7.0,AB/CF\n", [0, CardForm("7.1", grid="CFF/CAB")], ".csv")
    assert edited.data == b"id,grid\n7,AB/CF\n7.1,CFF/CAB\n"


def test_our_figures_follow_the_grid_and_the_authors_remarks_stay():
    data = b"grid,odds,solutions\nAB/CF,9.9,99\nAB/CF,9.9,99\nAB/CF,9.9,ask Jo\nAB/CF,9.9,99\n"
    changes = [(0, {"grid": "CFF/CAB"}), (1, {"grid": "CFX"}), (2, {"grid": "CFF/CAB"}), 3]
    assert edit(data, changes, ".csv").data.decode().splitlines()[1:] == [
        "CFF/CAB,1.745,24",
        "CFX,,",
        "CFF/CAB,1.745,ask Jo",
        "AB/CF,9.9,99",
    ]


def test_a_formula_in_a_csv_follows_its_row_and_is_text_in_an_xlsx():
    data = b"grid,mine,n\nAB/CF,=LEN(A2),5\nCFF/CAB,=LEN(A3),007\n"
    assert edit(data, [1], ".csv").data == b"grid,mine,n\nCFF/CAB,=LEN(A2),007\n"
    sheet = openpyxl.load_workbook(BytesIO(edit(data).data)).active
    assert [(cell.value, cell.data_type) for cell in (sheet["B2"], sheet["C2"], sheet["C3"])] == [
        ("=LEN(A2)", "s"),
        (5, "n"),
        ("007", "s"),
    ]


SCORES = [
    ["id", "grid", "score", "double"],
    ["1", "AB/CF", 10, ("=C2*2", 20)],
    ["2", "CFF/CAB", 20, ("=C3*2", 40)],
    ["3", "AB/FC", 30, ('=IF(C4>0,"","C4")', "")],
    [None, None, ("=SUM(C2:C4)", 60)],
]


def test_an_xlsx_that_is_not_changed_is_copied():
    data = xlsx_of(Cards=SCORES)
    assert edit(data) == (data, ())


def test_an_extended_xlsx_keeps_formulas_results_and_other_sheets():
    data = xlsx_of(Sums=[[("=Cards!C5+Cards!$C$2", 70), ("=C5", 0)]], Cards=SCORES, hidden=["Sums"])
    edited = edit(data, [0, 1, 2, CardForm("4", grid="BA/CF")])
    assert edited.losses == ()
    assert [row[2:] for row in cells(edited.data, 1)[1:]] == [
        [10, "=C2*2"],
        [20, "=C3*2"],
        [30, '=IF(C4>0,"","C4")'],
        [None, None],
        ["=SUM(C2:C4)", None],
    ]
    assert [row[3] for row in cells(edited.data, 1, stored=True)[1:3]] == [20, 40]
    assert cells(edited.data) == [["=Cards!C6+Cards!$C$2", "=C5"]]
    assert cells(edited.data, stored=True) == [[70, 0]]
    assert openpyxl.load_workbook(BytesIO(edited.data))["Sums"].sheet_state == "hidden"


def test_a_formula_whose_result_is_empty_text_is_still_no_error():
    data = xlsx_of(Cards=[["grid", "title"], ["AB/CF", ('=""', "")]])
    assert check("a.xlsx", data=edit(data, [0, NEW]).data).problems == ()


@pytest.mark.parametrize(
    ("formula", "cards", "expected", "loss"),
    [
        ("=Cards!C2", [2, 1, 0], "=Cards!C4", None),
        ("=Cards!C2", [1, 2], 7, "only the stored result is kept of the formula in Sums!A1"),
        ("=SUM(Cards!C2:C4)", [1, 2], "=SUM(Cards!C2:C3)", "Sums!A1, and whatever is worked out"),
        ("=SUM(Cards!C2:C3)", [0, 2, 1], None, "Sums!A1"),
        ("=SUM(Cards!C3:C4)", [NEW, 0, 1, 2], "=SUM(Cards!C4:C5)", None),
        ("=COUNTA(Cards!B:B)", [0, 1, 2, NEW], "=COUNTA(Cards!B:B)", "may be out of date"),
        ("=Cards!A3", [0, (1, {"id": "x"}), 2], "=Cards!A3", "may be out of date"),
        ('=LOG10(Cards!3:3)&"Cards!C3"', [1, 2], '=LOG10(Cards!2:2)&"Cards!C3"', None),
    ],
)
def test_a_formula_follows_its_cells_or_is_named(formula, cards, expected, loss):
    edited = edit(xlsx_of(Cards=SCORES[:4], Sums=[[(formula, 7)]]), cards)
    assert cells(edited.data, 1) == [[expected or "=SUM(Cards!C2:C4)"]]
    assert [loss in sentence for sentence in edited.losses] == ([True] if loss else [])


def test_a_formula_that_an_edit_replaces_is_named():
    data = xlsx_of(Cards=[["id", "grid"], [("=ROW()", 2), "AB/CF"]])
    assert edit(data, [(0, {"id": "a"})]).losses == ("a new value takes the place of the formula in A2",)


def test_a_workbook_as_a_csv_names_its_formulas_and_other_sheets():
    edited = edit(xlsx_of(Cards=SCORES, Ideas=[["more"]], Empty=[]), suffix=".csv")
    assert edited.losses == (
        "a CSV holds only the sheet of cards, and not 'Ideas'",
        "a CSV keeps only the stored result of the formula in D2, D3, D4 and C5",
    )
    assert edited.data.decode("utf-8-sig").splitlines()[1] == '"1","AB/CF","10","20"'


def test_what_an_xlsx_holds_beside_its_cells_is_named_and_names_and_tables_still_work():
    with xlsxwriter.Workbook(buffer := BytesIO()) as book:
        sheet = book.add_worksheet("Cards")
        columns = [{"header": "grid"}, {"header": "size", "formula": "=LEN(Deck[@[grid]])"}]
        sheet.add_table("A1:B3", {"name": "Deck", "columns": columns, "data": [["AB/CF"], ["CFF/CAB"]]})
        sheet.write_comment("A2", "a favourite")
        sheet.write_url("A9", "https://example.org", string=" ")
        (chart := book.add_chart({"type": "bar"})).add_series({"values": "=Cards!B2:B3"})
        sheet.insert_chart("F1", chart)
        book.add_worksheet("Sums").write_row("A1", ["=SUM(Deck[size])", "=[1]Other!A1"])
        book.define_name("best", "=Cards!$A$3")
    edited = edit(buffer.getvalue(), [CardForm(grid="BA/CF"), 0, 1])
    assert edited.losses == (
        "these are left out: cell comments, charts and links",
        "only the stored result is kept of the formula in Sums!B1, which we cannot carry over",
    )
    assert cells(edited.data)[2:4] == [["AB/CF", "=LEN($A3)"], ["CFF/CAB", "=LEN($A4)"]]
    assert cells(edited.data, 1) == [["=SUM(Cards!$B$3:$B$4)", 0]]
    assert openpyxl.load_workbook(BytesIO(edited.data)).defined_names["best"].value == "Cards!$A$4"


def test_dates_truths_errors_and_number_formats_stay():
    book = openpyxl.Workbook()
    own = [datetime.datetime(2026, 1, 2), True, 0.125, "  spaced ", "_x005F_x0041_"]
    book.active.append(["id", "grid", *"vwxyz"])
    book.active.append([7, "AB/CF", *own])
    book.active["A2"].number_format = "000"
    book.save(buffer := BytesIO())
    assert cells(edit(buffer.getvalue(), [0, NEW]).data)[1][:6] == [7, "AB/CF", *own[:4]]
    as_text = edit(buffer.getvalue(), suffix=".csv").data.decode()
    assert '"007","AB/CF","2026-01-02","TRUE","0.125","  spaced ","_x0041_"' in as_text


@pytest.mark.parametrize(
    ("cards", "titles", "merged"),
    [
        ([NEW, 0, 1], [None, "Both", None], ["A3:A4"]),
        ([1], ["Both"], []),
        ([0, (1, {"title": ""})], ["Both", None], []),
        ([0, NEW, 1], ["Both", None, "Both"], []),
    ],
)
def test_a_merged_title_stays_with_each_of_its_cards(cards, titles, merged):
    data = xlsx_of(Cards=[["title", "grid"], ["Both", "AB/CF"], [None, "BA/CF"]], merged=["A2:A3"])
    sheet = openpyxl.load_workbook(BytesIO(edit(data, cards).data)).active
    assert [cell.value for cell in sheet["A"][1:]] == titles
    assert list(map(str, sheet.merged_cells.ranges)) == merged


@pytest.mark.parametrize(("suffix", "first_id"), [("ods", "=3+4"), ("xlsx", "=3+4"), ("xls", 7)])
def test_files_that_libreoffice_saved_become_xlsx(suffix, first_id):
    edited = edit((SAVED / f"deck.{suffix}").read_bytes(), [0, 1, 2, CardForm("C", grid="BA/CF")])
    first_and_last = (cells(edited.data, sheet) for sheet in (0, -1))
    rows = next(rows for rows in first_and_last if "ID" in str(rows))
    assert rows[1][1] == "My cards"
    assert rows[4][1:] == [first_id, "Märchen, zwei", "C F F\nC A B", "Été", "fr", "first"]
    assert ["formulas of an xls" in sentence for sentence in edited.losses] == (
        [True] if suffix == "xls" else []
    )


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ('IF([.A2]="a;[.B1]";SUM([.$B$1:.B2]);{1;2|3;4})', '=IF(A2="a;[.B1]",SUM($B$1:B2),{1,2;3,4})'),
        ("[$'My: notes'.A1]", "='My_ notes'!A1"),
        ("COM.MICROSOFT.CONCAT([.A:.A])", "=_xlfn.CONCAT(A:A)"),
        ("ORG.OPENOFFICE.ROT13([.A2])", 3),
    ],
)
def test_an_ods_formula_is_put_in_excels_words_or_named(formula, expected):
    cell = ({"table:formula": f"of:={formula}", "office:value-type": "float", "office:value": "3"}, "3")
    data = ods_of(**{"Cards": [["grid", "mine"], ["AB/CF", cell]], "My: notes": [["x"]]})
    edited = edit(data)
    assert cells(edited.data)[1][1] == expected
    assert cells(edited.data, stored=True)[1][1] == 3
    assert any("formula in B2" in sentence for sentence in edited.losses) == (expected == 3)


FIELDS = {
    "id": ["", "1", "007", "7.0", "7.1", "a b"],
    "title": ["", "Été", "two\nlines", 'a "b"; c, d', "=1+1", "'=x", "_x0041_x0042_", "<r>x</r>", "Żuk"],
    "level": ["", "easy", "esay"],
    "grid": ["AB/CF", "CFF/CAB", "AB/CF/A.", "CFX/CAB", "A/B/C/F/A/B", "AB/C"],
    "start": ["", "top 1", "sideways"],
    "eat": ["", "BACF", "BAx"],
}
DECK_KEYS = {"title": ["", "Mine", "+x"], "language": ["", "fr", "klingon"], "theme": ["", "pond"]}


def any_sheet(chance):
    """Rows of cells. Each card has a mark of its own, and a formula that refers to the mark."""
    ours = [
        name
        for name in (*FIELDS, "deck title", "language", "odds")
        if name == "grid" or chance.random() < 0.6
    ]
    if chance.random() < 0.3:
        ours = [name for name in ours if name != "grid"] + ["row 1", "row 2"]
    header = [*ours, "mark", "echo", "why"]
    chance.shuffle(header)
    rows = [*chance.choice([[], [["My deck"], []]]), header]
    for number in range(chance.randint(1, 6)):
        if chance.random() < 0.2:
            rows.append([f"heading {number}" if name == "why" else None for name in header])
        mark = f"{chr(ord('A') + header.index('mark'))}{len(rows) + 1}"
        card = {name: chance.choice(texts) for name, texts in FIELDS.items()}
        card |= {
            "row 1": "a b",
            "row 2": chance.choice(["CF", "C X"]),
            "why": chance.choice([None, -5, "a,b"]),
        }
        card |= {"mark": f"mark {number}", "echo": (f"={mark}", f"mark {number}"), "odds": 1.5}
        if number == 0:
            card |= {"deck title": "Mine", "language": "fr"}
        rows.append([card.get(name) or None for name in header])
    return header, [*rows, ["the end" if name == "why" else None for name in header]]


def any_edits(chance, count):
    def fields(names):
        return {name: chance.choice(FIELDS[name]) for name in names}

    kept = chance.choices(range(count), k=count) if chance.random() < 0.5 else range(count)
    cards = [(origin, fields(chance.sample(list(FIELDS), chance.choice([0, 0, 1, 3])))) for origin in kept]
    for _ in range(chance.randint(0, 2)):
        cards.insert(chance.randint(0, len(cards)), CardForm(**fields(FIELDS)))
    return cards, {key: chance.choice(texts) for key, texts in DECK_KEYS.items() if chance.random() < 0.3}


def csv_of(rows, delimiter):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(map(as_text, rows))
    return text.getvalue().encode()


def as_text(row):
    results = (cell[1] if isinstance(cell, tuple) else cell for cell in row)
    return ["" if result is None else str(result) for result in results]


@pytest.mark.parametrize("source", ["csv", "xlsx", "ods"])
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_any_sheet_after_any_edits_keeps_everything_else(source, suffix):
    for seed in range(20):
        chance = random.Random(f"{source}{suffix}{seed}")
        header, rows = any_sheet(chance)
        delimiter = chance.choice(",;\t") if source == "csv" else ","
        makers = {"xlsx": xlsx_of, "ods": ods_of}
        data = csv_of(rows, delimiter) if source == "csv" else makers[source](Cards=rows)
        mark, echo, why = map(header.index, ("mark", "echo", "why"))
        old_cards = [row for row in rows[rows.index(header) + 1 :] if row[mark]]
        cards, keys = any_edits(chance, len(old_cards))

        edited = edit(data, cards, suffix, **keys)

        if suffix == ".csv":
            written = list(csv.reader(StringIO(edited.data.decode("utf-8-sig")), delimiter=delimiter))
        else:
            written = list(map(as_text, cells(edited.data, stored=True)))
        top = rows.index(header)
        assert [row[:1] for row in written[:top] if any(row)] == [row for row in rows[:top] if row]
        assert written[top][: len(header)] == header
        marked = [(number, row) for number, row in enumerate(written, 1) if number > top + 1 and row[mark]]
        survivors = [card for card in cards if not isinstance(card, CardForm)]
        formulas = cells(edited.data) if source != "csv" and suffix == ".xlsx" else None
        for (number, row), (origin, changed) in zip(marked, survivors, strict=True):
            untouched = {"mark", "echo", "why"}
            if source == "csv" and suffix == ".csv":
                untouched |= {"title", "level", "grid", "start", "eat"} - changed.keys()
            for column, name in enumerate(header):
                if name in untouched:
                    assert row[column] == as_text(old_cards[origin])[column]
            if formulas:
                assert formulas[number - 1][echo] == f"={chr(ord('A') + mark)}{number}"
        others = [row[why] for row in rows[top + 1 :] if not row[mark]]
        assert [row[why] for row in written[top + 1 :] if row[why] and not row[mark]] == others
        assert len(edited.losses) == (source != "csv" and suffix == ".csv")
