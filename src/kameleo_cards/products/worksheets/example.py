"""How to play with a pencil, and one puzzle worked through."""

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.pen import Pen
from kameleo_cards.art.pencil import draw_pencil_grid
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.kit.rules import draw_steps, solo_frames
from kameleo_cards.rules.examples import TEACHING_GRID, WINNING_PLAY
from kameleo_cards.wording.words import Words, sentence

SMALLEST_PAGE = Size(112, 150)


def draw_example(pen: Pen, page: Box, words: Words) -> None:
    is_large = page.height > 200
    size = 12.5 if is_large else 8.5
    dark = pen.colours.brand.dark
    title, rest = page.split_top(size * 0.85)
    pen.label(words("rules_title"), title, Font.HEAVY, 1.45 * size, dark, "left")
    rest = pen.paragraph(words("sheet_goal"), rest, size, Font.BOLD).without_top(2)
    rest = draw_steps(pen, rest, (words(f"sheet_step_{number}") for number in "1234"), size)
    title, rest = rest.split_top(size * 0.8)
    pen.label(words("sheet_example"), title, Font.HEAVY, 1.25 * size, dark, "left")
    names, rest = rest.split_bottom(size * 0.75)
    pen.label(words("sheet_names"), names, Font.REGULAR, size - 2, pen.colours.soft_ink, "left", most_lines=3)
    bites, frames = WINNING_PLAY.replay(TEACHING_GRID), solo_frames(WINNING_PLAY, words)
    for made, (slot, frame) in enumerate(zip(rest.tiles(2, 2), frames, strict=False), 1):
        caption, picture = slot.inset(1.5, 0.5).split_bottom(size * 0.75)
        shrink = min(1, picture.width / 54, picture.height / 42)  # nobody writes in these
        with pen.placed(picture.centre, shrink):
            box = Box.around((0, 0), picture.width / shrink, picture.height / shrink)
            draw_pencil_grid(pen, TEACHING_GRID, box.inset(0, 2 if is_large else 0), made=bites[:made])
        then = words("rules_won") if made == len(bites) else sentence(frame.detail)
        text = f"{made}. {sentence(words.stop(frame.position.stop))}: {frame.caption}. {then}"
        pen.label(text if text.endswith("!") else f"{text}.", caption, Font.REGULAR, size - 1.5, most_lines=2)
