"""A theme is a value, and another one changes everything that is drawn."""

from dataclasses import replace

from kameleo_cards.art.colours import Colour, Shades
from kameleo_cards.art.outlines import circle
from kameleo_cards.lettering.fonts import Font
from kameleo_cards.products.cards import deck_pdf
from tests.making import PLAIN, kit_of, press_for
from tests.paper import has_colour, images, read_pages
from tests.sight import INSECTS, see


def dot(pen):
    pen.draw(circle(0, 0, 20), pen.colours.ink)


def grey_theme():
    theme = PLAIN.theme
    shades = Shades.of("555555", "222222", "cccccc", "eeeeee")
    colours = {
        name: Colour("777777")
        for name in ("ground", "paper", "ink", "soft_ink", "guide", "bite", "spent", "glue")
    }
    kinds, levels = (dict.fromkeys(keys, shades) for keys in (theme.palette.kinds, theme.palette.levels))
    return replace(
        theme,
        name="Dots",
        typeface=dict.fromkeys(Font, theme.typeface[Font.REGULAR]),
        palette=replace(theme.palette, kinds=kinds, levels=levels, brand=shades, **colours),
        prey=dict.fromkeys(theme.prey, dot),
        line_art=dict.fromkeys(theme.prey, dot),
        hunter=theme.hunter._replace(draw=dot),
        piece=theme.piece._replace(draw=dot),
        backdrop=lambda *_: None,
    )


def test_nothing_of_the_built_in_look_shows_through_another_theme(classic):
    deck = replace(classic.select("1,60"), title=None)
    style = replace(PLAIN, theme=grey_theme())
    for pdf in (deck_pdf(deck, press_for(), style), kit_of(deck, press_for(), style)):
        assert not any(map(has_colour, images(pdf.data, 30)))
        assert not any(scene.named(*INSECTS, "chameleon") for scene in see(pdf.data, dpi=60))
        assert b"FiraSans-Regular" in pdf.data
        assert b"FiraSans-B" not in pdf.data
    texts = [text for page in read_pages(pdf.data) for text in page.texts]
    assert "Dots" in texts
    assert all(text.startswith("Kameleo is a game") for text in texts if "Kameleo" in text)
