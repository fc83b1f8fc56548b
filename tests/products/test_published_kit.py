"""What is published can be played: the folders hold more than the cards."""

import json
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import pytest
from PIL import Image

import kameleo_cards
from kameleo_cards.products.vendors import tabletop_kit
from kameleo_cards.products.vendors.tabletop_objects import table_object
from kameleo_cards.rules.grid import Grid
from tests.making import PLAIN
from tests.paper import content_box, read_pages
from tests.theming.samples import theme

CREDIT = "Saucer by A. Painter, CC BY 4.0"
TILE = 2
"""The side of a tile of scale 1 on the table."""
LONG = "a phrase that goes on and on and on "
TOO_LONG_FOR = {
    "rules": {"rules_won": LONG * 2},
    "tokens": {"eaten": LONG},
    "mats": {"stop_left": "on the left hand side {number}"},
}
PRINTED_ONLY_ON = {"rules": "How to play", "tokens": "Cut the tokens apart", "mats": "2 × 2"}


def write_deck(*grids):
    Path("deck.yaml").write_text("cards:\n" + "".join(f"- grid: {grid}\n" for grid in grids))
    return "deck.yaml"


def text_of(path):
    return " ".join(text for page in read_pages(path.read_bytes()) for text in page.texts)


def table_in(folder):
    return json.loads((folder / "deck.json").read_bytes())["ObjectStates"]


def file_at(url, folder):
    return folder / url.rpartition("/")[2]


def side_of(thing):
    """Of a square that holds it. A card is about 3 units long, and a PDF is allowed 5."""
    return thing["Transform"]["scaleX"] * {"Custom_Tile": TILE, "Custom_PDF": 5}.get(thing["Name"], 3.5)


@pytest.mark.parametrize("target", ["gamecrafter", "mpc", "printshop"])
def test_a_printer_s_folder_has_the_kit_apart_from_the_uploads(target):
    look = theme(f"credit: {CREDIT}")
    folder = kameleo_cards.publish(write_deck("AB/CF"), target=target, theme=look, bulk=target == "mpc")
    assert CREDIT in (folder / "CREDITS.txt").read_text(encoding="utf-8")
    assert [path.name for path in folder.glob("*.pdf")] == ["print-shop.pdf"]
    assert not any("kit" in order.read_text().replace(str(Path.cwd()), "") for order in folder.glob("*.xml"))
    papers = {"kit-a4.pdf": (210, 297), "kit-letter.pdf": (215.9, 279.4)}
    assert {path.name for path in (folder / "print-at-home").iterdir()} == set(papers)
    for name, paper in papers.items():
        pages = read_pages((folder / "print-at-home" / name).read_bytes())
        texts = [text for page in pages for text in page.texts]
        assert (pages[0].width, pages[0].height) == pytest.approx(paper, abs=0.01)
        assert "How to play" in texts[0]
        assert "2 × 2" in texts
        assert texts.count("eaten") >= 16


def test_the_table_has_the_rules_the_credits_and_mats_that_fit_the_tokens():
    deck = write_deck("AB/CF", "BAB/CCC", "BA/CF")
    folder = kameleo_cards.publish(deck, target="tts", theme=theme(f"credit: {CREDIT}"))
    _, token, *_, hunter, small_mat, wide_mat, rules = table_in(folder)
    assert CREDIT in (folder / "CREDITS.txt").read_text(encoding="utf-8")
    words = text_of(file_at(rules["CustomPDF"]["PDFUrl"], folder))
    assert "How to play" in words
    assert CREDIT in words
    assert "100%" not in words
    assert [small_mat["Nickname"], wide_mat["Nickname"]] == ["2 × 2", "2 × 3"]
    assert hunter["Nickname"] == "chameleon"

    def drawn_width(mat):
        with Image.open(file_at(mat["CustomImage"]["ImageURL"], folder)) as image:
            assert image.width == image.height
            left, _, right, _ = content_box(image)
            return side_of(mat) * (right - left) / image.width

    cell = drawn_width(wide_mat) - drawn_width(small_mat)
    assert 0.88 * cell < side_of(token) < 0.96 * cell
    assert side_of(hunter) < 0.75 * cell


