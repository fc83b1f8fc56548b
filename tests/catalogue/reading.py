"""A catalogue's bytes as the editors take them."""

from pathlib import Path

from kameleo_cards.catalogue.forms import draft_of, form_of
from kameleo_cards.catalogue.theme_for_checks import ThemeForChecks


def form_in(name, data):
    return form_of(draft_of(Path(name), data), ThemeForChecks())
