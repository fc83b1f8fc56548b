"""Reading a job from what a user typed, so that one wrong option does not hide the others."""

from collections.abc import Mapping
from typing import TypeVar

from kameleo_cards.jobs.options.host import QUIET, Host
from kameleo_cards.jobs.options.request import Request
from kameleo_cards.jobs.running.file_jobs import WritingJob
from kameleo_cards.support.errors import KameleoError, together

_Job = TypeVar("_Job", bound=Request)


def read_job(
    kind: type[_Job], given: Mapping[str, object], saved: Mapping[str, str] = {}, host: Host = QUIET
) -> _Job:
    """As `kind(**given)`, but its error also has the faults that the other options would meet later.

    `saved` is the printer that the job would be run with.
    """
    try:
        return kind(**given)
    except KameleoError as error:
        raise with_other_faults(error, kind, given, saved, host) from None


def with_other_faults(
    error: KameleoError,
    kind: type[Request],
    given: Mapping[str, object],
    saved: Mapping[str, str],
    host: Host,
) -> KameleoError:
    """The error from reading a job, joined by whatever is still wrong without the options that it blames."""
    errors = list(error.parts)
    unknown: set[str] = set()
    while wrong := {part.option for part in errors if part.option} - unknown:
        unknown |= wrong
        rest = {name: value for name, value in given.items() if value is not None and name not in unknown}
        try:
            job = kind(**rest)
        except KameleoError as clash:
            errors += _regardless_of(unknown, list(clash.parts))
            continue
        if isinstance(job, WritingJob) and unknown.isdisjoint(job.foundations):
            errors += _regardless_of(unknown, _foreseen(job, saved, host))
        break
    return together(errors)


def _foreseen(job: WritingJob, saved: Mapping[str, str], host: Host) -> list[KameleoError]:
    """Only those that the saved paper does not cure, since it may be larger than the usual one."""
    errors = job.other_errors(host)
    if errors and "paper" in saved and "paper" in job.options() and "paper" not in job.given:
        on_usual = {error.option for error in errors}
        on_saved = job.but(paper=saved["paper"]).other_errors(host)
        return [error for error in on_saved if error.option in on_usual]
    return errors


def _regardless_of(unknown: set[str], errors: list[KameleoError]) -> list[KameleoError]:
    """An error that speaks of an option which could not be read may only come of its default."""
    return [error for error in errors if unknown.isdisjoint((error.option, *error.causes, *error.options))]
