"""The folder that `publish --for web` makes. tests/browser plays it."""

import hashlib
import json
import re
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from PIL import Image

import kameleo_cards
from kameleo_cards.art.colours import PAPER, READABLE, contrast
from kameleo_cards.art.style import Style
from kameleo_cards.products.player import site
from kameleo_cards.products.player.fonts import _theme_subset
from kameleo_cards.products.player.modules import joined_script
from kameleo_cards.products.player.stylesheet import stylesheet
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.theming.fonts import ThemeFont
from kameleo_cards.theming.reader import read_theme
from kameleo_cards.wording.words import words_in
from tests.theming.samples import font, svg, theme
from tests.web_page import WebPage

MARKUP = "</title></script><b>$data &lt;"


@pytest.fixture(scope="module")
def folder(course, tmp_path_factory):
    first, *others = course.select("C1,C61").cards
    deck = replace(course, title=MARKUP, cards=(replace(first, title="</script><!-- Ж"), *others))
    return kameleo_cards.publish(deck, tmp_path_factory.mktemp("web"), target="web", language="fr")


@pytest.fixture(scope="module")
def page(folder):
    return WebPage(folder / "index.html")


def test_the_chosen_cards_are_there_with_their_starts_and_solutions(page, course):
    (deck,) = page.data["decks"]
    assert [card["id"] for card in deck["cards"]] == ["C1", "C61"]
    for card in deck["cards"]:
        printed = course.card(card["id"])
        stops = dict(enumerate(printed.grid.shape.stops))
        assert "/".join(card["grid"]) == str(printed.grid)
        assert stops.get(card["givenStart"]) == printed.given_start
        assert f"{stops[card['solution']['start']]}: {' '.join(card['solution']['eat'])}" == str(
            printed.solution
        )


def test_signs_are_spelt_as_the_script_spells_them(page):
    last = page.data["decks"][0]["cards"][-1]
    assert last["signs"] == ["out_of_reach", "empty_stop", "one_meal"]


def test_it_has_the_chosen_language_and_the_ideas_of_its_own_chapters(page):
    (language,) = page.data["languages"]
    assert language["code"] == "fr"
    assert list(language["ideas"]) == ["1", "6"]
    assert page.attributes["html"] == [{"lang": "fr"}]


def test_titles_stay_text(page, folder):
    assert page.texts["title"] == [MARKUP]
    assert page.texts["h1"] == [MARKUP]
    assert "b" not in page.attributes
    assert page.data["decks"][0]["cards"][0]["title"] == "</script><!-- Ж"
    assert json.loads((folder / "manifest.webmanifest").read_bytes())["name"] == MARKUP


def test_without_scripts_it_says_what_to_do(page):
    assert page.texts["p"] == [words_in("fr")(key) for key in ("player_needs_scripts", "player_not_started")]


def test_the_policy_allows_the_one_script_and_no_other_host(page):
    (policy,) = (meta["content"] for meta in page.attributes["meta"] if "http-equiv" in meta)
    sources = {source for directive in policy.split("; ") for source in directive.split()[1:]}
    checksum = b64encode(hashlib.sha256(page.script.encode()).digest()).decode()
    assert policy.startswith("default-src 'none';")
    assert sources == {"'none'", "'self'", "data:", "'unsafe-inline'", f"'sha256-{checksum}'"}


