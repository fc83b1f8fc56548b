"""A form's changes, worked into the catalogue that it was read from."""

import codecs
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import yaml

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.forms import (
    DECK_FIELDS,
    CardForm,
    DeckForm,
    Edited,
    as_read,
    form_of,
    is_unchanged,
)
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.schema import SOLUTION
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks
from kameleo_cards.catalogue.yaml_editor.aliases import secure_aliases
from kameleo_cards.catalogue.yaml_editor.card_list import append, arrange, dash_indent
from kameleo_cards.catalogue.yaml_editor.fields import set_card_field, set_deck_field
from kameleo_cards.catalogue.yaml_editor.spans import Sort, Span, YamlText
from kameleo_cards.catalogue.yaml_reader.reader import YamlFile
from kameleo_cards.catalogue.yaml_text import card_text, figures_comment
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.text import quoted

_GUESSED_ENCODING = "the file's encoding was a guess, and it is saved as UTF-8: check its accents"


class CannotEdit(KameleoError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"these changes cannot be worked into {path.name} as it is written: "
            "give it a plain list under 'cards:', with each key on a line of its own"
        )


def edited_yaml(
    path: Path, data: bytes, old: DeckForm, new: DeckForm, origins: Sequence[int | None]
) -> Edited:
    """`old` is what the file reads as, and `origins` says which old card each new one was, if any."""
    if is_unchanged(old, new, origins):
        return Edited(data)
    try:
        document, losses = _open(data)
        before = _read(document)
        wanted = _with_changes(before, old, new, origins)
        document, more_losses = _edit(document, before, wanted, origins)
        if (found := _read(document)) != wanted and len(found.cards) == len(wanted.cards):
            # An alias that is written out may read otherwise, as the lines of a grid do once they are joined.
            document, _ = _edit(document, found, wanted, range(len(wanted.cards)))
            found = _read(document)
    except (Unreadable, yaml.YAMLError, KeyError):  # the last is an alias without its anchor
        raise CannotEdit(path) from None
    if found != wanted:
        raise CannotEdit(path)
    return Edited(_saved_like(data, document.text), (*losses, *more_losses))


def extended_yaml(data: bytes, cards: Sequence[Card], note: str) -> Edited:
    """A valid catalogue as it was typed, and then the note as a comment, and these cards."""
    document, losses = _open(data)
    indent = dash_indent(document)
    has_theme = document.root.find("theme") is not None
    entries = [card_text(CardForm.of(card), indent, has_theme, figures_comment(card)) for card in cards]
    margin = " " * (2 if indent is None else indent)
    entries[0] = "".join(f"\n{margin}# {line}" for line in note.splitlines()) + entries[0]
    return Edited(_saved_like(data, append(document, entries).text), losses)


def authors_comments(data: bytes) -> list[str]:
    document, _ = _open(data)
    return document.comments(0, len(document.text), document.root)


def authors_keys(data: bytes) -> list[str]:
    """Those of a valid catalogue that begin with x-."""
    document, _ = _open(data)
    return [pair.key.value for pair in document.root.pairs if pair.name.startswith("x-")]


def _open(data: bytes) -> tuple[YamlText, tuple[str, ...]]:
    """The text, and what it loses just by being saved."""
    log = Log("")
    text = decode(data, log)
    losses = (_GUESSED_ENCODING,) if log.problems() else ()
    return YamlText(text if text.endswith("\n") else f"{text}\n"), losses


def _saved_like(original: bytes, text: str) -> bytes:
    """Always as UTF-8, but with the original's line ends and byte order mark."""
    narrow = original.replace(b"\0", b"")  # so that the line ends are found in UTF-16 too
    line_end = next((end for end in ("\r\n", "\n", "\r") if end.encode() in narrow), "\n")
    encoding = "utf-8-sig" if original.startswith(codecs.BOM_UTF8) else "utf-8"
    return text.replace("\n", line_end).encode(encoding)


def _read(document: YamlText) -> DeckForm:
    return form_of(YamlFile(document.text.encode(), Log("")).draft(), ThemeForChecks())


def _with_changes(before: DeckForm, old: DeckForm, new: DeckForm, origins: Sequence[int | None]) -> DeckForm:
    """`before` is `old` as it reads without its theme, whose names for the kinds are not ours to rewrite."""
    cards = []
    for card, origin in zip(new.cards, origins, strict=True):
        if origin is None:
            cards.append(as_read(card))
        else:
            changes = {name: getattr(as_read(card), name) for name in _changed(old.cards[origin], card)}
            cards.append(before.cards[origin]._replace(**changes))
    return DeckForm(new.title.strip(), new.language.strip(), new.theme.strip(), cards)


def _changed(old: CardForm, new: CardForm) -> list[str]:
    return [name for name in CardForm._fields if getattr(old, name) != getattr(new, name)]


def _edit(
    document: YamlText, old: DeckForm, new: DeckForm, origins: Sequence[int | None]
) -> tuple[YamlText, list[str]]:
    kept = {origin: card for origin, card in zip(origins, new.cards, strict=True) if origin is not None}
    changes = {origin: _changed(old.cards[origin], card) for origin, card in kept.items()}
    deck_changes = [name for name in DECK_FIELDS if getattr(old, name) != getattr(new, name)]
    written_over = list(_cards_written_over(document, changes))
    document, written_out = secure_aliases(document, _changing(document, changes, deck_changes), list(kept))

    for name in deck_changes:
        document = document.spliced(set_deck_field(document, name, getattr(new, name)))
    for name in CardForm._fields:  # one field at a time, so that no two changes meet
        spans = document.card_list.children
        splices = []
        for origin in (origin for origin in kept if name in changes[origin]):
            splices += set_card_field(document, spans[origin], name, getattr(kept[origin], name))
        document = document.spliced(splices)

    added = [card for card, origin in zip(new.cards, origins, strict=True) if origin is None]
    indent = dash_indent(document)
    places = count(len(old.cards))
    document = append(document, [card_text(card, indent, bool(new.theme)) for card in added])
    order = [next(places) if origin is None else origin for origin in origins]
    return arrange(document, order), written_over + written_out


def _changing(document: YamlText, changes: dict[int, list[str]], deck_changes: list[str]) -> set[Span]:
    """The mappings in which a key changes, and all that is in the values that go."""
    cards = document.card_list.children
    mappings = set()
    pairs = [document.root.own(name) for name in deck_changes]
    for origin, names in changes.items():
        for name in names:
            mappings.add(cards[origin])
            solution = cards[origin].own("solution")
            if solution and name in SOLUTION.keys:
                mappings.add(solution.value)
                pairs.append(solution.value.own(name) if solution.value.pairs else solution)
            else:
                pairs.append(cards[origin].own(name))
    return mappings | {span for pair in pairs if pair for span in pair.value.walk()}


def _cards_written_over(document: YamlText, changes: dict[int, list[str]]) -> Iterator[str]:
    for origin, names in changes.items():
        card = document.card_list.children[origin]
        if names and card.meant.sort is not Sort.MAPPING and (typed := document.typed(card)):
            yield f"{quoted(typed)} on line {document.line_number(card.start)} has no keys, and is replaced"
