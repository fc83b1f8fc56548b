import io
import re
import shlex
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from kameleo_cards.jobs.running.saved_printer import settings_path
from kameleo_cards.studio.forms import GENERATING
from kameleo_cards.studio.prints import tray
from kameleo_cards.studio.prints.command import quoted_for
from kameleo_cards.studio.prints.products import PRODUCTS
from kameleo_cards.studio.prints.upright import upright_page
from kameleo_cards.support.errors import KameleoError
from tests.studio.print_deck import chapterless_deck, texts_of, write_deck

NAME = "class 3.yaml"


@pytest.fixture
def deck(ask, course):
    write_deck(NAME, course)
    return ask("open", name=NAME)["deck"]


@pytest.fixture
def order(ask, deck):
    def place(product="cards", ignores_saved=False, **options):
        return ask("print", deck=deck, product=product, options=options, ignoresSaved=ignores_saved)

    return place


@pytest.fixture
def download(ask):
    def fetch(outcome, index=0):
        made = outcome["print"]
        return ask("print_file", print=made["key"], name=made["files"][index]["name"], isDownload=True).data

    return fetch


@pytest.fixture
def controls(ask):
    def by_name(product, **options):
        form = ask("print_form", product=product, options=options)
        return {control["name"]: control for control in form["controls"]}

    return by_name


@pytest.fixture
def run_command(run):
    """Runs the command that the page shows, and gives the files that it wrote, by name."""

    def files(outcome):
        assert run(*shlex.split(outcome["print"]["command"])[1:]).exit_code == 0
        return {path.name: path.read_bytes() for path in Path("output").rglob("*.*")}

    return files


def save_printer(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text)


def change_deck(ask, deck, old, new):
    Path(NAME).write_text(Path(NAME).read_text().replace(old, new, 1))
    ask("revert", deck=deck)


def faulty(outcome):
    return {fault["option"] for fault in outcome["faults"]}


@pytest.mark.parametrize(
    ("product", "options"),
    [
        ("game", {"part": ["tokens", "box"], "sleeves": True, "language": "de"}),
        ("cards", {"layout": "backs", "back_offset": "-1,2", "cards": "C1, C2"}),
        ("worksheets", {"sets": "2", "per_page": "2", "chapter": ["1"]}),
        ("book", {"flip": "short", "level": ["easy"]}),
        ("book", {"reading_order": True, "no_solutions": True}),
        ("lessons", {"chapter": ["1"], "paper": "letter"}),
        ("page", {"cards": "C2"}),
    ],
)
def test_the_command_shown_makes_the_same_files(order, download, run_command, product, options):
    outcome = order(product, **options)
    written = run_command(outcome)
    for index, file in enumerate(outcome["print"]["files"]):
        assert download(outcome, index) == written.pop("index.html" if product == "page" else file["name"])
    assert not [name for name in written if name.endswith(".pdf")]


def test_the_command_does_not_depend_on_the_printer_saved_later(order, download, run_command):
    save_printer("paper: letter\n")
    outcome = order()
    save_printer("paper: a3\nmargin: 12\n")
    assert list(run_command(outcome).values()) == [download(outcome)]


def test_an_edited_deck_prints_its_edits_and_has_a_command_only_once_saved(
    ask, deck, order, download, run_command
):
    card = ask("open", deck=deck)["cards"][0]["key"]
    ask("edit", deck=deck, edit={"kind": "fields", "card": card, "fields": {"title": "Picnic"}})
    unsaved = order()
    assert "Picnic" in texts_of(download(unsaved))[0]
    assert unsaved["print"]["command"] is None
    assert "unsaved edits" in unsaved["print"]["commandNote"]
    ask("save", deck=deck, name=None, accepted=[])
    assert list(run_command(order()).values()) == [download(unsaved)]


def test_there_is_no_command_once_the_file_has_changed(order):
    assert order()["print"]["command"]
    Path(NAME).unlink()
    assert order()["print"]["command"] is None


@pytest.mark.parametrize(
    ("system", "words", "line"),
    [
        ("posix", ["export", "Ann's $5.yaml"], """export 'Ann'"'"'s $5.yaml'"""),
        ("nt", ["export", "Ann's deck.yaml", "--cards", "1,2"], 'export "Ann\'s deck.yaml" --cards "1,2"'),
        ("nt", ["export", "Q&A.yaml"], 'export "Q&A.yaml"'),
        ("nt", ["export", "%PATH%.yaml"], None),
    ],
)
def test_a_command_is_quoted_for_the_system(system, words, line):
    assert quoted_for(system, words) == line


@pytest.mark.parametrize("name", PRODUCTS)
def test_every_option_of_a_job_is_offered_or_left_out_on_purpose(name):
    product = PRODUCTS[name]
    left_out = {"deck", "output", "cutter", "base_url", "bulk", "profile", *product.fixed}
    if name == "worksheets":
        left_out |= {"booklet", "reading_order", "flip", "back_offset"}
    assert set(product.form.job_type.options()) - left_out == set(product.form.options)


