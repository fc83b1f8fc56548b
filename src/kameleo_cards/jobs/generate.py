"""A catalogue of new puzzles."""

import re
import secrets
from pathlib import Path

from kameleo_cards.catalogue.deck import Card
from kameleo_cards.catalogue.source import MOST_CARDS
from kameleo_cards.catalogue.writer import catalogue_text
from kameleo_cards.jobs.decks import OfLevels, Seeded
from kameleo_cards.jobs.flags import as_flag
from kameleo_cards.jobs.host import Host
from kameleo_cards.jobs.request import Many, Maybe, Option, Switch
from kameleo_cards.jobs.values import read_whole_number
from kameleo_cards.jobs.writing import Made, WritingFile
from kameleo_cards.puzzles.brief import Brief
from kameleo_cards.puzzles.generator import generate
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.errors import OptionError, named
from kameleo_cards.support.files import refuse_existing
from kameleo_cards.support.text import quoted


def _read_shape(given: object) -> Shape:
    text = "x".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    if not (match := re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", text.lower())):
        raise OptionError(f"{quoted(text)} is not a size: write rows and columns, as in 3x4")
    return Shape(int(match[1]), int(match[2]))


class _Shapes(Many[Shape]):
    def read(self, given: object) -> tuple[Shape, ...]:
        is_one = isinstance(given, tuple | list) and given and isinstance(given[0], int)
        return super().read([given] if is_one else given)


class Generate(WritingFile, OfLevels, Seeded):
    suffix, default_name = ".yaml", "generated"

    count = Option(read_whole_number(1, MOST_CARDS), "N", "How many cards.", default=60)
    size = _Shapes(_read_shape, "RxC", "Only this size, either way up.")
    gaps = Maybe(read_whole_number(0), "N", "Exactly this many empty cells.")
    unique = Switch("Only cards with exactly one solution.")
    reasoned = Switch("Only cards that can be reasoned out without a guess.")
    force = Switch("Replace the file if it exists.")
    jobs = Maybe(read_whole_number(1), "N", "Processes. By default, one a core.")

    def check(self) -> None:
        super().check()
        seed = secrets.randbelow(10**6) if self.seed is None else self.seed
        self._brief = Brief(self.count, self.level, self.size, self.gaps, self.unique, seed, self.reasoned)

    def destination(self) -> Path:
        path = super().destination()
        if not self.force:
            refuse_existing(path, f"choose another {named('output')}, or replace it with {named('force')}")
        return path

    def make(self, host: Host) -> Made:
        with host.progress() as progress:
            puzzles = generate(self._brief, self.jobs or host.cores, progress)
        cards = [Card.of(str(number), puzzle) for number, puzzle in enumerate(puzzles, 1)]
        shares = ", ".join(f"{quota} {level}" for level, quota in self._brief.quotas.items())
        text = catalogue_text(cards, f"Made by: {self._recipe()}")
        return Made(text.encode(), f"{shares} (seed {self._brief.seed}).")

    def _recipe(self) -> str:
        """The command that makes the same cards."""
        values = [("count", self.count), *(("level", level) for level in self.level)]
        values += [*(("size", size) for size in self.size), ("gaps", self.gaps)]
        flags = [as_flag(name, str(value)) for name, value in values if value is not None]
        flags += [as_flag("unique")] * self.unique + [as_flag("reasoned")] * self.reasoned
        return " ".join(["kameleo-cards generate", *flags, as_flag("seed", str(self._brief.seed))])
