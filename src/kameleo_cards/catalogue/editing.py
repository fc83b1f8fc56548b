"""A catalogue's file with some changes, in any format, and what it could not keep."""

from collections.abc import Sequence
from pathlib import Path

from kameleo_cards.catalogue.forms import DeckForm, Edited
from kameleo_cards.catalogue.left_behind import left_behind
from kameleo_cards.catalogue.readers import is_yaml
from kameleo_cards.catalogue.sheet_editing.edit import edited_sheet
from kameleo_cards.catalogue.yaml_editor.editor import edited_yaml
from kameleo_cards.catalogue.yaml_text import deck_text


def edited(
    path: Path, data: bytes, old: DeckForm, new: DeckForm, origins: Sequence[int | None], suffix: str
) -> Edited:
    """`old` is what the file reads as, and `origins` says which old card each new one was, if any.

    YAML stays YAML. A spreadsheet takes the format that `suffix` names.
    """
    if is_yaml(path, data):
        return edited_yaml(path, data, old, new, origins)
    if suffix == ".yaml":
        return Edited(deck_text(new).encode(), left_behind(path, data))
    return edited_sheet(path, data, old, new, origins, suffix)
