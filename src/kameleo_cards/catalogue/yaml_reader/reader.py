"""The tree read as a catalogue: every card as far as it can be read."""

import re

from kameleo_cards.catalogue.decoding import decode
from kameleo_cards.catalogue.drafts import CardDraft, DeckDraft, Rows, card_id
from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.problems import TOP, Located, Unreadable
from kameleo_cards.catalogue.schema import CARD, CATALOGUE, FORMAT, SOLUTION, SOLUTION_FROM_GIVEN_START
from kameleo_cards.catalogue.yaml_reader.records import (
    is_absent,
    read_entry,
    read_printed,
    read_record,
    read_text,
)
from kameleo_cards.catalogue.yaml_reader.rows import read_rows
from kameleo_cards.catalogue.yaml_reader.text import Source
from kameleo_cards.catalogue.yaml_reader.tree import Fields, Items, Node, Remark, Text, key_name, parse
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted

_MOST_REMARKS = 20


class YamlFile:
    def __init__(self, data: bytes, log: Log) -> None:
        self._source = Source(decode(data, log))
        self._log = log
        self._unclaimed: dict[Remark, None] = {}
        """The remarks on the tree that no card has logged under its own name, in their order."""

    def line(self, number: int) -> str:
        return self._source.line(number)

    def draft(self) -> DeckDraft:
        root, remarks = parse(self._source)
        self._unclaimed = dict.fromkeys(remarks)
        try:
            return self._deck(root, self._log)
        finally:
            for remark in self._unclaimed:
                self._log.add(*remark)

    def _deck(self, root: Node | None, log: Log) -> DeckDraft:
        if root is None:
            raise _no_cards(TOP)
        check_format(root, FORMAT, "catalogue", log)
        values = read_record(root, CATALOGUE, log)
        deck = DeckDraft(
            read_printed(values.get("title"), "title", self._source, log),
            read_entry(values.get("language"), "language", log),
            read_entry(values.get("theme"), "theme", log),
        )
        cards = values.get("cards")
        if isinstance(cards, Items):
            if not cards.items:
                raise _no_cards(cards)
            deck.cards = [self._card(card, position) for position, card in enumerate(cards.items, 1)]
        elif not is_absent(cards):
            log.error(
                Code.WRONG_TYPE, cards, "the cards must be a list: start each card with a dash and a space"
            )
        return deck

    def _card(self, node: Node, position: int) -> CardDraft:
        stated_id = _value_of(node, "id")
        log = self._log.for_card(card_id(stated_id.value if isinstance(stated_id, Text) else None, position))
        for remark in node.remarks[:_MOST_REMARKS] if isinstance(node, Fields) else ():
            self._unclaimed.pop(remark, None)
            log.add(*remark)
        values = read_record(node, CARD, log)
        gives_start = not is_absent(values.get("given_start"))
        record = SOLUTION_FROM_GIVEN_START if gives_start else SOLUTION
        solution = {} if is_absent(values.get("solution")) else read_record(values["solution"], record, log)
        given_start = read_entry(values.get("given_start"), "given start", log)
        return CardDraft(
            node.place,
            log,
            id=read_printed(stated_id, "id", self._source, log),
            title=read_printed(values.get("title"), "title", self._source, log),
            level=read_entry(values.get("level"), "level", log),
            grid=self._rows(values.get("grid"), "row", log),
            start=read_entry(solution.get("start"), "start", log),
            eat=self._rows(solution.get("eat"), "bite", log),
            given_start=given_start,
            course_chapter=read_entry(values.get("course_chapter"), "chapter", log),
            has_reported_start=gives_start and given_start is None,
        )

    def _rows(self, node: Node | None, what: str, log: Log) -> Rows | None:
        if node is None or is_absent(node):
            return None
        return log.once((node, what), lambda: read_rows(node, what, self._source, log))


def _no_cards(place: Located) -> Unreadable:
    example = f"cards: {CATALOGUE.keys['cards'].example}"
    return Unreadable(Code.NO_CARDS, place, f"the catalogue has no cards: add one, as in '{example}'")


def _value_of(node: Node, name: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Fields) else []
    return next((value for key, value in pairs if key_name(key) == name), None)


def check_format(root: Node | None, newest: int, what: str, log: Log) -> None:
    if stated := read_text(root and _value_of(root, "format"), "format", log):
        number = re.fullmatch(r"([0-9]{1,9})(\.0)?", stated.value.strip())
        if number and int(number[1]) > newest:
            trouble = f"this {what} is in format {number[1]}, newer than this version's {newest}"
            raise Unreadable(Code.NEWER_FORMAT, stated, f"{trouble}: upgrade kameleo-cards")
        if not number or int(number[1]) != newest:
            message = f"there is no format {quoted(stated.value)}: write {newest}"
            log.error(Code.UNKNOWN_FORMAT, stated, message)
