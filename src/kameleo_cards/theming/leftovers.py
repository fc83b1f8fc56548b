"""Notes on what is left of reef in a theme that began as a copy of it.

They are only notes, since a recoloured crab is right to keep the crab's line art.
"""

from functools import cache

from kameleo_cards.catalogue.log import Log
from kameleo_cards.catalogue.yaml_reader.tree import Node, Text
from kameleo_cards.support.codes import Code
from kameleo_cards.support.text import quoted
from kameleo_cards.theming.folder import Folder, bundled_themes
from kameleo_cards.theming.keys import Parts
from kameleo_cards.theming.refusal import Refusal
from kameleo_cards.theming.svg.protocol import MOST_PICTURE_BYTES

_SHOWN_WHERE = {
    "picture": "on the box and covers",
    "piece": "on cards and the standing piece",
    "line_art": "on worksheets, in lessons and in low ink",
    "piece_line_art": "on worksheets, in lessons and in low ink",
}
_STARTER_NAMES = {"crabs": "crab", "fish": "fish", "creatures": "creature"}
"""By the plural that starter.yaml gives them."""


def note_leftovers(parts: Parts, folder: Folder, log: Log) -> None:
    for part in parts.values():
        texts = {key: node for key, node in part.items() if isinstance(node, Text) and not node.is_null}
        _note_pictures(texts, folder, log)
        _note_plural(texts, log)


def note_idle_faces(faces: Node, log: Log) -> None:
    message = (
        "faces does nothing beside a piece, which is turned instead: "
        "delete this line, or the piece and piece_line_art lines"
    )
    log.add("note", Code.PASSED_OVER, faces, message)


def _note_pictures(part: dict[str, Text], folder: Folder, log: Log) -> None:
    try:
        files = {key: folder.read(part[key].value, MOST_PICTURE_BYTES) for key in _SHOWN_WHERE if key in part}
    except Refusal:
        return  # it is an error already
    of_reef = [key for key, data in files.items() if _with_unix_lines(data) in _reef_pictures()]
    own = [part[key].value for key in ("picture", "piece") if key in files and key not in of_reef]
    if not own:
        return
    for key in of_reef:
        message = (
            f"{quoted(part[key].value)} is still reef's drawing, and is printed {_SHOWN_WHERE[key]} "
            f"instead of your {quoted(own[0])}: delete this {key}, or name a file of your own"
        )
        log.add("note", Code.LOOK_ALIKE, part[key], message)


def _note_plural(part: dict[str, Text], log: Log) -> None:
    if "name" not in part or "plural" not in part:
        return
    name, plural = part["name"].value, part["plural"].value
    if plural in _STARTER_NAMES and name.lower() != _STARTER_NAMES[plural]:
        message = f"the plural of {quoted(name)} is still reef's {quoted(plural)}: change it, or delete it"
        log.add("note", Code.MISSING_PHRASE, part["plural"], message)


@cache
def _reef_pictures() -> frozenset[bytes]:
    return frozenset(_with_unix_lines(file.read_bytes()) for file in bundled_themes()["reef"].glob("*.svg"))


def _with_unix_lines(data: bytes) -> bytes:
    """Git may have changed a copy's line endings."""
    return data.replace(b"\r\n", b"\n")
