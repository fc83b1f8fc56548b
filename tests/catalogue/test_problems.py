"""Each fault is reported at its place, with its cause and cure."""

import json

import pytest

from kameleo_cards.catalogue.problems import CatalogueError
from kameleo_cards.support.text import listed
from kameleo_cards.wording.words import languages

CARD = "cards:\n  - grid: CFF/CAB\n"


def grid(text):
    return f"cards:\n  - grid: {text}\n"


def key(line):
    return f"{CARD}    {line}\n"


def solution(start, eat):
    return key(f"solution:\n      start: {start}\n      eat: {eat}")


ERRORS = [
    (CARD + "\ttitle: x\n", "yaml-syntax", 3, 1, "indented with a tab"),
    (key("title: Part 1: ants"), "yaml-syntax", 3, 18, "a colon inside a value"),
    (key("title: *star"), "yaml-syntax", 3, 12, "a leading *"),
    (grid("&été CFF/CAB"), "yaml-syntax", 2, 11, "plain letters (a to z), digits, - and _: rename '&été'"),
    (grid("*café"), "yaml-syntax", 2, 11, "rename '*café'"),
    (grid("[&row.1 CFF, CAB]"), "yaml-syntax", 2, 12, "rename '&row.1'"),
    (key("title: *big* bite"), "yaml-syntax", 3, 12, "a leading *"),
    (key("title: ** big"), "yaml-syntax", 3, 12, "a leading *"),
    (key("title: “a: b”"), "yaml-syntax", 3, 12, "curly quotes"),
    (key("title: !wow"), "yaml-syntax", 3, 12, "a leading !"),
    (key("title: !!Look out"), "yaml-syntax", 3, 12, "a leading !"),
    (key("title: !!binary aGk="), "yaml-syntax", 3, 12, "a leading !"),
    (grid("|\n      \tA\tB\n      C\tF\tA"), "yaml-syntax", 3, 7, "write '.' for an empty cell"),
    ("cards:\n  - grid:CFF/CAB", "wrong-type", 2, 5, "a space is missing"),
    ("cards:\n  - grid = CFF/CAB", "wrong-type", 2, 5, "needs a plain colon"),
    ("cards: [{grid:CFF/CAB}]", "unknown-key", 1, 10, "a space is missing"),
    ("- grid: CFF/CAB", "wrong-type", 1, 1, "put the line 'cards:' above"),
    (key("solution: [start: top 1, eat: A]"), "wrong-type", 3, 15, "remove the dashes"),
    (key("start: top 1"), "unknown-key", 3, 5, "indent it under 'solution:'"),
    (grid("\n      - CFF\n      - CAB\n      - level: easy"), "wrong-type", 5, 9, "indent it as far"),
    (grid("|\n      AB#C\n      CFA"), "unknown-insect", 3, 7, "'AB#C'"),
    (key("title: " + "Donaudampfschiff" * 3), "title-too-long", 3, 12, "add a hyphen"),
    (key("title: " + "WWW " * 11), "title-too-long", 3, 12, "about 41 characters"),
    (key("title: [draft] one"), "yaml-syntax", 3, 12, "a leading ["),
    (key('title: "open'), "yaml-syntax", 3, 12, "never closed"),
    (key('title: "C:\\path"'), "yaml-syntax", 3, 15, "backslash"),
    (key("title:x"), "yaml-syntax", 3, 10, "space after its colon"),
    (key("  title: x"), "yaml-syntax", 3, 12, "out of line"),
    (grid("[CFF, CAB"), "yaml-syntax", 2, 11, "bracket is not closed"),
    ("cards:\n  - {grid: CFF/CAB, title: Bug #3}", "yaml-syntax", 2, 32, "an unquoted #"),
    (key("given_start:t1"), "yaml-syntax", 3, 16, "space after its colon"),
    (CARD + "---\n" + CARD, "yaml-syntax", 3, 1, "second document"),
    (key("level: “easy”"), "curly-quotes", 3, 12, "use straight ones"),
    (key("titel: x"), "unknown-key", 3, 5, "did you mean 'title'"),
    ("card:\n  - grid: CFF/CAB", "unknown-key", 1, 1, "did you mean 'cards'"),
    (key("Grid: AB/CF"), "repeated-key", 3, 5, "already given on line 2"),
    (CARD + "  - {id: 1, grid: AB/CF}", "repeated-id", 3, 10, "line 2 also has the id '1'"),
    ("cards:\n  - id: 1", "missing-key", 2, 5, "has no grid"),
    (key("solution: {start: top 1}"), "missing-key", 3, 15, "has no eat"),
    ("cards:\n  - CFF/CAB", "wrong-type", 2, 5, "grid: CFF/CAB"),
    ("cards: CFF/CAB", "wrong-type", 1, 8, "must be a list"),
    (key("title: [draft]"), "wrong-type", 3, 12, "straight quotes"),
    (key("<<: text"), "wrong-type", 3, 9, "merges keys"),
    (grid("CFF/C A bettle"), "unknown-insect", 2, 19, "did you mean 'beetle'"),
    (grid("|\n      C F F\n\n      C X B"), "unknown-insect", 5, 9, "'X'"),
    (grid("C,,F/A,B"), "unknown-insect", 2, 13, "write '.' for a gap"),
    (grid("\n      - CFF\n      - CA\n      - ABB"), "ragged-grid", 4, 9, "row 2 has 2 cells"),
    (grid("CFF"), "grid-too-small", 2, 11, "1 row and 3 columns"),
    (grid("AABBCC/CCFFAB"), "grid-too-large", 2, 11, "2 rows and 6 columns"),
    (grid("AB/../CF"), "empty-row", 2, 14, "row 2"),
    (grid("A.B/C.F"), "empty-column", 2, 11, "column 2"),
    (grid("AAA/AAB"), "too-many-of-a-kind", 2, 11, "5 ants"),
    (grid("AABC/ABFC/AFCC"), "unsolvable", 2, 11, "swap two insects"),
    (key("level: esay"), "unknown-level", 3, 12, "did you mean 'easy'"),
    (key("course_chapter: 7"), "unknown-chapter", 3, 21, "use 1 to 6"),
    (key("given_start: top 4"), "given-start", 3, 18, "not a stop here"),
    (key("given_start: bottom 2"), "given-start", 3, 18, "which is top 1, top 2"),
    (solution("b3", "BACF") + "    given_start: top 1\n", "solution-start", 4, 14, "the card gives top 1"),
    (solution("top 4", "B"), "solution-start", 4, 14, "not a stop here"),
    (solution("middle", "B"), "solution-start", 4, 14, "is not a stop"),
    (
        solution("bottom 3", "[B, A, F]"),
        "solution-bite",
        5,
        19,
        "bite 3 (fly): there is no fly to bite: at bottom 1 the chameleon faces 2 caterpillars",
    ),
    (solution("bottom 2", "A C F B"), "solution-stuck", 5, 12, "at top 2 the chameleon faces nothing"),
    (solution("bottom 2", "A C F"), "solution-stuck", 5, 12, "1 insect left"),
    (solution("bottom 3", "[B, A]"), "solution-short", 5, 16, "stops short after 2 bites"),
    (solution("bottom 3", "B A C F F"), "solution-long", 5, 12, "runs on at bite 5"),
    (solution("bottom 3", "B . A C F"), "unknown-insect", 5, 12, "a gap cannot be eaten"),
    (key("title: Yum 🦎"), "missing-glyph", 3, 12, "(U+1F98E) in the title: remove the symbol"),
    (key("title: q\u0301"), "missing-glyph", 3, 12, "U+0301"),
    (key('id: "a\\u202eb"'), "missing-glyph", 3, 9, "U+202E"),
    (key("id: WWWWWWWWWW"), "id-too-long", 3, 9, "shorten it"),
    (key("title: " + "long " * 20), "title-too-long", 3, 12, "shorten it"),
    (key("title: a\x07b"), "control-character", 3, 13, "U+0007"),
    ("", "no-cards", 1, 1, "add one"),
    ("title: x", "no-cards", 1, 1, "add one"),
    ("cards: []", "no-cards", 1, 8, "add one"),
    ("format: 2\nnovelty: 1\n", "newer-format", 1, 9, "upgrade"),
    ("format: one\n" + CARD, "unknown-format", 1, 9, "write 1"),
    ("language: xx\n" + CARD, "unknown-language", 1, 11, f"use {listed(languages())}"),
    (b"title: \x81\x8d\n", "encoding", 1, 8, "save the file as UTF-8"),
    ("title: é\n".encode() + b"# \xe9\n", "encoding", 2, 3, "save the file as UTF-8"),
]

