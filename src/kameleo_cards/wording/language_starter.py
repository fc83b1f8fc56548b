"""A language file to translate: a bundled one, with the phrases that are needed first at the top."""

import re

from kameleo_cards.wording.words import FOLDER, nearest_bundled

_NEEDED_FIRST = ("level_easy", "hunter", "form_the", "rules_title")
"""A key from each of the sections that a whole game is printed from."""

_OPENING = """\
# Translate what follows each colon, and leave the keys as they are. All that game prints comes first.
# Keep each {name} as it is, and put a phrase in "quotes" if it begins with one or holds a colon.
# A ~ is a space that never ends a line. If you delete a phrase, validate warns that it is missing.
# Where words agree with what is eaten, give each kind a gender (ant_gender: f, or m or n), and add
# _m, _f or _n to a key for its form in that gender (tell_several_f: le {count}~{kinds})."""
_DIVIDER = "# ---- The rest is for explanations, worksheets, lessons and the web player. ----"


def starter_text(code: str) -> str:
    """In English, unless the code is that of a bundled language or one of its regions."""
    text = (FOLDER / f"{nearest_bundled(code)}.yaml").read_text(encoding="utf-8")
    sections = [section for section in re.split(r"\n{2,}", text.strip()) if _keys_in(section)]
    first = [section for key in _NEEDED_FIRST for section in sections if key in _keys_in(section)]
    rest = [section for section in sections if section not in first]
    return "\n\n".join([_OPENING, *dict.fromkeys(first), _DIVIDER, *rest]) + "\n"


def _keys_in(section: str) -> list[str]:
    return re.findall(r"^(\w+):", section, re.MULTILINE)
