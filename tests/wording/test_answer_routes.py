"""Answers that name the stops in order, and answers to a card that gives its start."""

import re
from itertools import accumulate, product
from random import Random

import pytest

from kameleo_cards.rules.notation import NotationError, parse_grid, parse_stop
from kameleo_cards.rules.solo import Position
from kameleo_cards.wording.answers.marking import mark
from kameleo_cards.wording.words import languages, words_in

STYLES = [
    "{stop}",
    "{short}",
    "{ordinal}. {short}",
    "{ordinal} {stop}",
    "{stop} = {ordinal}",
    "{short} {name}",
    "{short} {letter}",
    "{short} {letters}",
    "{short} {letter}{count}",
    "{stop}: {letter}{count}",
    "{stop} {count} {name}",
    "{short} {name} ({count})",
    "{ordinal}. {short} {letter}",
    "({ordinal}) {stop} {letter} x{count}",
    "{short} {ordinal} {name}",
]


def verdict(moves, grid="CFF/CAB", given_start=None):
    (replay,) = mark(moves, {}, parse_grid(grid), given_start and parse_stop(given_start))
    return replay


def written(bites, style, words, joint):
    return joint.join(
        style.format(
            ordinal=ordinal,
            stop=words.stop(bite.stop),
            short=f"{bite.stop.side[0]}{bite.stop.number}",
            name=words(f"{bite.kind}_plural" if len(bite.cells) > 1 else f"{bite.kind}"),
            letter=bite.kind.value,
            letters=bite.kind.value * len(bite.cells),
            count=len(bite.cells),
        )
        for ordinal, bite in enumerate(bites, 1)
    )


@pytest.mark.parametrize(
    "moves",
    [
        "bottom 3, bottom 2, bottom 1, left 1",
        "bottom 3, bottom 2, bottom 1, left 1, top 2",
        "b3 beetle b2 ant b1 caterpillars l1 flies",
        "b3 a beetle b2 an ant b1 C C l1 F F t2",
        "1. b3 B 2. b2 A 3. b1 C 4. l1 F",
        "4. l1 1. b3 3. b1 2. b2",
        "b3 B 2. b2 A 3. b1 C 4. l1 F",
        "b 3 b 2 b 1 l 1",
        "3 bottom, 2 bottom, 1 bottom, 1 left",
        "start at bottom three, then bottom two, bottom one and left one",
        "beetle at b3, ant at b2, caterpillars at b1, flies at l1",
        "b3 B A b1 C F",
        "b3 b2 ant b1 l1",
        "u3 u2 u1 l1",
    ],
)
def test_stops_in_order_win(moves):
    assert verdict(moves).message == "It wins, in 4 bites."


@pytest.mark.parametrize("style", STYLES)
def test_a_route_wins_in_every_style_and_language_but_not_with_a_stop_moved(classic, logic, style):
    chance = Random(style)
    for language, joint in product(languages(), (" ", ", ")):
        card = chance.choice([*classic.cards, *logic.cards])
        bites = list(card.solution.replay(card.grid))
        moves = written(bites, style, words_in(language), joint)
        assert verdict(moves, str(card.grid)).wins, moves
        bites[-1] = bites[-1]._replace(stop=card.grid.shape.clockwise(bites[-2].stop, -1))
        moves = written(bites, style, words_in(language), joint)
        assert re.search("is miscounted|wrong way round", verdict(moves, str(card.grid)).message), moves


def test_stops_alone_win_exactly_when_some_play_visits_them():
    grid = parse_grid("CFF/CAB")

    def wins_from(position):
        """The stops of each winning play, with the one where it lands."""
        if position.is_won:
            return [(position.stop,)]
        onward = (wins_from(position.bite(kind)) for kind in position.legal_bites)
        return [(position.stop, *stops) for plays in onward for stops in plays]

    plays = [play for stop in grid.shape.stops for play in wins_from(Position.start(grid, stop))]
    expected = {stops for play in plays for stops in (play, play[:-1]) if len(stops) == 4}
    found = set()
    for start, *moves in product(grid.shape.stops, (1, 2), (1, 2), (1, 2)):
        stops = tuple(accumulate(moves, grid.shape.clockwise, initial=start))
        if verdict(", ".join(map(str, stops))).wins:
            found.add(stops)
    assert found
    assert found == expected


