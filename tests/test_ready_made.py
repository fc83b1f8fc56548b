from pathlib import Path

import pikepdf
import pytest

from scripts.make_print import FOLDER, RECIPES, make


def contents(path):
    """Unpacked, since each version of zlib packs in its own way."""
    with pikepdf.open(path) as pdf:
        return [item.read_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_ready_made_file_is_what_the_program_makes_today(name):
    make(name, Path())
    for made in Path().iterdir():
        is_fresh = contents(made) == contents(FOLDER / made.name)
        assert is_fresh, f"{made.name} is stale: run make print"


def test_the_folder_is_small_and_all_of_it_is_linked(root):
    pages = "".join(
        page.read_text(encoding="utf-8") for page in (root / "README.md", *root.glob("docs/*.md"))
    )
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_000_000
    assert [path.name for path in FOLDER.iterdir() if f"print/{path.name})" not in pages] == []
