"""Every printed word, in each language. A language is one file in `languages/`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from kameleo_cards.rules.grid import Stop
from kameleo_cards.support.errors import OptionError
from kameleo_cards.support.text import listed, quoted

DEFAULT_LANGUAGE = "en"
FOLDER = Path(__file__).parent / "languages"

YamlLoader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Words:
    language: str
    phrases: Mapping[str, str]

    def __call__(self, key: str, **values: object) -> str:
        # A tilde in the data is a space that must not end a line.
        return self.phrases[key].replace("~", "\N{NO-BREAK SPACE}").format(**values)

    def counted(self, key: str, count: int) -> str:
        return self(f"{key}_{'one' if count == 1 else 'many'}", count=count)

    def listed(self, items: Iterable[str], conjunction: str) -> str:
        return listed(items, self(conjunction))

    def stop(self, stop: Stop) -> str:
        return self(f"stop_{stop.side}", number=stop.number)


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def language_code(text: str) -> str:
    """The known language that a code such as FR or fr-CA stands for."""
    code = text.strip().lower().replace("_", "-")
    for candidate in (code, re.sub(r"-\w{2,4}$", "", code)):
        if candidate in languages():
            return candidate
    raise OptionError(f"there is no language {quoted(text)}: use {listed(languages())}")


@cache
def words_in(language: str) -> Words:
    code = language_code(language)
    return Words(code, yaml.load((FOLDER / f"{code}.yaml").read_bytes(), YamlLoader))
