"""A catalogue of new puzzles."""

import re
import secrets
import shlex
from dataclasses import replace
from pathlib import Path

from kameleo_cards.catalogue.check import check
from kameleo_cards.catalogue.deck import Card, Deck
from kameleo_cards.catalogue.forms import Edited
from kameleo_cards.catalogue.ids import fresh_ids
from kameleo_cards.catalogue.problems import Unreadable
from kameleo_cards.catalogue.readers import is_yaml
from kameleo_cards.catalogue.source import MOST_CARDS, read_bytes
from kameleo_cards.catalogue.writer import catalogue_bytes
from kameleo_cards.jobs.options.deck import SEED, DeckOptions, path_of, read_deck
from kameleo_cards.jobs.options.flags import as_flag
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.language import find_language, language_from
from kameleo_cards.jobs.options.request import Many, Maybe, Option, Switch
from kameleo_cards.jobs.options.theme import find_theme, theme_from
from kameleo_cards.jobs.options.values import read_whole_number
from kameleo_cards.jobs.running.catalogue_jobs import FORCE, CatalogueJob
from kameleo_cards.jobs.running.file_jobs import Made
from kameleo_cards.puzzles.reasoning.chapters import Chapter
from kameleo_cards.puzzles.searching.brief import Brief
from kameleo_cards.puzzles.searching.generator import generate
from kameleo_cards.puzzles.searching.grading import CARDS_PER_CHAPTER
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.errors import Gathered, KameleoError, OptionError, blaming, named
from kameleo_cards.support.text import counted, quoted, visible
from kameleo_cards.support.version import VERSION

_VERSION_NOTE = f"That was version {VERSION}. In another version, the same seed may give other cards."
_DIGITS_IN_A_TITLE = 12


def _read_chapter(given: object) -> Chapter:
    return Chapter(read_whole_number(1, len(Chapter))(given))


