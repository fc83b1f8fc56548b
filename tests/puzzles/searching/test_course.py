"""The bundled course, and fresh cards of a chapter. Traps are found by playing on the rules engine."""

from dataclasses import replace
from pathlib import Path

import pytest

import kameleo_cards
from kameleo_cards.puzzles.reasoning.chapters import Chapter, chapter_of
from kameleo_cards.puzzles.reasoning.signs import sightings
from kameleo_cards.puzzles.reasoning.summary import choices
from kameleo_cards.puzzles.searching import tuning
from kameleo_cards.puzzles.searching.brief import Brief, ImpossibleRequest
from kameleo_cards.puzzles.searching.generator import generate
from kameleo_cards.puzzles.searching.grading import Grade, Graded, grades
from kameleo_cards.puzzles.solving.disguises import Disguise
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import Kind, Shape, Side
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.wording.short_explanation import explain_grid, length_of
from kameleo_cards.wording.words import languages, words_in
from tests import oracle
from tests.puzzles.searching.test_generator import assert_even, assert_rising


def cards_of(deck, chapter):
    return [card for card in deck.cards if card.course_chapter == chapter]


def route_of(card):
    return choices(card.grid, card.solution, card.signs)


def traps_of(card):
    return [trap for choice in route_of(card) for trap in choice.traps]


def has_a_choice(card):
    return any(len(choice.position.legal_bites) > 1 for choice in route_of(card))


def assert_graded(cards, chapter):
    """What holds for the twelve cards of any chapter, bundled or fresh."""
    assert len(cards) == 12
    assert {card.solutions for card in cards} == {1}
    assert {chapter_of(card.grid, card.given_start) for card in cards} == {chapter}
    assert all(map(has_a_choice, cards[1:]))
    assert len(cards[0].grid.insects) <= 8
    assert_rising(cards)
    if chapter is Chapter.COUNT_AND_MOVE:
        heights = [len(card.grid.insects) for card in cards]
        assert heights == sorted(heights)
    else:
        heights = [card.odds for card in cards]
        assert min(len(traps_of(card)) for card in cards[4:]) >= 2
        assert all(trap.failure for card in cards for trap in traps_of(card))
    assert sum(heights[:4]) < sum(heights[4:8]) < sum(heights[8:])
    if chapter.own_sign:
        choice = next(choice for choice in route_of(cards[0]) if choice.traps)
        after = choice.position.bite(choice.traps[0].bite.kind)
        assert list(sightings(after, [chapter.own_sign]))


@pytest.mark.parametrize("chapter", Chapter)
def test_each_chapter_of_the_course_is_graded(course, chapter):
    cards = cards_of(course, chapter)
    assert_graded(cards, chapter)
    assert len(cards[0].grid.insects) <= 7
    assert len(traps_of(cards[0])) <= 1
    assert cards[-1].odds >= 100 or chapter < Chapter.ONE_MEAL_TWO_STOPS


def test_the_course_is_a_deck_like_the_others(course, run):
    assert run("validate", "course", "--strict").exit_code == 0
    assert course.title == "Kameleo Course"
    assert [card.id for card in course.cards] == [f"C{number}" for number in range(1, 73)]
    assert [card.course_chapter for card in course.cards] == sorted(12 * list(Chapter))
    assert {card.title for card in course.cards} == {None}
    assert all(map(has_a_choice, course.cards[2:]))


def test_the_course_begins_small_and_needs_few_mats(course):
    assert course.cards[0].grid.shape == (2, 3)
    assert len({card.grid.shape for card in course.cards}) <= 5


def test_no_bundled_card_is_a_near_copy_of_another(course, classic, expert, logic):
    cards = course.cards + classic.cards + expert.cards + logic.cards
    assert oracle.fewest_differences([card.grid for card in cards]) >= 3


def test_no_habit_solves_the_course(course):
    assert_even((card.solution.start.side for card in course.cards), Side)
    assert_even((card.solution.eat[0] for card in course.cards), Kind, slack=3)
    assert_even((card.solution.eat[-1] for card in course.cards), Kind, slack=4)
    assert_even((card.grid.shape for card in course.cards), [(3, 4), (4, 3)], slack=4)
    for chapter in Chapter:
        assert {card.solution.start.side for card in cards_of(course, chapter)} == set(Side)


def test_the_course_is_no_plod(course):
    bites = [len(bite.cells) for card in course.cards for bite in card.solution.replay(card.grid)]
    assert sum(size > 1 for size in bites) >= len(bites) / 5
    assert sum(len(set(card.solution.eat)) >= 3 for card in course.cards) >= 64


def assert_shortly_told(course, language, turns):
    words = words_in(language)
    for card in course.cards:
        puzzle = Disguise(turns).of(analyse(card.grid, card.given_start))
        told = explain_grid(puzzle, puzzle.solution, words, card.chapter)
        assert length_of(told.paragraphs, words) <= 300, card.id


@pytest.mark.parametrize("language", languages())
def test_every_explanation_is_short(course, language):
    assert_shortly_told(course, language, turns=0)


@pytest.mark.slow
@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize("language", languages())
def test_it_stays_short_when_a_set_turns_the_grid(course, language, turns):
    assert_shortly_told(course, language, turns)


def test_the_last_chapter_tells_every_start(course):
    words = words_in("en")
    no_reason_given = max(words("short_untold", stops="|").split("|"), key=len)
    for card in cards_of(course, Chapter.FIND_THE_START):
        told = explain_grid(analyse(card.grid), card.solution, words, card.chapter).paragraphs
        text = " ".join(paragraph.text for paragraph in told if paragraph.part in ("glance", "others"))
        assert no_reason_given not in text, card.id
        untold = {stop for stop in card.grid.shape.stops if words.stop(stop) not in text.lower()}
        assert untold <= {card.solution.start}, card.id


