"""The short explanation is true, whole and short. It is followed here by its words alone."""

import json
import re

import pytest

from kameleo_cards.catalogue.sets import in_set
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.notation import parse_grid
from kameleo_cards.rules.solo import Position, Solution
from kameleo_cards.wording.short_explanation import Stage, explain_grid, heading_of
from kameleo_cards.wording.words import languages, words_in
from tests.listener import (
    BITE,
    STOP,
    bites_in,
    can_win,
    check_failing_starts,
    check_reason,
    check_trap,
    eat,
    eat_forced,
    safe_kinds,
    sentences_of,
    stops_in,
)


def summary_of(run, *arguments):
    return json.loads(run("explain", *arguments, "--json").stdout)["summary"]


def sentences(summary, *parts):
    texts = (paragraph["text"] for paragraph in summary if paragraph["part"] in parts)
    return [sentence for text in texts for sentence in sentences_of(text)]


def follow_the_win(grid, summary):
    """Returns the solution that it tells. At each stop, every bite that is not stuck at once must be told."""
    (start,) = stops_in(" ".join(sentences(summary, "opening")))
    position, eaten, told = Position.start(grid, start), [], []
    *moves, cheer = sentences(summary, "win")
    for sentence in moves:
        if sentence.startswith("At "):
            assert stops_in(sentence) == [position.stop]
            for bite in bites_in(sentence):
                assert can_win(eat(position, bite))
                told.append(bite[0])
        elif sentence.startswith("If "):
            told += check_trap(position, sentence)
        elif sentence.startswith("Eat "):
            for bite, stop in zip(bites_in(sentence), stops_in(sentence), strict=True):
                assert stop == position.stop
                position = eat_forced(position, [bite])
                eaten.append(bite[0])
        else:
            assert re.fullmatch(rf"(So eat|Take) {BITE}\.", sentence)
            (bite,) = bites_in(sentence)
            assert {*told, bite[0]} >= set(safe_kinds(position))
            position, told = eat(position, bite), []
            eaten.append(bite[0])
    assert position.is_won
    assert cheer == "Nothing is left: you win!"
    return Solution(start, tuple(eaten))


def follow_the_other_starts(grid, summary):
    """Returns the starts that it speaks of, each as often as it does."""
    starts = []
    for sentence in sentences(summary, "glance", "others"):
        if sentence.startswith("From "):
            starts += check_failing_starts(grid, sentence)
        elif sentence == "You can win from every stop.":
            assert all(can_win(Position.start(grid, stop)) for stop in grid.shape.stops)
            return None
        else:
            for stop in stops_in(sentence):
                assert can_win(Position.start(grid, stop)) == sentence.startswith("You can also win")
                starts.append(stop)
    return starts


@pytest.mark.parametrize("name", ["classic", "expert", "logic"])
def test_all_that_is_told_of_a_bundled_card_is_true_and_no_start_or_trap_is_left_out(request, name):
    for card in request.getfixturevalue(name).cards:
        if len(card.grid.insects) > 12:  # the listener tries every game
            continue
        told = explain_grid(analyse(card.grid), card.solution, words_in("en"))
        summary = [paragraph._asdict() for paragraph in told.paragraphs]
        assert follow_the_win(card.grid, summary) == card.solution
        if (starts := follow_the_other_starts(card.grid, summary)) is not None:
            assert sorted([*starts, card.solution.start]) == sorted(card.grid.shape.stops), card.id
        assert [kind for kind, _ in bites_in(*sentences(summary, "route"))] == list(card.solution.eat)


@pytest.mark.parametrize("language", languages())
def test_it_is_short(language, classic, expert, logic):
    words = words_in(language)
    for card in (*classic.cards[-12:], *expert.cards, *logic.cards):
        told = explain_grid(analyse(card.grid), card.solution, words)
        texts = [
            *(heading_of(part, words) for part in told.parts()),
            *(each.text for each in told.paragraphs),
        ]
        assert Stage.WIN in told.parts()
        assert len(" ".join(texts).split()) <= (300 if card in logic.cards[:9] else 600), card.id


def test_a_win_without_a_deeper_trap_tells_which_bites_get_stuck(run):
    traps = [told for told in sentences(summary_of(run, "logic", "--card", "L3"), "win") if told[:3] == "If "]
    assert traps
    assert all("nothing is left to eat at" in trap for trap in traps)


def test_a_course_card_ends_with_its_route_in_words_if_it_has_room(run, checked):
    deck = checked("""cards:
      - {id: short, grid: B.B/BAB, given_start: right 2, course_chapter: 2}
      - {id: long, grid: A..A/B..F/..F./BF.C, course_chapter: 6}
    """).deck()
    (route,) = sentences(summary_of(run, "deck.yaml", "--card", "short"), "route")
    assert tuple(kind for kind, _ in bites_in(route)) == deck.card("short").solution.eat
    assert sentences(summary_of(run, "deck.yaml", "--card", "long"), "route")[0].startswith("As above, from")


def test_the_board_names_its_sides_as_the_text_does(run):
    shown = run("explain", "logic", "--card", "L1", "--language", "fr").stdout
    assert re.search(r"^ +haut +1  2", shown, re.MULTILINE)
    assert re.search(r"^ +gauche 1  o .* o  droite 1$", shown, re.MULTILINE)


def test_an_unsolvable_grid_gets_the_same_treatment(run):
    grid = parse_grid("AABC/ABFC/AFCC")
    summary = summary_of(run, "--grid", grid)
    assert sentences(summary, "opening")[0] == "This grid has no solution."
    assert sentences(summary, "glance")
    assert sorted(follow_the_other_starts(grid, summary)) == sorted(grid.shape.stops)


def test_a_start_that_takes_several_tries_is_told_try_by_try(run, logic):
    summary = summary_of(run, "logic", "--card", "L1", "--start", "top 4")
    *tries, closing = (paragraph["text"] for paragraph in summary[1:])
    assert len(tries) == 4
    assert "none of them wins" in closing
    for sentence in tries:
        bites, reason = re.fullmatch(rf"If you eat (.* at {STOP}), (?!the )(.*)\.", sentence).groups()
        position = Position.start(logic.cards[0].grid, *stops_in("top 4"))
        for bite in bites_in(bites):
            position = eat(position, bite)
        check_reason(position, reason)


def test_a_start_that_wins_is_told_to_the_win(run, classic):
    summary = summary_of(run, "--card", 21, "--start", analyse(classic.card(21).grid).winning_starts[-1])
    assert follow_the_win(classic.card(21).grid, summary).replay(classic.card(21).grid)


def test_a_set_is_explained_as_its_sheet_shows_it(run, logic):
    card = in_set(3, logic.card("L5"))
    assert card.grid != logic.card("L5").grid
    assert follow_the_win(card.grid, summary_of(run, "logic", "--card", "L5", "--set", 3)) == card.solution
    assert run("explain", "--grid", "CFF/CAB", "--set", 2).exit_code == 2


def test_the_terminal_shows_the_same_paragraphs(run):
    shown = " ".join(run("explain", "logic", "--card", "L30").stdout.split())
    assert all(paragraph["text"] in shown for paragraph in summary_of(run, "logic", "--card", "L30"))
