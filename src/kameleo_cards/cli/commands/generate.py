import re
import secrets
from typing import Annotated

import typer

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.limits import MOST_CARDS
from kameleo_cards.catalogue.writer import catalogue_text
from kameleo_cards.cli import options
from kameleo_cards.cli.decks import output_path, save
from kameleo_cards.cli.progress import showing_progress
from kameleo_cards.game.grid import Shape
from kameleo_cards.puzzles.generator import generate
from kameleo_cards.puzzles.request import Request
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.files import refuse_existing
from kameleo_cards.support.text import quoted
from kameleo_cards.support.workers import all_cores


def command(
    count: Annotated[int, typer.Option(min=1, max=MOST_CARDS, metavar="N", help="How many cards.")] = 60,
    levels: options.Levels = None,
    sizes: Annotated[
        list[str] | None,
        typer.Option("--size", metavar="RxC", help="Only this size, either way up. May be repeated."),
    ] = None,
    gaps: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Exactly this many empty cells.")
    ] = None,
    unique: Annotated[bool, typer.Option("--unique", help="Only cards with exactly one solution.")] = False,
    seed: options.Seed = None,
    output: options.Output = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes. By default, one a core.")
    ] = None,
) -> None:
    """Search for good puzzles and write a catalogue.

    The cards are shared evenly among the levels: easy, medium and hard unless you name others, or
    hard and expert with --unique. Sizes and gaps are chosen to suit if you leave them out.

    \b
    Examples:
      kameleo-cards generate --count 3 --seed 1 -o three.yaml
      kameleo-cards generate --count 2 --level expert --size 4x4 --gaps 7 --unique --seed 1
    """
    request = Request(
        count,
        tuple(levels or ()),
        tuple(map(_parse_size, sizes or ())),
        gaps,
        unique,
        secrets.randbelow(10**6) if seed is None else seed,
    )
    path = output_path(output, "generated", ".yaml")

    def protect() -> None:
        if not force:
            refuse_existing(path, "choose another name with -o, or replace it with --force")

    protect()
    with showing_progress() as progress:
        puzzles = generate(request, jobs or all_cores(), progress)
    cards = [Card.of(str(number), puzzle) for number, puzzle in enumerate(puzzles, 1)]
    protect()  # the search is long enough for a file to have appeared
    shares = ", ".join(f"{quota} {level}" for level, quota in request.quotas.items())
    save(
        path,
        catalogue_text(cards, f"Made by: {_recipe(request)}").encode(),
        f"{shares} (seed {request.seed}).",
    )


def _parse_size(text: str) -> Shape:
    if not (match := re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", text.lower())):
        raise OptionError(f"{quoted(text)} is not a size: write rows and columns, as in 3x4")
    return Shape(int(match[1]), int(match[2]))


def _recipe(request: Request) -> str:
    words = [f"kameleo-cards generate --count {request.count}"]
    words += [f"--level {level}" for level in request.levels] + [f"--size {size}" for size in request.sizes]
    words += [f"--gaps {request.gaps}"] * (request.gaps is not None) + ["--unique"] * request.unique
    return " ".join([*words, f"--seed {request.seed}"])
