"""The tree read as a catalogue: every card as far as it can be read, before any is solved."""

import re
from dataclasses import dataclass, field

from kameleo_cards.catalogue.cells import read_bites, read_grid
from kameleo_cards.catalogue.problems import TOP, Located, Log, Place, Unreadable
from kameleo_cards.catalogue.schema import CARD, CATALOGUE, FORMAT, SOLUTION
from kameleo_cards.catalogue.source import Source
from kameleo_cards.catalogue.tree import Fields, Items, Node, Text, key_name
from kameleo_cards.catalogue.values import as_typed, is_absent, read_printed_text, read_record, read_text
from kameleo_cards.game.grid import Grid, Stop
from kameleo_cards.game.notation import NotationError, parse_stop
from kameleo_cards.game.solo import Solution, SolutionError
from kameleo_cards.lettering.setting import ID_SLOT, TITLE_SLOT
from kameleo_cards.lettering.words import DEFAULT_LANGUAGE, language_code
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import listed, quoted, suggestion


@dataclass(slots=True)
class CardDraft:
    log: Log
    id: str
    places: dict[str, Place]
    """Where the id, the level and the grid stand; where the card does, for those left out."""
    title: str | None = None
    level: Level | None = None
    grid: Grid | None = None
    solution: Solution | None = None


@dataclass(slots=True)
class DeckDraft:
    title: str | None = None
    language: str = DEFAULT_LANGUAGE
    cards: list[CardDraft] = field(default_factory=list)


def read_deck(root: Node | None, source: Source, log: Log) -> DeckDraft:
    if root is None:
        raise _no_cards(TOP)
    _check_format(_value_of(root, "format"), log)
    values = read_record(root, CATALOGUE, log)
    deck = DeckDraft(title=read_printed_text(values.get("title"), "title", TITLE_SLOT, source, log))
    if language := read_text(values.get("language"), "language", log):
        try:
            deck.language = language_code(language.value)
        except OptionError as error:
            log.error("unknown-language", language, str(error))
    cards = values.get("cards")
    if isinstance(cards, Items):
        if not cards.items:
            raise _no_cards(cards)
        deck.cards = [_read_card(card, number, source, log) for number, card in enumerate(cards.items, 1)]
    elif not is_absent(cards):
        log.error("wrong-type", cards, "the cards must be a list: start each card with a dash and a space")
    return deck


def _no_cards(place: Located) -> Unreadable:
    example = f"cards: {CATALOGUE.keys['cards'].example}"
    return Unreadable("no-cards", place, f"the catalogue has no cards: add one, as in '{example}'")


def _value_of(node: Node, name: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Fields) else []
    return next((value for key, value in pairs if key_name(key) == name), None)


def _check_format(node: Node | None, log: Log) -> None:
    if stated := read_text(node, "format", log):
        number = re.fullmatch(r"([0-9]{1,9})(\.0)?", stated.value.strip())
        if number and int(number[1]) > FORMAT:
            raise Unreadable(
                "newer-format",
                stated,
                f"this catalogue is in format {number[1]}, newer than this version's {FORMAT}: "
                "upgrade kameleo-cards",
            )
        if not number or int(number[1]) != FORMAT:
            log.error("unknown-format", stated, f"there is no format {quoted(stated.value)}: write {FORMAT}")


def _read_card(node: Node, position: int, source: Source, deck_log: Log) -> CardDraft:
    stated_id = _value_of(node, "id")
    card_id = (as_typed(stated_id) if isinstance(stated_id, Text) else "") or str(position)
    log = deck_log.for_card(card_id)
    values = read_record(node, CARD, log)
    read_printed_text(stated_id, "id", ID_SLOT, source, log)
    anchors = {name: values.get(name, node) for name in ("id", "level", "grid")}
    card = CardDraft(log, card_id, {name: Place(at.line, at.column) for name, at in anchors.items()})
    card.title = read_printed_text(values.get("title"), "title", TITLE_SLOT, source, log)
    card.level = _read_level(values.get("level"), log)
    if not is_absent(values.get("grid")):
        card.grid = read_grid(values["grid"], source, log)
    if not is_absent(values.get("solution")):
        card.solution = _read_solution(values["solution"], card.grid, source, log)
    return card


def _read_level(node: Node | None, log: Log) -> Level | None:
    if stated := read_text(node, "level", log):
        try:
            return Level(stated.value.strip().lower())
        except ValueError:
            log.error(
                "unknown-level",
                stated,
                f"unknown level {quoted(stated.value)}{suggestion(stated.value, Level)}: use {listed(Level)}",
            )
    return None


def _read_start(node: Node | None, log: Log) -> Stop | None:
    if stated := read_text(node, "start", log):
        try:
            return parse_stop(stated.value)
        except NotationError as error:
            log.error("solution-start", stated, str(error))
    return None


def _read_solution(node: Node, grid: Grid | None, source: Source, log: Log) -> Solution | None:
    values = read_record(node, SOLUTION, log)
    start = _read_start(values.get("start"), log)
    bites = None if is_absent(values.get("eat")) else read_bites(values["eat"], source, log)
    if grid is None or start is None or bites is None:
        return None
    solution = Solution(start, tuple(kind for kind, _ in bites))
    try:
        solution.replay(grid)
    except SolutionError as error:
        place = values["start"] if error.bite is None else bites[error.bite][1] if bites else values["eat"]
        log.error(error.code, place, f"{error}. Mend the solution, or remove it to have one found")
    return solution
