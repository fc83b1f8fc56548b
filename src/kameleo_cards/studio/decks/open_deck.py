"""A deck that is open in the studio. Every change to it goes through here, from any thread."""

import os
import secrets
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.studio.asking import Given
from kameleo_cards.studio.decks.copies import free_file_name, name_of_copy
from kameleo_cards.studio.decks.deck_file import DeckFile, Stored
from kameleo_cards.studio.decks.edits import add_cards, apply_edit
from kameleo_cards.studio.decks.history import History, Revision
from kameleo_cards.studio.decks.opening import new_base, state_after
from kameleo_cards.studio.decks.problems import problems_json
from kameleo_cards.studio.decks.recovery import UnsavedWork, read_unsaved_work
from kameleo_cards.studio.decks.snapshot import Snapshot
from kameleo_cards.studio.decks.state import BaseText, DeckState
from kameleo_cards.studio.decks.view import card_views
from kameleo_cards.studio.stamps import stamp_of
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.file_types import suffix_of
from kameleo_cards.support.json_data import Json


class OpenDeck:
    def __init__(
        self,
        workspace: Workspace,
        file: DeckFile | None,
        history: History,
        keys: Iterator[int],
        blank: DeckState | None = None,
    ) -> None:
        self.key = secrets.token_hex(8)
        self.revision = 0
        """Grows whenever the view changes."""
        self._workspace = workspace
        self._file = file
        self._history = history
        self._keys = keys
        self._accepted: set[str] = set()
        """The losses that the author has agreed to, which Save does not ask about again."""
        self._search: Json | None = None
        self._blank = blank
        """How a new deck began. Until it is edited, there is nothing to lose."""
        self._lock = threading.RLock()
        self._view: Json = {}
        self._viewed: tuple[DeckState, str] | None = None
        self._snapshot: Snapshot | None = None
        self._refresh()

    @classmethod
    def from_file(cls, workspace: Workspace, name: str) -> "OpenDeck":
        file, keys = DeckFile(workspace, name), count(1)
        state = DeckState.of(file.read(), keys)
        file.accept(state)
        return cls(workspace, file, History(state), keys)

    @classmethod
    def new(cls, workspace: Workspace) -> "OpenDeck":
        keys = count(1)
        blank = DeckState.of(new_base(workspace), keys)
        return cls(workspace, None, History(blank), keys, blank)

    @classmethod
    def from_draft(cls, workspace: Workspace, draft: Json) -> "OpenDeck":
        """If the file is as the draft left it, one undo leads back to the file."""
        keys = count(1)
        work = read_unsaved_work(workspace, draft, keys)
        file, history = None, History(work.state)
        if work.name is not None:
            file = DeckFile(workspace, work.name, work.file_digest, work.wrote_file)
            file.edition = 1 if work.is_behind else 0
            with suppress(KameleoError):  # it is told as a conflict
                if (base := file.read()).digest == work.file_digest:
                    history = History(state_after(work.state, replace(base, edition=file.edition), keys))
                    file.accept(history.state)
                    history.add(Revision(work.state, "the recovered changes"))
            file.look()
        deck = cls(workspace, file, history, keys)
        deck._accepted.update(work.accepted)
        return deck

    @property
    def name(self) -> str | None:
        return self._file.name if self._file else None

    @property
    def is_changed(self) -> bool:
        return bool(self._view["isChanged"])

    @property
    def is_searching(self) -> bool:
        return self._search is not None and bool(self._search["isRunning"])

    def view(self) -> Json:
        return dict(self._view)

    def edit(self, given: Given) -> None:
        with self._changing():
            self._follow()
            revision = apply_edit(self._state, given, self._keys)
            if revision.state != self._state:
                self._history.add(revision)

    def add_cards(self, forms: Sequence[CardForm]) -> None:
        """They get fresh ids. They arrive unasked, so they do not take the place of the card in view."""
        with self._changing():
            self._follow()
            if forms:
                self._history.add(add_cards(self._state, forms, self._keys)._replace(card=None))

    def undo(self) -> None:
        with self._changing():
            self._history.undo()

    def redo(self) -> None:
        with self._changing():
            self._history.redo()

    def set_search(self, search: Json) -> None:
        with self._changing():
            self._search = search

    def follow_disk(self) -> None:
        with self._changing():
            self._follow()

    def revert(self) -> None:
        """Take the file as it is on disk, as one more change that can be undone."""
        with self._changing():
            if self._file is None:
                raise KameleoError("this deck has not been saved yet, so there is no file to go back to")
            base = self._file.read()
            if self._has_unsaved_work() or base.digest != self._file.digest:
                self._take(self._file, base, "going back to the file")
            self._file.look(closely=True)

    def save(self, name: str | None, accepted: Collection[str]) -> list[str]:
        """In place, or as a copy if there is a name. If it returns losses, nothing was written."""
        with self._changing():
            self._history.end_typing()
            self._accepted.update(accepted)
            self._follow(closely=True)
            file = self._own_file() if name is None else self._file_for_copy(name)
            if file is self._file and not self._has_unsaved_work():
                return []
            data, losses = self._state.written(suffix_of(file.path))
            unaccepted = [loss for loss in losses if loss not in self._accepted]
            if file.is_ahead_of(self._state.base) and not file.is_gone:
                replaced = (
                    f"another program changed {file.name} after this version: saving undoes that change"
                )
                if replaced not in accepted:  # an earlier yes was about another change
                    unaccepted.insert(0, replaced)
            if unaccepted:
                return unaccepted
            self._check_again(file)
            file.write(Stored(self._state, data))
            self._file = file
            return []

    def snapshot(self) -> Snapshot:
        with self._changing():
            stored = self._file.stored if self._file and not self._file.has_moved_on else None
            on_disk = stored.data if stored and not self._has_unsaved_work() else None
            fresh = Snapshot(self._workspace, self.name, self._state, on_disk, self._theme_stamp())
            if self._snapshot is None or not fresh.is_like(self._snapshot):
                self._snapshot = fresh
            return self._snapshot

    def problems(self) -> Json:
        return problems_json(self.snapshot(), self._workspace.root)

    def draft(self) -> Json:
        with self._lock:
            digest, is_ours = (self._file.digest, self._file.is_ours) if self._file else ("", False)
            is_behind = self._file is not None and self._file.is_ahead_of(self._state.base)
            work = UnsavedWork(self.name, self._state, digest, is_ours, frozenset(self._accepted), is_behind)
        return work.json()

    @property
    def _state(self) -> DeckState:
        return self._history.state

    @property
    def _path(self) -> Path:
        return self._file.path if self._file else self._workspace.path_of(None)

    def _has_unsaved_work(self) -> bool:
        if self._file and self._file.fault:  # the studio may hold the last good copy
            return True
        saved = self._file.state if self._file else self._blank
        return saved is None or (saved is not self._state and saved.content != self._state.content)

    def _follow(self, closely: bool = False) -> None:
        if self._file is None:
            return
        self._file.look(closely)
        # Edits that were undone during a conflict are still to be had by redo, which following would end.
        may_be_redone = self._view["conflict"] is not None and self._history.redo_label is not None
        if self._file.newer and not self._has_unsaved_work() and not may_be_redone:
            self._take(self._file, self._file.newer, "the change on disk")

    def _take(self, file: DeckFile, base: BaseText, label: str) -> None:
        edition = file.edition
        if base.digest != file.digest:
            edition = max(edition, self._state.base.edition) + 1
        state = state_after(self._state, replace(base, edition=edition), self._keys)
        self._history.add(Revision(state, label))
        file.accept(self._state)

    def _conflict(self) -> str | None:
        if self._file is None or not self._file.has_moved_on:
            return None
        if self._file.is_gone and self._why_copy() is None:
            return f"{self._file.fault}. The deck is shown as it was: Save writes the file anew."
        if self._file.fault:
            return f"{self._file.fault}. The deck is shown as it was: save a copy to keep it."
        if not self._has_unsaved_work():
            return (
                f"{self.name} has changed on disk. The page still shows the earlier version, "
                "so that you can redo what you undid. Taking the file on disk ends that."
            )
        return f"{self.name} has changed on disk: save a copy to keep your changes, or take the file on disk."

    def _why_copy(self) -> str | None:
        if self._file is None:
            return "This deck has no file yet"
        return self._file.why_not_written(self._state.base)

    def _own_file(self) -> DeckFile:
        if self._file is None:
            raise KameleoError("this deck has no name yet: save a copy")
        if (conflict := self._conflict()) and not self._file.is_gone:
            raise KameleoError(conflict)
        if reason := self._why_copy():
            raise KameleoError(f"{reason}: save a copy")
        return self._file

    def _file_for_copy(self, typed: str) -> DeckFile:
        name = name_of_copy(self._workspace, self.name, self._state.base, typed)
        own = self._file
        if own and own.name == name and own.is_ours and not own.has_moved_on and not self._has_unsaved_work():
            return own  # the same copy was asked for twice
        _refuse_taken(self._workspace, name)
        return DeckFile(self._workspace, name)

    def _check_again(self, file: DeckFile) -> None:
        """Another program may have been at work while the text of a large deck was made."""
        if file is self._file:
            file.look(closely=True)
            self._own_file()
        else:
            _refuse_taken(self._workspace, file.name)

    def _theme_stamp(self) -> str:
        """Changes with the files of the deck's theme, and with its language file."""
        form = self._state.base.form
        return stamp_of(
            self._workspace.files_of_theme(form.theme, self._path),
            self._workspace.file_of_language(form.language, self._path),
        )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            finally:
                self._refresh()

    def _refresh(self) -> None:
        """Make the view anew, so that reading it never waits."""
        state, history, theme_stamp = self._state, self._history, self._theme_stamp()
        are_cards_alike = self._viewed == (state, theme_stamp)
        self._viewed = state, theme_stamp
        view = {
            "deck": self.key,
            "revision": self.revision,
            "name": self.name,
            "isChanged": self._has_unsaved_work(),
            "savesInPlace": self._why_copy() is None,
            "whyCopy": self._why_copy(),
            "copyName": free_file_name(self._workspace, self.name, state.base),
            "conflict": self._conflict(),
            "canRevert": self._file is not None and self._file.fault is None,
            "title": state.title,
            "cards": self._view["cards"] if are_cards_alike else card_views(state, theme_stamp),
            "undo": history.undo_label,
            "redo": history.redo_label,
            "touched": history.touched if state.has_card(history.touched) else None,
            "search": self._search,
        }
        if view != self._view:
            self._view = {**view, "revision": self.revision + 1}
            self.revision += 1


def _refuse_taken(workspace: Workspace, name: str) -> None:
    if os.path.lexists(workspace.root / name):
        raise KameleoError(f"{name} already exists: choose another name")
