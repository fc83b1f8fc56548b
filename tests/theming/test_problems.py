import json
import os
import struct
import zlib
from pathlib import Path

import jsonschema
import pytest
import yaml

import kameleo_cards
from tests.paper import read_pages
from tests.theming.samples import ANT, disc, flag, font, saved, svg, theme

FLAG = saved(flag(), "PNG")


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


def doubling(times):
    uses = (f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(times))
    return svg(f'<rect id="g0" width="9" height="9"/>{"".join(uses)}')


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
FAULTS = [
    ("nmae: Sea", {}, "error unknown-key", "did you mean 'name'"),
    ("background: night.png", {}, "error unknown-key", "did you mean 'backdrop'"),
    ("background-color: navy", {}, "error unknown-key", "did you mean 'ground'"),
    ("kinds: {ant: {background: navy}}", {}, "error unknown-key", "did you mean 'colour'"),
    ("hunter: {image: a.svg}", {}, "error unknown-key", "did you mean 'picture'"),
    ("author: Me", {}, "error unknown-key", "did you mean 'credit'"),
    ("hunter: {name: x, picture: #1.svg}", {}, "error yaml-syntax", "an unquoted #"),
    ("kinds: {ant: {name: 'No #1', colour: #ff8800}}", {}, "error yaml-syntax", "an unquoted #"),
    ("levels: {easy: '#ff8800'  # see [1]", {}, "error yaml-syntax", "bracket is not closed"),
    ("faces: left", {}, "error unknown-key", "indent it under 'hunter:'"),
    ("picture: a.svg", {}, "error unknown-key", "(did you mean 'backdrop'?): indent it under 'hunter:', or"),
    ("ant: {name: x}", {}, "error unknown-key", "indent it under 'kinds:'"),
    ("tagline: Boo", {}, "error unknown-key", "indent it under 'words:'"),
    ("kinds: {colour: red}", {}, "error unknown-key", "indent it under one of the kinds"),
    ("hunter: {prey: {}}", {}, "error unknown-key", "remove the spaces before it"),
    ("kinds: {ant: {name:bat, colour: red}}", {}, "error unknown-key", "a space is missing after 'name:'"),
    ("hunter: {name: {en:bat}}", {}, "error unknown-key", "a space is missing after 'en:'"),
    ("hunter: line_art:a.svg", {}, "error wrong-type", "a space is missing after 'line_art:'"),
    ("backdrop: theme.png", {}, "error unreadable", "no file 'theme.png': check"),
    ("format: 2", {}, "error newer-format", "this theme is in format 2"),
    ("kinds: [ant]", {}, "error wrong-type", "made of keys"),
    ("ground: #ffffff", {}, "error text-cut", "straight quotes"),
    ("levels: {easy: grene}", {}, "error bad-colour", "not a solid colour"),
    ("name: A name that is much too long for any box", {}, "error title-too-long", "shorten"),
    ("name: 海", {}, "error missing-glyph", "as a fallback"),
    ("name: שלום\nfonts: {bold: a.ttf}", {"a_ttf": font("שלום")}, "error missing-glyph", "right to left"),
    ("kinds: {ant: {name: crab}, fly: {name: Crab}}", {}, "error repeated-key", "two kinds"),
    ("hunter: {name: x, gender: x}", {}, "error wrong-type", "m, f or n"),
    ("hunter: {faces: up}", {}, "error wrong-type", "left or right"),
    ("words: {one_of: 'One of {cuont}'}", {}, "error bad-placeholder", "which has {count}"),
    ("words: {one_of: '{count.__class__}'}", {}, "error bad-placeholder", "no placeholder"),
    ("words: {fr: {one_of: Plein}}", {}, "warning bad-placeholder", "leaves out {count}"),
    ("words: {credit: Mine}", {}, "error unknown-key", "'credit:' at the top level"),
    ("backdrop: ../secret.png", {}, "error outside-theme", "copy it there"),
    ("fonts: {regular: /secret.ttf}", {}, "error outside-theme", "copy it there"),
    (ANT, {"a_svg": svg('<image href="../secret.png"/>')}, "error outside-theme", "a link that fails"),
    (ANT, {"a_svg": svg('<image xlink:href="file:///secret.png"/>')}, "error outside-theme", "embed"),
    (
        ANT,
        {"a_svg": svg('<filter><feImage href="https:///a.png"/></filter>')},
        "error outside-theme",
        "embed",
    ),
    (
        ANT,
        {"a_svg": svg('<image href="b.svg"/>'), "b_svg": svg('<image href="/secret.png"/>')},
        "error outside-theme",
        "embed",
    ),
    (
        ANT,
        {"a_svg": '<!DOCTYPE svg [<!ENTITY x SYSTEM "../secret.png">]>' + svg("&x;")},
        "error bad-picture",
        "damaged",
    ),
    (
        ANT,
        {"a_svg": f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]>' + svg("&e9;")},
        "error bad-picture",
        "damaged",
    ),
    (ANT, {"a_svg": doubling(30)}, "error too-large", "too many parts"),
    (ANT, {"a_svg": svg("<g>" * 500 + "</g>" * 500)}, "error too-deep", "flatten"),
    (ANT, {"a_svg": svg("")}, "error bad-picture", "shows nothing"),
    (ANT, {"a_svg": svg('<text y="50" font-size="40">Hi</text>')}, "warning svg-feature", "outlines"),
    (ANT, {"b_svg": disc("red")}, "error unreadable", "did you mean 'b.svg'"),
    ("backdrop: a.png", {"a_png": huge_png()}, "error too-large", "25 million pixels"),
    ("backdrop: a.png", {"a_png": FLAG[:900]}, "error bad-picture", "'a.png' is damaged"),
    ("backdrop: a.png", {"a_png": b"hello"}, "error bad-picture", "is not a picture"),
    ("hunter: {picture: a.png}", {"a_png": FLAG}, "warning low-resolution", "108 dpi"),
    ("fonts: {regular: a.ttf}", {"a_ttf": font("a")[:200]}, "error bad-font", "damaged"),
    ("fonts: {regular: a.ttf}", {"a_ttf": font("a", "restricted")}, "error bad-font", "does not allow"),
    ("fonts: {fallback: [a.ttc#4]}", {"a_ttc": font("a", "ttc")}, "error bad-font", "no face 4"),
    (
        "kinds: {ant: {picture: a.svg}, fly: {picture: b.svg}}",
        {"a_svg": disc("#d02020"), "b_svg": disc("#209020")},
        "warning look-alike",
        "in greyscale and for green-blind",
    ),
]


