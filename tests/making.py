"""What the tests draw with."""

from kameleo_cards.art.jungle.theme import JUNGLE
from kameleo_cards.art.style import Style
from kameleo_cards.lettering.words import words_in

PLAIN = Style(JUNGLE, words_in("en"))