WARNINGS = [
    (key("level: hard"), "level-differs", 3, 12, "odds of 1.745 make it easy"),
    (key("course_chapter: 1"), "chapter-differs", 3, 21, "no given_start"),
    (CARD + "  - grid: AA/BC/FC\n", "twins", 3, 11, "twin of card 1"),
    (key("title: Bug #3"), "text-cut", 3, 12, "only 'Bug'"),
    (key("title: Bug # 3"), "text-cut", 3, 12, "only 'Bug'"),
    (key("id: #1"), "text-cut", 3, 8, "straight quotes"),
    (key("title: &Co rocks"), "text-cut", 3, 12, "leading &"),
    (grid("|\n      A\t\tB\tC\n      F\tA\tB"), "doubtful-tabs", 2, 11, "gives ABC/FAB"),
    (
        grid("|\n      ant\t\tcaterpillar\tfly\n      caterpillar\tant\t\tfly"),
        "doubtful-tabs",
        2,
        11,
        "ACF/CAF",
    ),
    (grid("|\n      A B\t\tC\n      F\tA\tB"), "doubtful-tabs", 2, 11, "gives ABC/FAB"),
    (grid("|\n      AB#top row\n      CF"), "text-cut", 3, 9, "'#top row' is not read"),
    (grid("AB/CF #/CA"), "text-cut", 2, 17, "'#/CA' is not read"),
    (grid("|\n      A B\n      # A\n      C F"), "text-cut", 4, 7, "write '.' for a gap"),
    (grid("&CF / AB / CF"), "text-cut", 2, 11, "remove the &"),
    (
        'cards:\n- title: "Lunch\n  grid: AB/CF\n- title: B"\n  grid: AB/CF',
        "open-quote",
        2,
        10,
        "until line 4",
    ),
    (key("title: |\n      Yum\n      level: hard"), "open-quote", 3, 12, "line 5 is read as more"),
    (key("title: |\n      a\n      b\n      c"), "lines-joined", 3, 12, "room for 2 short lines"),
    (key("title: “Yum”"), "curly-quotes", 3, 12, "will be printed"),
    (key("title: null"), "null-text", 3, 12, "printed as 'null'"),
    (key("title: Café").encode("cp1252"), "encoding", 3, 15, "Windows-1252"),
]


