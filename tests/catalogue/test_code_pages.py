"""A file that is not UTF-8: the right cell is named, and no guess is written down in silence."""

from pathlib import Path

import pytest

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.editing import edited
from kameleo_cards.catalogue.left_behind import left_behind
from tests.catalogue.reading import form_in

POLISH = "id;title;grid\r\n1;Król;CFF/CAB\r\n2;Żaba;AAB/CFB\r\n"


def losses(data, suffix):
    path = Path("deck.csv")
    old = form_in(path, data)
    return edited(path, data, old, old._replace(title="New"), range(len(old.cards)), suffix).losses


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".yaml"])
def test_a_guessed_code_page_is_among_the_losses(suffix):
    (loss,) = losses(POLISH.encode("cp1250"), suffix)
    assert "Windows-1252 ('¯aba' in B3)" in loss


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".yaml"])
@pytest.mark.parametrize("data", [POLISH.encode(), POLISH.replace("Ż", "Z").encode("cp1252")])
def test_letters_that_are_sure_are_no_loss(data, suffix):
    assert losses(data, suffix) == ()


def test_a_guessed_code_page_is_a_loss_of_yaml_too():
    (loss,) = left_behind(Path("deck.yaml"), "title: Żaba\ncards:\n- grid: CFF/CAB\n".encode("cp1250"))
    assert "Windows-1252" in loss


def test_the_warning_shows_the_first_doubtful_cell():
    (problem,) = check("deck.csv", data=POLISH.encode("cp1250")).problems
    assert problem.cell == "B3"
    assert "'¯aba'" in problem.message


@pytest.mark.parametrize(
    ("data", "code", "cell"),
    [
        ("id;title;grid\r\n1;Käfer süß;CFF/CAB\r\n".encode("cp850"), "encoding", "B2"),
        (b"id,title,grid\n1,Caf\xe9,AB/CF\n2,s\x81d,AB/CF\n", "encoding", "B3"),
        (b'sep=;\nid;title;grid\n\n1;"\xc3\xa9;\nb";\xe9\n', "encoding", "C3"),
        (b'id,title,grid\n1,"one,\ntwo\x07",AB/CF\n', "control-character", "B2"),
        ("id\ttitle\tgrid\n\x071\tx\tAB/CF\n".encode("utf-16"), "control-character", "A2"),
    ],
)
def test_what_is_not_text_is_placed_in_its_cell(data, code, cell):
    (problem,) = check("deck.csv", data=data).problems
    assert (problem.code, problem.cell) == (code, cell)
