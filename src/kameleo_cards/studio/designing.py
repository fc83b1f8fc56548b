"""What the Design tab asks about a card: its figures, its pictures, and changes that would improve it."""

import base64
from dataclasses import replace
from functools import partial

from kameleo_cards.art.colours import WHITE
from kameleo_cards.art.geometry import Size
from kameleo_cards.art.pen import Drawing
from kameleo_cards.art.piece import draw_lone_piece
from kameleo_cards.art.style import Style
from kameleo_cards.art.tokens import draw_token
from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.forms import CardForm
from kameleo_cards.printing.raster import picture, png
from kameleo_cards.products.card_picture import Faces, card_png
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.searching.suggestions import Change, Suggestion, suggest
from kameleo_cards.puzzles.solving.levels import Level, format_odds
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.rules.grid import GAP, LONGEST_LINE, SHORTEST_LINE, Kind, Side
from kameleo_cards.studio.asking import DRAWING, Given, MalformedError, Questions, Sent
from kameleo_cards.studio.figures import chapter_name, figures_of
from kameleo_cards.studio.shelf import Shelf
from kameleo_cards.studio.shown_card import ShownCard, shown_card, stated_grades, stop_named
from kameleo_cards.support.errors import KameleoError
from kameleo_cards.support.json_data import Json
from kameleo_cards.support.text import closest, counted
from kameleo_cards.wording.retelling import retelling
from kameleo_cards.wording.words import Words, sentence

_THUMBNAIL_DPI = 110
_PREVIEW_DPI = 170
_ENLARGED_DPI = 400
_PIECE_SIZE = Size(20, 20)
_PIECE_PIXELS = (160, 160)
_TOKEN_SIDE = 19.4
_CHAMELEON_HEIGHT = 19


class Designing:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.questions: Questions = {
            "preview": self._preview,
            "pieces": self._pieces,
            "suggest": self._suggest,
            "thumbnail": self._thumbnail,
            "face": self._face,
        }

    def _shown(self, given: Given) -> ShownCard:
        return shown_card(self._shelf.deck(given).snapshot(), given.whole("card"))

    def _preview(self, given: Given) -> Json:
        shown = self._shown(given)
        grid, computed = shown.grid, _computed(shown)
        faces, remarks = _faces(shown)
        if shown.is_theme_broken:
            remarks.append("The deck’s theme has an error, so this is the built-in look. See the Deck tab.")
        retell = retelling(shown.words)
        figures = figures_of(computed, *stated_grades(shown.form)) if computed else []
        return {
            "figures": [figure._replace(help=retell(figure.help))._asdict() for figure in figures],
            "winningStarts": [str(stop) for stop in analyse(grid).winning_starts] if grid else None,
            "givenStart": str(shown.given_start or ""),
            "stated": _statements(shown.form),
            "computed": _statements(_stating_all(computed)) if computed else None,
            "meantLevel": closest(shown.form.level, Level) or "",
            "faces": faces,
            "remarks": remarks,
            "theme": str(shown.theme or ""),
        }

    def _pieces(self, given: Given) -> Json:
        shown = self._shown(given)
        style = _on_white(shown.style)
        return {
            "kinds": [
                {
                    "letter": kind.value,
                    "name": shown.words(str(kind)),
                    "picture": _piece(partial(draw_token, kind=kind, at=(0, 0), side=_TOKEN_SIDE), style),
                }
                for kind in Kind
            ],
            "gap": GAP,
            "chameleon": {"name": shown.words("hunter"), "pictures": _hunter_pictures(style)},
            "lengths": list(range(SHORTEST_LINE, LONGEST_LINE + 1)),
            "levels": [{"value": str(level), "label": str(level)} for level in Level],
            "chapters": [{"value": str(chapter), "label": chapter_name(chapter)} for chapter in Chapter],
        }

    def _suggest(self, given: Given) -> Json:
        shown = self._shown(given)
        if shown.grid is None:
            raise KameleoError("mend the grid first")
        if shown.has_unknown_start:
            raise KameleoError("mend or remove the given start first")
        found = suggest(analyse(shown.grid, shown.given_start))
        return {"suggestions": [_suggestion(better, shown.words) for better in found]}

    def _thumbnail(self, given: Given) -> Sent:
        return Sent(_face_png(self._shown(given), Faces.FRONT, _THUMBNAIL_DPI), "image/png")

    def _face(self, given: Given) -> Sent:
        side = given.text("side")
        if side not in (Faces.FRONT, Faces.BACK):
            raise MalformedError("a card has a front and a back")
        return Sent(_face_png(self._shown(given), Faces(side), _ENLARGED_DPI), "image/png")


def _computed(shown: ShownCard) -> Card | None:
    """The card as if it stated only its grid and its start, or None if it cannot be won."""
    if shown.grid is None or shown.has_unknown_start:
        return None
    analysis = analyse(shown.grid, shown.given_start)
    return Card.of(shown.form.id, analysis) if analysis.solutions else None


def _stating_all(card: Card) -> CardForm:
    return CardForm.of(replace(card, course_chapter=card.chapter))


def _statements(form: CardForm) -> Json:
    """A file may write 'Hard', 'Look ahead' or 't2', where the controls have 'hard', '2' and 'top 2'."""
    level, chapter = stated_grades(form)
    return {
        "level": str(level or form.level),
        "courseChapter": str(chapter or form.course_chapter),
        "start": str(stop_named(form.start) or form.start),
        "eat": form.eat,
    }


def _faces(shown: ShownCard) -> tuple[Json | None, list[str]]:
    """Both faces, or else why there are none."""
    if shown.card is None:
        return None, ["The faces are drawn once the card has no error."]
    try:
        sides = (Faces.FRONT, Faces.BACK)
        return {str(side): _inline(_face_png(shown, side, _PREVIEW_DPI)) for side in sides}, []
    except KameleoError as error:
        return None, [f"The faces cannot be drawn: {error}."]


def _face_png(shown: ShownCard, side: Faces, dpi: int) -> bytes:
    with DRAWING:
        return card_png(shown.good, side, dpi, shown.style)


def _suggestion(suggestion: Suggestion, words: Words) -> Json:
    card = Card.of("", suggestion.analysis)
    return {
        "grid": str(card.grid),
        "changed": [list(change.cell) for change in suggestion.changes],
        "figures": f"{card.level}, odds {format_odds(card.odds)}, {counted(card.solutions, 'solution')}",
        "changes": sentence("; ".join(_change(change, words) for change in suggestion.changes)),
    }


def _change(change: Change, words: Words) -> str:
    row, column = change.cell
    old, new = ("gap" if letter == GAP else words(str(Kind(letter))) for letter in (change.old, change.new))
    return f"row {row + 1}, column {column + 1}: {old} to {new}"


def _hunter_pictures(style: Style) -> Json:
    """One for each side of the grid, since a hunter with only a side view cannot be turned."""
    return {
        side.name.lower(): _piece(partial(draw_lone_piece, length=_CHAMELEON_HEIGHT, side=side), style)
        for side in Side
    }


def _piece(drawing: Drawing, style: Style) -> str:
    with DRAWING:
        return _inline(png(picture(drawing, _PIECE_SIZE, _PIECE_PIXELS, style)))


def _on_white(style: Style) -> Style:
    return replace(style, theme=replace(style.theme, palette=replace(style.theme.palette, ground=WHITE)))


def _inline(data: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"
