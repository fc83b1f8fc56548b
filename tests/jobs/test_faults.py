"""Every error that an option causes says which option, and several are told at once."""

import pickle
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.catalogue.deck import SelectionError
from kameleo_cards.jobs.export import Export
from kameleo_cards.jobs.game import Game
from kameleo_cards.jobs.generate import Generate
from kameleo_cards.jobs.lessons import Lessons
from kameleo_cards.jobs.options.host import QUIET
from kameleo_cards.jobs.publish import Publish
from kameleo_cards.jobs.running.reading import read_job
from kameleo_cards.jobs.running.with_saved_printer import make_with_saved
from kameleo_cards.jobs.worksheets import Worksheets
from kameleo_cards.puzzles.searching.brief import ImpossibleRequest
from kameleo_cards.support.errors import FitError, KameleoError, OptionError, named

JOBS = (Game, Export, Worksheets, Lessons, Publish, Generate)
DECK = "deck.yaml"


@pytest.fixture(autouse=True)
def small_deck(in_empty_folder):
    """Two easy cards, of which the first is of chapter 2."""
    Path(DECK).write_text("cards: [{grid: CFF/CAB, given_start: T1}, {grid: AAAA/BCCF/FFCC/BFBB}]")


def usual(job):
    if job is Generate:
        return {"count": 1}
    return {"deck": DECK, "target": "printshop"} if job is Publish else {"deck": DECK}


def error_of(job, **options):
    with pytest.raises(KameleoError) as caught:
        read_job(job, usual(job) | options).run(QUIET)
    return caught.value


def blamed(error):
    return [fault.option for fault in error.faults]


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("wrong", ["no\0such", b"bytes"], ids=["text", "bytes"])
def test_each_option_is_blamed_for_a_value_that_it_cannot_take(job, wrong):
    names = [name for name, option in job.options().items() if isinstance(wrong, str) or option.metavar]
    found = {name: blamed(error_of(job, **{name: wrong})) for name in names}
    assert found == {name: [name] for name in names}


@pytest.mark.parametrize("job", JOBS)
def test_all_unreadable_options_are_told_at_once(job):
    error = error_of(job, **dict.fromkeys(job.options(), "\0"))
    assert set(blamed(error)) == set(job.options()) - {"cards"}  # ids are looked up in the unread deck


WRONG_ALONE = {
    "deck": ["missing.yaml"],
    "extend": ["missing.yaml"],
    "theme": ["missing"],
    "language": ["missing.yaml", "xx"],
    "profile": ["missing.icc", DECK],
    "output": [f"{DECK}/inside"],
    "cards": ["99", "2-1", ",", "1-9"],
    "paper": ["8x11", "60x60"],
    "card_size": ["2x3", "20x20mm", "250x280"],
    "margin": ["-1", "41"],
    "bleed": ["21"],
    "scale": ["50"],
    "stock": ["9"],
    "copies": ["0"],
    "sets": ["0"],
    "count": ["0"],
    "size": ["9x9"],
    "gaps": ["30"],
    "reverse_backs": [True],
    "reading_order": [True],
    "bulk": [True],
    "base_url": ["https://example.org/cards"],
}


@pytest.mark.parametrize("job", JOBS)
def test_an_option_that_is_wrong_alone_is_blamed(job):
    cases = [(name, value) for name in job.options() for value in WRONG_ALONE.get(name, ())]
    found = {(name, value): blamed(error_of(job, **{name: value})) for name, value in cases}
    assert found == {(name, value): [name] for name, value in cases}


