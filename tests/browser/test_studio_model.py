"""Long random runs of real clicks and keys. After each step, the page and the files must agree with a model.

To try other seeds, name them: STUDIO_SEEDS="4 5 6" pytest tests/browser/test_studio_model.py
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import TimeoutError as PageTimeoutError
from playwright.sync_api import expect

from tests.browser.studio_model import Card, Deck, Model
from tests.browser.studio_model_files import assert_holds, typed_text
from tests.browser.studio_page import press, settle, show_tab, title_of

SEEDS = [int(seed) for seed in os.environ.get("STUDIO_SEEDS", "1 2 3").split()]
STEPS = 80
MOST_CARDS = 4
LENGTHS = (2, 3, 4)
# None begins another, so a title that is half typed is never one that was saved.
TITLES = ("", "Ants", "Bug #3", "a: b", "007", "no", "Two\nlines", "*é'\"", "- [x]", "<b>&")

FIRST_DECK = Deck(
    title="Garden",
    cards=(
        Card("1", ("CFF", "CAB"), title="First bites", level="easy", notes="for Sam", comment="Warm-up"),
        Card("2", ("ACA", "FFF", "BCB"), given_start="left 2", comment="Harder from here"),
        Card("3", ("FFC", "ACB", "ACC"), title="Last", level="easy", notes="redraw it"),
    ),
    comments=frozenset({"For class 3", "Warm-up", "Harder from here"}),
    owner="Mrs Smith",
)

READ_PAGE = """() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = {
    file: one("#file").textContent,
    canUndo: !one("#undo").disabled,
    canRedo: !one("#redo").disabled,
    hasConflict: one("#conflict").checkVisibility(),
    canRevert: one("#revert").checkVisibility(),
    trouble: one("#trouble").checkVisibility() ? one("#trouble-message").textContent : "",
    dialogs: all("dialog[open]").map((dialog) => dialog.innerText),
  };
  if (one("#panel-deck").checkVisibility()) {
    const cards = all("#cards > li").map((item) => [
      item.querySelector("strong").textContent,
      item.querySelector("textarea").value,
    ]);
    return { ...shown, title: one("#deck-title").value, cards };
  }
  const card = {
    id: one("#card-id")?.value,
    title: one("#card-title")?.value,
    size: [Number(one("#rows")?.value), Number(one("#columns")?.value)],
    cells: all("#editor .cell").map((cell) => cell.dataset.letter).join(""),
    starts: all("#stops [aria-pressed=true]").map((stop) => stop.dataset.key),
  };
  return { ...shown, choices: all("#card-choice option").map((option) => option.textContent), card };
}"""
# Design shows one card. Which one is the page's own affair, except in the steps that choose it.
PAGE_AGREES = f"""(views) => {{
  const index = Math.max(0, document.querySelector("#card-choice").selectedIndex);
  return JSON.stringify(({READ_PAGE})()) === JSON.stringify(views[Math.min(index, views.length - 1)]);
}}"""


class Run:
    """Each step is done both to the page and to the model."""

    def __init__(self, studio, seed):
        self.random = Random(seed)
        self.steps = []
        self.texts = {}
        """What each file held when it was last meant to change."""
        self.tab = "Deck"
        self.model = Model("deck.yaml", self.write("deck.yaml", FIRST_DECK))
        self.start_studio = studio
        self.page = studio("deck.yaml")

    def take_step(self):
        model = self.model
        count, is_readable = len(model.deck.cards), model.on_disk is not None
        weights = {
            self.retitle_deck: 3,
            self.retitle_card: 6,
            self.click_cell: 4,
            self.type_cells: 4,
            self.resize: 7,
            self.click_stop: 5,
            self.add_card: 4 if count < MOST_CARDS else 0,
            self.remove_card: 4 if count > 1 else 0,
            self.move_card: 5 if count > 1 else 0,
            self.undo: 14 if len(model.done) > 1 else 0,
            self.redo: 20 if model.undone else 0,
            self.save: 9,
            self.retitle_and_save_at_once: 2,
            self.save_copy: 7 if model.has_conflict else 1,
            self.revert: 9 if model.has_conflict and is_readable else 0,
            self.reload: 3,
            self.restart: 1.5 if is_readable else 0,
            self.change_on_disk: 5,
            self.spoil_file: 1 if is_readable else 0,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()
        self.check()

    def note(self, step):
        self.steps.append(f"{len(self.steps) + 1}. {step}")

    # Checking

    def check(self):
        settle(self.page)
        self.check_page()
        self.check_files()

    def check_page(self):
        views = self.expected_views()
        with suppress(PageTimeoutError):
            self.page.wait_for_function(PAGE_AGREES, arg=views, polling=10)
        index = self.page.locator("#card-choice").evaluate("(choice) => choice.selectedIndex")
        assert self.page.evaluate(READ_PAGE) == views[min(index, len(views) - 1)]

    def expected_views(self):
        """What READ_PAGE should find: on Design, there is one for each card that may be chosen."""
        model, cards = self.model, self.model.deck.cards
        shown = {
            "file": f"{model.name} · not saved" if model.is_unsaved else model.name,
            "canUndo": len(model.done) > 1,
            "canRedo": bool(model.undone),
            "hasConflict": model.has_conflict,
            "canRevert": model.has_conflict and model.on_disk is not None,
            "trouble": "",
            "dialogs": [],
        }
        if self.tab == "Deck":
            listed = [[card.id, card.title] for card in cards]
            return [{**shown, "title": model.deck.title, "cards": listed}]
        choices = [f"{card.id} · {card.title}" if card.title else card.id for card in cards]
        return [{**shown, "choices": choices, "card": designed(card)} for card in cards]

    def check_files(self):
        assert {path.name: path.read_text("utf-8") for path in Path().iterdir()} == self.texts
        for name, deck in self.model.files.items():
            if deck is not None:
                assert_holds(self.texts[name], deck)

    def accept_written_file(self):
        settle(self.page)
        self.texts[self.model.name] = Path(self.model.name).read_text("utf-8")

    # Getting about

    def show(self, tab):
        if tab != self.tab:
            self.tab = tab
            show_tab(self.page, tab)
            self.check_page()

    def any_card(self):
        return self.random.choice(list(enumerate(self.model.deck.cards)))

    def design_any_card(self):
        index, card = self.any_card()
        if self.tab == "Deck":
            self.tab = "Design"
            press(self.page, f"Design card {card.id}")
        else:
            self.page.locator("#card-choice").select_option(index=index)
        self.check_page()
        return index, card

    def click_or_press(self, button, *shortcuts):
        if self.random.random() < 0.5:
            self.page.locator(button).click()
        else:
            self.page.keyboard.press(self.random.choice(shortcuts))

    def other_title(self, title):
        return self.random.choice([other for other in TITLES if other != title])

    def type_over(self, field, text):
        field.click()
        self.page.keyboard.press("ControlOrMeta+a")
        if text:
            self.page.keyboard.type(text)
        else:
            self.page.keyboard.press("Delete")

    def edit_card(self, index, card, typed_into=None):
        self.model.edit(self.model.deck.with_card(index, card), typed_into)

    # Edits

    def retitle_deck(self):
        title = self.other_title(self.model.deck.title)
        self.note(f"type {title!r} as the deck's title")
        self.show("Deck")
        self.type_over(self.page.locator("#deck-title"), title)
        self.model.edit(replace(self.model.deck, title=title), typed_into="the deck's title")

    def retitle_card(self):
        if self.tab == "Deck":
            index, card = self.any_card()
            field = title_of(self.page, card.id)
        else:
            index, card = self.design_any_card()
            field = self.page.locator("#card-title")
        title = self.other_title(card.title)
        self.note(f"type {title!r} as the title of card {card.id}, in {self.tab}")
        self.type_over(field, title)
        self.edit_card(index, replace(card, title=title), typed_into=f"the title of card {card.id}")

    def click_cell(self):
        index, card = self.design_any_card()
        row, column = map(self.random.randrange, card.size)
        letter = self.random.choice("ABCF.")
        self.note(f"click {letter!r} into row {row + 1}, column {column + 1} of card {card.id}")
        self.page.locator(f"#brushes [aria-keyshortcuts='{letter}']").click()
        self.page.locator(f"#editor [data-key='{row},{column}']").click()
        self.edit_card(index, card.with_cell(row, column, letter))

    def type_cells(self):
        index, card = self.design_any_card()
        rows, columns = card.size
        first = self.random.randrange(rows * columns - 2)
        # In a conflict, any letter might lead back to what was saved, and then the file takes over.
        letters = "".join(self.random.choices("abcf.", k=1 if self.model.has_conflict else 3))
        row, column = divmod(first, columns)
        self.note(f"type {letters!r} from row {row + 1}, column {column + 1} of card {card.id}")
        self.page.locator(f"#editor [data-key='{row},{column}']").focus()
        self.page.keyboard.type(letters)
        for place, letter in enumerate(letters.upper(), first):
            card = card.with_cell(*divmod(place, columns), letter)
            self.edit_card(index, card)

    def resize(self):
        index, card = self.design_any_card()
        size = dict(zip(("rows", "columns"), card.size, strict=True))
        side = self.random.choice(list(size))
        size[side] = self.random.choice([length for length in LENGTHS if length != size[side]])
        self.note(f"give card {card.id} {size[side]} {side}")
        self.page.locator(f"#{side}").select_option(str(size[side]))
        self.edit_card(index, card.with_size(**size))

    def click_stop(self):
        index, card = self.design_any_card()
        is_clearing = card.given_start and self.random.random() < 0.4
        stop = card.given_start if is_clearing else self.random.choice(card.stops)
        self.note(f"click the stop {stop} of card {card.id}")
        self.page.locator(f"#stops [data-key='{stop}']").click()
        self.edit_card(index, card.with_stop_clicked(stop))

    def add_card(self):
        """The studio chooses the grid, so the model takes that from the page."""
        deck = self.model.deck
        self.note(f"add card {deck.next_id()}")
        self.show("Deck")
        self.page.locator("#add-card").click()
        self.tab = "Design"
        expect(self.page.locator("#card-id")).to_be_visible()
        expect(self.page.locator("#card-id")).to_have_value(deck.next_id())
        shown = self.page.evaluate(READ_PAGE)["card"]
        cells, columns = shown["cells"], shown["size"][1]
        grid = tuple(cells[first : first + columns] for first in range(0, len(cells), columns))
        assert grid not in [card.grid for card in deck.cards]
        self.model.edit(deck.with_added(Card(deck.next_id(), grid, is_added=True)))

    def remove_card(self):
        index, card = self.any_card()
        self.note(f"remove card {card.id}")
        self.show("Deck")
        press(self.page, f"Remove card {card.id}")
        self.model.edit(self.model.deck.without(index))

    def move_card(self):
        index, card = self.any_card()
        by = self.random.choice([by for by in (-1, 1) if 0 <= index + by < len(self.model.deck.cards)])
        button = f"Move card {card.id} {'earlier' if by < 0 else 'later'}"
        self.note(button.lower())
        self.show("Deck")
        press(self.page, button)
        self.model.edit(self.model.deck.with_moved(index, by))

    # The history and the files

    def undo(self):
        self.note("undo")
        self.click_or_press("#undo", "Control+z")
        self.step_through_history(self.model.undo)

    def redo(self):
        self.note("redo")
        self.click_or_press("#redo", "Control+Shift+Z", "Control+y")
        self.step_through_history(self.model.redo)

    def step_through_history(self, step):
        """Design does not show the deck's title, so a step that changes it brings up the Deck tab."""
        title = self.model.deck.title
        if step().title != title:
            self.tab = "Deck"

    def save(self):
        self.note("save")
        self.click_or_press("#save", "Control+s")
        if self.model.refuses_save:
            self.dismiss_refusal()
        elif self.model.is_unsaved:
            if self.model.asks_before_save:
                self.agree_to_replace()
            self.accept_written_file()
        self.model.save()

    def agree_to_replace(self):
        expect(self.page.locator("#question")).to_contain_text("another program changed")
        expect(self.page.locator("#question")).to_be_visible()
        self.check_files()
        press(self.page, "Save all the same")
        expect(self.page.locator("#file")).not_to_contain_text("not saved")

    def retitle_and_save_at_once(self):
        self.retitle_card()
        self.save()

    def save_copy(self):
        stem = f"copy {len(self.model.files)}"
        self.note(f"save a copy as {stem!r}")
        if self.model.has_conflict:
            self.page.locator("#conflict-copy").click()
        else:
            self.show("Deck")
            self.page.locator("#save-copy").click()
        self.page.locator("#file-name").fill(stem)
        self.page.keyboard.press("Enter")
        self.model.save_copy(f"{stem}.yaml")
        self.accept_written_file()

    def revert(self):
        self.note("take the file on disk")
        self.page.locator("#revert").click()
        self.model.revert()

    def dismiss_refusal(self):
        expect(self.page.locator("#trouble")).to_be_in_viewport()
        press(self.page, "Dismiss")

    def reload(self):
        self.note("reload")
        self.page.reload()

    def restart(self):
        """With no file named, it must open the deck that was last in use."""
        self.note("restart the studio, and take up any unsaved work")
        self.page.stop_server()
        self.page.close()
        self.page, self.tab = self.start_studio(), "Deck"
        if self.model.is_unsaved:
            press(self.page, "Take it up")
        expect(self.page.locator("#drafts")).to_be_hidden()
        self.model.restart(self.texts[self.model.name])

    # Another program

    def change_on_disk(self):
        deck = self.model.on_disk or FIRST_DECK
        mark = f"Changed at step {len(self.steps) + 1}"
        index, card = self.random.choice(list(enumerate(deck.cards)))
        changes = {
            "add only a comment": deck,
            "retitle the deck": replace(deck, title=mark),
            f"retitle card {card.id}": deck.with_card(index, replace(card, title=mark, notes=mark)),
            f"change a cell of card {card.id}": deck.with_card(index, card.with_cell(0, 0, "B")),
            "reverse the cards": replace(deck, cards=deck.cards[::-1]),
        }
        if len(deck.cards) > 1:
            changes[f"remove card {card.id}"] = deck.without(index)
        if len(deck.cards) < MOST_CARDS:
            changes["add a card"] = deck.with_added(Card(deck.next_id(), ("AB", "CF"), comment=mark))
        change, deck = self.random.choice(list(changes.items()))
        self.note(f"on disk, {change}")
        deck = replace(deck, comments=deck.comments | {mark})
        self.model.change_on_disk(self.write(self.model.name, deck))
        self.return_to_window()

    def spoil_file(self):
        name = self.model.name
        if self.random.random() < 0.5:
            self.note("on disk, delete the file")
            Path(name).unlink()
            del self.texts[name]
        else:
            self.note("on disk, break the file's YAML")
            self.write_text(name, "cards: [\n")
        self.model.change_on_disk(None, is_gone=name not in self.texts)
        self.return_to_window()

    def write(self, name, deck):
        self.write_text(name, typed_text(deck, self.random))
        return deck.opened_from(self.texts[name])

    def write_text(self, name, text):
        """In one move, so that the studio never sees half of it."""
        self.texts[name] = text
        Path("partial").write_text(text, "utf-8")
        Path("partial").replace(name)

    def return_to_window(self):
        """The page then looks at the disk at once, and not a second later."""
        self.page.evaluate("() => dispatchEvent(new Event('focus'))")


def designed(card):
    return {
        "id": card.id,
        "title": card.title,
        "size": list(card.size),
        "cells": "".join(card.grid),
        "starts": [card.given_start] if card.given_start else [],
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_the_page_and_the_files_agree_with_a_model(studio, seed):
    run = Run(studio, seed)
    try:
        run.check()
        while len(run.steps) < STEPS:
            run.take_step()
        run.save_copy()
        run.check()
    except Exception:
        print(f"Seed {seed} failed after these steps:", *run.steps, sep="\n")
        raise
