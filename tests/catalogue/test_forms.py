"""However a file is typed or saved, it gives the same cards."""

import json
import re
import unicodedata
from random import Random

import jsonschema
import pytest
import yaml

from kameleo_cards import load
from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.deck import SelectionError
from kameleo_cards.catalogue.schema import CARD, CATALOGUE, SOLUTION, json_schema
from kameleo_cards.catalogue.writer import STARTER
from kameleo_cards.support.errors import OptionError

CLEAN = """\
title: Café
cards:
  - id: 007
    title: Élan’s bite
    level: easy
    grid: CFF/CAB
    solution:
      start: bottom 3
      eat: [beetle, ant, caterpillar, fly]
"""

SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian with a mark": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank lines": CLEAN.replace("\n", "\n\n \t\n"),
    "trailing blanks": CLEAN.replace("\n", " \t\xa0\n"),
    "comments": "# mine\n" + CLEAN.replace("\n", " # a note\n"),
    "document marks": f"---\n{CLEAN}...\n---\n",
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "upper-case keys": re.sub(r"\w+:", lambda key: key[0].upper(), CLEAN),
    "indented with non-breaking spaces": CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
    "merge keys": "x-a: &a {level: easy}\nx-b: &b {level: hard, id: 9}\n"
    + CLEAN.replace("level: easy", "<<: [*a, *b]"),
    "an alias": "x-grid: &grid CFF/CAB\n" + CLEAN.replace("grid: CFF/CAB", "grid: *grid"),
    "json": json.dumps(yaml.load(CLEAN, yaml.BaseLoader)),
}

TYPED = [
    ("level: easy", "level: EASY"),
    *(("bottom 3", start) for start in ["Bottom3", "bottom-3", "BOTTOM  3", "bottom\xa03"]),
    *(
        ("[beetle, ant, caterpillar, fly]", eat)
        for eat in [
            "BACF",
            "b, a, c, f",
            "Scarab Beetle ant caterpillars FLIES",
            "[scarab, A, caterpillars, f]",
            "\n        - scarab beetles\n        - ants\n        - C\n        - fly",
        ]
    ),
    *(
        ("CFF/CAB", grid)
        for grid in [
            "cff / cab",
            "C,F,F/C, A, B,",
            "C\tF\tF/C\xa0A\xa0B",
            "caterpillar fly flies / Caterpillars ANT scarab beetle",
            "caterpillarflyfly/caterpillarantscarab",
            "[CFF, CAB]",
            "[[C, F, F], C A scarab]",
            "\n      - [c, fly, F]\n      -\tC\tA\tB",
            "|\n      C F F\n\n      C A B  # last row",
            ">\n      C F F\n      C A B",
            "\n      C F F\n      C A B",
            '"CFF\\nCAB"',
            "'CFF\n      CAB'",
        ]
    ),
]


def contents(report):
    assert report.cards
    return report.title, report.cards, report.problems


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_saved(checked, name):
    assert contents(checked(SAVED[name])) == contents(checked(CLEAN))


@pytest.mark.parametrize(("usual", "other"), TYPED)
def test_however_it_is_typed(checked, usual, other):
    assert usual in CLEAN
    assert contents(checked(CLEAN.replace(usual, other))) == contents(checked(CLEAN))


def test_windows_1252_gives_the_same_cards(checked):
    assert checked(CLEAN.encode("cp1252")).deck().cards == checked(CLEAN).cards


@pytest.mark.parametrize(
    "text", ["007", "no", "1.10", "1:30", "0x1F", "1e3", "True", "Null", "2026-01-02", "<b>x</b>"]
)
def test_ids_and_titles_stay_as_typed(checked, text):
    (card,) = checked(f"cards:\n- id: {text}\n  title: {text}\n  grid: AB/CF").deck().cards
    assert (card.id, card.title) == (text, text)


def test_format_1_still_opens_whole(root):
    deck = load(root / "tests/data/format-1.yaml")
    assert (deck.title, deck.language, deck.warnings) == ("Größe & café", "fr", ())
    assert [(card.id, card.title, card.level, str(card.grid), str(card.solution)) for card in deck.cards] == [
        ("007", "no", "easy", "CFF/CAB", "bottom 3: B A C F"),
        ("2", "Shared", "easy", "ABC/FBF/CBA", "right 1: A B A C B C F"),
        ("1.10", "1:30", "hard", "ABAC/ABCC/AFBC", "right 2: C C B A A A F B"),
        ("gaps", None, "expert", "AAAB/C.C./CABB", "bottom 3: A A B A C C B"),
    ]


