"""An edit changes only the value edited, in any YAML catalogue, right or wrong."""

import re
from itertools import count
from pathlib import Path
from random import Random

import pytest
import yaml

from kameleo_cards.catalogue.editing import edited
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.catalogue.left_behind import left_behind
from tests.catalogue.reading import form_in

PATH = Path("deck.yaml")
TITLES = ["Pond", "a: b # c", "Two\nlines", "null", "[x], {y}", "'it'", "é\x85\u2028🙂", "007", "- *a &b", ""]
NEW_VALUES = {
    "id": TITLES,
    "title": TITLES,
    "level": ["hard", ""],
    "grid": ["CFF/CAB", "AB/CF", "A.B/CCF/.FA", "C F X/CAB", "F beetel A/AAC"],
    "start": ["top 2", ""],
    "eat": ["BACF", ""],
}


def edit(text, origins=None, deck=None, **changes):
    """The changes are to the first card."""
    old = form_in(PATH, text.encode())
    cards = [old.cards[0]._replace(**changes), *old.cards[1:]]
    origins = range(len(cards)) if origins is None else origins
    new = old._replace(cards=[cards[origin] for origin in origins], **(deck or {}))
    data, losses = edited(PATH, text.encode(), old, new, origins, ".yaml")
    return data.decode(), losses


class Author:
    """Types a catalogue in every manner, with mistakes. Each comment and unknown key is numbered."""

    def __init__(self, chance):
        self.chance = chance
        self.numbers = count()
        self.anchors = {"text": [], "card": [], "solution": [], "grid": []}
        self.uses_anchors = chance.random() < 0.5

    def maybe(self, text, share=0.3):
        return text if self.chance.random() < share else ""

    def comment(self):
        return self.maybe(f"  # note {next(self.numbers)}.")

    def shared(self, kind, make):
        if not self.uses_anchors:
            return make()
        if self.anchors[kind] and self.chance.random() < 0.25:
            return f"*{self.chance.choice(self.anchors[kind])}"
        text = make()
        name = f"a{next(self.numbers)}"
        if not text.strip() or self.chance.random() < 0.6:
            return text
        self.anchors[kind].append(name)
        return f"&{name} {text}"

    def text(self, margin):
        choices = ["Plain words", "'quoted # text'", '"a\\nb"', "[a, list]", "", "~"]
        if margin:
            choices += [
                f"|{self.comment()}\n{margin}  Two\n{margin}  lines # of text",
                f"folded\n{margin}  words",
            ]
        return self.shared("text", lambda: self.chance.choice(choices))

    def grid(self, margin):
        choices = ["CFF/CAB", "[CFF, CAB]", "[[C, F], [ant, beatle]]", '"AB / CF"']
        if margin:
            dash = margin + self.chance.choice(["- ", "  - "])
            choices += [
                f"{self.comment()}\n{dash}C F F{self.comment()}\n{dash}C A B",
                f"|\n{margin}  A B{self.comment()}\n{margin}  C F",
                f"\n{margin}  A B\n{margin}  C F",
            ]
        return self.shared("grid", lambda: self.chance.choice(choices))

    def solution(self, margin):
        eat = self.chance.choice(["[fly, catterpillar]", "B A C F", "[beetle, ant]"])
        makers = {"start": lambda _: "bottom 3", "eat": lambda _: eat, f"why{next(self.numbers)}": self.text}
        inner = margin and self.maybe(f"{margin}  ", 0.6)
        return self.shared("solution", lambda: self.mapping(makers, inner, opening=f"\n{inner}"))

    def card(self, margin):
        makers = {
            "id": self.text,
            self.chance.choice(["title", "Title"]): self.text,
            "level": lambda _: self.chance.choice(["easy", "esay"]),
            self.chance.choice(["grid", "grid", "gird"]): self.grid,
            "solution": self.solution,
            f"notes{next(self.numbers)}": self.text,
        }
        if donors := self.anchors["card"][:]:
            makers["<<"] = lambda _: f"*{self.chance.choice(donors)}"
        margin = self.maybe(margin, 0.7)
        return self.shared("card", lambda: self.mapping(makers, margin, opening=f"\n{margin}"))

    def mapping(self, makers, margin, opening):
        """In braces if there is no margin."""
        names = self.chance.sample(list(makers), self.chance.randint(1, len(makers)))
        pairs = [f"{name}: {makers[name](margin)}" for name in names]
        if not margin:
            comments = [self.comment() for _ in pairs]
            commas = [f",{comment}\n{' ' * 9}" if comment else ", " for comment in comments[1:]]
            return "{" + "".join(map("".join, zip(pairs, [*commas, ""], strict=True))) + "}"
        is_last = [name == names[-1] for name in names]
        ends = [
            "" if last or "|" in pair else self.comment() for pair, last in zip(pairs, is_last, strict=True)
        ]
        return opening + f"\n{margin}".join(map("".join, zip(pairs, ends, strict=True)))

    def catalogue(self):
        """Its text, and that of each card."""
        head = self.maybe(f"# head {next(self.numbers)}.\n") + self.maybe("titel: Oops\n")
        if self.chance.random() < 0.5:
            head += f"title: {self.text(' ')}\n"
        tail = self.maybe(f"# end {next(self.numbers)}.\n") + self.maybe("language: fr\n")
        size = self.chance.randint(1, 4)
        if self.chance.random() < 0.3:
            cards = [self.card("") for _ in range(size)]
            listed = "".join(f" {card},{self.comment()}\n " for card in cards[:-1])
            return f"{head}cards: [{listed}{cards[-1]}{self.maybe(',')}]\n{tail}", cards
        dash = self.chance.choice(["", "  "]) + "- "
        cards = [self.card(" " * len(dash)) for _ in range(size)]
        cards = [card.lstrip() if self.chance.random() < 0.8 else card for card in cards]
        above = [
            self.maybe("\n") + self.maybe(f"# part {next(self.numbers)}.\n") + self.maybe("\n") for _ in cards
        ]
        listed = "".join(f"{before}{dash}{card}\n" for before, card in zip(above, cards, strict=True))
        return f"{head}cards:\n{listed}{tail}", cards


