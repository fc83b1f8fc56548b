"""Finished pages are read as a player would read them, and what was read is played on the rules engine."""

import re
from itertools import product
from statistics import correlation

import pytest

import kameleo_cards
from kameleo_cards.products.kit.assemble import Part
from kameleo_cards.rules.grid import Grid, Kind, Shape
from kameleo_cards.rules.solo import Position
from tests.making import PLAIN, kit_of, press_for
from tests.paper import page_image
from tests.player import Board, boards_in, middle_of, read_back, read_front
from tests.sight import nearest, see


def kit_scenes(deck, part):
    return list(see(kit_of(deck, press_for(layout="fold"), PLAIN, [Part(part)]).data))


def cut_out(deck):
    """Each card with its two faces. The back is whatever lies behind the front."""
    scenes = list(see(kameleo_cards.export(deck, "cards.pdf").read_bytes()))
    faces = [
        (front.around(63 * column, 88 * row, 63, 88), back.around(-63 * column, 88 * row, 63, 88))
        for front, back in zip(scenes[::2], scenes[1::2], strict=True)
        for row, column in product((-1, 0, 1), repeat=2)
    ]
    return zip(deck.cards, faces[: len(deck.cards)], strict=True)


def assert_the_back_wins_the_front(front, back):
    grid = Grid(front.rows)
    assert front.tokens == {kind: grid.count(kind) for kind in Kind if grid.count(kind)}
    assert back.rows == front.rows
    assert set(back.stops) == set(grid.shape.stops)
    position = Position.start(grid, back.start)
    for turn, (number, kind, count) in enumerate(back.strip, 1):
        eaten = {cell for cell, its_number in back.insects.items() if its_number == turn}
        assert number == turn
        assert back.stops[position.stop] == turn
        assert eaten == position.prey(kind)
        assert count == len(eaten)
        position = position.bite(kind)
    assert position.is_won
    assert set(back.insects) == set(grid.insects)
    assert len(list(filter(None, back.stops.values()))) == len(back.strip)
    _, _, last_bite = back.strip[-1]
    assert back.steps == len(grid.insects) - last_bite


@pytest.mark.parametrize("name", ["classic", "expert", "worst"])
def test_every_card_shows_its_puzzle_and_a_solution_that_wins_it(name, request):
    for card, faces in cut_out(request.getfixturevalue(name)):
        assert [face.texts[0].name for face in faces] == [card.id, card.id]
        front, back = read_front(faces[0]), read_back(faces[1])
        assert front.rows == card.grid.rows
        assert (back.start, tuple(kind for _, kind, _ in back.strip)) == card.solution
        assert_the_back_wins_the_front(front, back)
        assert not faces[0].named("chameleon", "arrow", "stop")


def mats_in(scene):
    """Each mat's own scene, turned as its reader would turn it."""
    for board in boards_in(scene):
        middle = middle_of(board)
        rows, columns = board.shape
        mat = scene.around(middle.x, middle.y, 27 * columns + 44, 27 * rows + 44)
        yield mat.turned(-mat.text("top 1").angle)


def test_every_mat_names_its_stops_rightly_and_points_clockwise(worst, classic, expert):
    for deck in (worst, classic, expert):
        shapes = []
        for mat in (mat for scene in kit_scenes(deck, "mats") for mat in mats_in(scene)):
            board = Board(mat.named("square"))
            arrows = mat.named("arrow")
            names = [text for text in mat.texts if re.fullmatch(r"(top|right|bottom|left) \d", text.name)]
            assert [str(board.stop(text)) for text in names] == [text.name for text in names]
            assert {board.stop(text) for text in names} == set(Shape(*board.shape).stops)
            assert len(arrows) == len(names)
            assert all(map(board.is_clockwise, arrows))
            shapes.append(board.shape)
        assert sorted(shapes) == sorted({card.grid.shape for card in deck.cards})


def test_a_card_and_its_mat_show_the_same_sign_and_no_other_mat_does(classic):
    def sign(data, x, y, diameter):
        page = page_image(data, 254, grey=True)
        x, y = page.width / 2 + 10 * x, page.height / 2 + 10 * y
        reach = 3.3 * diameter
        return list(page.resize((16, 16), box=(x - reach, y - reach, x + reach, y + reach)).tobytes())

    on_cards, on_mats = [], []
    for card in {card.grid.shape: card for card in classic.cards}.values():
        deck = classic.select(card.id)
        rows, columns = card.grid.shape
        on_cards.append(sign(kameleo_cards.export(deck).read_bytes(), -63, -88 - 34.9, 6))
        mat = kit_of(deck, press_for(), PLAIN, [Part.MATS]).data
        on_mats.append(sign(mat, -13.5 * columns - 13.6, -13.5 * rows - 13.6, 12))
    alike = [[correlation(one, other) > 0.93 for other in on_mats] for one in on_cards]
    assert alike == [[row == column for column in range(5)] for row in range(5)]


def shown(position):
    return tuple(
        "".join(letter if (row, column) in position.remaining else "x" for column, letter in enumerate(line))
        for row, line in enumerate(position.grid.rows)
    )


def follow(scene, boards):
    """Play a row of diagrams by its captions, and return how the game ends."""
    position = None
    for board in boards:
        middle = middle_of(board)
        frame = scene.within(middle.x - 18, middle.y - 16, middle.x + 18, middle.y + 27)
        stop = board.standing(nearest(scene.named("chameleon"), middle))
        position = position or Position.start(Grid(board.rows), stop)
        assert (board.rows, stop) == (shown(position), position.stop)
        caption = " ".join(text.name for text in frame.texts)
        eats = re.search(r"Eats (\d) (.)", caption)
        assert len(frame.named("arrow")) == (int(eats[1]) if eats else 0)
        assert all(map(board.is_clockwise, frame.named("arrow")))
        if eats:
            kind = Kind(eats[2].upper())
            assert len(position.prey(kind)) == int(eats[1])
            position = position.bite(kind)
    return position, caption


def test_the_diagrams_of_the_rules_follow_the_rules(classic):
    solo, more = kit_scenes(classic, "rules")
    ring, *frames = boards_in(solo)
    names = [text for text in solo.texts if re.fullmatch(r"(top|right|bottom|left) \d", text.name)]
    assert len(names) == 10
    assert all(str(ring.stop(text)) == text.name for text in names)
    lost, caption = follow(solo, frames[:4])
    assert lost.is_lost
    assert "Lost" in caption
    won, caption = follow(solo, frames[4:])
    assert won.is_won
    assert "Won" in caption

    top = more.text("How to read a card").y
    lost, caption = follow(more, boards_in(more.within(-999, -999, 999, top)))
    assert lost.is_lost
    assert "Player 1" in caption
    assert "loses" in caption
    front, back = (more.around(x, top + 49, 63, 88) for x in (-60, 6))
    assert_the_back_wins_the_front(read_front(front), read_back(back))
