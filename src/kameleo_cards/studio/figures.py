"""A card's measures as the Design tab tells them, each with a line that explains it."""

from fractions import Fraction
from typing import NamedTuple

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.four_rules import Reasoning
from kameleo_cards.puzzles.reasoning.obstacles import Obstacles
from kameleo_cards.puzzles.solving.board import Board
from kameleo_cards.puzzles.solving.levels import Level, format_odds

_REASONINGS = {
    Reasoning.DIRECT: ("direct", "It can be thought out step by step, with no guess."),
    Reasoning.SUPPOSE: ("needs supposing", "Thinking it out means supposing a bite, and seeing it fail."),
    Reasoning.SEARCH: ("needs a search", "Thought alone will not do: some ways must simply be tried."),
}
_CHAPTERS = {
    Chapter.COUNT_AND_MOVE: "No bite is a trap, so it suits a first game.",
    Chapter.LOOK_AHEAD: "Following a wrong bite once shows that it loses.",
    Chapter.LEAVE_NOBODY_BEHIND: "A wrong bite shows by leaving an insect out of reach.",
    Chapter.SAVE_A_BITE: "A wrong bite shows by leaving a later stop with nothing to eat.",
    Chapter.ONE_MEAL_TWO_STOPS: "A wrong bite shows when two stops need the same meal.",
    Chapter.FIND_THE_START: "The player finds the start, and few tries rule out each wrong way.",
}


class ToldFigure(NamedTuple):
    name: str
    value: str
    help: str


def figures_of(card: Card, stated_level: Level | None, stated_chapter: Chapter | None) -> list[ToldFigure]:
    """`card` states nothing, so each figure is the computed one. What is printed instead is told too."""
    chapter = card.chapter
    level_figure = ToldFigure("Level", card.level, _level_range(card.level))
    if stated_level not in (None, card.level):
        level_figure = _printed_as(level_figure, str(stated_level))
    chapter_figure = (
        ToldFigure("Chapter", chapter_name(chapter), _CHAPTERS[chapter]) if chapter else _no_chapter(card)
    )
    if stated_chapter not in (None, chapter):
        chapter_figure = _printed_as(chapter_figure, f"chapter {stated_chapter}")
    figures = [
        level_figure,
        ToldFigure("Odds", format_odds(card.odds), _odds_help(card)),
        ToldFigure(
            "Habit odds",
            format_odds(card.habit_odds),
            "The odds, or less if always taking the biggest or the smallest bite does better.",
        ),
        ToldFigure("Solutions", f"{card.solutions:,}", _solutions_help(card)),
        _starts(card),
        chapter_figure,
    ]
    # With a given start a chapter says more than the four rules, which may suppose where there is no trap.
    if not (card.given_start and chapter):
        figures.append(_reasoning(card))
    return figures


def chapter_name(chapter: Chapter) -> str:
    return f"{chapter.value}. {chapter.title.capitalize()}"


def _printed_as(figure: ToldFigure, stated: str) -> ToldFigure:
    return figure._replace(value=f"{figure.value}, but printed as {stated}")


def _odds_help(card: Card) -> str:
    start = "the given stop" if card.given_start else "a random stop"
    return (
        f"A careful player wins {_how_often(card.odds)}: one who starts on {start}, then picks at random "
        "among the bites that do not lose at once. This is a model of someone who never plans, "
        "not a measurement of people."
    )


def _level_range(level: Level) -> str:
    if level is Level.EASY:
        return f"It follows from the odds: below {level.ceiling}."
    if level is Level.EXPERT:
        return f"It follows from the odds: {level.floor} or more."
    return f"It follows from the odds: from {level.floor} to below {level.ceiling}."


def _how_often(odds: Fraction) -> str:
    if odds == 1:
        return "every game"
    if odds < 2:
        return f"about {min(99, round(100 / odds))} games in 100"
    return f"about 1 game in {round(odds):,}"


def _solutions_help(card: Card) -> str:
    where = "the given start" if card.given_start else "all the stops together"
    return f"The different ways to win, from {where}."


def _starts(card: Card) -> ToldFigure:
    if card.given_start:
        return ToldFigure("Start", f"{card.given_start}, given", "Every figure here is of this stop alone.")
    count = f"{card.winning_starts} of {len(card.grid.shape.stops)}"
    return ToldFigure("Winning starts", count, "The stops from which it can be won.")


def _no_chapter(card: Card) -> ToldFigure:
    if card.solutions > 1:
        reason = "A card of the course has only one solution."
    elif card.given_start:
        reason = "A trap takes more tries to rule out than the course allows."
    elif _has_trap(card):
        reason = "Its traps and losing starts take too many tries to rule out."
    else:
        reason = "It has no trap. With its start given, it is of chapter 1."
    return ToldFigure("Chapter", "none", reason)


def _has_trap(card: Card) -> bool:
    return bool(Obstacles(Board(card.grid), None).traps)


def _reasoning(card: Card) -> ToldFigure:
    reasoning = card.reasoning
    if reasoning is None:
        return ToldFigure(
            "Reasoning", "not graded", "With several solutions, there is no one answer to deduce."
        )
    return ToldFigure("Reasoning", *_REASONINGS[reasoning])