@pytest.mark.slow
@pytest.mark.parametrize("size", [None, "mini"])
def test_the_course_fits_its_cards(size):
    assert kameleo_cards.export("course", card_size=size).is_file()


@pytest.mark.parametrize(
    "chapter", [2, *(pytest.param(number, marks=pytest.mark.slow) for number in (1, 3, 4, 5, 6))]
)
def test_fresh_cards_are_graded_as_the_course_is(chapter):
    deck = kameleo_cards.load(kameleo_cards.generate("week.yaml", chapter=chapter, seed=7))
    assert_graded(cards_of(deck, chapter), Chapter(chapter))
    assert deck.title == f"Chapter {chapter}, seed 7"
    assert not deck.warnings
    if chapter >= Chapter.ONE_MEAL_TWO_STOPS:
        assert deck.cards[-2].odds >= 100
    assert oracle.fewest_differences([card.grid for card in deck.cards]) >= 3
    assert_even((card.solution.start.side for card in deck.cards), Side)


@pytest.mark.parametrize("count", range(1, 14))
def test_only_the_first_third_may_have_one_trap(count):
    later = grades(Chapter.LOOK_AHEAD, count)[max(1, count // 3) :]
    assert [grade for grade in later if grade.traps < 2] == []


def test_a_grid_needs_the_traps_and_the_chapter_of_its_grade():
    grid = parse_grid("BC./AFF/AC.")
    start = kameleo_cards.solve(grid, "left 2").given_start
    grade = Grade(Chapter.LEAVE_NOBODY_BEHIND, insects=7, traps=4, is_first=False)
    others = [replace(grade, traps=5), *(replace(grade, chapter=Chapter(number)) for number in (1, 2, 4, 5))]
    assert Graded(grade, start).judge(grid, 100).is_acceptable
    assert [other for other in others if Graded(other, start).judge(grid, 100).is_acceptable] == []


def test_a_seed_gives_the_same_chapters_on_any_number_of_cores():
    wish = Brief(3, sizes=(Shape(3, 3),), gaps=4, seed=5, chapters=(Chapter(2), Chapter(1)))
    puzzles = generate(wish, jobs=1)
    assert [chapter_of(puzzle.grid, puzzle.given_start) for puzzle in puzzles] == [1, 1, 2]
    assert {(puzzle.grid.shape, len(puzzle.grid.insects)) for puzzle in puzzles} == {((3, 3), 5)}
    assert generate(wish, jobs=2) == puzzles
    assert generate(replace(wish, seed=6)) != puzzles


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".tsv", ".xlsx"])
def test_every_format_holds_the_chapters_and_can_be_extended(run, suffix):
    small = ["--count", 2, "--size", "3x3", "--gaps", 4, "--seed", 10**30 + 5]
    made = run("generate", "--chapter", 2, "--chapter", 1, *small, "-o", f"one{suffix}")
    assert "1 of chapter 1, 1 of chapter 2" in made.stdout
    run("generate", "--chapter", 1, *small, "--extend", f"one{suffix}", "-o", f"two{suffix}")
    deck = kameleo_cards.load(f"two{suffix}")
    assert deck.title == "Course, seed ...000000000005"
    assert [card.course_chapter for card in deck.cards] == [1, 2, 1, 1]
    assert [card.given_start for card in deck.cards] == [card.solution.start for card in deck.cards]
    assert not deck.warnings
    assert oracle.fewest_differences([card.grid for card in deck.cards]) >= 3


def test_a_sheet_without_their_columns_can_be_extended_with_a_chapter():
    Path("mine.csv").write_text("id,grid\n1,CFF/CAB\n")
    longer = kameleo_cards.generate("longer.csv", extend="mine.csv", chapter=1, count=1, seed=1)
    old, new = kameleo_cards.load(longer).cards
    assert (old.given_start, old.course_chapter) == (None, None)
    assert (new.given_start, new.course_chapter) == (new.solution.start, 1)


def test_the_recipe_makes_the_same_deck(run):
    first = kameleo_cards.generate("first.yaml", chapter=[1], count=2).read_text()
    recipe = first.splitlines()[0].partition("kameleo-cards ")[2].split()
    run(*recipe, "-o", "again.yaml")
    assert Path("again.yaml").read_text() == first


@pytest.mark.parametrize(
    ("flags", "status", "cure"),
    [
        ("--chapter 7", 2, "from 1 to 6"),
        ("--chapter 2 --level hard", 2, "not go with --level"),
        ("--chapter 6 --reasoned", 2, "not go with --reasoned"),
        ("--chapter 1 --chapter 2 --count 1", 2, "a higher --count"),
        ("--chapter 3 --size 3x2", 1, "12 cards of chapter 3 of size 2x3: none exists"),
        ("--chapter 6 --size 3x3", 1, "a larger --size"),
        ("--chapter 1 --size 3x3 --gaps 8", 1, "0 to 6 gaps"),
    ],
)
def test_what_cannot_be_is_refused_without_a_search(run, flags, status, cure):
    result = run("generate", *flags.split())
    assert result.exit_code == status
    assert cure in " ".join(result.stderr.split())


def test_a_search_that_runs_dry_says_what_to_relax(monkeypatch):
    monkeypatch.setattr(tuning, "SEARCHES_IN_VAIN", 6)
    with pytest.raises(ImpossibleRequest, match=r"chapter 1 of size 2x2: the search found only .*'count'"):
        generate(Brief(12, sizes=(Shape(2, 2),), chapters=(Chapter(1),)))


def test_the_count_is_shared_among_the_chapters():
    wish = Brief(7, chapters=(Chapter(5), Chapter(2), Chapter(5)))
    assert wish.chapter_quotas == {2: 4, 5: 3}
