"""Checked cards, ready to draw, and choosing among them."""

import string
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.puzzles.reasoning.chapters import Chapter, chapter_of, signs_for
from kameleo_cards.puzzles.reasoning.four_rules import Reasoning, reasoning_of
from kameleo_cards.puzzles.reasoning.signs import Sign
from kameleo_cards.puzzles.solving.habits import habit_odds
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import Analysis
from kameleo_cards.rules.grid import Grid, Stop
from kameleo_cards.rules.solo import Solution
from kameleo_cards.support.errors import KameleoError, OptionError
from kameleo_cards.support.text import listed, quoted, shortened, without_invisibles

_MOST_IDS_LISTED = 30


class SelectionError(KameleoError):
    """The cards asked for are not in the deck."""


@dataclass(frozen=True, slots=True)
class Card:
    """`level` and `solution` are the ones to print: as stated, or computed if they were left out."""

    id: str
    title: str | None
    grid: Grid
    level: Level
    solution: Solution
    solutions: int
    winning_starts: int
    odds: Fraction
    given_start: Stop | None = None
    """If there is one, every measure is of that start alone."""
    course_chapter: Chapter | None = None
    """As the catalogue states it. `chapter` is worked out where it does not."""

    @property
    def habit_odds(self) -> Fraction:
        return habit_odds(self.grid, self.odds, self.given_start)

    @property
    def reasoning(self) -> Reasoning | None:
        return reasoning_of(self.grid, self.given_start) if self.solutions == 1 else None

    @property
    def chapter(self) -> Chapter | None:
        """As stated, or else the one that it belongs to, if any."""
        if self.course_chapter or self.solutions > 1:
            return self.course_chapter
        return chapter_of(self.grid, self.given_start)

    @property
    def signs(self) -> tuple[Sign, ...]:
        """The signs that its explanation and hints may use."""
        return signs_for(self.chapter)

    @classmethod
    def of(cls, card_id: str, analysis: Analysis) -> "Card":
        """The card of a solvable grid, with everything computed."""
        if analysis.odds is None or analysis.solution is None:
            raise ValueError(f"{analysis.grid} is unsolvable")
        return cls(
            id=card_id,
            title=None,
            grid=analysis.grid,
            level=Level.of(analysis.odds),
            solution=analysis.solution,
            solutions=analysis.solutions,
            winning_starts=len(analysis.winning_starts),
            odds=analysis.odds,
            given_start=analysis.given_start,
        )


@dataclass(frozen=True, slots=True)
class Deck:
    path: Path
    title: str | None
    language: str
    cards: tuple[Card, ...]
    warnings: tuple[Problem, ...] = ()
    theme: Path | None = None
    """The folder of the theme that it was checked with."""
    language_file: Path | None = None
    """Where its words are, unless `language` is a bundled one."""

    def card(self, card_id: str | int) -> Card:
        position = self._positions().get(tidy_id(str(card_id)))
        if position is None:
            raise self._unknown(str(card_id))
        return self.cards[position]

    def select(self, cards: str | Sequence[str] | None = None, levels: Collection[Level] = ()) -> "Deck":
        """Keep the cards named by ids and ranges ('1-10,15') that are of these levels, in deck order."""
        chosen = self.cards
        if cards is not None:
            named = self._named([cards] if isinstance(cards, str) else cards)
            chosen = tuple(self.cards[position] for position in sorted(set(named)))
        kept = tuple(card for card in chosen if not levels or card.level in levels)
        if not kept:
            present = [level for level in Level if any(card.level is level for card in chosen)]
            raise SelectionError(
                f"none of {'the cards' if cards is None else 'those cards'} is {listed(levels)}: "
                f"choose {listed(present)}"
            )
        return replace(self, cards=kept)

    def _positions(self) -> dict[str, int]:
        return {card.id: position for position, card in enumerate(self.cards)}

    def _named(self, lists: Sequence[str]) -> Iterator[int]:
        positions = self._positions()
        parts = []
        for text in map(tidy_id, lists):
            if text in positions:  # an id may hold a comma
                parts.append(text)
            else:
                parts += [part.strip() for part in text.split(",") if part.strip()]
        if not parts:
            raise OptionError("no card is named: give ids and ranges, as in 1-10,15")
        for part in parts:
            yield from [positions[part]] if part in positions else self._range(part, positions)

    def _range(self, text: str, positions: dict[str, int]) -> range:
        # Ids may hold hyphens themselves, so every hyphen is tried as the one that parts the ends.
        splits = [(text[:at].strip(), text[at + 1 :].strip()) for at, char in enumerate(text) if char in "-–"]
        ranges = [(first, last) for first, last in splits if first in positions and last in positions]
        if not ranges:
            for first, last in splits:
                if (first_alike := self._alike(first)) and (last_alike := self._alike(last)):
                    raise self._unknown(text, f"{first_alike}-{last_alike}")
            raise self._unknown(_unknown_end(splits, positions) or text)
        if len(ranges) > 1:
            raise OptionError(f"{quoted(text)} can be read as more than one range: list the ids with commas")
        first, last = ranges[0]
        if positions[first] > positions[last]:
            raise OptionError(f"the range {quoted(text)} runs backwards: write {quoted(f'{last}-{first}')}")
        return range(positions[first], positions[last] + 1)

    def _alike(self, card_id: str) -> str | None:
        """The id that was probably meant: C13 for c13, and for 13 if no other id has that number."""
        ids = self._positions()
        if card_id in ids:
            return card_id
        typed = _loosely(card_id)
        if same := next((known for known in ids if _loosely(known) == typed), None):
            return same
        numbered = [known for known in ids if _loosely(known.lstrip(string.ascii_letters)) == typed]
        return numbered[0] if typed.isdigit() and len(numbered) == 1 else None

    def _unknown(self, card_id: str, meant_range: str | None = None) -> SelectionError:
        from kameleo_cards.catalogue.bundled import bundled_deck_with  # its readers load the fonts

        ids = [card.id for card in self.cards]
        alike = meant_range or self._alike(card_id)
        first = card_id.partition("-")[0].strip()  # it may be a range
        # A number is more likely a slip within this deck than a classic card.
        if not alike and not first.isdigit() and (deck := bundled_deck_with(first, self.path)):
            return SelectionError(
                f"there is no card {quoted(first)} in {shortened(self.path.stem)}, but the bundled deck "
                f"{deck} has one: name {deck} as the catalogue"
            )
        if len(ids) > _MOST_IDS_LISTED:
            gap = f"... ({len(ids):,} in all, listed by validate) ..."
            ids = [*ids[: _MOST_IDS_LISTED - 10], gap, *ids[-3:]]
        hint = f" (did you mean {quoted(alike)}?)" if alike else ""
        return SelectionError(f"there is no card {quoted(card_id)}{hint}: the ids are {', '.join(ids)}")


def _unknown_end(splits: list[tuple[str, str]], ids: Collection[str]) -> str | None:
    """The end to blame, if a range has only one hyphen and its other end is an id."""
    unknown = [end for end in splits[0] if end not in ids] if len(splits) == 1 else []
    return unknown[0] if len(unknown) == 1 else None


def tidy_id(text: str) -> str:
    return unicodedata.normalize("NFC", without_invisibles(text).strip())


def _loosely(card_id: str) -> str:
    return card_id.lower().lstrip("0")
