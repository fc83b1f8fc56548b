"""Finds a card's hints on finished pages, and follows their English on the rules engine."""

import re
from statistics import fmean

from kameleo_cards.rules.solo import Position, Solution
from tests.listener import (
    bites_in,
    can_win,
    check_failing_starts,
    check_trap,
    eat,
    sentences_of,
    stops_in,
)

TITLES = ("First hints", "Second hints", "Third hints")
_ID_SIZE = 10
_LARGEST_FOOTNOTE = 7.6


def boxes_on(labels, deck):
    """Each id with the lines that follow it. A page's number and its smallest type are its foot."""
    ids = {card.id for card in deck.cards}
    boxes = []
    for label in labels:
        if label.text in ids and (abs(label.size - _ID_SIZE) < 0.01 or not label.text.isdigit()):
            boxes.append((label, []))
        elif boxes and (label.text.isdigit() or label.size < _LARGEST_FOOTNOTE):
            break
        elif boxes:
            boxes[-1][1].append(label)
    return boxes


def hints_in(pages, deck):
    """Each card's hints, from the labels of the pages that hold them, upright and in order."""
    hints = {}
    for labels in pages:
        (turn,) = [turn for turn, title in enumerate(TITLES) for label in labels if title in label.text]
        for name, lines in boxes_on(labels, deck):
            assert all(0 < line.x - name.x < 18 for line in lines), "a hint is not beside its id"
            assert abs(fmean(line.y for line in lines) - name.y) < 1, "a hint is not level with its id"
            assert len(hints.setdefault(name.text, [])) == turn
            hints[name.text].append(" ".join(line.text for line in lines))
    assert {len(found) for found in hints.values()} == {len(TITLES)}
    return hints


def follow(grid, hints, given=None):
    """The start and the bites that the hints lead to. Whatever they say on the way must be true."""
    start, eaten, question = given, [], None
    position = Position.start(grid, given) if given else None
    for sentence in sentences_of(" ".join(hints)):
        if sentence.endswith("?"):
            question = sentence
            assert ("starts" in question) == (position is None)
        elif sentence.startswith(("From", "If you eat")):
            assert set(stops_in(question)) <= set(stops_in(sentence))
            if position:
                assert set(check_trap(position, sentence)) < set(position.legal_bites)
            else:
                check_failing_starts(grid, sentence)
        elif sentence == "So start elsewhere.":
            assert position is None
        elif sentence == "Think about your first bite.":
            assert not eaten
        elif sentence.startswith("The whole way from"):
            assert stops_in(sentence) == [start]
            assert [bite[0] for bite in bites_in(sentence)] == eaten
            assert position.is_won
        else:
            assert re.match("Start at|Now you are at|At|First eat|Eat", sentence), sentence
            if sentence.startswith("Start at"):
                assert start is None, "the start is known already"
                (start,) = stops_in(sentence)
                position = Position.start(grid, start)
            assert stops_in(sentence) in ([], [position.stop])
            for bite in bites_in(sentence):
                position = eat(position, bite)
                eaten.append(bite[0])
    assert eaten, "no hint gives a move"
    assert can_win(position)
    return Solution(start, tuple(eaten))
