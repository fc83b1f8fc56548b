"""Running a job with the saved printer, which fills in options but never makes the job fail."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.running.file_jobs import Done
from kameleo_cards.jobs.running.pdf_jobs import PdfJob
from kameleo_cards.jobs.running.saved_printer import Settings
from kameleo_cards.support.errors import KameleoError, OptionError, named


class WithSaved(NamedTuple):
    done: Done
    used: Settings
    left_out: Settings


def as_options(settings: Settings) -> str:
    return " ".join(named(name, value) for name, value in settings.items())


def run_with_saved(job: PdfJob, saved: Settings, host: Host) -> WithSaved:
    host = _telling_once(host)
    offered = {
        name: value for name, value in saved.items() if name in job.options().keys() - job.given.keys()
    }
    if not offered:
        return WithSaved(job.run(host), {}, {})
    try:
        return WithSaved(job.but(**offered).run(host), offered, {})
    except KameleoError as error:
        failure = error
    try:
        job.places()
        job.make(host)
    except KameleoError as error:  # the saved printer is not what stands in the way
        if error.wording == failure.wording or isinstance(failure, OptionError):
            raise
        raise KameleoError(f"{failure.wording} (the saved printer gives {as_options(offered)})") from None
    for used in _parts_of(offered):
        with suppress(KameleoError):
            left_out = {name: value for name, value in offered.items() if name not in used}
            return WithSaved(job.but(**used).run(host), used, left_out)
    return WithSaved(job.run(host), {}, offered)


def _telling_once(host: Host) -> Host:
    """A second try would repeat the catalogue's warnings."""
    told: set[tuple[Problem, ...]] = set()

    def checked(report: Report) -> None:
        if report.errors or report.problems not in told:
            told.add(report.problems)
            host.checked(report)

    return host._replace(checked=checked)


def _parts_of(settings: Settings) -> Iterator[Settings]:
    """The larger first, and among equals those that keep the earlier settings."""
    for size in reversed(range(1, len(settings))):
        yield from map(dict, combinations(settings.items(), size))