@pytest.mark.parametrize(
    ("job", "options", "kind", "at_fault"),
    [
        (Export, {"level": "expert"}, SelectionError, "level"),
        (Publish, {"cards": "1", "level": "expert"}, SelectionError, "level"),
        (Worksheets, {"chapter": 6}, SelectionError, "chapter"),
        (Lessons, {"chapter": 6}, SelectionError, "chapter"),
        (Game, {"paper": "letter", "margin": 40}, FitError, "margin"),
        (Game, {"paper": "a6", "margin": 7}, FitError, "paper"),
        (Export, {"paper": "a6", "margin": 20}, FitError, "margin"),
        (Worksheets, {"paper": "a5", "margin": 30}, FitError, "margin"),
        (Worksheets, {"paper": "letter", "margin": 30, "booklet": True}, FitError, "margin"),
        (Lessons, {"paper": "a5", "margin": 30}, FitError, "margin"),
        (Lessons, {"paper": "a6"}, FitError, "paper"),
        (Worksheets, {"paper": "a5", "per_page": 6}, FitError, "per_page"),
        (Export, {"paper": "a6", "bleed": 20}, FitError, "bleed"),
        (Export, {"paper": "a4", "card_size": "192x260", "scale": "90,90"}, FitError, "scale"),
        (Export, {"paper": "a6", "card_size": "tarot", "layout": "fold"}, FitError, "card_size"),
        (Game, {"paper": "letter", "card_size": "150x200"}, FitError, "card_size"),
        (Export, {"paper": "letter", "back_offset": "0,30"}, FitError, "back_offset"),
        (Worksheets, {"back_offset": "30,0", "booklet": True}, FitError, "back_offset"),
        (Export, {"layout": "fold", "back_offset": "1,1"}, OptionError, "back_offset"),
        (Export, {"cutter": "cricut", "marks": "lines"}, OptionError, "marks"),
        (Export, {"cutter": "cricut", "back_marks": True}, OptionError, "back_marks"),
        (Generate, {"size": "3x3", "level": "hard", "gaps": 0}, ImpossibleRequest, "gaps"),
        (Generate, {"size": "3x4", "level": "hard", "gaps": 0, "count": 10}, ImpossibleRequest, "count"),
        (Generate, {"size": "2x2", "chapter": 6, "gaps": 0}, ImpossibleRequest, "size"),
        (Generate, {"level": "easy", "unique": True}, ImpossibleRequest, "unique"),
        (Generate, {"chapter": 1, "level": "easy"}, OptionError, "level"),
        (Generate, {"chapter": [1, 2]}, OptionError, "count"),
        # Several at once. The first gives the class.
        (Game, {"cards": "99", "margin": 40}, SelectionError, "cards margin"),
        (Game, {"margin": 40, "back_offset": "90,0"}, FitError, "margin back_offset"),
        (Export, {"cards": "2-1", "level": "expert", "paper": "60x60"}, OptionError, "cards level paper"),
        (Export, {"cards": "99", "margin": "wide"}, OptionError, "margin cards"),
        (
            Export,
            {"copies": 0, "reverse_backs": True, "cards": "9"},
            OptionError,
            "copies reverse_backs cards",
        ),
        (Export, {"output": "a.png", "cards": "99"}, KameleoError, "output cards"),
        (Lessons, {"chapter": 6, "paper": "a6"}, SelectionError, "chapter paper"),
        (Publish, {"cards": "99", "profile": "missing.icc"}, SelectionError, "cards profile"),
        (Generate, {"gaps": 30, "level": "easy", "unique": True}, ImpossibleRequest, "gaps unique"),
        (Generate, {"seed": "x", "gaps": 30}, OptionError, "seed gaps"),
        # The second option would be right with what the first was meant to be.
        (Export, {"layout": "bakcs", "reverse_backs": True}, OptionError, "layout"),
        (Export, {"paper": "a33", "card_size": "250x280"}, OptionError, "paper"),
        (Export, {"paper": "100x100", "margin": 0, "back_offset": "90,0"}, FitError, "back_offset"),
    ],
)
def test_the_options_at_fault(job, options, kind, at_fault):
    error = error_of(job, **options)
    assert blamed(error) == at_fault.split()
    assert isinstance(error, kind)


def test_a_misfit_names_the_option_that_it_blames():
    assert named("bleed") in error_of(Export, paper="a6", bleed=20).wording


def test_a_mistake_in_the_catalogue_is_no_options():
    Path(DECK).write_text("cards: [{grid: XX/XX}]")
    assert blamed(error_of(Export, margin=8)) == [None]


def test_several_faults_survive_pickling():
    error = error_of(Game, cards="99", margin=40)
    revived = pickle.loads(pickle.dumps(error))
    assert revived.faults == error.faults
    assert len(str(revived).splitlines()) == 2


def test_options_may_be_iterators():
    with pytest.raises(KameleoError) as caught:
        kameleo_cards.export(DECK, cards=iter(["1"]), back_offset="90,0")
    assert blamed(caught.value) == ["back_offset"]


@pytest.mark.parametrize(("margin", "status"), [("40", 1), ("wide", 2)])
def test_the_command_line_gives_each_fault_a_line(run, margin, status):
    result = run("game", DECK, "--cards", "99", "--margin", margin)
    lines = [line for line in result.stderr.splitlines() if line.lower().startswith("error: ")]
    assert sorted("--margin" in line for line in lines) == [False, True]
    assert "no card '99'" in result.stderr
    assert result.exit_code == status


def test_what_fits_the_saved_paper_is_not_blamed(run):
    arguments = ("export", DECK, "--copies", "0", "--card-size", "250x280")
    assert "--card-size" in run(*arguments).stderr
    run("printer", "--paper", "a3")
    assert "--card-size" not in run(*arguments).stderr


def test_a_saved_setting_is_left_out_and_never_blamed():
    with pytest.raises(SelectionError) as caught:
        make_with_saved(Game(deck=DECK, cards="99"), {"margin": "40"}, QUIET)
    assert blamed(caught.value) == ["cards"]


def test_a_misfit_is_told_for_the_saved_paper_and_keeps_its_option():
    with pytest.raises(FitError, match=r"paper of 215\.9x279\.4") as caught:
        make_with_saved(Game(deck=DECK, margin=40), {"paper": "letter"}, QUIET)
    assert blamed(caught.value) == ["margin"]


def test_making_with_the_saved_printer_writes_nothing():
    saved = {"paper": "letter", "back_offset": "1,1"}
    made, used, left_out, job = make_with_saved(Export(deck=DECK, layout="fold"), saved, QUIET)
    assert (used, left_out) == ({"paper": "letter"}, {"back_offset": "1,1"})
    assert [path.name for path in Path().iterdir()] == [DECK]
    assert job.run(QUIET).path.read_bytes() == made.data


def test_a_summary_leaves_its_options_to_the_front_end(run):
    assert f"{named('ending')} adds them" in Lessons(deck=DECK, chapter=2).make(QUIET).summary
    assert "left out: --ending adds them.\n" in run("lessons", DECK, "--chapter", "2").stdout
