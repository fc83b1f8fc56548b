"""Remake the reference pictures in tests/data/pictures, after a drawing has been changed on purpose.

They pin each drawing to its name, so look at every one that changes before you commit it.
"""

from dataclasses import replace
from functools import partial

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from kameleo_cards.art.board import BoardLayout, draw_arrow, draw_empty_cells, draw_piece, draw_stop
from kameleo_cards.art.geometry import Size
from kameleo_cards.art.tokens import draw_eaten_token, draw_gap, draw_prey
from kameleo_cards.printing.document import Document
from kameleo_cards.printing.raster import picture
from kameleo_cards.rules.grid import Kind, Shape
from tests.making import PLAIN
from tests.sight import PICTURES, SIDE, proportion, stamps, upright

BOARD = BoardLayout(Shape(2, 2), (0, 0), 10)
STOP = BOARD.shape.stops[0]
DRAWINGS = {
    **{str(kind): partial(draw_prey, kind=kind, at=(0, 0), side=10) for kind in Kind},
    "gap": partial(draw_gap, at=(0, 0), side=10),
    "eaten": partial(draw_eaten_token, at=(0, 0), side=10),
    "square": partial(draw_empty_cells, layout=BOARD, side=10),
    "stop": partial(draw_stop, at=(0, 0), radius=5),
    "arrow": partial(draw_arrow, layout=BOARD, stop=STOP, length=10),
    "chameleon": partial(draw_piece, layout=BOARD, stop=STOP, length=10),
}


def main() -> None:
    for name, drawing in DRAWINGS.items():
        document = Document(PLAIN)
        with document.page(Size(50.8, 50.8)) as pen:
            drawing(pen)
        page = pypdfium2.PdfDocument(document.finish())[0]
        image = page.render(scale=3, fill_color=(255, 255, 255, 0)).to_pil()
        stamp = next(stamps(page))
        notes = PngInfo()
        notes.add_text("proportion", f"{proportion(stamp):.2f}")
        upright(stamp, image, page).save(PICTURES / f"{name}.png", optimize=True, pnginfo=notes)
    for kind in Kind:
        drawing = partial(draw_prey, kind=kind, at=(0, 0), side=5)
        image = picture(drawing, Size(5, 5), (SIDE, SIDE), replace(PLAIN, low_ink=True))
        image.convert("L").save(PICTURES / "line-art" / f"{kind}.png", optimize=True)


if __name__ == "__main__":
    main()
