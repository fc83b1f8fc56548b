"""Adding, removing and reordering the cards of a list, with dashes or in brackets."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kameleo_cards.catalogue.yaml_editor.spans import Splice, YamlText


class _Lines(NamedTuple):
    """The lines of one card in a list with dashes."""

    heading: str
    """Blank lines, and the comments that they set apart from the card. These stay where they are."""
    caption: str
    """The comments just above the card. They move with it, but outlive it, since they may head a section."""
    card: str


def dash_indent(document: YamlText) -> int | None:
    """How far the cards' dashes are indented. None for a list in brackets."""
    cards = document.card_list
    return None if cards.in_brackets else len(document.margin(_dash_line(document, cards.children[0].start)))


def append(document: YamlText, entries: Sequence[str]) -> YamlText:
    """Each entry is a card's text, from the line break before it."""
    cards = document.card_list
    if cards.in_brackets:
        end = cards.children[-1].end
        return document.spliced(Splice(end, end, f",{entry}") for entry in entries)
    end = _end_of_card(document, cards.children[-1].end, dash_indent(document) or 0)
    return document.spliced(Splice(end, end, entry) for entry in entries)


def arrange(document: YamlText, order: Sequence[int]) -> YamlText:
    """Keep the cards at these positions, in this order."""
    if list(order) == list(range(len(document.card_list.children))):
        return document
    if document.card_list.in_brackets:
        return _in_brackets(document, order)
    return _with_dashes(document, order)


def _with_dashes(document: YamlText, order: Sequence[int]) -> YamlText:
    indent = dash_indent(document) or 0
    cards = []
    first = _dash_line(document, document.card_list.children[0].start)
    start = end = _start_of_comments(document.text[:first])
    for card in document.card_list.children:
        dash = _dash_line(document, card.start)
        above = document.text[end:dash]
        caption = _start_of_comments(above)
        end = _end_of_card(document, card.end, indent)
        cards.append(_Lines(above[:caption], above[caption:], document.text[dash:end]))
    kept = set(order)
    incoming = iter(order)
    parts = []
    for position, lines in enumerate(cards):
        if position in kept:
            moved = cards[next(incoming)]
            parts += [lines.heading, moved.caption, moved.card]
        elif "#" in lines.heading + lines.caption:
            parts += [lines.heading, lines.caption]
    return document.spliced([Splice(start, end, "".join(parts))])


def _start_of_comments(text: str) -> int:
    """Where the lines of comment that end the text begin."""
    lines = text.split("\n")[:-1]
    while lines and lines[-1].lstrip().startswith("#"):
        lines.pop()
    return sum(len(line) + 1 for line in lines)


def _dash_line(document: YamlText, place: int) -> int:
    """The start of the nearest line, at this place or above it, that begins with a dash."""
    start = document.line_start(place)
    while start and not document.text[start : document.line_end(start)].lstrip().startswith("-"):
        start = document.line_start(start - 1)
    return start


def _end_of_card(document: YamlText, last_value: int, indent: int) -> int:
    """After its last line, and the comments below that are indented as a part of it."""
    inner_comments = re.compile(rf"(?:(?:[^\S\n]*\n)*+[^\S\n]{{{indent + 1},}}#.*\n)*")
    found = inner_comments.match(document.text, document.line_end(last_value) + 1)
    assert found
    return found.end()


def _in_brackets(document: YamlText, order: Sequence[int]) -> YamlText:
    """What stands between the cards stays where it is, but for the commas that are no longer needed."""
    cards = document.card_list.children
    kept = set(order)
    incoming = iter(order)
    ends = [*(card.start for card in cards[1:]), document.card_list.end - 1]
    last_kept = max(kept)
    splices = []
    for position, (card, end) in enumerate(zip(cards, ends, strict=True)):
        between = document.text[card.end : end]
        comma = document.comma_after(card.end)
        if comma is not None and (position not in kept or position == last_kept < len(cards) - 1):
            between = document.text[card.end : comma] + document.text[comma + 1 : end]
            if not between.strip() and position < len(cards) - 1:
                between = ""
        text = document.typed(cards[next(incoming)]) if position in kept else ""
        splices.append(Splice(card.start, end, text + between))
    return document.spliced(splices)
