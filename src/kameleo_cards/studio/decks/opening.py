"""The text that a deck starts from: a file, or a first card."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator

from kameleo_cards.catalogue.drafts import card_id
from kameleo_cards.catalogue.forms import CardForm, DeckForm, draft_of, form_of
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.yaml_text import deck_text
from kameleo_cards.studio.decks.grids import fresh_grid
from kameleo_cards.studio.decks.state import BaseText, DeckState
from kameleo_cards.studio.workspace import Workspace
from kameleo_cards.support.errors import KameleoError

_LIKENESSES: tuple[Callable[[int, CardForm], Hashable], ...] = (
    lambda index, form: form,
    lambda index, form: form.grid,
    lambda index, form: card_id(form.id, index + 1),
    lambda index, form: index,
)
"""What tells that a card in a changed file is one that was there before, the surest first."""


def new_base(workspace: Workspace) -> BaseText:
    form = DeckForm("", "", "", [CardForm(id="1", grid=fresh_grid([]))])
    return BaseText.of(None, workspace.path_of(None), deck_text(form).encode(), form)


def read_base(workspace: Workspace, name: str, data: bytes) -> BaseText:
    path = workspace.path_of(name)
    try:
        draft = draft_of(path, data)
    except Unreadable as fault:
        line = f", line {fault.place.line}" if fault.place else ""
        raise KameleoError(f"{name}{line}: {fault}") from None
    if not draft.cards:
        raise KameleoError(f"{name} is not a catalogue: it has no list of cards")
    return BaseText.of(name, path, data, form_of(draft, workspace.find_theme(draft.theme, path, Log(""))))


def state_after(old: DeckState, base: BaseText, keys: Iterator[int]) -> DeckState:
    """The state of a file that was read again. Its cards keep their keys, so the page keeps its place."""
    found: dict[int, int] = {}
    for likeness in _LIKENESSES:
        claimed = set(found.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, card in enumerate(old.cards):
            if card.key not in claimed:
                waiting[likeness(index, card.form)].append(card.key)
        for index, form in enumerate(base.form.cards):
            if index not in found and (alike := waiting[likeness(index, form)]):
                found[index] = alike.popleft()
    indexes = range(len(base.form.cards))
    return DeckState.of(base, [found[index] if index in found else next(keys) for index in indexes])
