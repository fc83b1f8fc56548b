"""How things are drawn, wherever they end up: the theme, the words, the ink, and the size of a card."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kameleo_cards.art.geometry import Box, Size
from kameleo_cards.art.theme import Theme
from kameleo_cards.lettering.fonts import SMALLEST_SIZE, Font
from kameleo_cards.lettering.setting import Slot
from kameleo_cards.support.errors import FitError, named
from kameleo_cards.support.text import one_line
from kameleo_cards.wording.words import Words

if TYPE_CHECKING:
    from kameleo_cards.art.inks import Inks

POKER = Size(63, 88)
SAFE_MARGIN = 4.0
"""Nothing is drawn this near the cut, because backs land a few millimetres off."""

_SMALLEST_CARD = Size(40, 55)
_SHORT_CREDIT = Slot(Font.REGULAR, width=45, lines=2, about=90)
_ANTIALIASING = 0.15  # room for the soft edge of a line when a face is turned into pixels


@dataclass(frozen=True, slots=True)
class Style:
    """A card's face is drawn with the origin at its centre. Whoever places it paints the ground."""

    theme: Theme
    words: Words
    size: Size = POKER
    low_ink: bool = False
    deck_title: str | None = None
    inks: "Inks | None" = None
    """For a press. Without them, colours are RGB. Low ink is always grey."""

    def __post_init__(self) -> None:
        if not _SMALLEST_CARD.fits_in(self.size):
            raise FitError(
                f"a card of {self.size} has no room for type of {SMALLEST_SIZE:g} pt: "
                f"choose a {named('card_size')} of at least {_SMALLEST_CARD}"
            )

    @property
    def deck_name(self) -> str:
        """What to call the deck where some name is needed."""
        return one_line(self.deck_title or self.theme.name)

    @property
    def subtitle(self) -> str:
        """What a cover says under the game's name, which it does not repeat."""
        is_the_name = self.deck_name.casefold() == self.theme.name.casefold()
        return self.deck_title if self.deck_title and not is_the_name else self.words("tagline")

    @property
    def has_long_credit(self) -> bool:
        """Whether the theme's credit is too long to be run into one paragraph with the game's."""
        return not _SHORT_CREDIT.holds(self._credit_in_one_line, self.theme.typeface)

    @property
    def _credit_in_one_line(self) -> str:
        return " ".join(filter(None, self.theme.credit.split("\n")))

    @property
    def credit(self) -> str:
        """The theme's credit and then the game's. A long one keeps its lines."""
        if self.has_long_credit:
            return f"{self.theme.credit}\n{self.words('credit')}"
        return " ".join(filter(None, [self._credit_in_one_line, self.words("credit")]))

    @property
    def safe(self) -> Box:
        return Box.around((0, 0), *self.size).inset(SAFE_MARGIN + _ANTIALIASING)

    @property
    def unit(self) -> float:
        """1 on the default card. Headings and pictures grow with it, and the grid takes what is left."""
        return min(self.size.width / POKER.width, self.size.height / POKER.height)

    def type_size(self, points: float) -> float:
        return max(SMALLEST_SIZE, round(points * self.unit, 1))