SCRAPS = [
    *(bytes([byte]) for byte in b"\n\t\0\xff :-#&*!|>[]{},'\"?%/."),
    b"<<: ",
    b"&a ",
    b"*a",
    b"---\n",
    b"~",
    "İ\u2028".encode(),
]


KEYS = [*CATALOGUE.keys, *CARD.keys, *SOLUTION.keys, "<<"]


def noise(chance):
    return chance.randbytes(chance.randint(0, 20))


def mangled(chance):
    data = chance.choice(
        [CLEAN.encode(), SAVED["merge keys"].encode(), STARTER.read_bytes(), SAVED["utf-16"]]
    )
    for _ in range(chance.randint(1, 4)):
        at = chance.randint(0, len(data))
        scrap = chance.choice([chance.choice(SCRAPS), noise(chance)[:3]])
        data = data[:at] + scrap + data[at + chance.randint(0, 12) :]
    return data


def odd_shape(chance):
    def tree(depth):
        size = chance.randint(0, 3)
        if not depth or chance.random() < 0.5:
            text = "".join(chr(chance.randrange(chance.choice([0x80, 0x300, 0x110000]))) for _ in range(size))
            return chance.choice([None, text, text, "CFF/CAB", "AB", "top 1", "ant", 1])
        if chance.random() < 0.5:
            return [tree(depth - 1) for _ in range(size)]
        return {key: tree(depth - 1) for key in chance.sample(KEYS, size)}

    return yaml.safe_dump({"cards": [{key: tree(3) for key in chance.sample(KEYS, 4)}]}).encode()


@pytest.mark.parametrize("make", [noise, mangled, odd_shape])
def test_any_bytes_give_a_deck_or_problems(make):
    for seed in range(200):
        data = make(Random(seed))
        report = check("deck.yaml", data=data)
        assert report.errors or report.deck().cards, data
        for problem in report.problems:
            assert problem.code == "bad-workbook" or min(problem.line, problem.column) >= 1, data
            assert not re.search("[\0-\x1f]", str(problem)), data


def test_the_committed_schema_is_fresh(root, run):
    assert run("schema").stdout == (root / "docs/catalogue.schema.json").read_text(), "run: make schema"


@pytest.mark.parametrize(
    "file", ["cards/classic.yaml", "cards/expert.yaml", "tests/data/format-1.yaml", STARTER]
)
def test_the_schema_accepts_good_catalogues(root, file):
    validator = jsonschema.Draft7Validator(json_schema())
    validator.check_schema(json_schema())
    assert not list(validator.iter_errors(yaml.safe_load((root / file).read_bytes())))


@pytest.mark.parametrize(
    "card",
    ["{}", "{grid: AB/CF, titel: x}", "{grid: AB/CF, level: esay}", "{grid: AB/CF, solution: {eat: A}}"],
)
def test_the_schema_and_the_checks_refuse_the_same_mistakes(checked, card):
    text = f"cards: [{card}]"
    assert checked(text).errors
    assert not jsonschema.Draft7Validator(json_schema()).is_valid(yaml.safe_load(text))


@pytest.fixture
def odd_ids(checked):
    ids = ["5", "1-2", "1", "2", "a-b", "007", "x,y"]
    return checked("cards:\n" + "".join(f"- {{id: '{name}', grid: AB/CF}}\n" for name in ids)).deck()


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ("1", "1"),
        ("1-2", "1-2"),
        ("5-1", "5 1-2 1"),
        ("2, 5,2", "5 2"),
        ("a-b-007", "a-b 007"),
        ("x,y", "x,y"),
    ],
)
def test_cards_are_chosen_by_id_and_in_catalogue_order(odd_ids, wanted, chosen):
    assert [card.id for card in odd_ids.select(wanted).cards] == chosen.split()


@pytest.mark.parametrize(
    ("wanted", "error", "words"),
    [
        ("7", SelectionError, "did you mean '007'"),
        ("1-9", SelectionError, "no card '9'"),
        ("1-5", OptionError, "runs backwards"),
        (" , ", OptionError, "no card is named"),
    ],
)
def test_a_bad_choice_is_explained(odd_ids, wanted, error, words):
    with pytest.raises(error, match=words):
        odd_ids.select(wanted)
