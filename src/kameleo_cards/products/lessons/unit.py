"""Which cards go on which sheet, and in the check."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.sets import distinct_sets
from kameleo_cards.puzzles.reasoning.chapters import Chapter


class Tier(StrEnum):
    SUPPORT = "support"
    CORE = "core"
    STRETCH = "stretch"


class Lesson(NamedTuple):
    chapter: Chapter
    cards: Sequence[Card]

    @property
    def tiers(self) -> dict[Tier, Sequence[Card]]:
        """The thirds that have cards. Of the cards left over, core gets the first and support the second."""
        support, stretch = (len(self.cards) + 1) // 3, len(self.cards) // 3
        core_end = len(self.cards) - stretch
        thirds = (self.cards[:support], self.cards[support:core_end], self.cards[core_end:])
        return {tier: cards for tier, cards in zip(Tier, thirds, strict=True) if cards}


class Unit(NamedTuple):
    lessons: Sequence[Lesson]
    sets: int
    has_ending: bool = True
    """The check, the progress chart and the certificate."""

    @property
    def cards(self) -> list[Card]:
        return [card for lesson in self.lessons for card in lesson.cards]

    @property
    def check_sets(self) -> range:
        """As many as the sheets have, and numbered after theirs."""
        return range(self.sets + 1, 2 * self.sets + 1)

    @property
    def check_cards(self) -> list[Card]:
        """Each lesson's first core card with a version for every set, or else the one with the most."""
        cores = (lesson.tiers[Tier.CORE] for lesson in self.lessons)
        return [max(core, key=lambda card: min(distinct_sets(card), self.check_sets[-1])) for core in cores]


def lessons_of(cards: Collection[Card]) -> list[Lesson]:
    """One for each chapter that has cards. A key can only mark a card with exactly one solution."""
    markable = [(card.chapter, card) for card in cards if card.solutions == 1]
    lessons = (Lesson(chapter, [card for own, card in markable if own is chapter]) for chapter in Chapter)
    return [lesson for lesson in lessons if lesson.cards]
