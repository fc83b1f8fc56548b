"""The size of a catalogue, counted on the stream of YAML events before anything is built."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from kameleo_cards.catalogue.problems import Place, Unreadable
from kameleo_cards.catalogue.source import MOST_BYTES, MOST_CARDS
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import shortened
from kameleo_cards.wording.words import YamlLoader

DEEPEST_NESTING = 20
_MOST_VALUES = 80 * MOST_CARDS  # a card with every cell and bite as a list item has 64
_CHARACTERS_PER_VALUE = MOST_BYTES // _MOST_VALUES * 2


def events(text: str) -> Iterator[Any]:
    return iter(YamlLoader(text).get_event, None)


def place_of(mark: Any) -> Place:
    return Place(mark.line + 1, mark.column + 1)


@dataclass(slots=True)
class _Collection:
    anchor: str | None
    size_before: int
    room: int = MOST_CARDS


def check_limits(text: str) -> None:
    """Refuse what is too long, too deep, or too large once its aliases are expanded."""
    size = 0
    open_collections = [_Collection(None, 0)]
    anchored: dict[str, int | None] = {}  # None while the anchor's collection is still open
    for event in events(text):
        kind = type(event)
        parent = open_collections[-1]
        if kind is yaml.ScalarEvent:
            weight = 1 + len(event.value) // _CHARACTERS_PER_VALUE
            size += weight
            if event.anchor:
                anchored[event.anchor] = weight
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            if len(open_collections) > DEEPEST_NESTING:
                raise too_deep(place_of(event.start_mark))
            open_collections.append(_Collection(event.anchor, size))
            size += 1
            if event.anchor:
                anchored[event.anchor] = None
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            open_collections.pop()
            if parent.anchor:
                anchored[parent.anchor] = size - parent.size_before
            continue
        elif kind is yaml.AliasEvent:
            size += _size_of_alias(event, anchored)
        else:
            continue
        parent.room -= 1
        if parent.room < 0:
            trouble = f"this list has more than {MOST_CARDS:,} cards or items"
            raise _refusal(Code.TOO_MANY_CARDS, event, trouble)
        if size > _MOST_VALUES:
            trouble = f"with its aliases, the file holds more than {MOST_CARDS:,} cards need"
            raise _refusal(Code.TOO_LARGE, event, trouble)


def _size_of_alias(event: Any, anchored: dict[str, int | None]) -> int:
    name = shortened(event.anchor)
    if event.anchor not in anchored:
        raise Unreadable(
            Code.YAML_SYNTAX,
            place_of(event.start_mark),
            f"a leading * means 'repeat what is marked &{name}', and nothing above is: "
            'if this is text, put it in "straight quotes"',
        )
    size = anchored[event.anchor]
    if size is None:
        message = f"the alias *{name} stands inside the thing it repeats, which makes a loop: remove it"
        raise Unreadable(Code.ALIAS_LOOP, place_of(event.start_mark), message)
    return size


def _refusal(code: Code, event: Any, trouble: str) -> Unreadable:
    return Unreadable(code, place_of(event.start_mark), f"{trouble}: split it into several decks")


def too_deep(place: Place) -> Unreadable:
    message = f"this is nested more than {DEEPEST_NESTING} levels deep: remove brackets or dashes"
    return Unreadable(Code.TOO_DEEP, place, message)
