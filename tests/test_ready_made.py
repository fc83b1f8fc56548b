import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

from kameleo_cards.catalogue.source import bundled_decks
from scripts.make_print import FOLDER, make
from scripts.make_site import DECKS, DOCS, make_site
from scripts.ready_made import LINKS, RECIPES
from tests.web_page import WebPage


def contents(path):
    """Unpacked, since each version of zlib packs in its own way."""
    with pikepdf.open(path) as pdf:
        return [item.read_bytes() for item in pdf.objects if isinstance(item, pikepdf.Stream)]


@pytest.mark.slow
@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.stem)
def test_a_ready_made_file_is_what_the_program_makes_today(recipe):
    make(recipe, Path())
    for made in Path().iterdir():
        is_fresh = contents(made) == contents(FOLDER / made.name)
        assert is_fresh, f"{made.name} is stale: run make print"


def test_the_folder_is_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10_000_000


def test_one_table_lists_every_file_once():
    listed = re.findall(r"\(print/(.*?)\)", (DOCS / "ready-made.md").read_text(encoding="utf-8"))
    assert sorted(listed) == sorted(path.name for path in FOLDER.iterdir())


def site_contents(folder):
    """All but the pictures, unpacked, since each version of zlib or Brotli packs in its own way."""
    page = WebPage(folder / "index.html")
    markup = (folder / "index.html").read_text(encoding="utf-8").replace(page.texts["script"][0], "")
    return {
        "data": {**page.data, "pictures": None},
        "code": re.sub(r";base64,[\w+/=]+", "", markup),
        "service worker": (folder / "service-worker.js").read_text(encoding="utf-8"),
        "manifest": (folder / "manifest.webmanifest").read_text(encoding="utf-8"),
    }


def site_pictures(folder):
    icons = {path.name: Image.open(path).copy() for path in folder.glob("icon-*.png")}
    return WebPage(folder / "index.html").pictures | icons


def look_alike(picture, other):
    """Each version of WebP loses other details."""
    if picture.size != other.size:
        return False
    difference = ImageChops.difference(*(image.convert("RGBA").convert("RGBa") for image in (picture, other)))
    return max(ImageStat.Stat(difference).mean) < 2


@pytest.mark.slow
def test_the_site_is_light_and_is_what_the_program_makes_today():
    files = make_site(Path())
    assert sum(path.stat().st_size for path in files) <= 1_200_000
    contents, pictures = site_contents(DOCS), site_pictures(DOCS)
    stale = [name for name, part in site_contents(Path()).items() if part != contents[name]]
    stale += [name for name, made in site_pictures(Path()).items() if not look_alike(made, pictures[name])]
    assert stale == [], "run make print"


def test_the_site_has_every_bundled_deck_and_links_to_every_pdf():
    assert set(DECKS) == set(bundled_decks())
    assert {DOCS / link.path for link in LINKS} == set(FOLDER.iterdir())
