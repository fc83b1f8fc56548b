"""What the studio should do to a deck and its files, said plainly and with none of its code."""

from dataclasses import dataclass, field, replace

GAP = "."


@dataclass(frozen=True)
class Card:
    id: str
    grid: tuple[str, ...]
    title: str = ""
    given_start: str = ""
    level: str = ""
    notes: str = ""
    """A key that the studio does not know."""
    comment: str = ""
    """It stands above the card."""
    is_added: bool = False
    cut_off: dict[tuple[int, int], str] = field(default_factory=dict, compare=False)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.grid), len(self.grid[0])

    @property
    def stops(self) -> list[str]:
        rows, columns = self.size
        lengths = {"top": columns, "right": rows, "bottom": columns, "left": rows}
        return [f"{side} {number + 1}" for side, length in lengths.items() for number in range(length)]

    def with_cell(self, row: int, column: int, letter: str) -> "Card":
        cells = [list(line) for line in self.grid]
        cells[row][column] = letter
        return self._with_grid(cells)

    def with_size(self, rows: int, columns: int) -> "Card":
        """The cells that are cut off return when the grid grows again."""
        known = dict(self.cut_off)
        for row, line in enumerate(self.grid):
            known.update({(row, column): letter for column, letter in enumerate(line)})
        cells = [[known.get((row, column), GAP) for column in range(columns)] for row in range(rows)]
        return replace(self._with_grid(cells), cut_off=known)

    def with_stop_clicked(self, stop: str) -> "Card":
        return replace(self, given_start="" if stop == self.given_start else stop)

    def _with_grid(self, cells: list[list[str]]) -> "Card":
        """Another grid is another puzzle, so a stated level goes, and so does a start that is no stop."""
        grid = tuple("".join(line) for line in cells)
        if grid == self.grid:
            return self
        card = replace(self, grid=grid, level="")
        return card if card.given_start in card.stops else replace(card, given_start="")


@dataclass(frozen=True)
class Deck:
    title: str
    cards: tuple[Card, ...]
    comments: frozenset[str]
    """All of the file's, since even a removed card leaves its comment behind."""
    owner: str
    """A key that the studio does not know."""
    opened_text: str = ""
    edition: int = field(default=0, compare=False)
    """How many changes by another program came before the text that it was opened from."""

    def with_card(self, index: int, card: Card) -> "Deck":
        return replace(self, cards=(*self.cards[:index], card, *self.cards[index + 1 :]))

    def with_added(self, card: Card) -> "Deck":
        return replace(self, cards=(*self.cards, card))

    def without(self, index: int) -> "Deck":
        return replace(self, cards=self.cards[:index] + self.cards[index + 1 :])

    def with_moved(self, index: int, by: int) -> "Deck":
        cards = list(self.cards)
        cards.insert(index + by, cards.pop(index))
        return replace(self, cards=tuple(cards))

    def next_id(self) -> str:
        return str(max(int(card.id) for card in self.cards) + 1)

    def opened_from(self, text: str) -> "Deck":
        cards = tuple(replace(card, is_added=False, cut_off={}) for card in self.cards)
        return replace(self, cards=cards, opened_text=text)


class Model:
    """One open deck, its history, and the folder."""

    def __init__(self, name: str, deck: Deck) -> None:
        self.name = name
        self.files: dict[str, Deck | None] = {name: deck}
        """None stands for a file that is gone or cannot be read."""
        self.is_gone = False
        self._outside_changes = 0
        self._open(deck)

    @property
    def deck(self) -> Deck:
        return self.done[-1]

    @property
    def on_disk(self) -> Deck | None:
        return self.files[self.name]

    @property
    def is_unsaved(self) -> bool:
        return self.on_disk is None or self.deck != self._saved

    @property
    def refuses_save(self) -> bool:
        return self.has_conflict and not self.is_gone

    @property
    def asks_before_save(self) -> bool:
        """Saving would undo another program's change."""
        return self.is_unsaved and not self.has_conflict and self.deck.edition < self.on_disk.edition

    def edit(self, deck: Deck, typed_into: str | None = None) -> None:
        """A run of typing into one field is one step of the history."""
        if deck == self.deck:
            return
        if typed_into is not None and typed_into == self._typing_into:
            self.done.pop()
        self._add(deck)
        self._typing_into = typed_into
        self._follow_disk()

    def undo(self) -> Deck:
        self.undone.append(self.done.pop())
        return self._arrive()

    def redo(self) -> Deck:
        self.done.append(self.undone.pop())
        return self._arrive()

    def save(self) -> None:
        self._typing_into = None
        if self.is_unsaved and not self.refuses_save:
            self._write()

    def save_copy(self, name: str) -> None:
        self.name, self._typing_into = name, None
        self._write()

    def change_on_disk(self, deck: Deck | None, is_gone: bool = False) -> None:
        self._outside_changes += 1
        self.files[self.name] = deck and replace(deck, edition=self._outside_changes)
        self.is_gone = is_gone
        self._follow_disk(is_new_change=True)

    def revert(self) -> None:
        self._add(self.on_disk)
        self._saved, self.has_conflict = self.deck, False

    def restart(self, text: str) -> None:
        """Unsaved work is taken up. One undo then leads back to the file, unless that has moved on."""
        draft = replace(self.deck, cards=tuple(replace(card, cut_off={}) for card in self.deck.cards))
        was_unsaved, had_conflict = self.is_unsaved, self.has_conflict
        self._open(self.on_disk.opened_from(text))
        if was_unsaved and had_conflict:
            self.done, self._saved, self.has_conflict = [draft], None, True
        elif was_unsaved:
            self._add(draft)

    def _write(self) -> None:
        self.files[self.name] = self._saved = self.deck
        self.has_conflict = self.is_gone = False

    def _open(self, deck: Deck) -> None:
        self.done, self.undone = [deck], []
        self.has_conflict = False
        self._saved: Deck | None = deck
        self._typing_into: str | None = None

    def _add(self, deck: Deck) -> None:
        self.done.append(deck)
        self.undone, self._typing_into = [], None

    def _arrive(self) -> Deck:
        """Returns the state that undo or redo has reached, though the file on disk may then take over."""
        reached, self._typing_into = self.deck, None
        self._follow_disk()
        return reached

    def _follow_disk(self, is_new_change: bool = False) -> None:
        """Work that was undone during a conflict counts as unsaved, since redo can still bring it back."""
        has_work = self.is_unsaved or (self.has_conflict and self.undone)
        if is_new_change:
            self.has_conflict = True
        if self.has_conflict and self.on_disk is not None and not has_work:
            self.revert()
