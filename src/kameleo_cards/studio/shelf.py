"""The decks that are open. Each stays open, with its history, until the studio stops."""

import os
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kameleo_cards.catalogue.source import DEFAULT_DECK, bundled_decks
from kameleo_cards.studio.asking import Given
from kameleo_cards.studio.decks.open_deck import OpenDeck
from kameleo_cards.studio.drafts import Drafts
from kameleo_cards.studio.keeper import UNNAMED, Keeper
from kameleo_cards.studio.stamps import stamp_of
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json


class Unsaved(NamedTuple):
    """The names of the decks that had unsaved work when the studio stopped."""

    kept: list[str]
    lost: list[str]


class Shelf:
    def __init__(self, root: Path, first: str | None = None) -> None:
        self.workspace = Workspace(root)
        self._drafts = Drafts(self.workspace.root)
        self.keeper = Keeper(self._drafts)
        self._guard = threading.RLock()
        self._decks: dict[str, OpenDeck] = {}
        self._set_aside: set[OpenDeck] = set()
        """Decks whose place recovered work has taken. They are listed again if a tab goes on with one."""
        self._recovered: set[OpenDeck] = set()
        self._listed: tuple[str, list[str]] = ("", [])
        """The workspace's stamp, and its catalogues at that time. A thread sets both at once."""
        last = self._drafts.last_deck()
        self.is_first_visit = last is None
        self.in_use = self._last_or_default(last) if first is None else self.open(first)
        self._note_use()
        self.keeper.write_now()  # so that a state folder that cannot be written is told at once

    def deck(self, given: Given) -> OpenDeck:
        deck = self._decks.get(given.text("deck"))
        if deck is None:
            raise KameleoError("that deck is not open: reload the page")
        return deck

    def use(self, deck: OpenDeck) -> None:
        """It is the one to show at the next start, and whatever was done to it goes to its draft."""
        with self._guard:
            self.in_use, self.is_first_visit = deck, False
            self._set_aside.discard(deck)
            self._note_use()
        self.keeper.changed(deck)

    def open(self, name: str) -> OpenDeck:
        name = self._usual_name(name)
        with self._guard:
            for deck in self._open_decks():
                if deck.name == name:
                    return deck
            return self._add(OpenDeck.from_file(self.workspace, name))

    def new(self) -> OpenDeck:
        return self._add(OpenDeck.new(self.workspace))

    def recover(self, draft: str) -> OpenDeck:
        """It takes the place of the same deck if that is open, unless work would be lost there."""
        deck = OpenDeck.from_draft(self.workspace, self._drafts.read(draft))
        self.keeper.take_over(draft, deck)
        with self._guard:
            for other in self._open_decks():
                has_work = other.is_changed or other.is_searching
                if deck.name and other.name == deck.name and not has_work:
                    self._set_aside.add(other)
            self._recovered.add(deck)
            return self._add(deck)

    def discard(self, draft: str) -> None:
        self._drafts.discard(draft)

    def folder(self) -> Json:
        """The Folder of types.d.ts."""
        files_stamp = self.workspace.stamp()
        listed_stamp, catalogues = self._listed
        if files_stamp != listed_stamp:
            catalogues, _ = self.workspace.contents()
            self._listed = (files_stamp, catalogues)
            self._follow_disk()
        offers, warnings = self._drafts.survey()
        folder = {"decks": self._choices(catalogues), "drafts": offers, "warnings": warnings}
        return {"stamp": stamp_of(files_stamp, folder), **folder}

    def close(self) -> Unsaved:
        self._follow_disk()
        decks = self._open_decks()
        lost = self.keeper.close(decks)
        kept = [deck for deck in decks if deck.is_changed and deck not in lost]
        return Unsaved([deck.name or UNNAMED for deck in kept], [deck.name or UNNAMED for deck in lost])

    def _follow_disk(self) -> None:
        """A deck that no page shows can lose its file too, and then needs a draft."""
        for deck in self._open_decks():
            revision = deck.revision
            deck.follow_disk()
            if deck.revision != revision:
                self.keeper.changed(deck)

    def _last_or_default(self, last: str | None) -> OpenDeck:
        if last:
            with suppress(KameleoError):
                return self.open(last)
        return self.open(DEFAULT_DECK)

    def _note_use(self) -> None:
        if name := self.in_use.name:
            self.keeper.used(name)

    def _usual_name(self, name: str) -> str:
        """As the list of decks has it, so that ./a.yaml and a.yaml are one deck."""
        if name in bundled_decks():
            return name
        path = self.workspace.path_of(name)
        path = Path(os.path.realpath(path.parent), path.name)
        is_inside = path.is_relative_to(self.workspace.root)
        return path.relative_to(self.workspace.root).as_posix() if name and is_inside else name

    def _add(self, deck: OpenDeck) -> OpenDeck:
        with self._guard:
            self._decks[deck.key] = deck
        return deck

    def _open_decks(self) -> list[OpenDeck]:
        with self._guard:
            return [deck for deck in self._decks.values() if deck not in self._set_aside]

    def _choices(self, names: list[str]) -> list[Json]:
        """The folder's catalogues, and then the open decks that have no file. No two have one label."""
        open_decks: dict[str | None, list[OpenDeck]] = {name: [] for name in names}
        for deck in self._open_decks():
            open_decks.setdefault(deck.name, []).append(deck)
        choices = []
        for name, decks in open_decks.items():
            if not decks:
                choices.append({"name": name, "deck": None, "label": name, "isChanged": False})
            for deck, label in zip(decks, self._labels(name, decks), strict=True):
                if deck.is_searching:
                    label += " · searching"
                choices.append({"name": name, "deck": deck.key, "label": label, "isChanged": deck.is_changed})
        return choices

    def _labels(self, name: str | None, decks: list[OpenDeck]) -> list[str]:
        """Decks of one name are told apart in words, since "a.yaml (2)" would look like another file.

        Three new decks are "New deck", "New deck (2)" and "New deck (3)". Beside "a.yaml" may stand
        "a.yaml (recovered draft)", "a.yaml (recovered draft 2)" and "a.yaml (another version)".
        """
        labels, plain = [], name or UNNAMED
        seen: Counter[str] = Counter()
        for deck in decks:
            kind = ""
            if len(decks) > 1 and deck in self._recovered:
                kind = "recovered draft"
            elif name and seen[""]:  # one of them has the plain name already
                kind = "another version"
            seen[kind] += 1
            remark = f"{kind} {seen[kind]}".strip() if seen[kind] > 1 else kind
            labels.append(f"{plain} ({remark})" if remark else plain)
        return labels