def edit_at_random(old, chance):
    origins = chance.sample(range(len(old.cards)), chance.randint(0, len(old.cards)))
    origins = chance.choice([origins, sorted(origins), list(range(len(old.cards)))])
    if not origins or chance.random() < 0.3:
        origins.insert(chance.randint(0, len(origins)), None)
    cards = []
    for origin in origins:
        names = chance.sample(list(NEW_VALUES), chance.choice([0, 1, 1, 2, 6]))
        card = CardForm(grid="AB/CF") if origin is None else old.cards[origin]
        cards.append(card._replace(**{name: chance.choice(NEW_VALUES[name]) for name in names}))
    return old._replace(cards=cards, title=chance.choice([old.title, *TITLES])), origins


def loaded(data):
    """By PyYAML, which applies aliases and merges in its own way."""
    return yaml.load(data, yaml.CSafeLoader)


def own_keys(mapping):
    """The author's, wherever they stand."""
    if not isinstance(mapping, dict):
        return {}
    own = {key: value or None for key, value in mapping.items() if re.match("notes|why|gird|titel", key)}
    return own | own_keys(mapping.get("solution"))


def check_seed(seed):
    chance = Random(seed)
    text, typed_cards = Author(chance).catalogue()
    old = form_in(PATH, text.encode())
    new, origins = edit_at_random(old, chance)
    data, losses = edited(PATH, text.encode(), old, new, origins, ".yaml")
    case = f"seed {seed}:\n{text}\nbecame\n{data.decode()}"

    assert form_in(PATH, data) == new, case
    before, after = loaded(text), loaded(data)
    assert own_keys(after) == own_keys(before), case
    for position, origin in enumerate(origins):
        if origin is not None:
            assert own_keys(after["cards"][position]) == own_keys(before["cards"][origin]), case
            if new.cards[position] == old.cards[origin] and not losses:
                assert typed_cards[origin].strip() in data.decode(), case
    removed = "".join(card for origin, card in enumerate(typed_cards) if origin not in origins)
    for comment in re.findall(r"# \w+ \d+\.", text):
        if comment not in removed:
            assert comment in data.decode(), case
    assert not losses or "*" in text, case


def test_any_edits_keep_all_the_rest_of_any_catalogue():
    for seed in range(500):
        check_seed(seed)


MISTAKEN = """\
cards:
  - title: Old   # for Mia
    notes: keep me
    gird: CFF/CAB
    solution: {start: top 1, eat: [fly, catterpillar]}
"""


