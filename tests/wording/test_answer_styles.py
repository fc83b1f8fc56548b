"""Whatever is typed gets a verdict or a message, and a solution wins however it is written."""

from itertools import product
from random import Random

import pytest

from kameleo_cards.jobs.answer import Answer
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.support.errors import OptionError
from kameleo_cards.wording.answers.readings import read_answer
from kameleo_cards.wording.words import words_in

ARTICLES = {"en": "a", "fr": "une", "de": "eine", "es": "una"}
"""For the languages whose small words the reader of answers knows."""
STYLES = [
    "{letter}",
    "{letters}",
    "{each}",
    "{name}",
    "{article_and_name}",
    "{the}",
    "{count} {name}",
    "{count}{letter}",
    "{count} x {name}",
    "{count}x{letter}",
    "{name} {count}",
    "{name}: {count}",
    "{name} ({count})",
    "{name} x{count}",
    "{letter}x{count}",
    "{letter} × {count}",
    "{letter}{count}",
    "{letter} {count_over_one}",
    "{count_over_one} {letter}",
    "{ordinal} {name}",
    "{ordinal}. {name}",
    "{ordinal}) {letters}",
    "({ordinal}) {letter}",
    "{ordinal}: {count} {name}",
    "{ordinal}. {count} {name}",
    "{ordinal} {name} ({count})",
    "{ordinal} {name} {count}",
    "{letter}{ordinal}",
]
SCRAPS = [
    *["a", "b", "cc", "f", "x", "×", "*", "ant", "flies", "Kaefer", "et", "two"],
    *["gap", "b3", "l'", "🐜", "ß"],
    *["0", "1", "2", "3", "4", "٢", "²", "½", "9" * 5000, "(", ")", ".", ",", ":", "…"],
    *[" ", " ", " " * 9, "\n", "\t", "\0", "\u0301", "\udc80"],
]
SOUND_SCRAPS = ["a ", "beetle ", "b ", "cc ", "ff ", "1 ", "2 ", "(2) ", "x2 ", ", "]


def mark(deck, card, moves):
    return Answer(deck=deck, card=card, moves=moves).run(QUIET)


def written(bite, ordinal, style, words):
    count = len(bite.cells)
    letter = bite.kind.value
    name = words(f"{bite.kind}_plural" if count > 1 else f"{bite.kind}")
    return style.format(
        ordinal=ordinal,
        count=count,
        count_over_one=count if count > 1 else "",
        letter=letter,
        letters=letter * count,
        each=" ".join(letter * count),
        name=name,
        the=words(f"the_{bite.kind}"),
        article_and_name=name if count > 1 else f"{ARTICLES[words.language]} {name}",
    )


@pytest.mark.parametrize("style", STYLES)
def test_a_solution_wins_in_every_style_and_language(classic, expert, logic, style):
    chance = Random(style)
    for language, between in product(ARTICLES, (" ", ", ", "\n", " -> ", "and")):
        deck = chance.choice([classic, expert, logic])
        words = words_in(language)
        card = chance.choice(deck.cards)
        bites = enumerate(card.solution.replay(card.grid), 1)
        joint = f" {words('and')} " if between == "and" else between
        moves = joint.join(written(bite, ordinal, style, words) for ordinal, bite in bites)
        typed = chance.choice([str, str.lower, str.upper])(f"{words.stop(card.solution.start)}: {moves}")
        assert mark(deck, card, typed).wins, typed


@pytest.mark.parametrize(
    "style", [style for style in STYLES if style not in ("{letters}", "{each}", "{ordinal}) {letters}")]
)
def test_a_solution_without_its_last_bite_wins_in_no_style(classic, style):
    for card in Random(style).sample(classic.cards, 8):
        bites = enumerate(card.solution.replay(card.grid)[:-1], 1)
        moves = " ".join(written(bite, ordinal, style, words_in("fr")) for ordinal, bite in bites)
        assert not mark(classic, card, f"{card.solution.start}: {moves}").wins, moves


def test_any_text_gets_a_verdict_or_a_message(classic):
    chance = Random(1)
    refused = in_doubt = 0
    for _ in range(120):
        scraps = chance.choices(chance.choice([SCRAPS, SOUND_SCRAPS]), k=chance.randrange(9))
        try:
            marked = mark(classic, 1, "b3 " + chance.choice(["", " "]).join(scraps))
        except OptionError:
            refused += 1
            continue
        in_doubt += marked.is_in_doubt
        for replay in marked.replays:  # a reading that is shown can be typed back
            assert mark(classic, 1, str(replay.reading)).message == replay.message
    assert 10 < refused < 100
    assert in_doubt > 1


def test_the_readings_do_not_multiply_with_the_length():
    assert len(read_answer("b3 " + "a beetle cc 2 " * 100, {})) <= 8
