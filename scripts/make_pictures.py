"""Remake the pictures in docs/images from the program's real output."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from kameleo_cards import load
from kameleo_cards.printing.raster import png, rasterise
from kameleo_cards.products.calibration import calibration_pdf
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.products.cards import deck_pdf
from kameleo_cards.products.overview import overview_png
from kameleo_cards.support.files import write_whole
from tests.making import kit_of, press_for, style_for

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TABLE = "#dfe8e2"
GAP = 24


def on_a_table(pictures: list[Image.Image], radius: int = 0) -> Image.Image:
    width, height = pictures[0].size
    table = Image.new("RGB", (GAP + len(pictures) * (width + GAP), height + 2 * GAP), TABLE)
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * radius, fill=255)
    outline = outline.resize((width, height))
    shadow = ImageOps.expand(outline, GAP).filter(ImageFilter.GaussianBlur(5)).point(lambda shade: shade // 4)
    for index, picture in enumerate(pictures):
        left = GAP + index * (width + GAP)
        table.paste("black", (left - GAP, 3), shadow)
        table.paste(picture, (left, GAP), outline)
    return table


def page(pdf, index: int, width: int = 380) -> Image.Image:
    return rasterise(pdf.data, index, (2 * width, round(2 * width * 297 / 210))).reduce(2)


def held_to_the_light(right: float, down: float) -> Image.Image:
    """The calibration sheet from a printer whose backs drift by these millimetres."""
    pdf = calibration_pdf(press_for(), style_for(deck=load()))
    pixels_per_mm = 4
    front, back = (page(pdf, index, 210 * pixels_per_mm) for index in (0, 1))
    shadow = ImageOps.mirror(front).point(lambda shade: 150 + shade * 105 // 255)
    drifted = ImageChops.offset(back, round(right * pixels_per_mm), round(down * pixels_per_mm))
    return on_a_table([ImageChops.multiply(shadow, drifted)])


def card(deck, card_id, side, theme=None) -> Image.Image:
    style = style_for(deck=deck, theme=theme)
    return Image.open(BytesIO(card_png(deck.card(card_id), side, 300, style))).reduce(2)


def main() -> None:
    classic, expert = load("classic"), load("expert")
    style = style_for(deck=classic)

    few = classic.select("16-24")
    duplex, fold = (deck_pdf(few, press_for(layout=layout), style) for layout in ("duplex", "fold"))
    low_ink = deck_pdf(few, press_for(), style_for(deck=few, low_ink=True))
    kit = kit_of(classic, press_for(), style)
    faces = [
        (classic, "1", Faces.FRONT),
        (classic, "1", Faces.BACK),
        (classic, "60", Faces.FRONT),
        (expert, "X20", Faces.FRONT),
    ]
    pictures = {
        "cards": on_a_table([card(*face) for face in faces], radius=18),
        "reef": on_a_table([card(*face, "reef") for face in faces], radius=18),
        "layouts": on_a_table([page(duplex, 0), page(duplex, 1), page(fold, 0), page(low_ink, 0)]),
        "kit": on_a_table([page(kit, index) for index in (0, 2, 4, 6, 8)]),
        "calibration": held_to_the_light(1.5, -2),
        "overview": Image.open(BytesIO(overview_png(expert, style_for(deck=expert)))).reduce(2),
    }
    for name, picture in pictures.items():
        write_whole(IMAGES / f"{name}.png", png(picture))
        print(f"Wrote docs/images/{name}.png")


if __name__ == "__main__":
    main()
