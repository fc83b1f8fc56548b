import json
from pathlib import Path

import pikepdf
import pytest

import kameleo_cards
from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.products.credits import credits_file
from kameleo_cards.products.player.phrases import language_data
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.wording.words import words_in
from tests.paper import overlapping, read_pages
from tests.theming.samples import LATIN, font, theme

ENGLISH = words_in("en")
GAME = ENGLISH("credit")
THREE = "\n".join(
    f"{part} by Zoë <b>{{x}}</b>, CC BY 4.0, https://creativecommons.org/licenses/by/4.0/"
    for part in ("Saucer", "Cows", "Stars")
)
LONG = "\n".join(
    [THREE, "", f"https://example.org/{'W' * 300}", *(f"Part {n} by Ann Lee." for n in range(90))]
)


@pytest.fixture
def deck():
    Path("deck.yaml").write_text("cards: [{grid: CFF/CAB}]")
    return "deck.yaml"


def credited(credit):
    return theme(f"credit: {json.dumps(credit)}")


def pages_of(path):
    return read_pages(path.read_bytes())


def unspaced(text):
    return "".join(text.split())


def printed(pages, size=None):
    """Without spaces, since a line may break anywhere in an address."""
    labels = [label for page in pages for label in page.labels]
    return unspaced("".join(label.text for label in labels if not size or abs(label.size - size) < 0.1))


def test_a_short_credit_stays_at_the_foot_of_the_rules_in_one_paragraph(deck):
    pages = pages_of(kameleo_cards.kit(deck, part="rules", theme=credited("Art by me.\nCC0.")))
    assert len(pages) == 2
    assert f"Art by me. CC0. {GAME}" in pages[1].texts


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_long_credit_follows_the_rules_in_full(deck, paper):
    pages = pages_of(kameleo_cards.kit(deck, part="rules", paper=paper, theme=credited(LONG)))
    assert unspaced(ENGLISH("credits_at_end")) in printed(pages[1:2])
    assert unspaced(LONG + GAME) in printed(pages[2:], size=9.5)
    assert "Part 7 by Ann Lee." in pages[2].texts
    for page in pages[2:]:
        assert not overlapping(page.labels)
        assert max(label.box.right for label in page.labels) < page.width / 2 - 3


@pytest.mark.parametrize(
    ("credit", "card_size", "is_whole"),
    [(THREE, "poker", True), (THREE, "mini", False), (LONG, "poker", False)],
)
def test_the_box_has_the_whole_credit_or_says_where_it_is(deck, credit, card_size, is_whole):
    pages = pages_of(kameleo_cards.kit(deck, part="box", card_size=card_size, theme=credited(credit)))
    assert (unspaced(credit) in printed(pages)) == is_whole
    assert (unspaced(ENGLISH("credits_in_rules")) in printed(pages)) != is_whole
    assert unspaced(GAME) in printed(pages)
    assert not any(overlapping(page.labels) for page in pages)


def test_a_book_ends_with_a_long_credit_and_lists_it(deck):
    book = kameleo_cards.worksheets(deck, booklet=True, reading_order=True, theme=credited(LONG))
    pages = pages_of(book)
    assert len(pages) % 4 == 0
    assert unspaced(LONG + GAME) in printed(pages, size=9.5)
    first = next(number for number, page in enumerate(pages, 1) if "Credits" in page.texts)
    assert pages[-1].texts[pages[-1].texts.index("Credits") + 1].split()[-1] == str(first)


@pytest.mark.parametrize("make", [kameleo_cards.export, kameleo_cards.worksheets])
def test_pages_without_a_credit_carry_it_in_their_file(deck, make):
    with pikepdf.open(make(deck, theme=credited(LONG))) as pdf:
        assert str(pdf.docinfo["/Subject"]) == f"{LONG}\n{GAME}"


def test_the_player_is_given_the_credit_with_its_lines():
    style = Style(read_theme(Path(credited(LONG))).theme_in("en"), ENGLISH)
    assert language_data(style, [])["credit"] == f"{LONG}\n{GAME}"


def test_the_players_folder_has_the_credits_as_a_file(deck):
    kameleo_cards.publish(deck, target="web", output="site", theme=credited(LONG))
    text = Path("site/CREDITS.txt").read_text(encoding="utf-8")
    assert f"{GAME}\n\n{LONG}\n" in text
    assert "Fira Sans" in text


def test_the_bundled_typeface_is_not_credited_where_a_theme_replaces_it():
    folder = theme("fonts: {regular: a.ttf, bold: a.ttf}", a_ttf=font(LATIN))
    assert b"Fira" not in credits_file(Style(read_theme(Path(folder)).theme_in("en"), ENGLISH))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"credit: {'a' * 5001}", "address instead of its text"),
        (f"credit: {'a ' * 700}海", "in the credit"),
        ("words: {credit: Mine}", "'credit:' at the top level"),
        ("words: {fr: {credit: Moi}}", "'credit:' at the top level"),
    ],
    ids=["too long", "late glyph", "words", "words by language"],
)
def test_a_credit_that_cannot_be_used_is_refused_with_advice(text, advice):
    (problem,) = read_theme(Path(theme(text))).problems
    assert problem.severity == "error"
    assert advice in problem.message


@pytest.mark.parametrize(
    ("credit", "is_translation"),
    [("Un gioco di Bruno~Cathala (Blue Orange).", True), ("Disegni miei.", False)],
)
def test_a_language_file_can_translate_the_games_credit_but_not_remove_it(run, deck, credit, is_translation):
    Path("it.yaml").write_text(f"credit: {credit}")
    result = run("kit", deck, "--part", "rules", "--language", "it.yaml", "-o", "kit.pdf")
    text = printed(pages_of(Path("kit.pdf")))
    assert unspaced(credit.replace("~", "")) in text
    assert (unspaced(GAME) in text) != is_translation
    assert ("leaves out Bruno Cathala" in result.stderr) != is_translation


def test_a_cover_does_not_repeat_the_games_name():
    assert Style(JUNGLE, ENGLISH, deck_title="KAMELEO").subtitle == ENGLISH("tagline")
    assert Style(JUNGLE, ENGLISH, deck_title="Mine").subtitle == "Mine"