@pytest.mark.parametrize(
    ("moves", "bite", "message"),
    [
        (
            "b3 B b2 A b1 C l2 F",
            3,
            "Move 3 is miscounted: 2 caterpillars take you from bottom 1 to left 1, not to left 2.",
        ),
        (
            "b3 b2 b1 l2",
            3,
            "Move 3 is miscounted: 2 caterpillars take you from bottom 1 to left 1, not to left 2.",
        ),
        (
            "b3 beetle b1 ant",
            1,
            "Move 1 is miscounted: 1 beetle takes you from bottom 3 to bottom 2, not to bottom 1.",
        ),
        (
            "left 1, top 3",
            1,
            "Move 1 is miscounted: from left 1, 1 caterpillar takes you to top 1 and 2 flies take you to "
            "top 2, not to top 3.",
        ),
        (
            "r2 r1 t3",
            1,
            "Move 1 goes the wrong way round: 1 ant takes you clockwise from right 2 to bottom 3, "
            "not to right 1.",
        ),
        ("left 1, bottom 1", 1, "Move 1 goes the wrong way round: 2 flies take you clockwise"),
        ("left 1 flies, left 2 ant", 1, "Move 1 is miscounted"),
        ("left 1 flies, bottom 1 ant", 1, "Move 1 goes the wrong way round"),
        ("b3 b2 b1 l1 t3", 4, "Move 4 is miscounted"),
        ("b3 b2 b1 l1 t2 t3", 5, "Move 5 is one too many"),
        ("b3 B b2 A b1 C l1", 4, "It stops short after 3 bites"),
        ("bottom 3, bottom 2", 2, "It stops short after 1 bite"),
        ("b2 A b1 C l1 F t2 t3", 4, "It gets stuck after 3 bites"),
        ("b3 B b2 C b1 C l1 F", 2, "Bite 2 (caterpillar) goes wrong"),
        ("b3 B b2 A b1 3 C l1 F", 3, "Bite 3 (caterpillar) goes wrong: 3 caterpillars are too many"),
        ("b3 B2 A1 C2 F2", 1, "Bite 1 (beetle) goes wrong: 2 beetles are too many"),
        ("left 3, top 1", None, "The start is wrong"),
    ],
)
def test_a_wrong_route_is_told_where(moves, bite, message):
    replay = verdict(moves)
    assert replay.message.startswith(message)
    assert (replay.wins, replay.bite) == (False, bite)
    assert verdict(str(replay.reading)).message == replay.message


@pytest.mark.parametrize(
    ("moves", "grid", "move"),
    [
        ("r1 A b1 B", "A../BBB", 1),
        ("r1 A1 b3 B3", "A../BBB", 1),
        ("r1 ant (1), b2 beetles (3)", "A../BBB", 1),
        ("r2 ant b2 beetles b1 beetles", "B.B/BAB", 1),
        ("r2 a b3 b b2 b", "B.B/BAB", 2),
        ("r2 b3 b3", "B.B/BAB", 2),
        ("b1 C l2 F t1 A t2 B t3 C b1 B", "C.B/CFF/CBC/A..", 5),
        ("b1 c l2 f t1 a t2 b b1 c r1 b", "C.B/CFF/CBC/A..", 4),
        ("l2 B1, l1 C1, t1 F1, b2 F1", "FFC/B..", 3),
        ("t3 FF b3 FF b3 B b2 C", "..B/FFF/.CF", 1),
        # These two would win if the b were beetles.
        ("t3 F r1 B r2 F r3 B b1 A", "B../.FF/BAB", 4),
        ("r2 ant (1), b3 beetles (2), b3 beetles (2)", "B.B/BAB", 2),
    ],
)
def test_a_miscounted_stop_at_the_bottom_is_not_taken_for_beetles(moves, grid, move):
    assert re.match(f"Move {move} (is miscounted|goes the wrong way)", verdict(moves, grid).message)


@pytest.mark.parametrize(
    "moves", ["r2 A B2 B2", "r2 a b2 b2", "r2 A b2 B", "r2 ant b2 beetles", "r2 A1 b3 B2 b1 B2"]
)
def test_a_b_with_a_number_may_still_be_beetles(moves):
    assert verdict(moves, "B.B/BAB").wins


def test_a_slip_after_a_later_stop_is_the_word_that_is_blamed():
    with pytest.raises(NotationError, match="did you mean 'flies'"):
        verdict("b3 B b2 A b1 C l1 fliess")


@pytest.mark.parametrize(
    "moves",
    [
        "right 1: B C A C C",
        "B C A C C",
        "bcacc",
        "b2 c1 a1 c1 c1",
        "1. beetles 2. caterpillar 3. ant 4. caterpillar 5. caterpillar",
        "r1 b3 b2 b1 l2",
        "b3 b2 b1 l2",
        "2. b3 3. b2 4. b1 5. l2",
        "B b3 C b2 A b1 C l2 C",
    ],
)
def test_a_given_start_may_be_left_out(moves):
    assert verdict(moves, "BAB/CCC", "right 1").wins


@pytest.mark.parametrize("moves", ["b3: B A C F", "b3 b2 b1 l1", "b3 B b2 A b1 C l1 F"])
def test_another_start_does_not_win(moves):
    assert verdict(moves).wins
    replay = verdict(moves, given_start="right 1")
    assert replay.message == "This card gives its start: begin at right 1, not at bottom 3."
    assert not replay.wins


@pytest.mark.parametrize("moves", ["b1: A C F", "b1 A C F", "b2 A b1 C l1 F"])
def test_another_start_is_not_taken_for_the_first_bite(moves):
    assert verdict(moves, given_start="bottom 3").message.startswith("This card gives its start")


def test_any_mix_of_stops_and_bites_gets_a_verdict_or_a_message():
    chance = Random(1)
    scraps = ["b3", "b2", "b", "l1", "left", "r1", "a", "C", "ff", "1", "2", "2.", "x2", ":", "(3)", "²", "٢"]
    verdicts = 0
    for _ in range(300):
        moves = " ".join(chance.choices(scraps, k=chance.randrange(8)))
        try:
            replays = mark(moves, {}, parse_grid("CFF/CAB"), chance.choice([None, parse_stop("b3")]))
        except NotationError:
            continue
        assert replays, moves
        verdicts += 1
    assert verdicts > 50
