"""Remake the ready-made PDFs and the site. The API is used, so no saved printer can reach them."""

from pathlib import Path

import kameleo_cards
from scripts import make_site

FOLDER = Path(__file__).parent.parent / "docs" / "print"
_PRODUCTS = {
    "classic": ("game", {}),
    "logic": ("game", {"deck": "logic"}),
    "class-set": ("worksheets", {"deck": "course", "cards": "C5-C16", "sets": 4}),
    "lessons": ("lessons", {}),
    "logic-book": ("worksheets", {"deck": "logic", "booklet": True}),
    "starter": ("game", {"starter": True}),
    "starter-one-sided": ("game", {"starter": True, "layout": "fold"}),
}
RECIPES = {
    f"{name}-{paper}.pdf": (job, {**options, "paper": paper})
    for name, (job, options) in _PRODUCTS.items()
    for paper in ("a4", "letter")
}


def make(name: str, folder: Path) -> Path:
    job, options = RECIPES[name]
    return getattr(kameleo_cards, job)(output=folder / name, **options)


if __name__ == "__main__":
    for name in RECIPES:
        print(f"Wrote docs/print/{make(name, FOLDER).name}")
    make_site.main()
