"""The parts of the theme, put together."""

from kameleo_cards.art.jungle.chameleon import TOP_VIEW, top_view
from kameleo_cards.art.jungle.colours import PALETTE
from kameleo_cards.art.jungle.insects import INSECTS
from kameleo_cards.art.jungle.line_art import LINE_ART
from kameleo_cards.art.jungle.scenery import PERCH, draw_ferns, perched
from kameleo_cards.art.theme import Figure, Theme
from kameleo_cards.lettering.fonts import FIRA_SANS

JUNGLE = Theme(
    name="Kameleo",
    typeface=FIRA_SANS,
    palette=PALETTE,
    prey=INSECTS,
    line_art=LINE_ART,
    hunter=Figure(perched, PERCH),
    piece=Figure(top_view, TOP_VIEW),
    backdrop=draw_ferns,
)
