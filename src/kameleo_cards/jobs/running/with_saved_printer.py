"""Running a job with the saved printer, which fills in options but never makes the job fail."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from kameleo_cards.catalogue.problems import Problem
from kameleo_cards.catalogue.report import Report
from kameleo_cards.jobs.options.host import Host
from kameleo_cards.jobs.running.file_jobs import Done, Made
from kameleo_cards.jobs.running.pdf_jobs import PdfJob
from kameleo_cards.jobs.running.saved_printer import Settings
from kameleo_cards.support.errors import FitError, KameleoError, named, together

_Result = TypeVar("_Result")

_TAKING_ROOM = ("paper", "margin", "scale", "layout")


class WithSaved(NamedTuple):
    done: Done
    used: Settings
    left_out: Settings


class MadeWithSaved(NamedTuple):
    made: Made
    used: Settings
    left_out: Settings
    job_as_run: PdfJob
    """With the settings that were used among its options."""


def as_options(settings: Settings) -> str:
    return " ".join(named(name, value) for name, value in settings.items())


def run_with_saved(job: PdfJob, saved: Settings, host: Host) -> WithSaved:
    """Makes the job's files and writes them."""
    host = _telling_once(host)
    return WithSaved(*_with_saved(job, saved, lambda filled_in: filled_in.run(host)))


def make_with_saved(job: PdfJob, saved: Settings, host: Host) -> MadeWithSaved:
    """Makes what `run_with_saved` would write, and writes nothing."""
    host = _telling_once(host)
    made, used, left_out = _with_saved(job, saved, lambda filled_in: filled_in.make(host))
    return MadeWithSaved(made, used, left_out, job.but(**used))


def _with_saved(
    job: PdfJob, saved: Settings, attempt: Callable[[PdfJob], _Result]
) -> tuple[_Result, Settings, Settings]:
    """The result, the settings that were used, and those that were left out.

    When an attempt fails, its error says which setting is in the way, and the next goes without that one.
    """
    offered = {
        name: value for name, value in saved.items() if name in job.options() and name not in job.given
    }
    used, first_error = dict(offered), None
    while True:
        try:
            result = attempt(job.but(**used))
        except KameleoError as error:
            first_error = first_error or error
            if culprit := _setting_to_blame(error, used):
                del used[culprit]
            else:
                raise _as_expected(error, first_error, offered) from None
        else:
            return result, used, {name: offered[name] for name in offered if name not in used}


def _setting_to_blame(error: KameleoError, used: Settings) -> str | None:
    for part in error.parts:
        suspects = [part.option, *part.causes, *part.options]
        if isinstance(part, FitError):
            suspects += _TAKING_ROOM
        if culprit := next((name for name in suspects if name in used), None):
            return culprit
    return None


def _as_expected(last: KameleoError, first: KameleoError, offered: Settings) -> KameleoError:
    """Of what fits neither with the settings nor without, the user should hear on the paper they expect."""
    with_settings = {part.option: part for part in first.parts if isinstance(part, FitError)}
    errors = []
    for part in last.parts:
        expected = with_settings.get(part.option, part)
        if expected.wording == part.wording:
            errors.append(part)
        else:
            note = f"the saved printer gives {as_options(offered)}"
            errors.append(expected.reworded(f"{expected.wording} ({note})"))
    return together(errors)


def _telling_once(host: Host) -> Host:
    """A second run would repeat the catalogue's warnings."""
    told: set[tuple[Problem, ...]] = set()

    def checked(report: Report) -> None:
        remarks = (*report.problems, *report.notes)
        if report.errors or remarks not in told:
            told.add(remarks)
            host.checked(report)

    return host._replace(checked=checked)
