"""Which phrases a translator should see to first."""

from collections.abc import Collection
from fnmatch import filter as matching

from kameleo_cards.wording.sentence_parts import sentence_parts
from kameleo_cards.wording.words import NAMES

PRINTED_BY_GAME = (
    *("level_*", "chapter_*", "solution", "only_solution", "one_of", "stop_*", "player_deck_*"),
    *("tokens_*", "eaten", "glue", "standee_crease", "box_*", "tagline"),
    *("rules_*", "eat_*", "credit", "credits_*", "guide_*"),
    *("sheet_front", "sheet_back", "blank_side", "print_*", "edge_*"),
    *("signs_*", "legend_*", "hints_*", "sheet_names", "ask_*", "clue_start", "hint_eat"),
    *("reason_*", "starts_fail_*", "start_fails*", "trap_fails*", "in_*", "or", "tell_several"),
)
"""Besides the creatures' names. They stand at the top of a new language file, as a test makes sure."""


def printed_by_game(keys: Collection[str]) -> list[str]:
    """Those of the keys that the game prints, in their order."""
    printed = {key for pattern in (*PRINTED_BY_GAME, *NAMES, "form_*") for key in matching(keys, pattern)}
    return [key for key in keys if key in printed]


def first_to_add(missing: Collection[str]) -> list[str]:
    """Those that the game prints, and then parts of other sentences. Several alike are given as a pattern."""
    families = {pattern: matching(missing, pattern) for pattern in PRINTED_BY_GAME}
    printed = [keys[0] if len(keys) == 1 else pattern for pattern, keys in families.items() if keys]
    others = [key for key in missing if not any(key in keys for keys in families.values())]
    return [*printed, *sentence_parts(others)]