@pytest.mark.parametrize(
    ("severity", "text", "code", "line", "column", "words"),
    [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS],
)
def test_a_fault_gives_one_problem(checked, severity, text, code, line, column, words):
    (problem,) = checked(text).problems
    assert (problem.severity, problem.code, problem.line, problem.column) == (severity, code, line, column)
    assert words in problem.message


def test_one_run_reports_every_problem_in_order_and_keeps_the_good_cards(checked):
    report = checked(
        "cards:\n"
        "  - {id: a, grid: AABC/ABFC/AFCC, levle: easy}\n"
        "  - {id: b, grid: CFF/CAB}\n"
        "  - {id: b, grid: AAAAA/...../.B...}\n"
    )
    assert [(problem.card, problem.code) for problem in report.problems] == [
        ("a", "unsolvable"),
        ("a", "unknown-key"),
        ("b", "repeated-id"),
        ("b", "too-many-of-a-kind"),
        ("b", "empty-row"),
    ]
    assert str(report.problems[0]).startswith("deck.yaml:2:19: error: card a: ")
    assert [str(card.grid) for card in report.cards] == ["CFF/CAB"]
    with pytest.raises(CatalogueError):
        report.deck()


def test_a_stated_level_is_kept(checked):
    assert checked(key("level: hard")).deck().cards[0].level == "hard"


def bomb(levels, width):
    lines = [f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, levels)]
    return "\n".join(["x-0: &a0 [a]", *lines])


LIMITS = [
    (lambda: CARD + "#" * 10 * 1024 * 1024, "too-large"),
    (lambda: "cards:\n" + "- grid: CFF/CAB\n" * 10_001, "too-many-cards"),
    (lambda: "[" * 100_000, "too-deep"),
    (lambda: CARD + "x-a: " + "[" * 20 + "]" * 20, "too-deep"),
    (lambda: "cards: &a [*a]", "alias-loop"),
    (lambda: "cards:\n- &a {<<: *a}", "alias-loop"),
    (lambda: bomb(12, 9), "too-large"),
    (lambda: f"x-a: &a {'x' * 100_000}\ncards: [{'{title: *a},' * 1000}]", "too-large"),
]


@pytest.mark.parametrize(("make", "code"), LIMITS)
def test_limits(checked, make, code):
    assert [problem.code for problem in checked(make()).problems] == [code]


def test_the_limits_themselves_are_allowed(checked):
    assert not checked(CARD + "x-a: " + "[" * 19 + "]" * 19).problems
    report = checked("x-a: &a {grid: [[A, B], [C, F]]}\ncards:\n" + "- <<: *a\n" * 10_000)
    assert len(report.deck().cards) == 10_000


def test_the_first_problems_are_listed_and_the_rest_are_counted(checked, run):
    twins = "- grid: AB/CF\n" * 151
    report = checked(f"x-a: &a {'X ' * 900}\ncards:\n{twins}" + "- grid: *a\n" * 200 + "- {id: z, oops: 1}")
    assert (report.errors, report.warnings, len(report.problems), report.omitted) == (1002, 150, 200, 952)
    assert [problem.card for problem in report.problems[100:]] == [str(number) for number in range(2, 102)]
    assert json.loads(run("validate", "deck.yaml", "--json").stdout)["omitted_problems"] == 952
    text = run("validate", "deck.yaml").stdout
    assert "and 952 more problems" in text
    assert "1,002 errors, 150 warnings" in text
    assert "and 952 more problems" in run("export", "deck.yaml").stderr


@pytest.mark.parametrize("line", ["title: !wow lunch", "<<: text", "level: !!Easy easy"])
def test_a_card_with_any_error_is_named_and_not_counted_good(checked, line):
    report = checked(key(line))
    assert ([problem.card for problem in report.problems], report.cards) == (["1"], ())
