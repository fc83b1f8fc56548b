"""A folder for a card printer, for Tabletop Simulator or for the web."""

import re
from dataclasses import replace
from pathlib import Path

from kameleo_cards.art.inks import Inks
from kameleo_cards.catalogue.deck import Deck
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.deck import DeckOptions
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.options.request import Maybe, OneOf, Switch, Takes
from kameleo_cards.jobs.options.style import THEME_AND_LANGUAGE, StyleOptions
from kameleo_cards.jobs.options.values import read_path
from kameleo_cards.jobs.running.culprits import CHOOSING_CARDS, culprits
from kameleo_cards.jobs.running.file_jobs import OUTPUT_FOLDER, Done, WritingJob
from kameleo_cards.products.fixed_size import at_a_fixed_size
from kameleo_cards.products.vendors.publish import Target, publish_deck
from kameleo_cards.support.codes import Code
from kameleo_cards.support.errors import (
    Gathered,
    KameleoError,
    OptionError,
    OutputError,
    named,
    reason_for,
    together,
)
from kameleo_cards.support.files import check_folder
from kameleo_cards.support.text import counted, listed, quoted

_ONLY_FOR = {
    "base_url": [Target.TTS],
    "bulk": [Target.GAMECRAFTER, Target.MPC],
    "profile": [Target.PRINTSHOP],
}
_LARGEST_PROFILE = 50_000_000
_LONGEST_PAGE_TITLE = 200


def _read_url(given: object) -> str:
    if not re.fullmatch(r"(https?://[^/\s?#]|file:///)[^\s?#]*", url := str(given), re.IGNORECASE):
        raise OptionError(
            f"{quoted(url)} is not the address of a folder: write one such as https://example.org/kameleo, "
            "without spaces, ? or #"
        )
    return url


def _read_profile(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LARGEST_PROFILE)
    except OSError as error:
        raise KameleoError(
            f"{named('profile')}: cannot read {path}: {reason_for(error)}; check its name"
        ) from None


def for_a_page(report: Report) -> Report:
    """Without the error that the deck's title does not fit on a card, since the page has no card."""
    if len(report.title or "") > _LONGEST_PAGE_TITLE:
        return report
    too_long = (Code.TITLE_TOO_LONG.value, str(report.path), None)
    kept = tuple(
        problem for problem in report.problems if (problem.code, problem.file, problem.card) != too_long
    )
    return replace(report, problems=kept, errors=report.errors - (len(report.problems) - len(kept)))


class Publish(WritingJob):
    catalogue = Takes(DeckOptions)
    styling = Takes(StyleOptions, only=THEME_AND_LANGUAGE)

    target = OneOf(
        Target, "The Game Crafter, MakePlayingCards, Tabletop Simulator, a print shop, or a browser."
    )
    base_url = Maybe(_read_url, "URL", "For tts: where you will host the pictures.")
    bulk = Switch("For gamecrafter and mpc: files that pair each back with its front by themselves.")
    profile = Maybe(read_path, "FILE.icc", "For printshop: the ICC profile of its press.")

    def check(self) -> None:
        clashes = Gathered()
        for option, targets in _ONLY_FOR.items():
            if self.values[option] and self.target not in targets:
                only = listed(named("target", target) for target in targets)
                clashes.add(OptionError(f"{named(option)} is only for {only}: leave it out"))
        clashes.raise_any()

    @property
    def default_name(self) -> str:
        return self.catalogue.file_name(self.target)

    def destination(self) -> Path:
        folder = Path(self.output) if self.output else OUTPUT_FOLDER / self.default_name
        check_folder(folder, folder)
        return folder

    def _open_whole(self, host: Host) -> Deck:
        options = self.catalogue
        if self.target is not Target.WEB or isinstance(options.deck, Deck):
            return options.open_whole(host)
        return options.deck_in(for_a_page(options.report(host)), host)

    def foreseen_errors(self, host: Host) -> list[KameleoError]:
        if any(name in self.given for name in CHOOSING_CARDS):
            return self._errors_with(self._open_whole(host))
        return self._profile_errors()

    def _errors_with(self, whole: Deck) -> list[KameleoError]:
        wrong_cards = culprits(self, CHOOSING_CARDS, lambda job: job.catalogue.select(whole))
        return wrong_cards + self._profile_errors()

    def _profile_errors(self) -> list[KameleoError]:
        wrong = Gathered()
        if self.profile:
            with wrong.step():
                Inks(_read_profile(Path(self.profile)))
        return wrong.errors

    def run(self, host: Host) -> Done:
        with self.checking_place(host):
            folder = self.destination()
        whole = self._open_whole(host)
        if errors := self._errors_with(whole):
            raise together(errors)
        try:
            return self._publish(self.catalogue.select(whole), folder, host)
        except OutputError as error:
            error.option = "output"
            raise

    def _publish(self, deck: Deck, folder: Path, host: Host) -> Done:
        style = self.styling.style(deck, host)
        profile = _read_profile(Path(self.profile)) if self.profile else None
        left_out: list[str] = []
        with at_a_fixed_size(), host.progress() as progress:
            published = publish_deck(
                deck,
                self.target,
                folder,
                style,
                base_url=self.base_url,
                bulk=self.bulk,
                profile=profile,
                jobs=host.cores,
                progress=progress,
                warn=left_out.append,
            )
        kept = (
            f"{folder / name} is from an earlier run, but was edited, so it is kept"
            for name in published.kept
        )
        return Done(
            folder,
            f"{counted(len(deck.cards), 'card')} in {counted(len(published.files), 'file')}.",
            (*left_out, *kept),
        )
