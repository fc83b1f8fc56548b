"""The server's real answers, held against the types that the page is checked with."""

import json
import subprocess
from pathlib import Path

import pytest

from kameleo_cards.studio.asking import Sent, refusal
from kameleo_cards.studio.desk import Desk
from kameleo_cards.support.errors import KameleoError

GOOD = "cards:\n- {grid: CFF/CAB, title: One}\n- {grid: AB./CFA}\n"
FAULTY = (
    "titel: Pond\ncards:\n- {grid: CFF/CAB, level: expert}\n- {grid: AA/AA}\n- {grid: [fly, catterpillar]}\n"
)


class Recorder:
    """Notes each question and answer as a TypeScript statement."""

    def __init__(self, desk):
        self.desk, self.asked, self.statements = desk, set(), []

    def __call__(self, question, /, **given):
        self.asked.add(question)
        self.note(given, f'Questions["{question}"][0]')
        try:
            answer = self.desk.answer(question, given)
        except KameleoError as error:
            self.note(refusal(error), "RefusalBody")
            raise
        if not isinstance(answer, Sent):
            self.note(answer, f'Questions["{question}"][1]')
        return answer

    def note(self, value, type_name):
        """As a literal, in which a field too many is an error too."""
        self.statements.append(f"holds<{type_name}>({json.dumps(value)});")

    def module(self, types):
        every_question = ", ".join(f"{question}: true" for question in self.desk.questions)
        return "\n".join(
            [
                f"import type {{ Questions, RefusalBody }} from {json.dumps(types.as_posix())};",
                "declare function holds<Type>(value: Type): void;",
                f"holds<Record<keyof Questions, true>>({{ {every_question} }});",
                *self.statements,
            ]
        )


@pytest.fixture
def ask():
    """A studio that has two drafts on offer."""
    Path("good.yaml").write_text(GOOD)
    Path("faulty.yaml").write_text(FAULTY)
    earlier = Desk(Path(), "good.yaml")
    for _ in range(2):
        earlier.answer("edit", {"deck": earlier.answer("new", {})["deck"], "edit": {"kind": "add"}})
    earlier.close()
    desk = Desk(Path())
    yield Recorder(desk)
    desk.close()


def ask_about_decks(ask):
    started = ask("start")
    first, second = started["folder"]["drafts"]
    ask("recover", draft=first["draft"])
    ask("discard", draft=second["draft"])
    ask("save", deck=ask("new")["deck"], name="copy", accepted=[])
    view = ask("open", name="copy.yaml")
    deck, card = view["deck"], view["cards"][0]["key"]
    ask("edit", deck=deck, edit={"kind": "fields", "card": card, "fields": {"title": "Pond"}})
    ask("undo", deck=deck)
    ask("redo", deck=deck)
    Path("copy.yaml").write_text(GOOD)
    looked = ask("look", deck=deck, revision=0, stamp="")
    assert looked["view"]["conflict"]
    ask("look", deck=deck, revision=looked["view"]["revision"], stamp=looked["folder"]["stamp"])
    ask("revert", deck=deck)
    ask("generate", deck=deck, options={"count": "900"})
    ask("cancel", deck=deck)
    with pytest.raises(KameleoError):
        ask("generate", deck=deck, options={"count": "none"})


def ask_about_cards(ask):
    for name in ("faulty.yaml", "good.yaml"):
        view = ask("open", name=name)
        ask("problems", deck=view["deck"])
        for card in view["cards"]:
            ask("preview", deck=view["deck"], card=card["key"])
    card = {"deck": view["deck"], "card": view["cards"][0]["key"]}
    ask("pieces", **card)
    assert ask("suggest", **card)["suggestions"]
    ask("thumbnail", **card, stamp="")
    ask("face", **card, stamp="", side="back")
    ask("player", **card, stamp=ask("trial", **card)["stamp"])


def ask_about_printing(ask):
    order = {"product": "cards", "options": {}, "ignoresSaved": False}
    for product in ask("print_form", **order)["products"]:
        ask("print_form", **{**order, "product": product["name"]})
    assert ask("print", **order, deck=ask("open", name="faulty.yaml")["deck"])["problems"]
    deck = ask("open", name="good.yaml")["deck"]
    assert ask("print", **{**order, "options": {"cards": "99"}}, deck=deck)["faults"]
    printed = ask("print", **order, deck=deck)["print"]
    file = {"print": printed["key"], "name": printed["files"][0]["name"]}
    ask("print_page", **file, page=0, width=100, isUpright=True)
    ask("print_file", **file, isDownload=True)


def test_every_question_and_its_answer_are_as_the_types_say(ask, root):
    ask_about_decks(ask)
    ask_about_cards(ask)
    ask_about_printing(ask)
    assert ask.asked == set(ask.desk.questions)
    Path("answers.ts").write_text(ask.module(root / "src/kameleo_cards/studio/page/types.js"))
    settings = {"extends": str(root / "tsconfig.json"), "files": ["answers.ts"], "include": []}
    Path("tsconfig.json").write_text(json.dumps(settings))
    compiler = root / "node_modules/typescript/bin/tsc"
    checked = subprocess.run(["node", compiler, "-p", "."], capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout + checked.stderr