def test_retitling_changes_only_the_title():
    assert edit(MISTAKEN, title="New") == (MISTAKEN.replace("Old", "New"), ())


@pytest.mark.parametrize(
    ("typed", "changes", "saved"),
    [
        ("title: |\n    Two\n    lines", {"title": "Three\nlines"}, "title: |\n    Three\n    lines"),
        ("grid:\n  - A  B # a\n  - C F # b", {"grid": "AB/FC"}, "grid:\n  - A  B # a\n  - F C # b"),
        ("grid:\n  - fly beetel\n  - ant ant", {"grid": "F beetel/AC"}, "grid:\n  - fly beetel\n  - A C"),
        ("grid: |\n    fly ant # a\n    C F # b", {"grid": "FA/CC"}, "grid: |\n    fly ant # a\n    C C # b"),
        ("grid: 'fly ant / cf'", {"grid": "FA/CC"}, "grid: 'fly ant / CC'"),
        ("grid: [AB, CF]", {"grid": "AB/CF/AA"}, "grid: [AB, CF, AA]"),
        ("level: easy  # odds 1.7, 24 solutions\n  id: 1", {"level": ""}, "id: 1"),
        ("id: 1\n  level: easy  # I think", {"level": ""}, "id: 1\n  # I think"),
        ("id: 1\n  solution:\n    start: top 1\n    eat: A", {"start": "", "eat": ""}, "id: 1"),
        ('{"grid": "AB/CF"}', {"title": "Pond"}, '{"title": "Pond", "grid": "AB/CF"}'),
    ],
)
def test_a_value_is_written_in_the_manner_of_the_old_one(typed, changes, saved):
    assert edit(f"cards:\n- {typed}\n", **changes) == (f"cards:\n- {saved}\n", ())


def test_a_heading_outlives_the_card_below_it_and_a_caption_moves_with_its_card():
    text = "cards:\n  # Easy ones\n  - id: 1  # dull\n\n  # Hard ones\n\n  # my best\n  - id: 2\n"
    assert edit(text, [1])[0] == "cards:\n  # Easy ones\n\n  # Hard ones\n\n  # my best\n  - id: 2\n"
    assert (
        edit(text, [1, 0])[0]
        == "cards:\n  # my best\n  - id: 2\n\n  # Hard ones\n\n  # Easy ones\n  - id: 1  # dull\n"
    )


COMMENTS_AMONG_INSECTS = [
    "cards:\n- grid: |\n    C F F # for Mia\n    C A B\n",
    "cards:\n- grid:\n  - |\n    C F F # for Mia\n  - C A B\n",
    "cards:\n- grid: CFF/CAB\n  solution:\n    start: b3\n    eat: |\n      B A # for Mia\n      C F\n",
    "x-row: &row |\n  C F F # for Mia\ncards:\n- grid: [*row, CAB]\n",
]


@pytest.mark.parametrize("text", COMMENTS_AMONG_INSECTS)
def test_a_comment_in_a_block_of_insects_outlives_an_edit(text):
    saved, _ = edit(text, grid="AB/CF/AB", eat="")
    assert "# for Mia" in saved


@pytest.mark.parametrize("text", COMMENTS_AMONG_INSECTS)
def test_a_comment_in_a_block_of_insects_is_a_loss_of_another_format(text):
    assert "comments are left out: 1 line, from '# for Mia' on" in left_behind(PATH, text.encode())


def test_a_hash_in_a_block_of_other_text_is_no_comment():
    assert left_behind(PATH, b"cards:\n- grid: CFF/CAB\n  title: |\n    Bug # 3\n") == ()


def test_an_alias_keeps_its_meaning_and_says_so():
    text, losses = edit("cards:\n- &one {title: A, grid: CFF/CAB}\n- {<<: *one, id: 2}\n", title="B")
    assert [card["title"] for card in loaded(text)["cards"]] == ["B", "A"]
    assert "*one on line 3" in losses[0]


def test_a_card_with_no_keys_is_named_before_it_is_written_over():
    assert "'CFF/CAB' on line 2" in edit("cards:\n- CFF/CAB\n", title="Pond")[1][0]


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_stay(line_end):
    typed = "\ufeff" + MISTAKEN.replace("\n", line_end)
    assert edit(typed, deck={"title": "Mine"})[0] == typed.replace("cards:", f"title: Mine{line_end}cards:")
