"""Options that several commands share. Those about printing are in print_options."""

from pathlib import Path
from typing import Annotated

import typer

from kameleo_cards.puzzles.levels import Level
from kameleo_cards.support.text import listed

OUTPUT_FOLDER = Path("output")

Catalogue = Annotated[
    str, typer.Argument(metavar="CATALOGUE", help="A YAML file, or a bundled deck: classic or expert.")
]
Output = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="PATH", help="Where to write. By default, in output/."),
]
Cards = Annotated[str | None, typer.Option(metavar="IDS", help="Only these ids and ranges, as in 1-10,15.")]
Levels = Annotated[
    list[Level] | None,
    typer.Option(
        "--level", metavar="LEVEL", case_sensitive=False, help=f"Only {listed(Level)}. May be repeated."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Watch = Annotated[bool, typer.Option("--watch", help="Run again each time the catalogue is saved.")]
Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="The same number gives the same result.")]
