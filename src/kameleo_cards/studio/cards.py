"""What the page asks about one card: its figures, its pictures, a game on it, and its explanation."""

import base64
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kameleo_cards.art.back import draw_route
from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Drawing, Pen
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.jobs.solve import Solve
from kameleo_cards.printing.raster import picture, png
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.products.explaining.short import pictures_of
from kameleo_cards.puzzles.solving.levels import format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Grid, Kind, Side, Stop
from kameleo_cards.rules.notation import parse_stop
from kameleo_cards.rules.solo import IllegalMove, Position
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import counted, with_plain_spaces
from kameleo_cards.wording.hints import hint_ladder
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.short_explanation import Stage, explain_grid, heading_of
from kameleo_cards.wording.words import Words, sentence

_PREVIEW_DPI = 140
_STEP_PICTURE = Box(-30, -30, 60, 60)


class ShownCard(NamedTuple):
    """The card is None if it has errors. The words are English, with the theme's names."""

    card: Card | None
    problems: tuple[Problem, ...]
    style: Style
    words: Words

    @property
    def good(self) -> Card:
        if self.card is None:
            raise KameleoError(f"this card cannot be used yet: {self.problems[0].message}")
        return self.card


def preview(subject: ShownCard) -> Json:
    card, retell = subject.card, retelling(subject.words)
    problems = [
        {"severity": problem.severity, "message": sentence(retell(problem.message))}
        for problem in subject.problems
    ]
    if card is None:
        return {"problems": problems, "figures": None}
    figures = {
        "Level": card.level,
        "Odds": format_odds(card.odds),
        "Habit odds": format_odds(card.habit_odds),
        "Solutions": f"{card.solutions:,}",
        "Winning starts": f"{card.given_start}, given"
        if card.given_start
        else f"{card.winning_starts} of {len(card.grid.shape.stops)}",
        "Reasoning": card.reasoning or "several ways",
    }
    faces = {
        str(side): _inline(card_png(card, side, _PREVIEW_DPI, subject.style))
        for side in (Faces.FRONT, Faces.BACK)
    }
    return {"problems": problems, "figures": figures, **faces}


def suggestions(grid: str) -> Json:
    found = Solve(grid=grid, suggest=True).run().suggestions or []
    return {
        "suggestions": [
            {
                "grid": str(better.grid),
                "changed": [change.cell for change in changes],
                "text": f"{better.level}: odds {format_odds(better.odds)}, "
                + counted(better.solutions, "solution"),
            }
            for better, changes in found
            if better.odds
        ]
    }


def pieces(subject: ShownCard) -> Json:
    """Pictures for the page's own boards."""
    style, words = _on_white(subject.style), subject.words

    def inline(drawing: Drawing) -> str:
        return _inline(png(picture(drawing, Size(20, 20), (160, 160), style)))

    def piece(pen: Pen) -> None:
        pen.stamp(pen.theme.piece.draw, at=(0, 0), scale=19 / pen.theme.piece.extent.height)

    kinds = {
        kind.value: {
            "name": words(str(kind)),
            "picture": inline(partial(draw_token, kind=kind, at=(0, 0), side=19.4)),
        }
        for kind in Kind
    }
    return {
        "kinds": kinds,
        "piece": inline(piece),
    }


def play(subject: ShownCard, moves: list[str], hints: int) -> Json:
    """The moves are a stop, and then the cells that were clicked, as row,column from 0.

    `hints` is how many have been asked for since the last move.
    """
    card, history, refusal = subject.good, list[Position](), ""
    if card.given_start:
        moves = [str(card.given_start), *moves[1:]]
    try:
        for move in moves:
            history.append(
                _after(history[-1], move) if history else Position.start(card.grid, parse_stop(move))
            )
    except IllegalMove as error:
        refusal = f"{sentence(str(error))}."
    position, shape = history[-1] if history else None, card.grid.shape
    hint = ""
    if hints > 0 and not (position and position.is_won):
        hint = hint_ladder(card.grid, card.solution, history, subject.words, card.signs)[:hints][-1].text
    return {
        "moves": moves[: len(history)],
        "stops": [
            {"name": str(stop), "side": stop.side, "at": _place_of(stop, card.grid)} for stop in shape.stops
        ],
        "stop": position and str(position.stop),
        "eaten": sorted(card.grid.insects.keys() - position.remaining) if position else [],
        "faced": sorted(position.faced) if position else [],
        "won": bool(position and position.is_won),
        "message": retelling(subject.words)(refusal or _state_of(history)),
        "hint": with_plain_spaces(hint),
    }


def _after(position: Position, move: str) -> Position:
    row, column = map(int, move.split(","))
    if (row, column) not in position.faced:
        raise IllegalMove(f"that is out of reach: {position.describe_view()}")
    return position.bite(position.faced[row, column])


def _state_of(history: list[Position]) -> str:
    if not history:
        return "Choose a stop for the chameleon."
    if history[-1].is_won:
        return f"You won! Every insect is eaten, in {counted(len(history) - 1, 'bite')}."
    view = sentence(history[-1].describe_view())
    return f"{view}. You are stuck: undo, or start again." if history[-1].is_lost else f"{view}. Choose one."


def _place_of(stop: Stop, grid: Grid) -> tuple[int, int]:
    """Its row and column, as the cells count them."""
    (rows, columns), at = grid.shape, stop.number - 1
    return {Side.TOP: (-1, at), Side.RIGHT: (at, columns), Side.BOTTOM: (rows, at), Side.LEFT: (at, -1)}[
        stop.side
    ]


def explanation(subject: ShownCard, index: int) -> Json:
    """One paragraph of the short explanation. The opening is shown above them all."""
    card = subject.good
    short = explain_grid(analyse(card.grid), card.solution, subject.words)
    opening, *paragraphs = short.paragraphs
    index = min(max(index, 0), len(paragraphs) - 1)
    shown = paragraphs[index]
    told = {"opening": opening.text, "heading": heading_of(shown.part, subject.words), "text": shown.text}
    answer: Json = {
        "index": index,
        "count": len(paragraphs),
        **{key: with_plain_spaces(text) for key, text in told.items()},
    }
    drawing: Drawing
    if shown.failure:
        drawing = partial(pictures_of(short)[shown].draw, box=_STEP_PICTURE)
    elif shown.part is Stage.ROUTE:
        drawing = partial(draw_route, grid=card.grid, solution=card.solution, room=_STEP_PICTURE)
    else:
        return answer
    pixels = picture(drawing, _STEP_PICTURE.size.grown(1), (640, 640), _on_white(subject.style))
    return {**answer, "picture": _inline(png(pixels))}


def _on_white(style: Style) -> Style:
    return replace(style, theme=replace(style.theme, palette=replace(style.theme.palette, ground=WHITE)))


def _inline(data: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"
