"""The optional phrases by which articles, pronouns and endings agree with a kind."""

from kameleo_cards.rules.grid import Kind

GENDERS = ("m", "f", "n")

GENDER_KEYS = {kind: f"{kind}_gender" for kind in Kind}

ABOUT_ONE_KIND = (
    "in_row",
    "in_column",
    "in_cell",
    "tell_several",
    "tell_only_stop",
    "tell_stop_and_eat",
    "tell_stop_and_eat_alone",
    "tell_out_of_reach",
    "why_barred",
    "why_saved_for",
    "tell_together",
    "tell_together_all",
    "tell_together_barred",
    "tell_together_late",
    "tell_save_one",
    "tell_save_many",
)
"""The phrases that are told through `Words.about`, and so may have a form for each gender."""

PLAIN_KEYS = {f"{key}_{gender}": key for key in ABOUT_ONE_KIND for gender in GENDERS}
"""For each such form, the phrase that it stands in for."""

OPTIONAL_KEYS = (*GENDER_KEYS.values(), *PLAIN_KEYS)
