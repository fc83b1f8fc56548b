"""A deck that is open on a desk, worked on as the page would."""

from pathlib import Path

PLAIN = """\
# My own words.
title: Mine
cards:
  - id: a
    title: First
    level: easy
    grid: CFF/CAB
    solution: {start: bottom 3, eat: [beetle, ant, caterpillar, fly]}
  # About the second.
  - id: b
    grid: AAAB/C.C./CABB
"""


class Working:
    """`view` is always the latest answer. Cards are named by their index, and sent by their key."""

    def __init__(self, ask, view):
        self.ask, self.view = ask, view

    @classmethod
    def on(cls, ask, text=PLAIN, name="deck.yaml"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
        return cls(ask, ask("open", name=name))

    def each(self, field):
        return [card[field] for card in self.view["cards"]]

    def grid(self, index):
        return "/".join(map("".join, self.each("cells")[index]))

    def do(self, question, **given):
        self.view = self.ask(question, deck=self.view["deck"], **given)
        return self.view

    def edit(self, kind, index=None, **given):
        card = {} if index is None else {"card": self.each("key")[index]}
        return self.do("edit", edit={"kind": kind, **card, **given})

    def set(self, index, **fields):
        return self.edit("fields", index, fields=fields)

    def look(self):
        """The new view, or None if it is as it was."""
        view = self.ask("look", deck=self.view["deck"], revision=self.view["revision"], stamp="")["view"]
        self.view = view or self.view
        return view

    def save(self, name=None, accepted=()):
        answer = self.ask("save", deck=self.view["deck"], name=name, accepted=list(accepted))
        self.view = answer["view"]
        return answer["losses"]

    def problems(self):
        return self.ask("problems", deck=self.view["deck"])
