"""The phrases of release 1.1.0. Comparing them with today's tells which are newer, and which are retired."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from kameleo_cards.wording.words import DEFAULT_LANGUAGE, YamlLoader, words_in


@cache
def released_phrases() -> Mapping[str, list[str]]:
    """Each key with its placeholders."""
    path = Path(__file__).with_name("phrases-1.1.0.yaml")
    phrases: dict[str, list[str]] = yaml.load(path.read_bytes(), YamlLoader)
    return phrases


def retired_keys() -> list[str]:
    return [key for key in released_phrases() if key not in words_in(DEFAULT_LANGUAGE).phrases]