@pytest.mark.parametrize(
    ("product", "options", "idle"),
    [
        ("worksheets", {}, {"flip": "short", "layout": "fold"}),
        ("cards", {"layout": "fold"}, {"flip": "short", "back_offset": "1,1", "back_marks": True}),
        ("cards", {}, {"reverse_backs": True, "sets": "2"}),
        ("book", {"reading_order": True}, {"flip": "short", "scale": "99,99"}),
    ],
)
def test_what_does_not_apply_is_neither_shown_nor_used(controls, order, product, options, idle):
    assert not idle.keys() & controls(product, **options, **idle).keys()
    assert order(product, **options, **idle)["print"] == order(product, **options)["print"]


def test_languages_have_names_and_levels_and_chapters_are_choices(controls):
    shown = controls("worksheets")
    assert {"value": "de", "label": "Deutsch"} in shown["language"]["choices"]
    assert shown["level"]["kind"] == "several"
    assert shown["chapter"]["choices"][1] == {"value": "2", "label": "2. Look ahead"}


def test_generating_takes_ticked_chapters_and_several_sizes():
    job = GENERATING.job({"chapter": ["2", "1"], "size": "3 x 4, 4x4", "count": " "})
    assert job.brief.chapters == (1, 2)
    assert job.brief.sizes == ((3, 4), (4, 4))


def test_the_marks_shown_for_a_fold_are_those_printed(controls, order, download):
    assert controls("cards", layout="fold")["marks"]["fallback"] == "Lines"
    unset = download(order(layout="fold"))
    assert unset == download(order(layout="fold", marks="lines"))
    assert unset != download(order(layout="fold", marks="corners"))


def test_the_form_shows_the_saved_printer_however_it_was_spelt(run, controls, order, download):
    folded = download(order(layout="fold"))
    run("printer", "--layout", "Fold")
    shown = controls("cards")
    assert shown["layout"]["fallback"] == "Fold and glue (saved)"
    assert shown["marks"]["fallback"] == "Lines"
    assert download(order()) == folded
    assert download(order(ignores_saved=True)) != folded


def test_a_saved_setting_is_never_folded_away(controls):
    assert not controls("cards")["margin"]["isCommon"]
    save_printer("margin: 9\n")
    assert controls("cards")["margin"]["isCommon"]


def test_a_saved_offset_is_left_out_of_a_fold_with_a_warning(order):
    save_printer("back_offset: 1,1\n")
    [warning] = order(layout="fold")["print"]["warnings"]
    assert re.fullmatch("The saved “Back offset: 1,1” does not suit .*, and is left out.", warning)


def test_without_a_saved_fold_that_does_not_fit_the_form_is_that_of_what_was_printed(order):
    save_printer("layout: fold\n")
    outcome = order(paper="a5", card_size="100x140", flip="short")
    fallbacks = {control["name"]: control["fallback"] for control in outcome["form"]["controls"]}
    assert fallbacks["layout"] == "Both sides"
    assert "--flip short" in outcome["print"]["command"]


def test_a_damaged_printer_is_told_and_can_be_ignored(order):
    save_printer("papr: a4\n")
    stopped = order()
    assert stopped["print"] is None
    assert "'papr'" in stopped["form"]["saved"]["damage"]
    assert order(ignores_saved=True)["print"]


def test_a_chosen_theme_comes_before_a_broken_one_of_the_deck(ask, deck, order):
    change_deck(ask, deck, "cards:", "theme: nowhere\ncards:")
    assert order()["print"] is None
    Path("plain").mkdir()
    Path("plain/theme.yaml").write_text("name: Plain\n")
    assert order(theme="plain")["print"]


def test_a_chosen_theme_that_is_broken_marks_its_control(order):
    Path("sea").mkdir()
    Path("sea/theme.yaml").write_text("name: [\n")
    outcome = order(theme="sea")
    assert faulty(outcome) == {"theme"}
    assert "sea/theme.yaml" in outcome["problems"][0]["message"]


def test_a_chosen_theme_that_has_gone_is_told_once(order):
    outcome = order(theme="gone")
    [fault] = outcome["faults"]
    assert fault["option"] == "theme"
    assert "not in the folder any more" in fault["message"]
    assert not outcome["problems"]


def test_faults_come_in_the_forms_order(order):
    outcome = order(margin="x", bleed="wide", copies="0", paper="a33", cards="C9")
    assert [fault["option"] for fault in outcome["faults"]] == ["cards", "paper", "copies", "bleed", "margin"]