def test_nothing_overlaps_on_a_table_with_every_mat(monkeypatch):
    monkeypatch.setattr(tabletop_kit, "picture", lambda *_: Image.new("RGB", (1, 1)))
    shapes = list(product(range(2, 6), repeat=2))

    def diagonals(rows, columns):
        """Few enough insects for any shape, with one in every line."""
        squares = {(step % rows, step % columns): "ABCFA"[step] for step in range(max(rows, columns))}
        return tuple(
            "".join(squares.get((row, column), ".") for column in range(columns)) for row in range(rows)
        )

    deck = kameleo_cards.load(write_deck("AB/CF"))
    cards = [replace(deck.cards[0], grid=Grid(diagonals(*shape))) for shape in shapes]
    things = [table_object("Card", "1", tabletop_kit.DECK_SPOT)]

    def files():
        things.extend(
            (yield from tabletop_kit.kit_objects(replace(deck, cards=cards), PLAIN, str, pytest.fail))
        )

    list(files())
    assert len(things) == 1 + 17 + len(shapes) + 1
    for one, other in combinations(things, 2):
        apart = max(abs(one["Transform"][axis] - other["Transform"][axis]) for axis in ("posX", "posZ"))
        assert apart > (side_of(one) + side_of(other)) / 2, (one["Nickname"], other["Nickname"])


def warnings_of(result):
    return [line for line in result.stderr.splitlines() if line.startswith("warning: the published")]


def publish_with(run, words, target):
    look = theme(f"words: {json.dumps(words)}")
    return run("publish", write_deck("AB/CF"), "--theme", look, "--for", target, "-o", "out")


@pytest.mark.parametrize("part", TOO_LONG_FOR)
def test_only_the_part_whose_words_do_not_fit_is_missing_from_the_kit_for_home(run, part):
    result = publish_with(run, TOO_LONG_FOR[part], "printshop")
    assert result.exit_code == 0
    (warning,) = warnings_of(result)
    assert f"has no {part} to print on A4 or Letter: " in warning
    assert "larger" not in warning
    for paper in ("a4", "letter"):
        words = text_of(Path(f"out/print-at-home/kit-{paper}.pdf"))
        assert {name for name, sign in PRINTED_ONLY_ON.items() if sign not in words} == {part}


@pytest.mark.parametrize("part", TOO_LONG_FOR)
def test_only_the_part_whose_words_do_not_fit_is_missing_from_the_table(run, part):
    result = publish_with(run, TOO_LONG_FOR[part], "tts")
    assert result.exit_code == 0
    (warning,) = warnings_of(result)
    assert f"has no {part}: " in warning
    assert "larger" not in warning
    names = {thing["Nickname"] for thing in table_in(Path("out"))}
    nicknames = {"rules": "How to play", "tokens": "ant", "mats": "2 × 2", "piece": "chameleon"}
    assert {name for name, nickname in nicknames.items() if nickname not in names} == {part}


def test_cards_are_published_even_if_no_part_of_the_kit_can_be(run):
    result = publish_with(run, {"print_scale": 9 * LONG}, "printshop")
    assert result.exit_code == 0
    a4, letter = warnings_of(result)  # each names its own width
    assert "has no rules, tokens or mats to print on A4: " in a4
    assert "has no rules, tokens or mats to print on Letter: " in letter
    assert Path("out/print-shop.pdf").is_file()
    assert not Path("out/print-at-home").exists()


@pytest.mark.parametrize(
    ("command", "key"),
    [("publish --for printshop", "level_easy"), ("overview", "level_easy"), ("calibrate", "calibrate_title")],
)
def test_a_command_with_no_size_to_choose_does_not_advise_a_larger_one(run, command, key):
    deck = [] if command == "calibrate" else [write_deck("AB/CF")]
    result = run(*command.split(), *deck, "--theme", theme(f"words: {{{key}: {9 * LONG}}}"))
    assert result.exit_code != 0
    error = result.stderr.splitlines()[-1]
    assert "shorten" in error
    assert "larger" not in error
