"""Reading the pictures of tries off a finished page. Symbols are known by their shape and their size."""

from io import BytesIO
from typing import NamedTuple

import pypdfium2
import pytest

from kameleo_cards.rules.grid import Stop
from tests.paper import read_pages
from tests.player import Board
from tests.sight import INSECTS, Thing, see

# In cells, as PDFium measures them.
DIAMOND, RING, WIDE_RING, FRAME, NO_ENTRY, FLAG = 0.48, 0.92, 1.32, 1.18, 0.58, (0.545, 0.564)
BAR = 0.42, 0.14


class Picture(NamedTuple):
    rows: tuple
    """With an x for each token that is turned over."""
    here: Stop
    bitten_from: dict
    """The number on each stop."""
    bitten: dict
    """The number on each cell."""
    open_stops: set
    sure_stops: set
    ringed: set
    framed: set
    flagged: set
    missed: set
    """The stops with a no-entry sign."""


def read_pictures(data, shape):
    """Every board that has a chameleon, in the order of drawing."""
    return [_read(*found) for found in _boards(data, shape)]


def read_route(data, shape):
    """The last of them."""
    *_, last = _boards(data, shape)
    return _read(*last)


def _boards(data, shape):
    cells = shape.rows * shape.columns
    for scene, page in zip(see(_without_strikes(data), dpi=300), read_pages(data), strict=True):
        tokens = []
        for thing in scene.named(*INSECTS, "gap", "eaten", "chameleon"):
            if thing.name == "chameleon":
                yield tokens[-cells:], thing, scene, page
            else:
                tokens.append(thing)


def _without_strikes(data):
    """The slanting stroke across each insect that a try eats would keep it from being recognised."""
    result = BytesIO()
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            for path in list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)):
                left, bottom, right, top = path.get_bounds()
                if (
                    pypdfium2.raw.FPDFPath_CountSegments(path) == 2
                    and 1.2 < (right - left) / (top - bottom) < 1.4
                ):
                    page.remove_obj(path)
                    path.close()
            page.gen_content()
        document.save(result)
    return result.getvalue()


def _read(tokens, chameleon, scene, page):
    board = Board(tokens)

    def near(things):
        reach = 1.8 * board.pitch
        return [
            thing
            for thing in things
            if board.xs[0] - reach < thing.x < board.xs[-1] + reach
            and board.ys[0] - reach < thing.y < board.ys[-1] + reach
        ]

    def shapes(width, height=None):
        """Those of this size in cells, strokes included."""
        wanted = pytest.approx(
            (width * board.pitch, (height or width) * board.pitch), abs=0.012 * board.pitch
        )
        return near(Thing("", *path.middle, 0) for path in page.paths if (path.width, path.height) == wanted)

    def stops(things):
        return set(map(board.stop, things))

    def is_in_line(thing):
        """The flag of the chameleon's own stop stands beside it."""
        offsets = [*(thing.x - x for x in board.xs), *(thing.y - y for y in board.ys)]
        return min(map(abs, offsets)) < 0.2 * board.pitch

    here = board.standing(chameleon)
    numbers = near(text for text in scene.texts if text.name.isdigit())
    return Picture(
        board.rows,
        here,
        bitten_from={board.stop(text): int(text.name) for text in numbers if not board.cell(text)},
        bitten={board.cell(text): int(text.name) for text in numbers if board.cell(text)},
        open_stops=stops(near(scene.named("stop"))),
        sure_stops=stops(shapes(DIAMOND)),
        ringed=stops([*shapes(RING), *shapes(WIDE_RING)]),
        framed={board.cell(frame) for frame in shapes(FRAME)},
        flagged={board.stop(flag) if is_in_line(flag) else here for flag in shapes(*FLAG)},
        missed=stops(shapes(NO_ENTRY)) & stops(shapes(*BAR)),
    )
