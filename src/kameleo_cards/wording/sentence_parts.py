"""The phrases that are set inside others, so that leaving them out mixes two languages in one sentence."""

from collections.abc import Collection
from fnmatch import filter as matching

from kameleo_cards.wording.words import NAMES

_PATTERNS = (
    "stop_*",
    "and",
    "or",
    "in_*",
    "edge_*",
    "why_*",
    "reason_*",
    "tell_several",
    "tell_bite",
    "tell_hop",
    "tell_see_*",
    "hints_then",
    "player_step_*_stops",
    "form_*",
)


def sentence_parts(keys: Collection[str]) -> list[str]:
    """Which of these keys are such parts. Several of one family are given as a pattern, such as stop_*."""
    families = {pattern: matching(keys, pattern) for pattern in _PATTERNS}
    families["the creatures' names"] = [key for key in keys if key in NAMES]
    return [found[0] if len(found) == 1 else family for family, found in families.items() if found]