def test_pictures_have_nothing_behind_them(page):
    assert set(page.pictures) == {"A", "B", "C", "F", "pawn", "portrait"}
    for name, picture in page.pictures.items():
        opacity = picture.getchannel("A")
        assert opacity.getpixel((0, 0)) == 0, name
        assert opacity.getpixel((picture.width // 2, picture.height // 2)) == 255, name


@pytest.mark.parametrize("weight", [400, 700, 900])
def test_the_font_has_the_letters_in_use_and_not_the_rest(page, weight):
    (subset,) = page.fonts(weight)
    letters = set(map(chr, subset.getBestCmap()))
    assert letters >= set("éÉЖ")
    assert "Ω" not in letters


def test_the_manifest_and_the_service_worker_name_files_that_are_there(folder):
    worker = (folder / "service-worker.js").read_text(encoding="utf-8")
    others = {path.name for path in folder.glob("[!.]*")} - {"service-worker.js", "CREDITS.txt"}
    assert set(re.findall(r"[\w-]+\.(?:html|png|webmanifest)", worker)) == others
    for icon in json.loads((folder / "manifest.webmanifest").read_bytes())["icons"]:
        with Image.open(folder / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


@pytest.mark.parametrize(
    ("ground", "backdrop", "expected"),
    [
        ("10142e", "ffffff", "10142e"),
        ("ffffff", "0b1035", "0b1035"),
        ("10142e", "300010", "300010"),
        ("f0f8ff", "c0e0ff", "f0f8ff"),
    ],
)
def test_the_page_takes_the_backdrop_or_the_ground_if_either_is_dark(ground, backdrop, expected):
    sky = svg(
        f'<rect width="100" height="100" fill="#{backdrop}"/><circle cx="50" cy="50" r="9" fill="gold"/>'
    )
    look = read_theme(Path(theme(f"ground: '#{ground}'\nbackdrop: sky.svg", sky_svg=sky))).theme
    assert f"--ground: #{expected};" in stylesheet(Style(look, words_in("en")))


def test_the_variables_that_the_rules_use_are_those_that_are_set(page):
    assert set(re.findall(r"var\((--[\w-]+)", page.css)) == set(re.findall(r"(--[\w-]+):", page.css))


def test_a_band_is_darkened_only_if_white_text_on_it_could_not_be_read():
    look = read_theme(Path(theme("levels: {easy: '#ffff80', hard: '#300000'}"))).theme
    css = stylesheet(Style(look, words_in("en")))
    bands = dict(re.findall(r"--(\w+)-band: #(\w+);", css))
    assert READABLE <= contrast(bands["easy"], PAPER) < 5.2
    assert bands["hard"] == "300000"


def test_a_theme_gives_the_colours_and_the_font():
    theme("fonts: {regular: bars.otf}\ncolour: '#123456'", bars_otf=font("abc", "otf"))
    page = WebPage(kameleo_cards.publish(cards=1, target="web", theme="look") / "index.html")
    own, fallback = page.fonts(400)
    assert "--brand-main: #123456;" in page.css
    assert set(map(chr, own.getBestCmap())) == set(" \N{NO-BREAK SPACE}abc")
    assert ord("a") not in fallback.getBestCmap()
    assert ord("d") in fallback.getBestCmap()


def kerning_in_the_page(original, weight=400):
    original.save(saved := BytesIO())
    subset = TTFont(BytesIO(_theme_subset(ThemeFont(saved.getvalue(), "bars", 0, weight), " a")))
    letters = {name: chr(code) for code, name in subset.getBestCmap().items()}
    (pairs,) = subset["GPOS"].table.LookupList.Lookup[0].SubTable
    return {
        letters[first] + letters[record.SecondGlyph]: record.Value1.XAdvance
        for first, pair_set in zip(pairs.Coverage.glyphs, pairs.PairSet, strict=True)
        for record in pair_set.PairValueRecord
    }


@pytest.mark.parametrize(
    ("kind", "rules", "expected"),
    [
        ("otf", "pos bar space -70;", {"a ": -70}),
        ("ttf", "pos bar bar -10; pos [bar] [bar space] -70;", {"aa": -10, "a ": -70}),
        ("ttf", "lookup a useExtension { pos bar bar -10; } a; lookup b { pos bar bar -5; } b;", {"aa": -15}),
        ("variable", "pos bar bar (wght=400:-10 wght=900:-60);", {"aa": -40}),
    ],
)
def test_a_themes_font_keeps_its_kerning(kind, rules, expected):
    original = TTFont(BytesIO(font("a", kind)))
    addOpenTypeFeaturesFromString(original, f"feature kern {{ {rules} }} kern;")
    assert kerning_in_the_page(original, weight=700) == expected


def test_kerning_of_the_old_kind_is_kept_too():
    original, pairs = TTFont(BytesIO(font("a"))), KernTable_format_0()
    pairs.coverage, pairs.kernTable = 1, {("space", "bar"): -30}
    original["kern"] = newTable("kern")
    original["kern"].version, original["kern"].kernTables = 0, [pairs]
    assert kerning_in_the_page(original) == {" a": -30}


LONG_TITLE = "The puzzles that the second class of Saint Mary's Primary School made for the summer fair"


def deck_titled(title, rest=""):
    Path("deck.yaml").write_text(
        f"title: {title}\ncards:\n- grid: [AABA, FFBB, BFFA, CCCC]\n{rest}", encoding="utf-8"
    )
    return "deck.yaml"


def test_a_title_too_long_for_a_card_is_published_for_the_web():
    page = WebPage(kameleo_cards.publish(deck_titled(LONG_TITLE), target="web") / "index.html")
    assert page.texts["title"] == [LONG_TITLE]
    assert "--title-scale: 0.56;" in page.css


@pytest.mark.parametrize(
    ("target", "title", "rest", "message"),
    [
        ("tts", LONG_TITLE, "", "too long"),
        ("web", LONG_TITLE * 3, "", "too long"),
        ("web", LONG_TITLE, "language: xx", "xx"),
    ],
)
def test_a_long_title_excuses_nothing_else(target, title, rest, message):
    with pytest.raises(KameleoError, match=message):
        kameleo_cards.publish(deck_titled(title, rest), target=target)


@pytest.mark.parametrize("name", ["board.js", "board.css", "index.html", "service-worker.js"])
def test_an_unreadable_part_of_the_player_is_named_and_not_blamed_on_the_output(monkeypatch, name):
    read_text = Path.read_text

    def read_unless_lost(path, **options):
        return read_text(Path("lost") if path.name == name else path, **options)

    monkeypatch.setattr(Path, "read_text", read_unless_lost)
    monkeypatch.setattr(site, "page_data", lambda *_: {})
    monkeypatch.setattr("kameleo_cards.products.player.page.font_rules", lambda *_: [])
    with pytest.raises(
        KameleoError, match=rf"^cannot read .*{name}.*no such file.*install kameleo-cards again"
    ):
        kameleo_cards.publish(cards=1, target="web", output="site")
    assert not Path("site").exists()


def test_a_failure_after_the_page_is_made_leaves_nothing(monkeypatch):
    def fail(style, side):
        raise KameleoError("no icon")

    monkeypatch.setattr(site, "page_data", lambda *_: {})
    monkeypatch.setattr(site, "page_html", lambda *_: b"page")
    monkeypatch.setattr(site, "icon_png", fail)
    with pytest.raises(KameleoError, match="no icon"):
        kameleo_cards.publish(cards=1, target="web", output="site")
    assert not Path("site").exists()


@pytest.mark.slow
def test_the_classic_page_is_light_and_the_same_on_every_run(launch, monkeypatch):
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        assert launch("publish", "--for", "web", "-o", seed).wait() == 0
    first, second = ({path.name: path.read_bytes() for path in Path(seed).iterdir()} for seed in "12")
    assert first == second
    assert sum(map(len, first.values())) <= 600_000


def joined(**modules):
    for name, code in modules.items():
        Path(f"{name}.js").write_text(code, encoding="utf-8")
    return joined_script(Path())


def test_a_module_is_joined_once_and_before_those_that_import_it():
    script = joined(
        main='import { two } from "./two.js";\nimport {\n  one,\n} from "./one.js";\nlog(one + two);\n',
        two='import { one } from "./one.js";\nexport const two = one + one;\n',
        one="export const one = 1;\n",
        unused="export const three = 3;\n",
    )
    assert re.findall(r"const \w+ = [1o3]|log", script) == ["const one = 1", "const two = o", "log"]


@pytest.mark.parametrize(
    "code",
    [
        "export default 1;",
        "export let count = 1;",
        'import * as all from "./one.js";',
        'import { one as unit } from "./one.js";',
        'import { main } from "./main.js";',
        'const end = "</script>";',
    ],
)
def test_what_cannot_be_joined_is_refused(code):
    with pytest.raises(ValueError, match=r"main\.js"):
        joined(main=code, one="export const one = 1;\n")