@pytest.mark.parametrize(("product", "options"), [("lessons", {}), ("worksheets", {"chapter": ["1"]})])
def test_a_deck_without_chapters_is_pointed_to_the_course_in_the_studios_words(ask, product, options):
    Path("free.yaml").write_bytes(chapterless_deck())
    outcome = ask("print", deck=ask("open", name="free.yaml")["deck"], product=product, options=options)
    [fault] = outcome["faults"]
    assert "open the course" in fault["message"]
    assert not re.search("--|_|bundled", fault["message"])
    assert outcome["suggestsCourse"]


def test_only_a_folded_books_file_has_sides(order):
    assert order("book")["print"]["files"][0]["pageWord"] == "side"
    assert order("book", reading_order=True)["print"]["files"][0]["pageWord"] == "page"


def test_the_playable_page_is_named_after_the_deck(order):
    assert order("page")["print"]["files"][0]["name"] == "class 3.html"


def test_the_playable_page_counts_the_cards_that_were_chosen(order):
    assert order("page", cards="C2")["print"]["summary"][0] == "1 card to play in a browser."


@pytest.mark.parametrize(
    ("product", "options", "turns"),
    [
        ("book", {}, [270, 90]),
        ("book", {"flip": "short"}, [270, 270]),
        ("book", {"reading_order": True}, [0, 0]),
        ("cards", {"layout": "fold"}, [270]),
        ("cards", {"layout": "fold", "cards": "C1"}, [270]),
        ("worksheets", {}, [0]),
    ],
)
def test_a_page_is_turned_the_way_that_it_is_read(order, download, product, options, turns):
    pdf = download(order(product, **options))
    for index, degrees in enumerate(turns):
        with pypdfium2.PdfDocument(upright_page(pdf, index)[0]) as turned:
            assert turned[0].get_rotation() == degrees


def test_an_upright_picture_is_as_sharp_as_one_that_is_not_turned(ask, order):
    made = order("book")["print"]
    given = {"print": made["key"], "name": made["files"][0]["name"], "page": 1, "width": 210}
    picture = Image.open(io.BytesIO(ask("print_page", **given, isUpright=True).data))
    assert picture.size == (297, 210)


def test_a_themes_warnings_are_told_and_its_files_are_followed(order, download):
    theme = Path("sea/theme.yaml")
    theme.parent.mkdir()
    theme.write_text("name: Sea\n")
    before = order(theme="sea", language="fr")
    theme.write_text("name: Sea\nground: '#f2fbfd'\nhunter:\n  name: pieuvre\n")
    after = order(theme="sea", language="fr")
    assert not before["problems"]
    assert any("sea/theme.yaml" in problem["message"] for problem in after["problems"])
    assert download(after) != download(before)


@pytest.mark.parametrize(
    "wrong",
    [
        {"cards": "C9"},
        {"margin": "38", "paper": "a6"},
        {"cards": "C9", "copies": "0", "bleed": "wide"},
        {"cards": "C9", "copies": "0", "card_size": "290x290"},
    ],
)
def test_every_wrong_option_is_told_at_once(order, wrong):
    assert faulty(order(**wrong)) == wrong.keys() - {"paper"}


def test_nothing_is_said_not_to_fit_on_a_paper_that_was_not_asked_for(order):
    assert faulty(order(paper="a33", card_size="200x280")) == {"paper"}


def test_a_decks_error_names_its_card_beside_the_options_errors(ask, deck, order):
    card = ask("open", deck=deck)["cards"][1]["key"]
    ask("edit", deck=deck, edit={"kind": "fields", "card": card, "fields": {"level": "steep"}})
    outcome = order(copies="0")
    assert [problem["card"] for problem in outcome["problems"] if problem["severity"] == "error"] == [card]
    assert faulty(outcome) == {"copies"}


def test_a_print_that_was_pushed_out_is_made_again_from_its_own_state(
    ask, deck, order, download, monkeypatch
):
    monkeypatch.setattr(tray, "_MOST_BYTES", 0)
    first = order()
    expected = download(first)
    change_deck(ask, deck, "id: C1", "id: Z1")
    save_printer("paper: letter\n")
    assert download(order()) != expected
    assert download(first) == expected


def test_the_keys_pages_can_be_seen(ask, order):
    made = order("worksheets")["print"]
    key = made["files"][1]
    assert key["title"] == "Key"
    assert ask("print_page", print=made["key"], name=key["name"], page=0, width=80).data[:4] == b"\x89PNG"


@pytest.mark.parametrize(
    "wrong", [{"page": -1}, {"page": 2}, {"width": 10**6}, {"name": "x"}, {"print": "x"}]
)
def test_a_page_that_is_not_there_is_refused(ask, order, wrong):
    made = order()["print"]
    given = {"print": made["key"], "name": made["files"][0]["name"], "page": 0, "width": 80}
    with pytest.raises(KameleoError):
        ask("print_page", **given | wrong)


@pytest.mark.parametrize("options", [{"language": "words.yaml"}, {"theme": "../other"}, {"paper": True}])
def test_an_option_that_the_form_cannot_give_is_refused(order, options):
    with pytest.raises(KameleoError):
        order(**options)
