"""A search for cards belongs to its deck."""

import os
import threading
from pathlib import Path

import pytest

from kameleo_cards import load
from kameleo_cards.puzzles.searching.generator import generate
from kameleo_cards.studio import generating
from kameleo_cards.studio.asking import refusal
from kameleo_cards.support.errors import KameleoError, named

TWO_EASY = {"count": "2", "level": ["easy"], "size": "3x3", "seed": "1"}


@pytest.fixture
def desk(open_desk):
    Path("a.yaml").write_text("cards:\n- grid: CFF/CAB\n")
    return open_desk("a.yaml")


@pytest.fixture
def deck(ask):
    return ask("start")["view"]["deck"]


@pytest.fixture
def ended(ask, deck, wait_until):
    """Waits for the search to end, and returns its deck's view."""

    def look():
        return ask("look", deck=deck, revision=-1, stamp="")["view"]

    def wait():
        wait_until(lambda: not look()["search"]["isRunning"])
        return look()

    return wait


@pytest.fixture
def finish(monkeypatch):
    """Searches hold back their cards until this is called. It returns when their threads have ended."""
    may_end, has_found, threads = threading.Event(), threading.Event(), []

    def held_back(brief, jobs, progress, beside, on_found):
        puzzles = generate(brief, jobs, beside=beside)
        threads.append(threading.current_thread())
        has_found.set()
        may_end.wait()
        return puzzles

    def release():
        assert has_found.wait(60)
        may_end.set()
        for thread in threads:
            thread.join()

    monkeypatch.setattr(generating, "generate", held_back)
    return release


def test_cards_reach_their_own_deck_with_fresh_ids_whatever_is_done_meanwhile(ask, deck, finish):
    ask("generate", deck=deck, options=TWO_EASY)
    ask("edit", deck=deck, edit={"kind": "add"})
    ask("save", deck=deck, name="b.yaml", accepted=[])
    assert ask("start")["view"]["search"]["isRunning"]
    other = ask("new")
    finish()
    assert ask("start")["view"] == other
    view = ask("open", deck=deck)
    assert view["search"] == {"isRunning": False, "done": 2, "total": 2, "outcome": "Added 2 cards."}
    assert [card["shownId"] for card in view["cards"]] == ["1", "2", "3", "4"]
    assert len(ask("undo", deck=deck)["cards"]) == 2


def test_cards_that_arrive_unseen_go_into_the_draft(ask, desk, deck, finish):
    ask("generate", deck=deck, options=TWO_EASY)
    desk.shelf.keeper.write_now()
    finish()
    desk.shelf.keeper.write_now()
    (draft,) = Path(os.environ["KAMELEO_CARDS_STATE"]).rglob("*.draft")
    assert "a.yaml, 3 cards" in draft.read_text()


def test_no_card_arrives_after_cancel(ask, deck, finish, ended):
    ask("generate", deck=deck, options=TWO_EASY)
    with pytest.raises(KameleoError, match="already"):
        ask("generate", deck=deck, options=TWO_EASY)
    assert ask("cancel", deck=deck)["search"]["outcome"] == "Cancelled."
    finish()
    assert len(ended()["cards"]) == 1


@pytest.mark.parametrize("kind", [{"level": ["easy"]}, {"chapter": ["1"]}])
def test_cancel_keeps_the_cards_found_so_far(ask, deck, monkeypatch, kind):
    has_two, may_go_on = threading.Event(), threading.Event()

    def pausing(brief, jobs, progress, beside, on_found):
        def pause_at_two(doing, done, total):
            progress(doing, done, total)
            if done == 2:
                has_two.set()
                may_go_on.wait()

        return generate(brief, jobs, pause_at_two, beside, on_found)

    monkeypatch.setattr(generating, "generate", pausing)
    ask("generate", deck=deck, options={"count": "9", "seed": "1", **kind})
    assert has_two.wait(60)
    view = ask("cancel", deck=deck)
    may_go_on.set()
    assert view["search"]["outcome"] == "Cancelled. Kept the 2 cards found so far."
    assert len(ask("cancel", deck=deck)["cards"]) == 3
    assert ask("problems", deck=deck)["problems"] == []
    assert len(ask("undo", deck=deck)["cards"]) == 1


def test_the_list_of_decks_marks_one_with_a_search(ask, deck, finish):
    def labels():
        return [choice["label"] for choice in ask("start")["folder"]["decks"]]

    ask("generate", deck=deck, options=TWO_EASY)
    ask("new")
    assert "a.yaml · searching" in labels()
    finish()
    assert "a.yaml" in labels()


def test_the_form_tells_what_chapters_do_to_the_count_and_the_wait(ask):
    controls = {control["name"]: control for control in ask("start")["generating"]}
    assert controls["count"]["fallback"] == "60, or 12 a chapter"
    assert "Chapter 6 takes minutes" in controls["chapter"]["help"]


def test_cancel_ends_the_work_and_another_search_can_start(ask, deck, ended):
    before = set(threading.enumerate())
    ask("generate", deck=deck, options={"count": "900", "level": ["expert"]})
    ask("cancel", deck=deck)
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
    kept = len(ended()["cards"])
    ask("generate", deck=deck, options=TWO_EASY)
    assert len(ended()["cards"]) == kept + 2


def test_a_chapters_cards_keep_their_start_and_chapter(ask, deck, ended):
    ask("generate", deck=deck, options={"chapter": ["1"], "count": "1", "seed": "1"})
    card = ended()["cards"][-1]
    assert card["courseChapter"] == "1"
    ask("save", deck=deck, name=None, accepted=[])
    saved = load("a.yaml").cards[-1]
    assert saved.course_chapter == 1
    assert str(saved.given_start) == card["givenStart"]


def test_a_wrong_option_is_refused_by_its_control(ask, deck):
    with pytest.raises(KameleoError) as error:
        ask("generate", deck=deck, options={"count": "none"})
    (fault,) = refusal(error.value)["faults"]
    assert fault["option"] == "count"
    assert "not a whole number" in fault["message"]


def test_a_full_deck_is_refused_before_the_search(ask, deck):
    with pytest.raises(KameleoError, match="cards at most"):
        ask("generate", deck=deck, options={"count": str(generating.MOST_CARDS)})


@pytest.mark.parametrize(
    ("error", "outcome", "is_logged"),
    [
        (KeyError("planted"), "The fault is ours", True),
        (KameleoError(f"try a lower {named('count')}"), "Try a lower “Count”.", False),
    ],
)
def test_an_error_in_a_search_is_told(ask, deck, ended, monkeypatch, caplog, error, outcome, is_logged):
    def broken(*arguments):
        raise error

    monkeypatch.setattr(generating, "generate", broken)
    ask("generate", deck=deck, options=TWO_EASY)
    assert ended()["search"]["outcome"].startswith(outcome)
    assert ("in broken" in caplog.text) == is_logged