def _read_shape(given: object) -> Shape:
    text = "x".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    if not (match := re.fullmatch(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*", text.lower())):
        raise OptionError(f"{quoted(text)} is not a size: write rows and columns, as in 3x4")
    return Shape(int(match[1]), int(match[2]))


class _Shapes(Many[Shape]):
    def read(self, given: object) -> tuple[Shape, ...]:
        is_one = isinstance(given, tuple | list) and given and isinstance(given[0], int)
        return super().read([given] if is_one else given)


def _read_whole(path: Path, host: Host) -> tuple[bytes, Deck]:
    """A catalogue's bytes, and the deck that they hold."""
    try:
        data = read_bytes(path)
    except Unreadable:
        data = None  # the check says why
    with host.progress() as progress:
        report = check(
            path, host.cores, progress, data=data, find_theme=find_theme, find_language=find_language
        )
    host.checked(report)
    with blaming("extend"):
        return data or b"", report.deck()


class Generate(CatalogueJob):
    default_name = "generated"
    foundations = ("chapter", "count")

    force = FORCE
    level = DeckOptions.level
    seed = SEED
    count = Option(read_whole_number(1, MOST_CARDS), "N", "How many cards.", default=60)
    chapter = Many(
        _read_chapter,
        "N",
        f"Cards for this chapter of the course, from 1 to 6. By default it gets {CARDS_PER_CHAPTER}.",
    )
    size = _Shapes(_read_shape, "RxC", "Only this size, either way up.")
    gaps = Maybe(read_whole_number(0), "N", "Exactly this many empty cells.")
    unique = Switch("Only cards with exactly one solution.")
    reasoned = Switch("Only cards that can be reasoned out without a guess.")
    extend = Maybe(read_deck, "CATALOGUE", "Write this deck first, and then cards that are unlike its own.")
    jobs = Maybe(
        read_whole_number(1), "N", "How many processes to search with. By default, one for each core."
    )

    def check(self) -> None:
        seed = secrets.randbelow(10**6) if self.seed is None else self.seed
        chapters = tuple(sorted(set(self.chapter)))
        count = CARDS_PER_CHAPTER * len(chapters) if chapters and "count" not in self.given else self.count
        self.brief = Brief(
            count, self.level, self.size, self.gaps, self.unique, seed, self.reasoned, chapters
        )

    @property
    def source(self) -> Path | None:
        return path_of(self.extend) if self.extend else None

    def foreseen_errors(self, host: Host) -> list[KameleoError]:
        impossible = Gathered()
        with impossible.step():
            self.brief.check_possible()
        return impossible.errors

    def make(self, host: Host) -> Made:
        self.brief.check_possible()
        # The bytes are read once, so that what is checked is what is kept.
        data, deck = _read_whole(self.source, host) if self.source else (b"", None)
        old = deck.cards if deck else ()
        if len(old) + self.brief.count > MOST_CARDS:
            raise KameleoError(f"a deck holds {MOST_CARDS:,} cards at most: choose a lower {named('count')}")
        ids = fresh_ids([card.id for card in old], self.brief.count)
        if deck:  # a rehearsal, so that nobody waits through the search for a file that will not do
            stand_ins = [replace(old[0], id=card_id, title=None) for card_id in ids]
            for loss in self._extended(data, deck, stand_ins, f"Added by: {self._recipe()}").losses:
                host.warn(f"in {deck.path}, {loss}")
        with host.progress() as progress:
            puzzles = generate(self.brief, self.jobs or host.cores, progress, [card.grid for card in old])
        cards = list(map(Card.of, ids, puzzles))
        if self.chapter:
            cards = [replace(card, course_chapter=card.chapter) for card in cards]
        summary = f"{self._shares()} (seed {self.brief.seed})."
        note = f"{'Added' if old else 'Made'} by: {self._recipe()}\n{_VERSION_NOTE}"
        if deck is None:
            return Made(catalogue_bytes(cards, self.suffix, note, title=self._title()), summary)
        longer = self._extended(data, deck, cards, note)
        return Made(longer.data, f"{counted(len(old), 'card')}, then {summary}")

    def _shares(self) -> str:
        if self.chapter:
            return ", ".join(
                f"{quota} of chapter {chapter}" for chapter, quota in self.brief.chapter_quotas.items()
            )
        return ", ".join(f"{quota} {level}" for level, quota in self.brief.quotas.items())

    def _title(self) -> str | None:
        """It is printed on the sheets, and tells one week's from another's, whose ids are the same."""
        chapters, seed = self.brief.chapters, str(self.brief.seed)
        if not chapters:
            return None
        if len(seed) > _DIGITS_IN_A_TITLE:
            seed = f"...{seed[-_DIGITS_IN_A_TITLE:]}"
        return f"Chapter {chapters[0]}, seed {seed}" if len(chapters) == 1 else f"Course, seed {seed}"

    def _extended(self, data: bytes, deck: Deck, cards: list[Card], note: str) -> Edited:
        """The deck as it was typed, if the output is of its kind, and then these cards."""
        from kameleo_cards.catalogue.extending import extended  # a new deck need not wait for the editors
        from kameleo_cards.catalogue.left_behind import left_behind

        if is_yaml(deck.path, data) != (self.suffix == ".yaml"):
            cure = f"an {named('output')} in {'.yaml' if is_yaml(deck.path, data) else '.xlsx'} keeps more"
            losses = tuple(f"{loss} ({cure})" for loss in left_behind(deck.path, data))
            return Edited(self.written([*deck.cards, *cards], deck, note), losses)
        destination = self.destination().absolute()
        moves = destination.parent != deck.path.absolute().parent
        theme = theme_from(destination, deck.theme) if moves and deck.theme else None
        language = language_from(destination, deck) if moves and deck.language_file else None
        longer = extended(deck.path, data, cards, note, self.suffix, theme, language)
        read_back = check(destination, data=longer.data, find_theme=find_theme, find_language=find_language)
        if read_back.cards != (*deck.cards, *cards):
            message = f"cards cannot be added to {self.source} as it is written: give it short ids"
            raise KameleoError(message, option="extend")
        return longer

    def _recipe(self) -> str:
        """The command that makes the same cards."""
        flags = [as_flag("count", str(self.brief.count))]
        flags += [as_flag("chapter", str(chapter)) for chapter in self.brief.chapters]
        flags += [as_flag("level", level) for level in self.level]
        flags += [as_flag("size", str(size)) for size in self.size]
        if self.gaps is not None:
            flags.append(as_flag("gaps", str(self.gaps)))
        if self.extend:
            name = self.extend if isinstance(self.extend, str) else self.extend.path.name
            flags.append(as_flag("extend", shlex.quote(visible(name))))
        if self.unique:
            flags.append(as_flag("unique"))
        if self.reasoned:
            flags.append(as_flag("reasoned"))
        return " ".join(["kameleo-cards generate", *flags, as_flag("seed", str(self.brief.seed))])
