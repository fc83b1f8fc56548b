"""The keywords of each function, for editors and type checkers. A test holds them to the jobs' options.

Each takes the text that would be typed or a natural value, and None for its default.
"""

import os
from collections.abc import Iterable, Sequence
from typing import TypedDict

from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.rules.grid import Grid, Stop

PathLike = str | os.PathLike[str]
CardId = Card | str | int
GridLike = str | Iterable[Iterable[object]] | Grid
Length = float | str
"""Millimetres, or text such as '1/8in'."""
Pair = str | Sequence[Length]
Number = int | str
Choices = str | Iterable[str]


class _WordsKeywords(TypedDict, total=False):
    theme: PathLike | None
    language: PathLike | None


class _StyleKeywords(_WordsKeywords, total=False):
    low_ink: bool | None
    card_size: Pair | None


class _SelectionKeywords(TypedDict, total=False):
    level: Choices | None
    cards: CardId | Iterable[CardId] | None


class _MarginsKeywords(TypedDict, total=False):
    margin: Length | None
    scale: Pair | float | None


class CalibrateKeywords(_WordsKeywords, total=False):
    paper: Pair | None
    flip: str | None
    back_offset: Pair | None


class ExportKeywords(CalibrateKeywords, _SelectionKeywords, _StyleKeywords, _MarginsKeywords, total=False):
    copies: Number | None
    layout: str | None
    reverse_backs: bool | None
    bleed: Length | None
    marks: str | None
    back_marks: bool | None
    cutter: str | None


class KitKeywords(ExportKeywords, total=False):
    part: Choices | None
    stock: Length | None
    sleeves: bool | None


class GameKeywords(KitKeywords, total=False):
    starter: bool | None


class WorksheetsKeywords(CalibrateKeywords, _SelectionKeywords, _MarginsKeywords, total=False):
    copies: Number | None
    chapter: Number | Iterable[Number] | None
    per_page: Number | None
    sets: Number | None
    give_start: bool | None
    booklet: bool | None
    reading_order: bool | None
    no_solutions: bool | None
    colour: bool | None


class LessonsKeywords(_WordsKeywords, _MarginsKeywords, total=False):
    paper: Pair | None
    copies: Number | None
    chapter: Number | Iterable[Number] | None
    ending: bool | None
    sets: Number | None


class ExplainKeywords(_WordsKeywords, _MarginsKeywords, total=False):
    low_ink: bool | None
    paper: Pair | None
    card: CardId | None
    set: Number | None
    grid: GridLike | None
    start: Stop | str | None
    full: bool | None


class RenderKeywords(_StyleKeywords, total=False):
    side: str | None
    dpi: float | str | None


class OverviewKeywords(_WordsKeywords, _SelectionKeywords):
    pass


class PublishKeywords(_WordsKeywords, _SelectionKeywords, total=False):
    base_url: str | None
    bulk: bool | None
    profile: PathLike | None


class GenerateKeywords(TypedDict, total=False):
    force: bool | None
    level: Choices | None
    seed: Number | None
    count: Number | None
    chapter: Number | Iterable[Number] | None
    size: str | Sequence[int] | Iterable[str | Sequence[int]] | None
    gaps: Number | None
    unique: bool | None
    reasoned: bool | None
    extend: Deck | PathLike | None
    jobs: Number | None


class ConvertKeywords(TypedDict, total=False):
    theme: PathLike | None
    force: bool | None


class NewKeywords(_WordsKeywords):
    pass
