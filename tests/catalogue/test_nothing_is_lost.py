"""No character or cell is dropped, or taken for something else, without a message."""

import json
from random import Random

import pytest

import kameleo_cards
from kameleo_cards.catalogue.check import check
from kameleo_cards.rules.grid import Kind
from tests.paper import read_pages

GRIDS = ["CFF/CAB", "A.BC/FA.B/C.AF", "AAAB/C.C./CABB", "C.../CCFF/CBF.", "FFC./...A/FCA.", "AB/CF"]
NAMES = {kind.value: [kind.value, kind.value.lower(), str(kind), kind.plural.title()] for kind in Kind}
NAMES["."] = [".", "gap"]


def block(rows):
    return "|\n" + "\n".join(f"      {row}" for row in rows)


FORMS = [
    "/".join,
    " / ".join,
    block,
    lambda rows: "".join(f"\n      - {row}" for row in rows),
    json.dumps,
]


def read(text, encoding="utf-8"):
    return check("deck.yaml", data=text.encode(encoding))


def written(card, chance):
    between = chance.choice(["", " ", "\t", "\xa0", ",", ", "])
    rows = [between.join(chance.choice(NAMES[cell]) for cell in row) for row in card.grid.rows]
    eat = [chance.choice(NAMES[kind.value]) for kind in card.solution.eat]
    start = str(card.solution.start).replace(" ", chance.choice([" ", "-", ""]))
    lines = [
        f"id: {card.id}",
        f"level: {chance.choice([str.upper, str.lower])(card.level)}",
        f"grid: {chance.choice(FORMS)(rows)}",
        f"solution:\n      start: {start}\n      eat: {chance.choice([json.dumps, ' '.join])(eat)}",
    ]
    chance.shuffle(lines)
    return "  - " + "\n    ".join(line + chance.choice(["", "  # my note"]) for line in lines) + "\n"


def test_a_deck_reads_back_the_same_however_it_is_written(classic, expert):
    for chance in map(Random, range(60)):
        cards = chance.sample(classic.cards[:15] + expert.cards[:8], 4)
        text = "cards:\n" + "".join(written(card, chance) for card in cards)
        text = text.replace("\n", chance.choice(["\n", "\r\n", "\r"]))
        report = read(text, chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
        assert (report.problems, report.cards) == ((), tuple(cards)), text


def test_a_slip_gives_a_message_or_the_grid_that_was_typed():
    for chance in map(Random, range(1500)):
        between = chance.choice(["", " "])
        rows = [between.join(row) for row in chance.choice(GRIDS).split("/")]
        row = chance.randrange(len(rows))
        at = chance.randint(0, len(rows[row]))
        slip = chance.choice(["", *"ABCFx.,/#&*!|>-:;'\"[]{}%?~_\\ \t0"])
        rows[row] = rows[row][:at] + slip + rows[row][at + chance.randint(0, 1) :]
        text = f"cards:\n  - grid: {chance.choice(FORMS[:4])(rows)}\n"
        report = read(text)
        if not report.problems:
            typed = ("".join(filter("ABCF.".__contains__, part)) for part in "/".join(rows).split("/"))
            assert report.cards[0].grid.rows == tuple(filter(None, typed)), text


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("form", [block, FORMS[3]])
@pytest.mark.parametrize("margin", ["", "\t"])
def test_an_empty_cell_pasted_from_a_spreadsheet_is_a_gap(grid, form, margin):
    rows = ["\t".join(row).replace(".", "") + margin for row in grid.split("/")]
    report = read(f"cards:\n  - grid: {form(rows)}\n")
    assert (report.problems, str(report.cards[0].grid)) == ((), grid)
    assert str(kameleo_cards.solve("\n".join(rows)).grid) == grid


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("|\n      Part one\n      Round the pond", ["Part one", "Round the pond"]),
        ("Eat-as-much-as-you-like-beetle-buffet", ["Eat-as-much-as-you-", "like-beetle-buffet"]),
        ("Miam\u202f!", ["Miam !"]),
        ("Ro\xadck\u200b\u3000and\u200e co\u2011op\ufe0f", ["Rock and co-op"]),
    ],
)
def test_a_title_is_printed_as_its_author_saw_it(typed, printed):
    deck = read(f"cards:\n  - grid: CFF/CAB\n    title: {typed}\n").deck()
    texts = read_pages(kameleo_cards.export(deck, card_size="mini").read_bytes())[0].texts
    assert not deck.warnings
    assert [text.replace("\u2011", "-") for text in texts[2 : 2 + len(printed)]] == printed
