"""The steps that open a chapter: its idea page from the lessons, on the player's board."""

from kameleo_cards.products.lessons.examples import example_for
from kameleo_cards.products.player.marks import bite_marks, crossed_marks, failure_marks, step, walk_marks
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.reasoning.summary import losing_starts
from kameleo_cards.rules.solo import Position
from kameleo_cards.support.json_data import Json
from kameleo_cards.wording.words import Words


def idea_data(chapter: Chapter, words: Words) -> Json:
    """An `Idea` of page/types.d.ts: the idea, a question, what goes wrong, and what wins."""
    example = example_for(chapter, words)
    grid, solution, start = example.card.grid, example.card.solution, example.card.given_start
    walk = walk_marks(Position.start(grid, start)) if start and chapter.signs else {}
    failure, win = failure_marks(example.failure), bite_marks(grid, solution.replay(grid))
    if start is None:
        failure |= crossed_marks(grid, example.failed_starts)
        win |= crossed_marks(grid, losing_starts(grid))
    steps = [
        step(words(f"lesson_{chapter}_idea"), grid, start, (), walk),
        step(example.question, grid, start, (), walk),
        step(example.why_it_fails, grid, start, (), failure),
        step(example.how_to_win, grid, solution.start, (), win),
    ]
    return {"grid": list(grid.rows), "steps": steps}
