"""Remake the ready-made PDFs and the site. The API is used, so no saved printer can reach them."""

from pathlib import Path

import kameleo_cards
from scripts import make_site
from scripts.ready_made import RECIPES, Recipe

FOLDER = Path(__file__).parent.parent / "docs" / "print"


def make(recipe: Recipe, folder: Path) -> Path:
    job = getattr(kameleo_cards, recipe.product.job)
    return job(output=folder / f"{recipe.stem}.pdf", **recipe.options)


if __name__ == "__main__":
    for recipe in RECIPES:
        print(f"Wrote docs/print/{make(recipe, FOLDER).name}")
    make_site.main()
