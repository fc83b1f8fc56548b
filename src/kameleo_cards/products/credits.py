"""The credits for the game and its art, as a file of text."""

from kameleo_cards.art.style import Style
from kameleo_cards.support.text import with_plain_spaces

CREDITS_NAME = "CREDITS.txt"
_FONT_LICENCE = "https://openfontlicense.org"


def credits_file(style: Style) -> bytes:
    """The game's credit, the theme's with its lines kept, and the bundled typeface's, in UTF-8."""
    paragraphs = [style.deck_name, style.words("credit"), style.theme.credit]
    if _is_set_in_bundled_typeface(style):
        paragraphs.append(f"{style.words('credits_typeface')}\n{_FONT_LICENCE}")
    return with_plain_spaces("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def _is_set_in_bundled_typeface(style: Style) -> bool:
    """Whether it sets ordinary letters in any weight, and is not only a last resort for a theme's fonts."""
    return any(stack.file_for("e") in stack.bundled.files for stack in style.theme.typeface.values())
