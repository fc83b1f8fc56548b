"""Files that went with an earlier PDF of the same name, and would be taken to go with the new one."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from kameleo_cards.support.text import listed

_KEY_OR_CUTS = re.compile(r"-key\.pdf|-cuts(-last|-\d+)?(-backs)?\.(svg|dxf)")
_SHEET = re.compile(r"-\d+-(front|back)\.png")


def leftovers_beside(folder: Path, stem: str, written: Collection[Path]) -> list[Path]:
    """`stem` is the PDF's name without its suffix."""
    try:
        endings = sorted({path.name[len(stem) :] for path in folder.iterdir()})
    except OSError:  # a folder may take files, and yet not list them
        return []

    def present(pattern: re.Pattern[str]) -> list[Path]:
        # Asking the disk leaves it to say whether letter case matters.
        paths = (folder / (stem + ending) for ending in endings if pattern.fullmatch(ending))
        return list(filter(os.path.isfile, paths))

    found = present(_KEY_OR_CUTS)
    if any(path.suffix == ".svg" for path in found):  # without cuts, such a picture is a card from render
        found += present(_SHEET)
    return [path for path in found if path not in written]


def warning_about(leftovers: Collection[Path], pdf: Path) -> str:
    names = listed([path.name for path in leftovers], "and")
    verb, pronoun = ("was", "it") if len(leftovers) == 1 else ("were", "them")
    return (
        f"{names} {verb} not written by this run, and may not match the new {pdf}: "
        f"delete or rename {pronoun}, so that nobody uses {pronoun} by mistake"
    )
