"""The checks know no format: a reader of a few lines gets them all."""

import re

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Entry, Row, Rows
from kameleo_cards.catalogue.problems import Place
from kameleo_cards.support.codes import Code
from tests.catalogue.test_problems import ERRORS, LIMITS, WARNINGS
from tests.catalogue.test_spreadsheets import FAULTS as SHEET_FAULTS
from tests.theming.test_problems import FAULTS


class Lines:
    """A card a line: its level, and then its rows."""

    def __init__(self, data, log):
        self.lines = data.decode().splitlines()
        self.log = log

    def line(self, number):
        return self.lines[number - 1]

    def draft(self):
        return DeckDraft(cards=[self.card(number) for number in range(1, len(self.lines) + 1)])

    def card(self, number):
        words = re.finditer(r"\S+", self.line(number))
        level, *rows = (Entry(word[0], Place(number, word.start() + 1)) for word in words)
        grid = Rows(tuple(Row((row,), row.place) for row in rows), rows[0].place)
        return CardDraft(level.place, self.log.for_card(str(number)), level=level, grid=grid)


def test_another_format_gets_the_same_checks():
    report = check("toy", data=b"easy CFF CAB\nhard AA BC FC\nesay CFF CA", reader=Lines)
    assert [str(card.grid) for card in report.cards] == ["CFF/CAB", "AA/BC/FC"]
    assert [(problem.code, problem.line, problem.column) for problem in report.problems] == [
        ("level-differs", 2, 1),
        ("twins", 2, 6),
        ("unknown-level", 3, 1),
        ("ragged-grid", 3, 10),
    ]
    assert not any("YAML" in problem.message for problem in report.problems)


def test_every_code_is_caused_by_a_test_and_documented(root):
    caused = {"missing-phrase", "hidden-rows", "font-licence", "doubtful-name"}  # by tests of their own
    caused |= {code for _, code, *_ in ERRORS + WARNINGS + LIMITS}
    caused |= {verdict.split()[1] for *_, verdict, _ in FAULTS + SHEET_FAULTS}
    assert caused == set(Code)
    pages = (root / f"docs/{name}.md" for name in ("catalogue", "themes", "spreadsheets"))
    documented = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert [code for code in Code if f"`{code}`" not in documented] == []