@pytest.mark.parametrize(("text", "files", "verdict", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_gives_one_problem_with_its_place_and_cure(run, text, files, verdict, words):
    Path("secret.png").write_bytes(FLAG)
    theme(f"# mine\n{text}", **files)
    Path("deck.yaml").write_text("theme: look\ncards: [{grid: AB/CF}]")
    (problem,) = json.loads(run("validate", "deck.yaml", "--json").stdout)["problems"]
    assert (f"{problem['severity']} {problem['code']}", problem["line"]) == (verdict, 2)
    assert words in problem["message"]
    assert problem["file"] == str(Path("look/theme.yaml"))


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_cannot_leave_the_folder(run):
    Path("secret.png").write_bytes(FLAG)
    Path(theme("backdrop: a.png"), "a.png").symlink_to("../secret.png")
    assert "outside the theme's folder" in run("calibrate", "--theme", "look").stderr


def test_one_run_tells_the_problems_of_theme_and_deck_and_writes_nothing(run):
    Path("deck.yaml").write_text("cards: [{grid: AB/CX}]")
    result = run("export", "deck.yaml", "--theme", theme("ground: nope\nbackdrop: gone.png"))
    assert (result.exit_code, result.stderr.count(": error: ")) == (1, 3)
    assert not Path("output").exists()
    assert "did you mean 'reef'" in run("export", "deck.yaml", "--theme", "reeef").stderr


def test_a_language_of_ones_own(run, classic):
    Path("eo.yaml").write_text("solution: Solvo <b>\nlevel_easy: no\nthe_hunter: '{{x}}'")
    with pytest.warns(UserWarning, match="English is used for .* missing phrases"):
        data = kameleo_cards.export(classic, cards=1, language="eo.yaml").read_bytes()
    texts = {text for page in read_pages(data) for text in page.texts}
    assert {"Solvo <b>", "no", "One of 24 solutions"} <= texts
    Path("eo.yaml").write_text("solution: Solvo\none_of: Unu el {nombro}")
    Path("deck.yaml").write_text("cards: [{grid: AB/CF}]")
    for command in ("export", "validate"):
        result = run(command, "deck.yaml", "--language", "eo.yaml")
        assert result.exit_code == 1
        assert "eo.yaml:2:9: error: '{nombro}' is no placeholder" in result.output


def test_each_bundled_language_is_a_good_file_of_ones_own(run, root):
    for path in root.glob("src/kameleo_cards/wording/languages/*.yaml"):
        assert run("calibrate", "--language", path).stderr == ""


def test_names_without_a_gender_are_warned_of_where_they_need_one(run):
    theme("hunter: {name: pieuvre}")
    warning = run("calibrate", "--theme", "look", "--language", "fr").stderr
    assert "theme.yaml:1:16: warning: the language 'fr' has genders" in warning
    assert "'pieuvre' is printed with no article" in warning
    assert not run("calibrate", "--theme", "look").stderr


def test_the_schema_is_current_and_agrees_with_the_reader(run, root):
    schema = json.loads(run("schema", "theme").stdout)
    assert schema == json.loads((root / "docs/theme.schema.json").read_text())
    run("new", "--theme", "mine")
    validator = jsonschema.Draft7Validator(schema)
    validator.check_schema(schema)
    for folder in (Path("mine"), root / "themes/reef", root / "tests/data/theme-1"):
        validator.validate(yaml.safe_load((folder / "theme.yaml").read_bytes()))
        assert run("validate", "--strict", "--theme", folder).exit_code == 0
    for wrong in ("nmae: x", "kinds: {wasp: {}}", "words: {credit: x}"):
        assert not validator.is_valid(yaml.safe_load(wrong))
    assert "already exists" in run("new", "--theme", "mine").stderr
